"""The computer players. They are given a View, never a Game."""

from hashlib import sha256

from hockey.engine.errors import HockeyError
from hockey.engine.view import View
from hockey.personality import Player
from hockey.players.registry import PLAYERS

__all__ = ["PLAYERS", "Player", "player", "player_for_move", "wants_to_check"]


def player(name: str, seed: int | None = None) -> Player:
    """A built-in player. Its randomness comes from `seed` alone."""
    if name not in PLAYERS:
        raise HockeyError(f"there is no player named {name!r}: choose from {', '.join(PLAYERS)}")
    return PLAYERS[name].strategy(seed)


def player_for_move(name: str, deal: int, view: View) -> Player:
    """Each move has a seed of its own, so on one deal the same plays get the same replies, whoever
    makes them and wherever the game was resumed. The player is given a digest, never the deal.
    """
    move = f"{deal}/{view.period}/reply/{len(view.played)}/{len(view.checks)}"
    return player(name, int.from_bytes(sha256(move.encode()).digest()[:8]))


def wants_to_check(who: Player, view: View) -> bool:
    checks = getattr(who, "checks", None)
    return view.can_check and checks is not None and bool(checks(view))

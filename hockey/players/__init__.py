"""The computer players. They are given a View, never a Game."""

from hockey.engine.errors import HockeyError
from hockey.engine.view import View
from hockey.personality import Player
from hockey.players.registry import PLAYERS

__all__ = ["PLAYERS", "Player", "player", "wants_to_check"]


def player(name: str, seed: int | None = None) -> Player:
    """A built-in player. Its randomness comes from `seed` alone."""
    if name not in PLAYERS:
        raise HockeyError(f"there is no player named {name!r}: choose from {', '.join(PLAYERS)}")
    return PLAYERS[name].strategy(seed)


def wants_to_check(who: Player, view: View) -> bool:
    checks = getattr(who, "checks", None)
    return view.can_check and checks is not None and bool(checks(view))

"""The computer players. They are given a View, never a Game."""

from importlib import import_module
from typing import Protocol

from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.engine.view import View


class Player(Protocol):
    """To check in `partners`, a player may also have `checks(view) -> bool`."""

    def choose(self, view: View) -> Card: ...


# Each name is a module here with a class of the same name. It is imported only when asked for,
# as `ruthless` needs numpy.
PLAYERS = {
    "rookie": "Fresh out of the box. Right for a first evening.",
    "amiga": "The 1987 original. Counts cards, and wins about 60%.",
    "ruthless": "Version 2, with the humane routines taken out.",
}


def player(name: str, seed: int | None = None) -> Player:
    """A built-in player. Its randomness comes from `seed` alone, never from the deal."""
    if name not in PLAYERS:
        raise HockeyError(f"there is no player named {name!r}: choose from {', '.join(PLAYERS)}")
    made: Player = getattr(import_module(f"{__name__}.{name}"), name.capitalize())(seed)
    return made


def wants_to_check(who: Player, view: View) -> bool:
    checks = getattr(who, "checks", None)
    return view.can_check and checks is not None and bool(checks(view))

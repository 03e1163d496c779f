"""Every screen, in each state that looks different. test_gallery.py holds them all to account.

A shot takes `play`, which opens the game, and a `cast`. It returns the driver, at the screen.
"""

from typing import NamedTuple

from hockey.names import NAME_LETTERS

SHOTS = {}


class Cast(NamedTuple):
    """The first two are seated already. With `most`, make every figure as long as it can be."""

    name: str
    other: str
    most: bool


USUAL = Cast("Ann", "Bob", most=False)
LONGEST = Cast("Wilhelmina-" + "W" * (NAME_LETTERS - 11), "M" * NAME_LETTERS, most=True)


def shot(function):
    assert SHOTS.setdefault(function.__name__, function) is function
    return function

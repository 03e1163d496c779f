"""Every computer player, weakest first. One entry is all that the rest of the game knows of it."""

from hockey.personality import Accent, Face, Personality, Player
from hockey.players.amiga import Amiga
from hockey.players.rookie import Rookie


def _ruthless(seed: int | None) -> Player:
    from hockey.players.ruthless import Ruthless  # It needs numpy, which is slow to load.

    return Ruthless(seed)


_ENTRIES = (
    Personality(
        "rookie",
        about="Fresh out of the box. Right for a first evening.",
        strategy=Rookie,
        voice=Accent("en-us+klatt", 170, 90),
        face=Face("rookie", glow="y"),
    ),
    Personality(
        "amiga",
        about="The 1987 original. Counts cards, and wins about 60%.",
        strategy=Amiga,
        # The pitch of the Amiga's narrator device, about 110 Hz.
        voice=Accent("en-us+klatt", 160, 60),
        face=Face("amiga", glow="o"),
    ),
    Personality(
        "ruthless",
        about="Version 2, with the humane routines taken out.",
        strategy=_ruthless,
        voice=Accent("en-us+klatt", 155, 22),
        face=Face("ruthless", glow="r"),
    ),
)
PLAYERS = {entry.name: entry for entry in _ENTRIES}

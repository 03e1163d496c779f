"""What makes up a computer player. hockey/players has the entries; speech and art draw on them."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol

from hockey.engine.cards import Card
from hockey.engine.view import View


class Player(Protocol):
    """To check in `partners`, a player may also have `checks(view) -> bool`."""

    def choose(self, view: View) -> Card: ...


class Accent(NamedTuple):
    """eSpeak's settings. A system's own voice takes the rate alone."""

    voice: str
    rate: int
    pitch: int
    # The Klatt voices are so soft that only eSpeak's loudest setting carries over a goal.
    volume: float = 2.0
    # A pause between words, in hundredths of a second. It clears speech without a drawl.
    gap: int = 5


class Mood(StrEnum):
    """What a face shows. The values are how the taunts and the pictures spell them."""

    CALM = "calm"
    SMUG = "smug"
    GLEEFUL = "gleeful"
    WORRIED = "worried"
    SHOCKED = "shocked"
    SORE = "sore"


class Face(NamedTuple):
    """Which pictures in assets/art/faces.txt, and where on the case the features go."""

    pictures: str
    # The features' colour, as a letter of the palette.
    glow: str
    # The middle of each one's top edge.
    eyes: tuple[int, int] = (48, 6)
    mouth: tuple[int, int] = (48, 17)


class Rink(NamedTuple):
    """A home rink: which pictures in assets/art/home_rinks.txt, and letters of the palette."""

    title: str
    # With none, it is the rink of 1987.
    pictures: str = ""
    wall: str = "d"
    boards: str = "w"
    shirts: str = "towrn"


ORIGINAL_RINK = Rink("HOCKEY")


class Personality(NamedTuple):
    name: str
    about: str
    # Its scouting report: how it plays, and what to do about that.
    # tools/bench/league.py tests the tip.
    style: str
    tip: str
    # The share of games that it wins against the yardstick Attentive, under the `amiga` rules.
    strength: float
    # Builds a player from a seed, which is all the randomness that it has.
    strategy: Callable[[int | None], Player]
    voice: Accent
    face: Face
    rink: Rink = ORIGINAL_RINK

    @property
    def taunts(self) -> str:
        """The asset that holds its lines."""
        return f"taunts/{self.name}.txt"

    @property
    def tune(self) -> str:
        """The name of the sound that is its own."""
        return f"tune_{self.name}"

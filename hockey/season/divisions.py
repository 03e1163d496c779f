"""The two divisions, and their schedule. Stored seasons rely on all of it but the names."""

from collections.abc import Sequence
from typing import NamedTuple

from hockey.season.results import YOU, Teams

QUALIFIERS = 4
SEMI_WINS = 2


class Division(NamedTuple):
    """tools/bench/seasons.py measures how hard these make each cup to win."""

    key: str
    title: str
    cup: str
    # Weakest first. An odd number, so that with the person everyone plays every night.
    computers: tuple[str, ...]
    # How often each pair meets before the play-offs.
    legs: int
    # With any teams here, it has an East and a West, and each sends one team to the final.
    west: tuple[str, ...] = ()
    final_wins: int = 3
    # Whether the person, as host, starts their semi-final a game up.
    hosted: bool = False
    # The places in the table that meet in the semi-finals, from 0, where it has no West.
    seeding: tuple[tuple[int, int], ...] = ((0, 3), (1, 2))

    @property
    def promotes(self) -> bool:
        return self.key == "lower"

    @property
    def nights(self) -> int:
        return self.legs * len(self.computers)

    def pairings(self, night: int) -> Sequence[Teams]:
        """By the circle method, the person's first. They meet the weakest first, in every leg."""
        size = len(self.computers)
        turned = [self.computers[(night + step) % size] for step in range(size)]
        return [(YOU, turned[0]), *((turned[n], turned[-n]) for n in range(1, size // 2 + 1))]


LOWER = Division(
    "lower",
    "Lower Division",
    "Floppy Cup",
    ("rookie", "purl", "chomp"),
    legs=2,
    final_wins=1,
    hosted=True,
)
UPPER = Division(
    "upper",
    "Upper Division",
    "Silicon Cup",
    ("quill", "turbo", "amiga", "gumshoe", "ruthless"),
    legs=2,
    west=("turbo", "gumshoe", "ruthless"),
)
DIVISIONS = {division.key: division for division in (LOWER, UPPER)}
LONG_LOWER = LOWER._replace(legs=4, final_wins=3, hosted=False, seeding=((0, 2), (1, 3)))
# A season ends in the format that it began with.
FORMATS = {1: DIVISIONS | {LOWER.key: LONG_LOWER}, 2: DIVISIONS}
FORMAT = max(FORMATS)

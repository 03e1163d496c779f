"""What the coach has to say.

A win chance runs from 0 to 1, a tie being half a win. Loss, error and luck are in points of win
chance, 100 to a game.
"""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from math import fsum

from hockey.engine.cards import Card
from hockey.engine.sides import BySide, Side


class Grade(StrEnum):
    DOUBTFUL = "doubtful"
    BAD = "bad"
    VERY_BAD = "very bad"


# The least loss that earns each grade, as in GNU Backgammon.
GRADES = {Grade.VERY_BAD: 6.0, Grade.BAD: 3.0, Grade.DOUBTFUL: 1.5}


@dataclass(frozen=True)
class Hint:
    card: Card
    reason: str
    win_chance: float


@dataclass(frozen=True)
class Play:
    """One card, judged on what its seat could know. `index` is its place in `game.moves`."""

    index: int
    period: int
    seat: int
    card: Card
    # What a hint would have said. None where a typed record does not give the hand away.
    best: Card | None
    loss: float
    # For this seat's side, before the play.
    win_chance: float
    reason: str

    @property
    def judged(self) -> bool:
        return self.best is not None

    @property
    def grade(self) -> Grade | None:
        """Every screen takes its verdict on a play from here."""
        return next((grade for grade, least in GRADES.items() if self.loss >= least), None)


@dataclass(frozen=True)
class Goal:
    """`index` is the scoring card's place in `game.moves`."""

    index: int
    side: Side


@dataclass(frozen=True)
class Review:
    score: tuple[int, int]
    plays: tuple[Play, ...]
    # Side 0's chance, with all hands known, after none of the moves, after one, and so on.
    curve: tuple[float, ...]
    goals: tuple[Goal, ...]
    luck: BySide[float]
    seats: int
    verdict: str = ""

    @property
    def has_judged(self) -> bool:
        return any(play.judged for play in self.plays)

    @property
    def seat_errors(self) -> tuple[float, ...]:
        """Each seat's own losses, summed."""
        return tuple(
            round(fsum(play.loss for play in self.plays if play.seat == seat), 2)
            for seat in range(self.seats)
        )

    @property
    def error(self) -> BySide[float]:
        return BySide.each(lambda side: round(fsum(side.members(self.seat_errors)), 2))

    @property
    def play(self) -> BySide[float]:
        """The other side's error, less a side's own."""
        return _opposed(self.error.away - self.error.home)

    @property
    def result(self) -> BySide[float]:
        """100 for a win and 50 for a tie; in an unfinished game, the chance as it stands."""
        return BySide(100 * self.curve[-1], 100 * (1 - self.curve[-1]))

    @property
    def guesses(self) -> BySide[float]:
        """How choices made without seeing the other hands fell, beyond what they were worth.

        The curve moves only at a deal or at a play. Luck has the deals, and error has what each
        play was known to cost, so this is what remains.
        """
        return _opposed(self.result.home - 50 - self.luck.home - self.play.home)

    def costliest(self, seats: Container[int]) -> list[Play]:
        """The three plays by these seats that lost most, worst first."""
        plays = [play for play in self.plays if play.loss and play.seat in seats]
        return sorted(plays, key=lambda play: -play.loss)[:3]


def _opposed(home: float) -> BySide[float]:
    return BySide(round(home, 2) + 0.0, 0.0 - round(home, 2))

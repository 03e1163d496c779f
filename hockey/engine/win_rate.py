"""Games won, lost and tied, and how far the rate of wins can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import sqrt

from hockey.engine.sides import Side

Z_95 = 1.959964


class Outcome(IntEnum):
    LOST = -1
    TIED = 0
    WON = 1

    @staticmethod
    def of(winner: int | None, side: Side = Side.HOME) -> "Outcome":
        """By the winner and not by the goals, as a game can be given up while ahead."""
        return Outcome.TIED if winner is None else Outcome.WON if winner == side else Outcome.LOST

    @property
    def opposite(self) -> "Outcome":
        return Outcome(-self)


@dataclass(frozen=True)
class Tally:
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @staticmethod
    def of(winner: int | None) -> "Tally":
        """One game, from side 0."""
        return Tally.of_all([Outcome.of(winner)])

    @staticmethod
    def of_all(outcomes: Sequence[Outcome]) -> "Tally":
        return Tally(*map(outcomes.count, (Outcome.WON, Outcome.LOST, Outcome.TIED)))

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def rate(self) -> float | None:
        """The share of games won, from 0 to 1, a tie being half a win."""
        return (self.wins + self.ties / 2) / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float]:
        return win_interval(self.wins + self.ties / 2, self.games)

    def from_side(self, side: int) -> "Tally":
        return Tally(self.losses, self.wins, self.ties) if side else self

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.wins + other.wins, self.losses + other.losses, self.ties + other.ties)


def win_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of games. Count a tie as half a win."""
    if not games:
        return 0.0, 1.0
    rate, pull = wins / games, Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    spread = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def extended(streak: int, outcome: Outcome) -> int:
    return streak + outcome if streak * outcome > 0 else int(outcome)

"""The games that have ended since the window opened."""

from collections.abc import Sequence

from hockey.engine.seats import Seat
from hockey.engine.sides import BySide, Side
from hockey.engine.win_rate import Tally

Sides = BySide[frozenset[str]]


class Tonight:
    def __init__(self) -> None:
        self.games = 0
        self._tallies: dict[tuple[int, Sides], Tally] = {}

    def add(self, seats: Sequence[Seat], winner: int | None) -> None:
        self.games += 1
        sides, tally = _sides(seats), self.tally(seats) + Tally.of(winner)
        self._tallies[len(seats), BySide(sides.away, sides.home)] = tally.from_side(Side.AWAY)
        self._tallies[len(seats), sides] = tally

    def tally(self, seats: Sequence[Seat]) -> Tally:
        """From side 0, at tables of this size. To a person, one computer counts as another."""
        return self._tallies.get((len(seats), _sides(seats)), Tally())


def _sides(seats: Sequence[Seat]) -> Sides:
    """The people on each side; or, if the game is only watched, the computers."""
    watched = not any(seat.is_person for seat in seats)

    def names(side: Side) -> frozenset[str]:
        return frozenset(s.id or s.name for s in side.members(seats) if s.is_person or watched)

    return BySide.each(names)

"""Who sits at the table."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from hockey.engine.sides import Side


class SeatKind(StrEnum):
    """Records and SCORES hold these words."""

    PERSON = "person"
    COMPUTER = "computer"


class Seat(NamedTuple):
    """A person by their own name, or a computer by its player's name, such as `amiga`."""

    kind: SeatKind
    name: str
    # A person's id in SCORES, which outlasts their name. A record does not hold it.
    id: str = ""

    @property
    def is_person(self) -> bool:
        return self.kind == SeatKind.PERSON


def people_in(seats: Iterable[Seat]) -> list[int]:
    """The numbers of the seats that people sit in."""
    return [number for number, seat in enumerate(seats) if seat.is_person]


def peoples_side(seats: Iterable[Seat]) -> Side | None:
    """The side with people on it, if the other has computers only."""
    sides = {Side.of(number) for number in people_in(seats)}
    return sides.pop() if len(sides) == 1 else None

"""The two sides of a game, and a value for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
U = TypeVar("U")


class Side(IntEnum):
    """Seat 0 is at home. Sides take turns round the table, so partners sit opposite."""

    HOME = 0
    AWAY = 1

    @staticmethod
    def of(seat: int) -> Side:
        return _SIDES[seat % 2]

    @property
    def other(self) -> Side:
        return _SIDES[1 - self]

    def members(self, by_seat: Sequence[T]) -> Sequence[T]:
        """Of one thing for each seat, those of this side."""
        return by_seat[self::2]


_SIDES = tuple(Side)


class BySide(NamedTuple, Generic[T]):
    """A pair that a Side indexes. It compares and prints as a plain tuple."""

    home: T
    away: T

    @staticmethod
    def each(value: Callable[[Side], U]) -> BySide[U]:
        return BySide(value(Side.HOME), value(Side.AWAY))

    def seen_from(self, side: Side) -> tuple[T, T]:
        """That side's value, then the other's."""
        return self[side], self[side.other]

    def __repr__(self) -> str:
        return repr(tuple(self))

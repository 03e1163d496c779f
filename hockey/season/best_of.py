"""A best-of-3, 5 or 7 against anyone. Nothing is stored but its games' tags."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import NamedTuple

from hockey.engine.seats import Seat
from hockey.season.competitions import SERIES_LENGTHS, Competition
from hockey.season.results import YOU, Result, Series, first_of_each
from hockey.storage.rows import Finished, seats_of
from hockey.text import comparable

# Side 0 and side 1, whoever sits there.
THEM = "them"
SIDES = YOU, THEM


class BestOf(NamedTuple):
    key: str
    series: Series

    @staticmethod
    def new(key: object, length: int) -> "BestOf":
        return BestOf(str(key), Series(SIDES, length // 2 + 1))

    @property
    def next_tag(self) -> str:
        return self.tag(len(self.series.games) + 1)

    def tag(self, game: int) -> str:
        return Competition.SERIES.tag(self.key, self.series.best_of, game)


def best_of(tag: str, games: Sequence[Finished]) -> BestOf | None:
    """The series that this tag belongs to, as these games leave it."""
    match Competition.SERIES.parts(tag):
        case [key, length, _] if length in map(str, SERIES_LENGTHS):
            begun, played = BestOf.new(key, int(length)), first_of_each(games)
            tags = takewhile(played.__contains__, map(begun.tag, count(1)))
            results = (Result.of(played[each], SIDES) for each in tags)
            return begun._replace(series=begun.series.after(results))
    return None


def latest_game(person: str, games: Sequence[Finished]) -> Finished | None:
    """The last of these in which that person sat."""
    return next((game for game in reversed(games) if is_seated(person, seats_of(game.seats))), None)


def is_seated(person: str, seats: Sequence[Seat]) -> bool:
    return any(seat.is_person and comparable(seat.name) == comparable(person) for seat in seats)

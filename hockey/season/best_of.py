"""A best-of-3, 5 or 7 against anyone. Nothing is stored but its games' tags."""

from itertools import count, takewhile
from typing import NamedTuple

from hockey.season.competitions import SERIES_LENGTHS, Competition
from hockey.season.results import YOU, Result, Series, first_of_each
from hockey.storage.autosave.results import Results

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

    @property
    def prefix(self) -> str:
        return Competition.SERIES.prefix(self.key, self.series.best_of)

    def tag(self, game: int) -> str:
        return Competition.SERIES.tag(self.key, self.series.best_of, game)


def best_of(tag: str, results: Results) -> BestOf | None:
    """The series that this tag belongs to, as it stands."""
    match Competition.SERIES.parts(tag):
        case [key, length, _] if length in map(str, SERIES_LENGTHS):
            begun = BestOf.new(key, int(length))
            played = first_of_each(results.of_event(begun.prefix))
            tags = takewhile(played.__contains__, map(begun.tag, count(1)))
            games = (Result.of(played[each], SIDES) for each in tags)
            return begun._replace(series=begun.series.after(games))
    return None

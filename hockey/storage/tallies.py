"""The running score of people against computers, in a time that does not grow with SCORES."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from heapq import merge
from itertools import count
from typing import NamedTuple

from hockey.engine.intervals import win_interval
from hockey.engine.seats import Seat, peoples_side
from hockey.storage.database import Database
from hockey.storage.errors import Damaged, StorageError
from hockey.storage.rows import Finished, seats_of
from hockey.text import comparable


@dataclass(frozen=True)
class Tally:
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @staticmethod
    def of(goals_for: int, goals_against: int) -> "Tally":
        outcome = outcome_of(goals_for, goals_against)
        return Tally(int(outcome > 0), int(outcome < 0), int(outcome == 0))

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


class LastGame(NamedTuple):
    goals_for: int
    goals_against: int
    opponent: str

    @property
    def outcome(self) -> int:
        return outcome_of(self.goals_for, self.goals_against)


class RunningScore(NamedTuple):
    """All from the people's side, and of games against computers only."""

    overall: Tally = Tally()
    # This person against this opponent.
    versus: Tally = Tally()
    # This person's wins in a row, or losses if negative, against any computer. A tie ends both.
    streak: int = 0
    last: LastGame | None = None


Form = tuple[int, LastGame | None]


@dataclass(frozen=True)
class RunningScores:
    # From side 0, by who sat where.
    tallies: Mapping[tuple[Seat, ...], Tally] = field(default_factory=dict)
    # Streak and last result, by comparable name.
    forms: Mapping[str, Form] = field(default_factory=dict)

    def standing(self, person: str, opponent: str) -> RunningScore:
        overall = versus = Tally()
        for seats, tally in self.tallies.items():
            if (side := peoples_side(seats)) is not None:
                overall += tally.from_side(side)
                faced = {seat.name for seat in seats[1 - side :: 2]}
                if comparable(person) in _people(seats) and opponent in faced:
                    versus += tally.from_side(side)
        return RunningScore(overall, versus, *self.forms.get(comparable(person), (0, None)))

    def after(self, row: Finished) -> "RunningScores":
        """As they will be once a game is recorded."""
        seats, forms = seats_of(row.seats), dict(self.forms)
        tally = self.tallies.get(seats, Tally()) + Tally.of(row.goals_0, row.goals_1)
        for person in _people(seats):
            result = _result(seats, (row.goals_0, row.goals_1))
            forms[person] = (extended(forms.get(person, (0, None))[0], result.outcome), result)
        return RunningScores({**self.tallies, seats: tally}, forms)


def outcome_of(goals_for: int, goals_against: int) -> int:
    """1 for a win, -1 for a loss, 0 for a tie."""
    return (goals_for > goals_against) - (goals_for < goals_against)


def extended(streak: int, outcome: int) -> int:
    return streak + outcome if streak * outcome > 0 else outcome


def read_standings(book: Database) -> RunningScores:
    try:
        return _standings_in(book)
    except StorageError:
        raise
    except (ValueError, TypeError):  # These rows are read without their checksums.
        raise Damaged(book.path) from None


def _standings_in(book: Database) -> RunningScores:
    rows = book.rows("SELECT seats, wins, losses, ties FROM tallies")
    lineups: dict[str, list[str]] = {}
    for seats, *_ in rows:
        for person in _people(seats_of(seats)):
            lineups.setdefault(person, []).append(seats)
    return RunningScores(
        {seats_of(seats): Tally(*map(int, figures)) for seats, *figures in rows},
        {person: _form(book, sat_in) for person, sat_in in lineups.items()},
    )


def _people(seats: tuple[Seat, ...]) -> set[str]:
    """Those who are playing against computers."""
    if peoples_side(seats) is None:
        return set()
    return {comparable(seat.name) for seat in seats if seat.is_person}


def _result(seats: tuple[Seat, ...], score: tuple[int, int]) -> LastGame:
    side = peoples_side(seats) or 0
    return LastGame(score[side], score[1 - side], seats[1 - side].name)


def _form(book: Database, lineups: list[str]) -> Form:
    streak, last = 0, None
    for *_, result in merge(*(_newest_first(book, seats) for seats in lineups), reverse=True):
        last = last or result
        if not result.outcome or result.outcome != last.outcome:
            break
        streak += result.outcome
    return streak, last


def _newest_first(book: Database, seats: str) -> Iterator[tuple[str, int, LastGame]]:
    for page in count():
        rows = book.rows(
            """SELECT time, number, goals_0, goals_1 FROM games WHERE seats = ?
            ORDER BY time DESC, number DESC LIMIT ? OFFSET ?""",
            *(seats, 8 << page, (8 << page) - 8),
        )
        if not rows:
            return
        for time, number, first, second in rows:
            yield time, number, _result(seats_of(seats), (first, second))

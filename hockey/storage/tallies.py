"""The running score between any two sides, in a time that does not grow with SCORES."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import merge
from itertools import count
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat, SeatKind, people_in
from hockey.engine.sides import Side
from hockey.engine.win_rate import Outcome, Tally, extended
from hockey.storage.database import Database
from hockey.storage.errors import Damaged, StorageError
from hockey.storage.people import People, Person
from hockey.storage.rows import Finished, PersonRow
from hockey.text import comparable

# Each side's kinds and ids (or a computer's name), whichever of its seats they sat in.
Team = tuple[tuple[str, str], ...]
Matchup = tuple[Team, Team]


class RunningScore(NamedTuple):
    """The games between two sides, under any rules and from any seats, as one of them sees it."""

    versus: Tally = Tally()
    # Wins in a row, or losses if negative. A tie ends both.
    streak: int = 0
    # The last game's goals, for and against.
    last: tuple[int, int] | None = None
    # Their short games, which are in neither `versus` nor `streak`.
    short: Tally = Tally()

    def from_side(self, side: int) -> "RunningScore":
        if not side:
            return self
        last = self.last and (self.last[1], self.last[0])
        return RunningScore(
            self.versus.from_side(side), -self.streak, last, self.short.from_side(side)
        )

    def record(self, periods: int) -> Tally:
        """In games of this length."""
        return self.versus if periods == PERIODS else self.short


class RunningScores(NamedTuple):
    by_matchup: Mapping[Matchup, RunningScore] = {}

    def between(self, seats: Sequence[Seat]) -> RunningScore:
        """From side 0 of these seats."""
        matchup, side = matchup_of(tuple(seats))
        return self.by_matchup.get(matchup, RunningScore()).from_side(side)

    def joining(self, people: People, person: Person, other: Person) -> PersonRow:
        """`People.joining`, unless the games show that they are two."""
        both = {(SeatKind.PERSON, person.id), (SeatKind.PERSON, other.id)}
        if person == other:
            raise HockeyError(f"{person.name} is one person already")
        if any(both <= {*first, *second} for first, second in self.by_matchup):
            raise HockeyError(
                f"{person.name} and {other.name} have sat at one table, so they are two people"
            )
        return people.joining(person, other)

    def record_of(self, person: str) -> Tally:
        """By id, in games of either length."""
        seat = SeatKind.PERSON, person
        scores = self.by_matchup.items()
        own = (s.from_side(seat in two) for (one, two), s in scores if seat in one + two)
        return sum((score.versus + score.short for score in own), Tally())

    def after(self, row: Finished, people: People) -> "RunningScores":
        """As they will be once a game is recorded."""
        seats, goals = people.seats(row.seating), (row.goals_0, row.goals_1)
        matchup, side = matchup_of(seats)
        before, result = self.between(seats), Tally.of(row.winner)
        if row.short:
            score = before._replace(last=goals, short=before.short + result)
        else:
            streak = extended(before.streak, Outcome.of(row.winner))
            score = RunningScore(before.versus + result, streak, goals, before.short)
        return RunningScores({**self.by_matchup, matchup: score.from_side(side)})


def read_running_scores(database: Database, people: People) -> RunningScores:
    try:
        return _running_scores(database, people)
    except StorageError:
        raise
    except (ValueError, TypeError):  # These rows are read without their checksums.
        raise Damaged(database.path) from None


def _running_scores(database: Database, people: People) -> RunningScores:
    seatings: dict[Matchup, list[tuple[str, Side, RunningScore]]] = {}
    for text, *figures in database.rows(
        "SELECT seating, wins, losses, ties, short_wins, short_losses, short_ties FROM tallies"
    ):
        if people_in(seats := people.seats(text)):
            matchup, side = matchup_of(seats)
            score = RunningScore(Tally(*map(int, figures[:3])), short=Tally(*map(int, figures[3:])))
            seatings.setdefault(matchup, []).append((text, side, score.from_side(side)))
    scores = {matchup: _running_score(database, each) for matchup, each in seatings.items()}
    return RunningScores(scores)


def _running_score(
    database: Database, seatings: list[tuple[str, Side, RunningScore]]
) -> RunningScore:
    streak, last = 0, None
    games = (_newest_first(database, seats, side) for seats, side, _ in seatings)
    for *_, outcome, goals, short in merge(*games, reverse=True):
        last = last or goals
        if short:
            continue
        if not outcome or outcome * streak < 0:
            break
        streak += outcome
    versus = sum((score.versus for *_, score in seatings), Tally())
    return RunningScore(versus, streak, last, sum((score.short for *_, score in seatings), Tally()))


def _newest_first(
    database: Database, seats: str, side: Side
) -> Iterator[tuple[str, int, Outcome, tuple[int, int], int]]:
    for page in count():
        rows = database.rows(
            """SELECT sort_time, number, winner, short, goals_0, goals_1 FROM games
            WHERE seating = ? ORDER BY sort_time DESC, number DESC LIMIT ? OFFSET ?""",
            *(seats, 8 << page, (8 << page) - 8),
        )
        if not rows:
            return
        for time, number, winner, short, *goals in rows:
            yield time, number, Outcome.of(winner, side), (goals[side], goals[side.other]), short


@lru_cache(maxsize=1024)
def matchup_of(seats: tuple[Seat, ...]) -> tuple[Matchup, Side]:
    """The same for the same two sides, and which of these seats' sides comes first in it."""
    home, away = (
        tuple(sorted((seat.kind, seat.id or comparable(seat.name)) for seat in side.members(seats)))
        for side in Side
    )
    return ((home, away), Side.HOME) if home <= away else ((away, home), Side.AWAY)

"""The running score between any two sides, in a time that does not grow with SCORES."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import merge
from itertools import count
from typing import NamedTuple

from hockey.engine.errors import HockeyError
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
    # Everyone at this SCORES against all the computers, at tables of this size.
    overall: Tally = Tally()

    def from_side(self, side: int) -> "RunningScore":
        if not side:
            return self
        last = self.last and (self.last[1], self.last[0])
        return RunningScore(self.versus.from_side(side), -self.streak, last, self.overall)


class RunningScores(NamedTuple):
    by_matchup: Mapping[Matchup, RunningScore] = {}

    def between(self, seats: Sequence[Seat]) -> RunningScore:
        """From side 0 of these seats."""
        matchup, side = matchup_of(tuple(seats))
        found = self.by_matchup.get(matchup, RunningScore())
        return found.from_side(side)._replace(overall=self._against_computers(len(matchup[0])))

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
        """By id."""
        seat = SeatKind.PERSON, person
        scores = self.by_matchup.items()
        own = (s.versus.from_side(seat in two) for (one, two), s in scores if seat in one + two)
        return sum(own, Tally())

    def after(self, row: Finished, people: People) -> "RunningScores":
        """As they will be once a game is recorded."""
        seats, goals = people.seats(row.seating), (row.goals_0, row.goals_1)
        matchup, side = matchup_of(seats)
        before, result = self.between(seats), Tally.of(row.winner)
        streak = extended(before.streak, Outcome.of(row.winner))
        score = RunningScore(before.versus + result, streak, goals).from_side(side)
        return RunningScores({**self.by_matchup, matchup: score})

    def _against_computers(self, a_side: int) -> Tally:
        overall = Tally()
        for teams, score in self.by_matchup.items():
            first, second = (SeatKind.PERSON in dict(team) for team in teams)
            if first != second and len(teams[0]) == a_side:
                overall += score.versus.from_side(second)
        return overall


def read_running_scores(database: Database, people: People) -> RunningScores:
    try:
        return _running_scores(database, people)
    except StorageError:
        raise
    except (ValueError, TypeError):  # These rows are read without their checksums.
        raise Damaged(database.path) from None


def _running_scores(database: Database, people: People) -> RunningScores:
    seatings: dict[Matchup, list[tuple[str, Side, Tally]]] = {}
    for text, *figures in database.rows("SELECT seating, wins, losses, ties FROM tallies"):
        seats, tally = people.seats(text), Tally(*map(int, figures))
        if people_in(seats):
            matchup, side = matchup_of(seats)
            seatings.setdefault(matchup, []).append((text, side, tally.from_side(side)))
    scores = {matchup: _running_score(database, each) for matchup, each in seatings.items()}
    return RunningScores(scores)


def _running_score(database: Database, seatings: list[tuple[str, Side, Tally]]) -> RunningScore:
    streak, last = 0, None
    games = (_newest_first(database, seats, side) for seats, side, _ in seatings)
    for *_, outcome, goals in merge(*games, reverse=True):
        last = last or goals
        if not outcome or outcome * streak < 0:
            break
        streak += outcome
    return RunningScore(sum((tally for *_, tally in seatings), Tally()), streak, last)


def _newest_first(
    database: Database, seats: str, side: Side
) -> Iterator[tuple[str, int, Outcome, tuple[int, int]]]:
    for page in count():
        rows = database.rows(
            """SELECT sort_time, number, winner, goals_0, goals_1 FROM games WHERE seating = ?
            ORDER BY sort_time DESC, number DESC LIMIT ? OFFSET ?""",
            *(seats, 8 << page, (8 << page) - 8),
        )
        if not rows:
            return
        for time, number, winner, *goals in rows:
            yield time, number, Outcome.of(winner, side), (goals[side], goals[side.other])


@lru_cache(maxsize=1024)
def matchup_of(seats: tuple[Seat, ...]) -> tuple[Matchup, Side]:
    """The same for the same two sides, and which of these seats' sides comes first in it."""
    home, away = (
        tuple(sorted((seat.kind, seat.id or comparable(seat.name)) for seat in side.members(seats)))
        for side in Side
    )
    return ((home, away), Side.HOME) if home <= away else ((away, home), Side.AWAY)

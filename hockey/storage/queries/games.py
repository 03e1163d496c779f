"""A recorded game, as a list of games shows it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from hockey.engine.boxscore import BoxScore, Pair
from hockey.engine.seats import Seat
from hockey.storage.rows import Finished, Marks, marks_of, periods_of, seats_of

# The record, which is most of a row, is left behind.
STORED = f"number, {', '.join(Finished._fields[:-1])}, '', "
STORED += "evaluator, error_0, error_1, luck_0, luck_1"


@dataclass(frozen=True)
class StoredReview:
    """Pairs are (side 0, side 1), in points of win chance. Good luck is positive."""

    evaluator: str
    error: tuple[float, float]
    luck: tuple[float, float]


@dataclass(frozen=True)
class StoredGame:
    number: int
    uuid: str
    # When it ended, in UTC; `time.astimezone()` is the player's own.
    time: datetime
    rules: str
    seats: tuple[Seat, ...]
    # None for a game on packs of its own.
    deal: int | None
    dealer: int
    score: Pair
    marks: Marks
    box: BoxScore
    review: StoredReview | None

    def side_name(self, side: int) -> str:
        first, *partner = (seat.name for seat in self.seats[side::2])
        return f"{first} x2" if partner == [first] else " & ".join((first, *partner))


def stored_game(values: Any) -> StoredGame:
    """From the columns of `STORED`."""
    number, *columns, evaluator, error_0, error_1, luck_0, luck_1 = values
    row = Finished(*columns)
    box = BoxScore(
        goals_by_period=periods_of(row.periods),
        passes=(row.passes_0, row.passes_1),
        steals=(row.steals_0, row.steals_1),
        shots=(row.shots_0, row.shots_1),
        saves=(row.saves_0, row.saves_1),
        checks=(row.checks_0, row.checks_1),
        deficits=(row.deficit_0, row.deficit_1),
    )
    review = StoredReview(evaluator, (error_0, error_1), (luck_0, luck_1))
    return StoredGame(
        number=number,
        uuid=row.uuid,
        time=datetime.fromisoformat(row.time),
        rules=row.rules,
        seats=seats_of(row.seats),
        deal=row.deal,
        dealer=row.dealer,
        score=(row.goals_0, row.goals_1),
        marks=marks_of(row),
        box=box,
        review=None if evaluator is None else review,
    )

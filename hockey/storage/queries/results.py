"""The games that a filter chooses, each turned to face the side that it is seen from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from hockey.engine.boxscore import Pair
from hockey.engine.rules import PERIODS, RULES
from hockey.engine.seats import Seat
from hockey.storage.database import Database
from hockey.storage.queries.filters import Filter, in_order
from hockey.storage.rows import periods_of, seats_of
from hockey.storage.tallies import outcome_of

_COLUMNS = """rules, seats, periods, dealer, leader,
    passes_0, passes_1, steals_0, steals_1, deficit_0, deficit_1, chosen_deal, hinted, open_count,
    evaluator, error_0, error_1, luck_0, luck_1"""


@dataclass(frozen=True, eq=False)
class Seating:
    """A rule set and a seating. Games share one, so it is compared by identity, which is quick."""

    rules: str
    seats: tuple[Seat, ...]
    side: int
    has_passes: bool


class Scoreline(NamedTuple):
    periods: tuple[Pair, ...]
    goals: Pair
    # 1, -1 or 0: at the end, and after two periods.
    outcome: int
    after_two: int


class SideReview(NamedTuple):
    evaluator: str
    error: tuple[float, float]
    luck: float


class SideResult(NamedTuple):
    """One game, from `seating.side`. Pairs are (for, against)."""

    seating: Seating
    score: Scoreline
    led: bool
    dealt: bool
    passes: Pair
    steals: Pair
    deficits: Pair
    # As in `Marks`.
    marks: tuple[int, int, int]
    review: SideReview | None


def side_results(database: Database, chosen: Filter) -> Iterator[SideResult]:
    """Oldest first."""

    @cache
    def seating_of(rules: str, text: str) -> Seating:
        seats = seats_of(text)
        has_passes = rules in RULES and RULES[rules].passes
        return Seating(rules, seats, chosen.side(seats) or 0, has_passes)

    for row in in_order(database, chosen, _COLUMNS):
        rules, seats, periods, dealer, leader = row[:5]
        passes, steals, deficits, marks = row[5:7], row[7:9], row[9:11], row[11:14]
        evaluator, error, luck = row[14], row[15:17], row[17:19]
        seating = seating_of(rules, seats)
        if side := seating.side:
            passes, steals, deficits, error = (p[::-1] for p in (passes, steals, deficits, error))
        review = None if evaluator is None else SideReview(evaluator, error, luck[side])
        score, led, dealt = _scoreline(periods, side), leader % 2 == side, dealer % 2 == side
        yield SideResult(seating, score, led, dealt, passes, steals, deficits, marks, review)


def total(pairs: list[Pair] | tuple[Pair, ...]) -> Pair:
    return sum([pair[0] for pair in pairs]), sum([pair[1] for pair in pairs])


@lru_cache(maxsize=4096)
def _scoreline(text: str, side: int) -> Scoreline:
    periods = tuple([(goals[side], goals[1 - side]) for goals in periods_of(text)])
    goals = total(periods)
    return Scoreline(periods, goals, outcome_of(*goals), outcome_of(*total(periods[: PERIODS - 1])))

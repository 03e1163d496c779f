"""The games that a filter chooses, each turned to face the side that it is seen from."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from hockey.engine.boxscore import Pair
from hockey.engine.rules import PERIODS, RULES
from hockey.engine.seats import Seat
from hockey.engine.sides import BySide, Side
from hockey.engine.win_rate import Outcome
from hockey.storage.database import Database
from hockey.storage.queries.filters import Filter, in_order
from hockey.storage.rows import Marks, periods_of
from hockey.storage.tables import read_people

# Fetching a column costs more than working one out, so small numbers come several to a column.
_PAIRS = [f"{name}_0 << 16 | {name}_1" for name in ("passes", "steals", "deficit", "saves")]
_MARKS = " | ".join(f"({mark} << {bit})" for bit, mark in enumerate(Marks._fields))
_COLUMNS = f"""time, rules, seating, periods, winner, gave_up, dealer, leader, {", ".join(_PAIRS)},
    {_MARKS}, evaluator, error_0, error_1, luck_0, luck_1, seat_errors, short"""


@dataclass(frozen=True, eq=False)
class Seating:
    """The rules, the length and who sat where. Games share one, compared by identity for speed."""

    rules: str
    seats: tuple[Seat, ...]
    side: Side
    theirs: Sequence[Seat]
    has_passes: bool
    has_partners: bool
    short: bool


class Scoreline(NamedTuple):
    periods: tuple[Pair, ...]
    goals: Pair
    lead_after_two: int


class SideReview(NamedTuple):
    evaluator: str
    error: tuple[float, float]
    luck: float
    # Each seat's error, where there are partners and the review is new enough to tell them apart.
    by_seat: Sequence[float] | None


class SideResult(NamedTuple):
    """One game, from `seating.side`. Pairs are (for, against)."""

    number: int
    time: str
    seating: Seating
    outcome: Outcome
    # False if it was conceded or forfeited.
    played_out: bool
    score: Scoreline
    led: bool
    dealt: bool
    passes: Pair
    steals: Pair
    deficits: Pair
    saves: int
    # A bit for each of the marks, lowest first.
    marks: int
    review: SideReview | None


def side_results(database: Database, chosen: Filter) -> Iterator[SideResult]:
    """Oldest first."""
    people = read_people(database)

    @cache
    def seating_of(rules: str, text: str, short: int) -> Seating:
        seats = people.seats(text)
        side, has_passes = chosen.side(seats) or Side.HOME, rules in RULES and RULES[rules].passes
        theirs = side.other.members(seats)
        return Seating(rules, seats, side, theirs, has_passes, len(theirs) > 1, bool(short))

    side_of, outcome_of = cache(Side.of), cache(Outcome.of)
    for row in in_order(database, chosen, _COLUMNS):
        _, number, time, rules, seats, periods, winner, gave_up, dealer, leader = row[:10]
        passes, steals, deficits, saves, marks, evaluator = row[10:16]
        seating, review = seating_of(rules, seats, row[21]), None
        side = seating.side
        if evaluator is not None:
            error, luck, by_seat = (row[16 + side], row[17 - side]), row[18 + side], row[20]
            by_seat = json.loads(by_seat) if by_seat and seating.has_partners else None
            review = SideReview(evaluator, error, luck, by_seat)
        yield SideResult(
            number,
            time,
            seating,
            outcome_of(winner, side),
            gave_up is None,
            _scoreline(periods, side),
            side_of(leader) is side,
            side_of(dealer) is side,
            _pair(passes, side),
            _pair(steals, side),
            _pair(deficits, side),
            _pair(saves, side)[0],
            marks,
            review,
        )


def count_marks(games: Sequence[SideResult]) -> dict[str, int]:
    sets = Counter([game.marks for game in games]).items()
    return {
        mark: sum(n for bits, n in sets if bits >> at & 1) for at, mark in enumerate(Marks._fields)
    }


def total(pairs: Sequence[Pair]) -> Pair:
    return sum([pair[0] for pair in pairs]), sum([pair[1] for pair in pairs])


@lru_cache(maxsize=4096)
def _pair(packed: int, side: Side) -> Pair:
    return BySide(*divmod(packed, 1 << 16)).seen_from(side)


@lru_cache(maxsize=4096)
def _scoreline(text: str, side: Side) -> Scoreline:
    other = side.other
    periods = tuple([(goals[side], goals[other]) for goals in periods_of(text)])
    ours, theirs = total(periods[: PERIODS - 1])
    return Scoreline(periods, total(periods), ours - theirs)

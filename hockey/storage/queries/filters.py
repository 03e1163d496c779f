"""Which games to look at, and from which side."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

from hockey.engine.seats import Seat, peoples_side
from hockey.engine.sides import Side
from hockey.storage.database import Database
from hockey.storage.tables import read_people
from hockey.text import comparable

GAMES = "games LEFT JOIN reviews USING (number)"
NEWEST_FIRST = "ORDER BY sort_time DESC, number DESC"
OLDEST_FIRST = "ORDER BY sort_time, number"
BATCH = 500


class Filter(NamedTuple):
    """A game must pass every part that is given; `last` then keeps the latest so many."""

    rules: str | None = None
    opponent: str | None = None
    player: str | None = None
    since: datetime | None = None
    last: int | None = None
    full_only: bool = False

    def side(self, seats: tuple[Seat, ...]) -> Side | None:
        """The side that a game is seen from, or None if the names do not fit."""
        first = peoples_side(seats) or Side.HOME
        for side in (first, first.other):
            ours, theirs = side.members(seats), side.other.members(seats)
            may_turn = self.player is not None or any(seat.is_person for seat in ours)
            fits = _seated(self.player, ours) and _seated(self.opponent, theirs)
            if fits and (side == first or may_turn):
                return side
        return None


EVERY_GAME = Filter()


def condition(database: Database, chosen: Filter) -> tuple[str, list[object]]:
    """An SQL condition on `games`, and its values."""
    terms = ["1"]
    values: list[object] = []
    if chosen.rules is not None:
        terms.append("rules = ?")
        values.append(chosen.rules)
    if chosen.full_only:
        terms.append("NOT short")
    if chosen.since is not None:
        terms.append("time >= ?")
        values.append(chosen.since.astimezone(UTC).isoformat()[:19] + "Z")
    if chosen.player is not None or chosen.opponent is not None:
        seats = read_people(database).seats
        database.define("fits", cache(lambda seating: chosen.side(seats(seating)) is not None))
        terms.append("fits(seating)")
    if chosen.last is not None:
        latest = f"SELECT sort_time, number FROM games WHERE {' AND '.join(terms)} {NEWEST_FIRST}"
        for first in database.rows(f"{latest} LIMIT 1 OFFSET ?", *values, chosen.last - 1):
            terms.append("(sort_time, number) >= (?, ?)")
            values += first
    return " AND ".join(terms), values


def in_order(database: Database, chosen: Filter, columns: str) -> Iterator[Any]:
    """`sort_time, number` and these columns, oldest first. Writers get a turn between batches."""
    where, values = condition(database, chosen)
    after = ("", 0)
    while rows := database.rows(
        f"""SELECT sort_time, number, {columns} FROM {GAMES}
        WHERE (sort_time, number) > (?, ?) AND {where} {OLDEST_FIRST} LIMIT {BATCH}""",
        *after,
        *values,
    ):
        yield from rows
        after = rows[-1][:2]


def _seated(name: str | None, seats: Sequence[Seat]) -> bool:
    return name is None or any(comparable(seat.name) == comparable(name) for seat in seats)

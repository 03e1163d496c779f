"""Recorded games, as a list of games shows them."""

import json
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from hockey.engine.boxscore import BoxScore, Pair
from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.storage.database import Database
from hockey.storage.errors import Damaged
from hockey.storage.people import People
from hockey.storage.queries.filters import GAMES, NEWEST_FIRST, Filter, condition, in_order
from hockey.storage.rows import Finished, Marks, marks_of, periods_of
from hockey.storage.tables import SOUND, read_people
from hockey.text import counted

# The record, which is most of a row, is left behind.
_COLUMNS = ", ".join("''" if name == "record" else name for name in Finished._fields)
STORED = f"{_COLUMNS}, evaluator, error_0, error_1, luck_0, luck_1, seat_errors, findings"
_UNREVIEWED = """evaluator IS NOT ? AND seating IN
    (SELECT seating FROM tallies WHERE instr(seating, '["person",'))"""
# Other windows may record so many games while this one sounds its horn.
JUST_NOW = 20


class StoredReview(NamedTuple):
    """Pairs are (side 0, side 1), in points of win chance. Good luck is positive."""

    evaluator: str
    error: tuple[float, float]
    luck: tuple[float, float]
    # An old review has neither of these. `findings` is JSON, in the coach's own shape.
    seat_errors: tuple[float, ...] | None = None
    findings: Any = None


class StoredGame(NamedTuple):
    number: int
    uuid: str
    # When it ended, in UTC.
    time: datetime
    rules: str
    seats: tuple[Seat, ...]
    # None for a game on packs of its own.
    deal: int | None
    dealer: int
    score: Pair
    winner: Side | None
    event: str | None
    marks: Marks
    box: BoxScore
    review: StoredReview | None

    @property
    def short(self) -> bool:
        return self.box.periods < PERIODS

    @property
    def notes(self) -> tuple[str, ...]:
        """What a list says beside it."""
        return ("short game",) * self.short + self.marks.words


def count_games(database: Database, chosen: Filter) -> int:
    where, values = condition(database, chosen)
    return int(database.value(f"SELECT count(*) FROM games WHERE {where}", *values))


def page_of_games(database: Database, chosen: Filter, start: int, size: int) -> list[StoredGame]:
    return _newest(database, *condition(database, chosen), size, start)


def every_game(database: Database, chosen: Filter) -> Iterator[StoredGame]:
    """All are read at once, so that a slow consumer holds up no writer."""
    return map(partial(_stored_game, read_people(database)), [*in_order(database, chosen, STORED)])


def game_with_record(database: Database, number: int | None) -> tuple[StoredGame, str]:
    if not database.games:
        raise HockeyError(f"there are no games in {database.path} yet: play one with 'hockey'")
    if number is not None and not 1 <= number <= database.games:
        raise HockeyError(
            f"there is no game {number}: {database.path} holds {counted(database.games)}"
        )
    found = _newest(database, "number = ?", [number]) if number else _newest(database, "1", [])
    if not found:
        raise Damaged(database.path)
    return found[0], database.value("SELECT record FROM games WHERE number = ?", found[0].number)


def unreviewed_games(database: Database, evaluator: str, size: int) -> list[StoredGame]:
    return _newest(database, _UNREVIEWED, [evaluator], size)


def count_unreviewed(database: Database, evaluator: str) -> int:
    return int(database.value(f"SELECT count(*) FROM {GAMES} WHERE {_UNREVIEWED}", evaluator))


def seatings(database: Database) -> list[tuple[Seat, ...]]:
    """Each way in which the table has been set, the most recent first."""
    rows = database.rows(
        f"""SELECT seating FROM games WHERE number IN (SELECT
            (SELECT number FROM games WHERE seating = tallies.seating {NEWEST_FIRST} LIMIT 1)
        FROM tallies) {NEWEST_FIRST}"""
    )
    people = read_people(database)
    return [*dict.fromkeys(people.seats(seating) for (seating,) in rows)]


def just_recorded(database: Database, record: str) -> int | None:
    """The number of the game with this record, if it is one of the last few to arrive."""
    latest = "SELECT max(number) FROM games WHERE number > ? AND record = ?"
    number: int | None = database.value(latest, database.games - JUST_NOW, record)
    return number


def uuid_of(database: Database, game: int | str) -> str:
    """`game` is a number or a uuid."""
    column = "uuid" if isinstance(game, str) else "number"
    if (uuid := database.value(f"SELECT uuid FROM games WHERE {column} = ?", game)) is None:
        raise HockeyError(f"there is no game {game} in {database.path}")
    return str(uuid)


def _newest(
    database: Database, where: str, values: list[object], size: int = 1, start: int = 0
) -> list[StoredGame]:
    rows = database.rows(
        f"""SELECT {SOUND}, number, {STORED} FROM {GAMES} WHERE number IN
        (SELECT number FROM {GAMES} WHERE {where} {NEWEST_FIRST} LIMIT ? OFFSET ?)
        {NEWEST_FIRST}""",
        *(*values, size, start),
    )
    if not all(row[0] for row in rows):
        raise Damaged(database.path)
    return [*map(partial(_stored_game, read_people(database)), rows)]


def _stored_game(people: People, values: Any) -> StoredGame:
    """From any column, then `number`, then `STORED`."""
    _, number, *columns, evaluator, error_0, error_1, luck_0, luck_1, by_seat, findings = values
    row = Finished(*columns)
    periods = 1 if row.short else PERIODS
    box = BoxScore(
        goals_by_period=periods_of(row.periods)[PERIODS - periods :],
        passes=(row.passes_0, row.passes_1),
        steals=(row.steals_0, row.steals_1),
        saves=(row.saves_0, row.saves_1),
        checks=(row.checks_0, row.checks_1),
        deficits=(row.deficit_0, row.deficit_1),
        periods=periods,
    )
    review = StoredReview(
        evaluator,
        (error_0, error_1),
        (luck_0, luck_1),
        by_seat and tuple(json.loads(by_seat)),
        findings and json.loads(findings),
    )
    return StoredGame(
        number=number,
        uuid=row.uuid,
        time=datetime.fromisoformat(row.time),
        rules=row.rules,
        seats=people.seats(row.seating),
        deal=row.deal,
        dealer=row.dealer,
        score=(row.goals_0, row.goals_1),
        winner=row.winner,
        event=row.event,
        marks=marks_of(row),
        box=box,
        review=None if evaluator is None else review,
    )

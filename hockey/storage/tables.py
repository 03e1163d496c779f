"""The tables of SCORES, and moving their rows between files.

Backup, restore, merge, starting over and the waiting files know only what `TABLES` declares.
Putting a row twice, or two versions in either order, comes to the same.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, starmap
from typing import Generic, TypeVar

from hockey.storage.database import Database
from hockey.storage.errors import Damaged
from hockey.storage.people import People, Person
from hockey.storage.rows import MOST_POINTS, Document, Finished, InPlay, PersonRow, ReviewRow, Row

R = TypeVar("R", bound=Row, covariant=True)


@dataclass(frozen=True)
class TableSpec(Generic[R]):
    """The conditions are SQL on one row."""

    name: str
    row: type[R]
    key: str
    # Of two rows with one key, the greater by these terms is kept. `{0}` stands for the row.
    # By default a row never changes.
    version: str = "0"
    # What a row must be like, besides matching its checksum if the table has a `crc` column.
    valid: str = "1"
    has_crc: bool = False
    # Whether a row is filed under its game's `number`. Between files it goes by the `uuid`.
    per_game: bool = False

    @cached_property
    def sound(self) -> str:
        return f"{self.valid} AND crc = {self._checksum}" if self.has_crc else self.valid

    @cached_property
    def _checksum(self) -> str:
        """A field with a default counts only when it differs, so adding one spoils no old row."""
        defaults = self._defaults
        first = [name for name in self.row._fields if name not in defaults]
        added = [f"'|{name}=' || nullif({name}, {value})" for name, value in defaults.items()]
        # printf gives NULL as nothing, and is far quicker than a chain of `||`.
        pattern = "|".join(["%s"] * len(first)) + "%s" * len(added)
        return f"crc32(CAST(printf('{pattern}', {', '.join(first + added)}) AS BLOB))"

    @cached_property
    def _defaults(self) -> dict[str, str]:
        return {k: "NULL" if v is None else repr(v) for k, v in self.row._field_defaults.items()}

    @cached_property
    def _source(self) -> str:
        return f"{self.name} JOIN games USING (number)" if self.per_game else self.name

    @cached_property
    def _upsert(self) -> str:
        values, key = {name: name for name in self.row._fields}, self.key
        given = f"(SELECT {', '.join(f'? AS {name}' for name in values)}) AS given"
        if self.per_game:
            del values["uuid"]
            values["number"], key, given = "number", "number", f"{given} JOIN games USING (uuid)"
        if self.has_crc:
            values["crc"] = self._checksum
        return f"""INSERT INTO {self.name} ({", ".join(values)})
            SELECT {", ".join(values.values())} FROM {given}
            WHERE true
            ON CONFLICT ({key}) DO UPDATE SET {", ".join(f"{n} = excluded.{n}" for n in values)}
            WHERE ({self.version.format("excluded")}) > ({self.version.format(self.name)})"""

    def put(self, database: Database, rows: Iterable[Row]) -> int:
        """Returns how many rows were new, or replaced an earlier version."""
        return database.run_each(self._upsert, rows)

    def read(self, database: Database, where: str = "1", *values: object) -> list[R]:
        """Raises `Damaged` if one of them is."""
        found = database.rows(
            f"""SELECT {", ".join(self.row._fields)}, {self.sound} FROM {self._source}
            WHERE {where} ORDER BY {self.name}.rowid""",
            *values,
        )
        if not all(row[-1] for row in found):
            raise Damaged(database.path)
        return [self.row(*row[:-1]) for row in found]

    def news(self, database: Database, source: Database) -> Iterator[R]:
        """The sound rows of `source` of which `database` holds no version, or another."""
        listing = f"SELECT {self.key}, {self.version.format(self.name)}"
        held = {*database.rows(f"{listing} FROM {self._source}")}
        listed = source.rows(f"{listing}, {self.name}.rowid FROM {self._source}")
        return self._fetch(source, sorted(row[-1] for row in listed if row[:-1] not in held))

    def readable(self, wreck: Database) -> Iterator[R]:
        """The sound rows of a damaged file, of any format."""
        # A bound on the rows' numbers, as the last of them may be unreadable or spoilt.
        last = wreck.path.stat().st_size // 64
        with suppress(Damaged, TypeError):
            last = min(last, wreck.value(f"SELECT coalesce(max(rowid), 0) FROM {self.name}"))
        return self._fetch(wreck, range(1, last + 1), forgiving=True)

    def _fetch(
        self, source: Database, rowids: Iterable[int], forgiving: bool = False
    ) -> Iterator[R]:
        present = {column[1] for column in source.rows(f"PRAGMA table_info({self.name})")}
        absent = "".join(f", {v} AS {k}" for k, v in self._defaults.items() if k not in present)
        statement = f"""SELECT {", ".join(self.row._fields)}
            FROM (SELECT *{absent} FROM {self._source} WHERE {self.name}.rowid = ?)
            WHERE {self.sound}"""
        source.rows(statement, None)  # With no such table, give up.
        for rowid in rowids:
            with suppress(*[Damaged] * forgiving):
                yield from starmap(self.row, source.rows(statement, rowid))


_WRITTEN = "typeof(written) = 'integer' AND written < 1e18"

GAMES = TableSpec("games", Finished, key="uuid", has_crc=True)
PLAYING = TableSpec(
    "playing",
    InPlay,
    key="sitting",
    # A save that arrives late must not take a game back, or put an ended one in play. Nothing
    # else guards against that: recording a game leaves an ended row here.
    version="{0}.state NOT IN ('playing', 'parked'), {0}.moves, {0}.written",
    valid=_WRITTEN,
)
REVIEWS = TableSpec(
    "reviews",
    ReviewRow,
    key="uuid",
    version="{0}.written",
    valid=f"""{_WRITTEN} AND typeof(evaluator) = 'text'
        AND max(abs(error_0), abs(error_1), abs(luck_0), abs(luck_1)) < {MOST_POINTS}
        AND typeof(max(error_0, error_1, luck_0, luck_1)) = 'real'
        AND json_valid(coalesce(seat_errors, '0')) AND json_valid(coalesce(findings, '0'))""",
    per_game=True,
)
DOCUMENTS = TableSpec(
    "documents",
    Document,
    key="kind, person, key",
    version="{0}.written",
    valid=f"{_WRITTEN} AND json_valid(coalesce(body, '0'))",
    has_crc=True,
)
PEOPLE = TableSpec(
    "people",
    PersonRow,
    key="id, written",
    valid=f"{_WRITTEN} AND typeof(id) = 'text' AND typeof(name) = 'text'",
    has_crc=True,
)
# Games come first, as other rows refer to them. `tallies` follows from `games`, by triggers.
TABLES: tuple[TableSpec[Row], ...] = (GAMES, PLAYING, REVIEWS, DOCUMENTS, PEOPLE)
SOUND = GAMES.sound


def table_of(row: Row) -> TableSpec[Row]:
    return next(table for table in TABLES if isinstance(row, table.row))


def put(database: Database, rows: Iterable[Row]) -> None:
    for table, batch in groupby(rows, table_of):
        table.put(database, batch)


def read_people(database: Database) -> People:
    return People(PEOPLE.read(database))


def enter(database: Database, *batches: Sequence[Row]) -> None:
    """Puts rows that were made here, and so come after what is here, whatever the clock says."""
    for batch in batches:
        if theirs := [row for row in batch if isinstance(row, PersonRow)]:
            ours = read_people(database)
            PEOPLE.put(database, theirs)
            # Two windows may each have been told the same new name.
            join_namesakes(database, ours, People(theirs))
        for row in batch:
            put(database, [_in_turn(database, row)])


def _in_turn(database: Database, row: Row) -> Row:
    if isinstance(row, Finished):
        latest = database.value("SELECT max(sort_time) FROM games") or ""
        return row._replace(not_before=latest) if latest > row.time else row
    if isinstance(row, ReviewRow):
        earlier = [old.written + 1 for old in REVIEWS.read(database, "uuid = ?", row.uuid)]
        return row._replace(written=max([row.written, *earlier]))
    return row


def join_namesakes(
    database: Database,
    ours: People,
    theirs: People,
    have_met: Callable[[Person, Person], bool] = lambda one, other: False,
) -> list[str]:
    """Makes one of two people of one name, unless either side knew them as two. Returns names."""

    def apart(one: Person, other: Person) -> bool:
        both_known = (side.knows(one) and side.knows(other) for side in (ours, theirs))
        two_badges = one.distant and one.identified and other.identified
        return any(both_known) or two_badges or have_met(one, other)

    names = []
    while row := read_people(database).joining_namesakes(apart):
        PEOPLE.put(database, [row])
        names.append(row.name)
    return names


def bring(database: Database, source: Database, tables: Iterable[TableSpec[Row]] = TABLES) -> int:
    """Adds what only `source` has, or has a later version of. Returns how many games were new."""
    before = database.games
    for table in tables:
        table.put(database, table.news(database, source))
    return database.games - before


def salvage(database: Database, wreck: Database) -> None:
    """Like `bring`, for a damaged source: each row that can still be read is added."""
    for table in TABLES:
        with suppress(Damaged):
            # Without this, SQLite will not read a file that was cut short at all.
            wreck.rows("PRAGMA writable_schema = ON")
            table.put(database, table.readable(wreck))


def examine(database: Database) -> None:
    """Reads every page and every row, and raises `Damaged` at any flaw."""
    checks = (
        "SELECT quick_check = 'ok' FROM pragma_quick_check",
        *(f"SELECT count(*) = count(nullif({t.sound}, 0)) FROM {t.name}" for t in TABLES),
        "SELECT count(*) = coalesce(max(number), 0) FROM games",
        """SELECT (total(wins + losses + ties), total(short_wins + short_losses + short_ties))
        = (SELECT total(NOT short), total(short) FROM games) FROM tallies""",
        """SELECT count(*) = 0 FROM tallies
        WHERE NOT EXISTS (SELECT 1 FROM games WHERE seating = tallies.seating)""",
    )
    if not all(map(database.value, checks)):
        raise Damaged(database.path)


def row_counts(database: Database) -> list[int]:
    return [database.value(f"SELECT count(*) FROM {table.name}") for table in TABLES]

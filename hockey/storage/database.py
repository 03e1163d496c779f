"""One open file in the SCORES format: SCORES itself, its backup, or another machine's.

Only SQLite may open such a file. On Unix, closing any other handle to it would drop the locks
that this process holds on it, in every thread.
"""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from hockey.storage.errors import Damaged, Refused, trouble_with
from hockey.storage.files import exists, is_file
from hockey.storage.rows import SOUND, SOUND_REVIEW
from hockey.storage.schema import APPLICATION_ID, FORMAT, STATEMENTS


class Database:
    """Every failure comes out as a `Trouble` that says which file it was."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path, self._connection = path, connection
        self.define("crc32", crc32)

    def rows(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise trouble_with(self.path, error) from error
        except UnicodeDecodeError:  # SQLite's complaint quoted the damage.
            raise Damaged(self.path) from None

    def value(self, statement: str, *values: object) -> Any:
        found = self.rows(statement, *values)
        return found[0][0] if found else None

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Returns how many rows were changed."""
        with troubles_of(self.path):
            return self._connection.executemany(statement, rows).rowcount

    def define(self, name: str, function: Callable[[Any], int]) -> None:
        self._connection.create_function(name, 1, function, deterministic=True)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            self.rows("COMMIT")
        finally:
            with suppress(sqlite3.Error):
                self._connection.rollback()

    @property
    def games(self) -> int:
        """Numbers have no gaps, so this takes no counting."""
        return int(self.value("SELECT max(number) FROM games") or 0)

    def lay_out(self) -> None:
        with self.transaction():
            if not self.value("PRAGMA application_id"):
                for statement in STATEMENTS:
                    self.rows(statement)

    def examine(self) -> None:
        """Reads every page and every game, and raises `Damaged` at any flaw."""
        if self.value("PRAGMA quick_check(1)") != "ok" or not self.value(
            f"""SELECT (SELECT count(*) FROM games WHERE {SOUND}) = recorded
                AND (SELECT total(wins + losses + ties) FROM tallies) = recorded
                AND NOT EXISTS (SELECT 1 FROM tallies
                    WHERE NOT EXISTS (SELECT 1 FROM games WHERE seats = tallies.seats))
                AND NOT EXISTS (SELECT 1 FROM reviews WHERE NOT ({SOUND_REVIEW}))
            FROM (SELECT coalesce(max(number), 0) AS recorded FROM games)"""
        ):
            raise Damaged(self.path)

    def copy_into(self, other: "Database") -> None:
        with troubles_of(other.path):
            self._connection.backup(other._connection)


@contextmanager
def troubles_of(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise trouble_with(path, error) from error


@contextmanager
def connected(path: Path, mode: str, patience: float = 0) -> Iterator[Database]:
    """A file, whatever it holds. `mode` is the query of an SQLite URI."""
    with troubles_of(path):
        # SQLite wants a Windows share's host in the path, and not before it.
        uri = f"{re.sub('^file://(?!/)', 'file:////', path.as_uri())}?mode={mode}"
        connection = sqlite3.connect(uri, patience, uri=True, isolation_level=None)
    with closing(connection):
        yield Database(path, connection)


@contextmanager
def opened(path: Path, patience: float, create: bool = False) -> Iterator[Database]:
    """A file that proves to be in our format; with `create`, a missing or empty one is made so."""
    refuse_strangers(path)
    if create:
        with troubles_of(path):
            path.parent.mkdir(parents=True, exist_ok=True)
    with connected(path, "rwc" if create else "rw", patience) as book:
        # A commit is the deletion of the journal, and only EXTRA makes that outlast a power cut.
        book.rows("PRAGMA synchronous = EXTRA")
        if create and not book.value("PRAGMA page_count"):
            book.lay_out()
        if book.value("PRAGMA application_id") != APPLICATION_ID:
            raise Damaged(path)
        yield book


@contextmanager
def blank(path: Path) -> Iterator[Database]:
    """Stands in for a SCORES that does not exist yet, as reading should not make one."""
    with connected(path, "memory") as book:
        book.lay_out()
        yield book


def stamp_of(path: Path) -> tuple[int, int] | None:
    """The application id and format of an SQLite file, read without a lock or a trace."""
    if not is_file(path):
        return None
    with suppress(Damaged), connected(path, "ro&immutable=1") as book:
        if book.value("PRAGMA page_count"):
            return book.value("PRAGMA application_id"), book.value("PRAGMA user_version")
    return None


def refuse_strangers(path: Path) -> None:
    if exists(path) and not is_file(path):
        raise Refused(path, "is not a file", "Name another with --scores.")
    application, version = stamp_of(path) or (APPLICATION_ID, FORMAT)
    if application != APPLICATION_ID:
        raise Refused(path, "is not Hockey's", "It was left alone. Move it, or use --scores.")
    if version > FORMAT:
        remedy = "It was left untouched. Upgrade Hockey to use it."
        raise Refused(path, "is from a newer release of Hockey", remedy)

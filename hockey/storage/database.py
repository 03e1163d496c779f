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

from hockey.storage.errors import Cause, Damaged, Refused, errors_of, storage_error
from hockey.storage.files import exists, is_file, journal_of, sync_folder
from hockey.storage.gate import Gate, gate_of
from hockey.storage.migrations import APPLICATION_ID, FORMAT, MIGRATIONS, OLDEST_SQLITE

# A mode that takes no lock and leaves no trace.
UNTOUCHED = "ro&immutable=1"


class Database:
    """Every failure comes out as a `StorageError` that says which file it was."""

    def __init__(
        self, path: Path, connection: sqlite3.Connection, patience: float, gate: Gate
    ) -> None:
        self.path, self._connection, self.patience, self._gate = path, connection, patience, gate
        self.define("crc32", crc32)

    def rows(self, statement: str, *values: object) -> list[Any]:
        gate = self._gate
        try:
            with gate.commit() if statement == "COMMIT" else gate.statement(self.patience > 0):
                return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise storage_error(self.path, error) from error
        except UnicodeDecodeError:  # SQLite's complaint quoted the damage.
            raise Damaged(self.path) from None

    def value(self, statement: str, *values: object) -> Any:
        found = self.rows(statement, *values)
        return found[0][0] if found else None

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Returns how many rows were changed."""
        with errors_of(self.path):
            return self._connection.executemany(statement, rows).rowcount

    def define(self, name: str, function: Callable[..., int]) -> None:
        self._connection.create_function(name, -1, function, deterministic=True)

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

    @property
    def format(self) -> int:
        return int(self.value("PRAGMA user_version"))

    @property
    def history(self) -> str:
        """An id that SCORES shares with its backup and its copies."""
        return str(self.value("SELECT id FROM history"))

    def migrate(self) -> None:
        """The layout alone. A file with rows in it needs `upgrade`."""
        for migration in MIGRATIONS[self.format :]:
            for statement in migration:
                self.rows(statement)
        self.rows(f"PRAGMA user_version = {FORMAT}")

    def make_durable(self) -> None:
        # A commit is the deletion of the journal, and only EXTRA makes that outlast a power cut.
        self.rows("PRAGMA synchronous = EXTRA")
        self.rows("PRAGMA fullfsync = ON")  # Only macOS needs it.

    def copy_into(self, other: "Database") -> None:
        with errors_of(other.path):
            self._connection.backup(other._connection)


@contextmanager
def connected(path: Path, mode: str, patience: float = 0) -> Iterator[Database]:
    """A file, whatever it holds. `mode` is the query of an SQLite URI."""
    with errors_of(path):
        # SQLite wants a Windows share's host in the path, and not before it.
        uri = f"{re.sub('^file://(?!/)', 'file:////', path.as_uri())}?mode={mode}"
        connection = sqlite3.connect(uri, timeout=patience, uri=True, isolation_level=None)
    with closing(connection):
        takes_locks = mode not in ("memory", UNTOUCHED)
        yield Database(path, connection, patience, gate_of(path) if takes_locks else Gate(path))


@contextmanager
def blank(path: Path) -> Iterator[Database]:
    """An empty SCORES in memory, which goes by this path in messages."""
    with connected(path, "memory") as database:
        database.migrate()
        yield database


@contextmanager
def drafting(path: Path, name: Callable[[Path], Path] | None = None) -> Iterator[Database]:
    """A new file that takes the place of `path`, or of `name(draft)`, once it is complete."""
    draft = path.with_name(f".{path.name}.draft")
    with errors_of(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            with connected(draft, "rwc") as database:
                database.path = path  # Its errors are those of the file that the player knows.
                database.make_durable()
                database.rows("PRAGMA journal_mode = MEMORY")
                yield database
            target = name(draft) if name else path
            journal_of(target).unlink(missing_ok=True)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def header_of(path: Path, expected: tuple[int, int] | None = None) -> tuple[int, int] | None:
    """The application id and format of a readable SQLite file, or of one that is as `expected`."""
    if not is_file(path):
        return None
    with suppress(Damaged), connected(path, UNTOUCHED) as database:
        header = database.value("PRAGMA application_id"), database.format
        # To count the pages, SQLite first parses the whole schema.
        if header == expected or database.value("PRAGMA page_count"):
            return header
    return None


def refuse_strangers(path: Path) -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refused(path, Cause.OLD_SQLITE)
    if exists(path) and not is_file(path):
        raise Refused(path, Cause.NOT_A_FILE)
    ours = APPLICATION_ID, FORMAT
    application, version = header_of(path, ours) or ours
    if application != APPLICATION_ID:
        raise Refused(path, Cause.FOREIGN)
    if version > FORMAT:
        raise Refused(path, Cause.NEWER)

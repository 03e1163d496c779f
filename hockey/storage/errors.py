"""What can go wrong with a file, and how the player is told."""

import errno
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache
from pathlib import Path

from hockey.engine.errors import HockeyError
from hockey.storage.files import open_elsewhere
from hockey.text import printable

Tell = Callable[[str], None]

_MAKE_ROOM = "Make some room, then try again."
_MEND = "Mend that, or name another file with --scores."
_SALVAGE = "It was left alone. Move it away; STATS --merge saves what can be read of it."


class Cause(Enum):
    """Words that complete a sentence that begins with a file's name, and the remedy."""

    LOCKED = "is locked by another program", "Close that program, then try again."
    FULL = "is on a full disk", _MAKE_ROOM
    FAILING = "is on a disk that is full or failing", _MAKE_ROOM
    READ_ONLY = "is read-only, or in a read-only folder", _MEND
    UNREACHABLE = "cannot be opened or made in that folder", _MEND
    DAMAGED = "is damaged, or is not Hockey's", _SALVAGE
    STILL_DAMAGED = "is damaged, and cannot be replaced yet", _SALVAGE
    NOT_A_FILE = "is not a file", "Name another with --scores."
    FOREIGN = "is not Hockey's", "It was left alone. Move it, or use --scores."
    NEWER = "is from a newer release of Hockey", "It was left untouched. Upgrade Hockey to use it."
    OLD_SQLITE = "needs a newer SQLite than this Python has", "Upgrade Python to use it."

    def __init__(self, words: str, remedy: str) -> None:
        self.words, self.remedy = words, remedy


_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_LOCKED: Cause.LOCKED,
    sqlite3.SQLITE_FULL: Cause.FULL,
    sqlite3.SQLITE_IOERR: Cause.FAILING,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_PERM: Cause.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Cause.DAMAGED,
    sqlite3.SQLITE_NOTADB: Cause.DAMAGED,
    sqlite3.SQLITE_CONSTRAINT: Cause.DAMAGED,
    # Our statements are fixed, so a plain error means that a table is gone. Python's own errors,
    # such as for text that is not UTF-8, carry no code and count as plain.
    sqlite3.SQLITE_ERROR: Cause.DAMAGED,
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: Cause.FULL,
    errno.EACCES: Cause.READ_ONLY,
    errno.EPERM: Cause.READ_ONLY,
    errno.EROFS: Cause.READ_ONLY,
}
# Sharing and lock violations.
_WINDOWS_IN_USE = (32, 33)


class StorageError(HockeyError):
    """A file cannot be used just now."""

    def __init__(self, path: Path, cause: Cause) -> None:
        super().__init__(f"{path} {cause.words}.\n{cause.remedy}")
        self.path, self.cause = path, cause


class Damaged(StorageError):
    def __init__(self, path: Path, cause: Cause = Cause.DAMAGED) -> None:
        super().__init__(path, cause)


class Busy(StorageError):
    """Hockey itself is at the files: another window, STATS or the reviewer."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, Cause.LOCKED)


class Refused(StorageError):
    """The file is sound, but it is not ours to touch."""


def storage_error(path: Path, error: OSError | sqlite3.Error) -> StorageError:
    if isinstance(error, TimeoutError) or getattr(error, "winerror", None) in _WINDOWS_IN_USE:
        cause = Cause.LOCKED
    elif isinstance(error, OSError):
        cause = _SYSTEM_CAUSES.get(error.errno or 0, Cause.UNREACHABLE)
    else:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        cause = _SQLITE_CAUSES.get(code, Cause.UNREACHABLE)
        if code == sqlite3.SQLITE_CANTOPEN and not os.access(path.parent, os.W_OK):
            cause = Cause.READ_ONLY
    if cause in (Cause.READ_ONLY, Cause.UNREACHABLE) and open_elsewhere(path):
        cause = Cause.LOCKED
    return Damaged(path) if cause is Cause.DAMAGED else StorageError(path, cause)


@contextmanager
def errors_of(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise storage_error(path, error) from error


def to_terminal() -> Tell:
    """Says each message once, on standard error."""
    return cache(lambda message: print(printable(message), file=sys.stderr))

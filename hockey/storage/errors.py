"""What can go wrong with a file, in words for the player."""

import errno
import os
import sqlite3
from pathlib import Path

from hockey.engine.errors import HockeyError

LOCKED = "is locked by another program"
FULL = "is on a full disk"
READ_ONLY = "is read-only, or in a read-only folder"
FAILING = "is on a disk that is full or failing"
UNREACHABLE = "cannot be opened or made in that folder"

_REMEDIES = {
    LOCKED: "Close that program, then try again.",
    FULL: "Make some room, then try again.",
    FAILING: "Make some room, then try again.",
}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FAILING,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: FULL,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
}
# Our statements are fixed, so a plain error means that a table is gone. Python's own errors,
# such as for text that is not UTF-8, carry no code and count as plain.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


class StorageError(HockeyError):
    """A file cannot be used just now. `cause` completes a sentence that begins with its name."""

    def __init__(self, path: Path, cause: str, remedy: str = "") -> None:
        remedy = remedy or _REMEDIES.get(cause, "Mend that, or name another file with --scores.")
        super().__init__(f"{path} {cause}.\n{remedy}")
        self.path, self.cause = path, cause


class Damaged(StorageError):
    def __init__(self, path: Path, cause: str = "is damaged, or is not Hockey's") -> None:
        remedy = "It was left alone. Move it away; STATS --merge saves what can be read of it."
        super().__init__(path, cause, remedy)


class Refused(StorageError):
    """The file is sound, but it is not ours to touch."""


def trouble_with(path: Path, error: OSError | sqlite3.Error) -> StorageError:
    if isinstance(error, OSError):
        return StorageError(path, _SYSTEM_CAUSES.get(error.errno or 0, UNREACHABLE))
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    if code in _DAMAGE:
        return Damaged(path)
    if code == sqlite3.SQLITE_CANTOPEN and not os.access(path.parent, os.W_OK):
        return StorageError(path, READ_ONLY)
    return StorageError(path, _SQLITE_CAUSES.get(code, UNREACHABLE))

"""Locks that die with their process. They are SQLite's, which work alike on every system."""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from hockey.storage.errors import LOCKED, StorageError, trouble_with

# The first only makes the file, if there is none.
ATTEMPTS = 3


class Lock:
    """Holds an empty file against every other thread and process, or raises `StorageError`."""

    def __init__(self, path: Path, patience: float = 0) -> None:
        self._path = path
        deadline = time.monotonic() + patience
        while True:
            try:
                self._connection = _seize(path)
                return
            except StorageError as trouble:
                if trouble.cause != LOCKED or time.monotonic() >= deadline:
                    raise
            # SQLite's own wait backs off, and so loses every time to a busy writer.
            time.sleep(0.001 + os.urandom(1)[0] / 100_000)

    def release(self) -> None:
        self._connection.close()

    def remove(self) -> None:
        # Unix should unlink before letting go, and Windows can only do so after.
        try:
            self._path.unlink(missing_ok=True)
            self.release()
        except OSError:
            self.release()
            with suppress(OSError):
                self._path.unlink()


def _seize(path: Path) -> sqlite3.Connection:
    """A lock on a file that its last holder has just removed would keep no one out."""
    for _ in range(ATTEMPTS):
        before = _identity(path)
        connection = _exclusive(path)
        if before and before == _identity(path):
            return connection
        connection.close()
    raise StorageError(path, LOCKED)


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def _exclusive(path: Path) -> sqlite3.Connection:
    connection = None
    try:
        connection = sqlite3.connect(path, 0, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if connection:
            connection.close()
        raise trouble_with(path, error) from error
    return connection

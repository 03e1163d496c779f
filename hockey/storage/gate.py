"""Keeps the threads of one process from locking each other out of a file.

SQLite cannot say who holds a lock, so one thread's slow read would pass for another program's.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hockey.storage.errors import Cause, StorageError

_gates: dict[Path, "Gate"] = {}


class Gate:
    """A commit waits for the statements in hand, and later ones wait for the commit."""

    def __init__(self, path: Path) -> None:
        self._path, self._changed = path, threading.Condition()
        self._statements = self._commits = 0

    @contextmanager
    def statement(self, may_wait: bool) -> Iterator[None]:
        with self._changed:
            if not self._changed.wait_for(lambda: not self._commits, None if may_wait else 0):
                raise StorageError(self._path, Cause.LOCKED)
            self._statements += 1
        try:
            yield
        finally:
            with self._changed:
                self._statements -= 1
                self._changed.notify_all()

    @contextmanager
    def commit(self) -> Iterator[None]:
        with self._changed:
            self._commits += 1
        try:
            with self._changed:
                self._changed.wait_for(lambda: not self._statements)
            yield
        finally:
            with self._changed:
                self._commits -= 1
                self._changed.notify_all()


def gate_of(path: Path) -> Gate:
    return _gates.setdefault(path, Gate(path))

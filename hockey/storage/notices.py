"""Telling the player about SCORES, in a window or a terminal."""

import sys
import threading
from collections.abc import Callable
from functools import cache

from hockey.text import printable

Tell = Callable[[str], None]


def to_terminal() -> Tell:
    """Says each message once, on standard error."""
    return cache(lambda message: print(printable(message), file=sys.stderr))


class Notices:
    """Each is given once, however often its trouble is met. Safe from any thread."""

    def __init__(self) -> None:
        self._unread: list[str] = []
        self._given: set[str] = set()
        self._lock = threading.Lock()

    def tell(self, message: str) -> None:
        with self._lock:
            if message not in self._given:
                self._given.add(message)
                self._unread.append(printable(message))

    def all_clear(self, message: str) -> None:
        """A trouble that comes back after this is news again."""
        with self._lock:
            self._given.clear()
            self._unread.append(message)

    def take(self) -> list[str]:
        with self._lock:
            unread, self._unread = self._unread, []
        return unread

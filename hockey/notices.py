"""What SCORES, the settings or the sound have to tell the player."""

import threading

from hockey.text import printable


class Notices:
    """Each is given once, however often its fault is met. Safe from any thread."""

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
        """A fault that comes back after this is news again."""
        with self._lock:
            self._given.clear()
            self._unread.append(message)

    def take(self) -> list[str]:
        with self._lock:
            unread, self._unread = self._unread, []
        return unread

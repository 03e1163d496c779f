"""Which games this window holds. Each lock is a hidden file, and dies with its process."""

import threading
from collections.abc import Collection
from contextlib import suppress
from glob import escape
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from hockey.storage.files import remove_lock, take_lock
from hockey.storage.paths import backup_of

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Locks:
    """A lock that the window is `done` with stays until the writer has made its game safe."""

    def __init__(self, scores: Path) -> None:
        self._scores, self._guard = scores, threading.Lock()
        self._held: dict[str, BaseFileLock] = {}
        self._in_use: set[str] = set()

    def claim(self, name: str, patience: float = 0) -> bool:
        """False if it is in use, here or in another window. With nowhere to put it, none is."""
        with self._guard:
            if name in self._in_use:
                return False
            file = f".{self._scores.name}.{sha256(name.encode()).hexdigest()[:32]}.lock"
            for folder in (self._scores.parent, backup_of(self._scores).parent):
                try:
                    self._held[name] = self._held.get(name) or take_lock(folder / file, patience)
                    break
                except TimeoutError:
                    return False
                except OSError:
                    continue
            self._in_use.add(name)
            return True

    def done(self, name: str) -> None:
        with self._guard:
            self._in_use.discard(name)

    def let_go(self, but: Collection[str] = ()) -> None:
        with self._guard:
            for name in self._held.keys() - self._in_use - {*but}:
                remove_lock(self._held.pop(name))

    def close(self) -> None:
        self._in_use.clear()
        self.let_go()

    def sweep(self) -> None:
        """Removes the lock files of windows that were killed."""
        pattern = f".{escape(self._scores.name)}.{'[0-9a-f]' * 32}.lock"
        with suppress(OSError):
            for file in self._scores.parent.glob(pattern):
                with suppress(OSError):
                    remove_lock(take_lock(file))

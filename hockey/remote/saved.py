"""An end as SCORES keeps it: a private document, which no export or merge takes along."""

import secrets
from dataclasses import dataclass
from typing import Self

from hockey.engine.errors import HockeyError
from hockey.remote import DOCUMENT
from hockey.remote.codec import Malformed, dumped, loaded
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import Host, HostState
from hockey.remote.seat_log import Impossible
from hockey.storage.autosave import Autosave


@dataclass(frozen=True)
class _Body:
    host: HostState | None = None
    guest: GuestState | None = None


class SavedEnd:
    """It leaves the game in play against the computer alone."""

    def __init__(self, autosave: Autosave, end: Host | Guest, key: str = "") -> None:
        self._autosave, self.end, self.key = autosave, end, key or secrets.token_hex(16)
        self._saved = end.state

    @classmethod
    def waiting(cls, autosave: Autosave) -> list[Self]:
        """The latest first. One that this release cannot read is left as it is."""
        bodies = reversed(autosave.documents.all(DOCUMENT).items())
        return [cls(autosave, end, key) for key, body in bodies if (end := _end(body))]

    def claim(self) -> bool:
        """False if another window holds it, or has finished with it."""
        documents = self._autosave.documents
        if not documents.claim(DOCUMENT, self.key):
            return False
        if end := _end(documents.get(DOCUMENT, self.key)):
            self.end, self._saved = end, end.state
        else:
            self.release()
        return end is not None

    def release(self) -> None:
        self._autosave.documents.release(DOCUMENT, self.key)

    def save(self) -> bool:
        """Records a game that has ended, too. Whether anything had changed."""
        end, documents = self.end, self._autosave.documents
        if end.result and not end.state.stance.recorded:
            self._autosave.record(*end.result, end.seat)
            end.take_stance(recorded=True)
        if end.state is self._saved:
            return False
        self._saved = state = end.state
        if any(state.secrets):
            body = _Body(host=state) if isinstance(state, HostState) else _Body(guest=state)
            documents.claim(DOCUMENT, self.key)
            documents.put(DOCUMENT, self.key, body=dumped(body), private=True)
        return True

    def written(self, patience: float = 0) -> bool:
        return self._autosave.written(patience)

    def remove(self) -> None:
        self._autosave.documents.remove(DOCUMENT, self.key)


def _end(stored: object) -> Host | Guest | None:
    try:
        body = loaded(_Body, stored)
        return Host(body.host) if body.host else Guest(body.guest) if body.guest else None
    except (Malformed, Impossible, HockeyError):
        return None

"""Small JSON documents, such as a season or a person's practice, kept as safely as games."""

import json
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from hockey.storage.autosave.resume import Sitting
from hockey.storage.autosave.writer_thread import LONGEST_WAIT, WriterThread
from hockey.storage.rename import owner
from hockey.storage.rows import Document, compact, later_than
from hockey.text import printable


class Documents:
    """Each is named by a kind, a key and perhaps a person. Only claims wait for a disk.

    Of two versions of a document, the one written later is kept whole. So give each thing that
    two machines might change apart, such as one puzzle's progress, a key of its own.
    """

    def __init__(self, writer: WriterThread, scores: Path) -> None:
        self._writer, self._scores = writer, scores
        self._held: dict[tuple[str, str], Sitting] = {}

    def get(self, kind: str, key: str = "", person: str = "") -> Any:
        """A fresh copy, or None. It may have been merged from elsewhere, so check its shape."""
        found = self._writer.documents().get(_name(kind, key, person))
        return _parsed(found.body) if found and found.body else None

    def all(self, kind: str, person: str = "") -> dict[str, Any]:
        """By key, in the order in which they were last written."""
        wanted = _name(kind, "", person)[:2]
        found = [each for name, each in self._writer.documents().items() if name[:2] == wanted]
        found.sort(key=lambda each: each.written)
        return {each.key: _parsed(each.body) for each in found if each.body}

    def everyones(self, kind: str) -> list[tuple[str, str, Any]]:
        """Each with its person, as names are compared, and its key."""
        return of_kind(kind, self._writer.documents().values())

    def put(
        self, kind: str, key: str = "", person: str = "", *, body: object, private: bool = False
    ) -> None:
        """A private one stays with this SCORES and its backup: no merge takes it elsewhere."""
        self._write(_name(kind, key, person), compact(body), private)

    def remove(self, kind: str, key: str = "", person: str = "") -> None:
        if found := self._writer.documents().get(name := _name(kind, key, person)):
            self._write(name, None, bool(found.private))

    def claim(self, kind: str, key: str) -> bool:
        """False if another window has. It reads the disk, since one may have until just now."""
        if (kind, key) not in self._held:
            hold = Sitting(self._scores)
            hold.name = sha256(compact([kind, key]).encode()).hexdigest()[: len(hold.name)]
            if not hold.claim():
                return False
            self._held[kind, key] = hold
            self._writer.refresh()
        return True

    def release(self, kind: str, key: str) -> None:
        if hold := self._held.pop((kind, key), None):
            self._writer.wait(LONGEST_WAIT)
            hold.let_go()

    def _write(self, name: tuple[str, str, str], body: str | None, private: bool) -> None:
        old = self._writer.documents().get(name)
        written = later_than(old.written if old else 0)
        self._writer.send_document(Document(*name, body, private, written))


def of_kind(kind: str, documents: Iterable[Document]) -> list[tuple[str, str, Any]]:
    found = (each for each in documents if each.kind == kind)
    return [(each.person, each.key, _parsed(each.body)) for each in found if each.body]


def _parsed(body: str) -> Any:
    with suppress(ValueError, RecursionError):  # SQLite takes deeper and longer JSON than Python.
        return json.loads(body)
    return None


def _name(kind: str, key: str, person: str) -> tuple[str, str, str]:
    return printable(kind), owner(person), printable(key)

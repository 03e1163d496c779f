"""Small things that are kept as JSON: a person's documents, and friends' waiting games."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from hockey.storage.autosave.writer import Write, Writer
from hockey.storage.database import Database
from hockey.storage.people import Person
from hockey.storage.rows import Document, Row, compact, later_than
from hockey.storage.secrets import FRIEND_PREFIX, Secret, read_secrets
from hockey.storage.tables import DOCUMENTS
from hockey.text import printable

# The kind of document that says a person has asked for a deal, whose number is its key.
CHOSEN_DEAL = "chosen deal"
# The kind that says they have won a Road Trip, on the road whose number is its key.
SWEATER = "sweater"
TRIP = "trip"
_LAST_LETTER = "\U0010ffff"


class Documents:
    """Such as a season, or a fact of practice. Each is read from the disk when it is asked for.

    Of two versions of a document, the one written later is kept whole. So give each thing that
    two machines might change apart, such as one puzzle's progress, a key of its own.
    """

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def all(self, kind: str, person: Person, prefix: str = "") -> dict[str, Any]:
        """Those whose key begins so, oldest first. Any may have been merged, so check its shape."""
        return {key: parsed(body) for key, body in self.unparsed(kind, person, prefix).items()}

    def unparsed(self, kind: str, person: Person, prefix: str = "") -> dict[str, str]:
        """The same, for a caller that will need only a few of them `parsed`."""
        found = self._latest(kind, person, prefix, prefix + _LAST_LETTER)
        return {key: each.body for key, each in found.items() if each.body}

    def get(self, kind: str, person: Person, key: str = "") -> Any:
        found = self._latest(kind, person, key, key).get(key)
        return parsed(found.body) if found and found.body else None

    def put(self, kind: str, person: Person, key: str = "", *, body: object) -> None:
        key = printable(key)
        old = self._latest(kind, person, key, key).get(key)
        if not old or old.body != compact(body):
            self._send(Document(kind, person.id, key, compact(body), False, 0), old)

    def touch(self, kind: str, person: Person, key: str) -> None:
        """Makes it the latest of its kind."""
        if old := self._latest(kind, person, key, key).get(key):
            self._send(old, old)

    def last_to_write(self, kind: str, people: Iterable[Person]) -> Person | None:
        times = {
            person: document.written
            for person in people
            for document in self._latest(kind, person, "", _LAST_LETTER).values()
        }
        return max(times, key=times.__getitem__, default=None)

    def newer_than_any_game(self, kind: str, person: Person) -> bool:
        """Whether they have one of that kind that was written since a game was saved or ended."""
        found = self._latest(kind, person, "", _LAST_LETTER).values()

        def query(database: Database, _: Sequence[Row]) -> bool:
            latest = max(document.written for document in found)
            # The row of a game that has been recorded keeps only its `time`.
            since = """SELECT 1 FROM playing WHERE written > ? OR state = 'recorded'
                AND time >= strftime('%Y-%m-%dT%H:%M:%SZ', ? / 1000000, 'unixepoch') LIMIT 1"""
            return not database.rows(since, latest, latest)

        return bool(found) and self._writer.glance(query)

    def has_any(self, person: Person, but: Sequence[str]) -> bool:
        """Whether they have a document of any kind but those."""

        def query(database: Database, coming: Sequence[Row]) -> bool:
            held = database.rows("SELECT DISTINCT person, kind FROM documents")
            held += [(row.person, row.kind) for row in coming if isinstance(row, Document)]
            return any(owner in person.ids and kind not in but for owner, kind in held)

        return self._writer.glance(query)

    def _send(self, document: Document, old: Document | None) -> None:
        document = document._replace(written=later_than(old.written if old else 0))
        self._writer.send(document[:3], Write(lambda: document))

    def _latest(self, kind: str, person: Person, first: str, last: str) -> dict[str, Document]:
        ids = (self._writer.snapshot.people.get(person.id) or person).ids
        where = f"kind = ? AND key BETWEEN ? AND ? AND person IN ({', '.join('?' * len(ids))})"

        def query(database: Database, coming: Sequence[Row]) -> list[Document]:
            return DOCUMENTS.read(database, where, kind, first, last, *ids) + [
                row
                for row in coming
                if isinstance(row, Document)
                and (row.kind == kind and row.person in ids and first <= row.key <= last)
            ]

        found: dict[str, Document] = {}
        for each in sorted(self._writer.glance(query), key=lambda each: each.written):
            found.pop(each.key, None)
            found[each.key] = each
        return found


class Secrets:
    """A game has a key of hexadecimal digits, and is changed only by the window that claims it."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def all(self) -> dict[str, Any]:
        """The waiting games by key, in the order in which they were last written."""
        return {key: body for key, body in self._read() if not key.startswith(FRIEND_PREFIX)}

    def friends(self) -> dict[str, Any]:
        """The kept friends, likewise."""
        return {key: body for key, body in self._read() if key.startswith(FRIEND_PREFIX)}

    def _read(self) -> list[tuple[str, Any]]:
        _ = self._writer.snapshot  # Opening an older SCORES moves its secrets here.
        unwritten = dict(row for row in self._writer.unwritten() if isinstance(row, Secret))
        found = read_secrets(self._writer.store.secrets) | unwritten
        return [(key, parsed(body)) for key, body in found.items() if body]

    def put(self, key: str, body: object) -> None:
        """None removes it."""
        secret = Secret(key, None if body is None else compact(body))
        self._writer.send(key, Write(lambda: secret, key))

    def claim(self, key: str) -> bool:
        """False if it is claimed already, here or by another window."""
        return self._writer.locks.claim(key)

    def release(self, key: str) -> None:
        self._writer.locks.done(key)
        self._writer.wake()


def parsed(body: str) -> Any:
    with suppress(ValueError, RecursionError):  # SQLite takes deeper and longer JSON than Python.
        return json.loads(body)
    return None

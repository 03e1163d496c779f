"""The games that were part of something, such as a season, and the documents that go with them."""

from collections.abc import Iterable

from hockey.storage.rows import Document, Finished, Row
from hockey.storage.store import Store
from hockey.storage.tables import DOCUMENTS, GAMES


def event_games(store: Store, prefix: str) -> list[Finished]:
    """Those whose event begins so, in the order of play, with any that wait to be recorded."""
    waiting = store.waiting()
    within = "event >= ? AND event < ?", prefix, f"{prefix}\U0010ffff"
    recorded = store.read(lambda scores: GAMES.read(scores, *within))
    return of_event(prefix, [*sorted(recorded, key=lambda game: game.sort_time), *waiting])


def of_event(prefix: str, rows: Iterable[Row]) -> list[Finished]:
    """Each once."""
    games: dict[str, Finished] = {}
    for row in rows:
        if isinstance(row, Finished) and (row.event or "").startswith(prefix):
            games.setdefault(row.uuid, row)
    return [*games.values()]


def stored_documents(store: Store, kind: str) -> list[Document]:
    """With any that wait to be written."""
    waiting = [row for row in store.waiting() if isinstance(row, Document) and row.kind == kind]
    found = [*store.read(lambda scores: DOCUMENTS.read(scores, "kind = ?", kind)), *waiting]
    return [*{each[:3]: each for each in sorted(found, key=lambda each: each.written)}.values()]

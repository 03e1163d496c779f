"""The games that were part of something, such as a season, and the documents that go with them."""

from collections.abc import Iterable

from hockey.storage.rows import Document, Finished, Row
from hockey.storage.store import Store
from hockey.storage.tables import DOCUMENTS, GAMES


def event_games(store: Store, prefix: str) -> list[Finished]:
    """Those whose event begins so, and any that are waiting to be recorded."""
    waiting = store.waiting()
    within = "event >= ? AND event < ?", prefix, f"{prefix}\U0010ffff"
    return of_event(prefix, [*store.read(lambda scores: GAMES.read(scores, *within)), *waiting])


def of_event(prefix: str, rows: Iterable[Row]) -> list[Finished]:
    """Each once, and oldest first in an order that no merge can change."""
    games: dict[str, Finished] = {}
    for row in rows:
        if isinstance(row, Finished) and (row.event or "").startswith(prefix):
            games.setdefault(row.uuid, row)
    return sorted(games.values(), key=lambda game: (game.not_before or game.time, game.uuid))


def stored_documents(store: Store, kind: str) -> list[Document]:
    return store.read(lambda scores: DOCUMENTS.read(scores, "kind = ?", kind))

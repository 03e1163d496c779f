"""Games in play: which window holds each, and taking up one that none does."""

import os
from collections.abc import Sequence
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hockey.game import Game
from hockey.storage.database import Database, blank
from hockey.storage.errors import StorageError
from hockey.storage.files import remove_lock, take_lock
from hockey.storage.paths import backup_of
from hockey.storage.rows import InPlay, Marks, Row, SaveState, later_than, marks_of, now
from hockey.storage.store import Store
from hockey.storage.tables import put

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Saved(NamedTuple):
    game: Game
    marks: Marks
    event: str | None = None


class Sitting:
    """A window's hold on one game, from `claim` until it lets go or dies."""

    def __init__(self, scores: Path, saved: InPlay | None = None) -> None:
        self.name = saved.sitting if saved else os.urandom(16).hex()
        self.event = saved.event if saved else None
        self.written = saved.written if saved else 0
        self._scores = scores
        self._lock: BaseFileLock | None = None

    def row(self, state: SaveState) -> InPlay:
        """The next version of its row, as yet without the game."""
        self.written = later_than(self.written)
        return InPlay(self.name, state, now(), event=self.event, written=self.written)

    def claim(self, patience: float = 0) -> bool:
        """False if another window holds the game. With nowhere to put a lock, none can."""
        name = f".{self._scores.name}.{self.name}.lock"
        for folder in (self._scores.parent, backup_of(self._scores).parent):
            try:
                self._lock = self._lock or take_lock(folder / name, patience)
                break
            except TimeoutError:
                return False
            except OSError:
                continue
        return True

    def let_go(self) -> None:
        lock, self._lock = self._lock, None
        if lock:
            remove_lock(lock)


def holding(row: InPlay, game: Game, marks: Marks) -> InPlay:
    return row._replace(moves=len(game.moves), record=game.record(), **marks._asdict())


def load(row: InPlay) -> Saved | None:
    with suppress(ValueError, TypeError):
        game = Game.from_record(row.record)
        if game.seats and not game.over and len(game.moves) == row.moves:
            return Saved(game, marks_of(row), row.event)
    return None


def unfinished_games(store: Store, unwritten: Sequence[Row]) -> list[InPlay]:
    """The latest first, as they will be once all that waits has been written."""
    # Waiting rows are looked at first, as another program may enter them at any moment.
    later = [*store.waiting(), *unwritten]
    saved: list[InPlay] = []
    with suppress(StorageError):
        later, saved = store.read(lambda db: (_still_news(db, later), _saved_games(db)))
    if not later:
        return saved
    with blank(store.path) as outcome:
        put(outcome, [*reversed(saved), *later])
        return _saved_games(outcome)


def sweep_locks(scores: Path) -> None:
    """Removes the lock files of windows that were killed."""
    with suppress(OSError):
        for file in scores.parent.glob(f".{escape(scores.name)}.{'[0-9a-f]' * 32}.lock"):
            with suppress(OSError):
                remove_lock(take_lock(file))


def _still_news(database: Database, rows: Sequence[Row]) -> list[Row]:
    """Without the saves of games that this file knows to have ended."""
    ended = """SELECT 1 FROM games WHERE sitting = ? UNION ALL
        SELECT 1 FROM playing WHERE sitting = ? AND state NOT IN ('playing', 'parked')"""
    saves = (row for row in rows if isinstance(row, InPlay))
    stale = [row for row in saves if database.value(ended, row.sitting, row.sitting)]
    return [row for row in rows if row not in stale]


def _saved_games(database: Database) -> list[InPlay]:
    # The record comes as bytes, so that a spoilt one is one game's fault and not the whole file's.
    names = [name for name in InPlay._fields if name != "record"]
    rows = database.rows(
        f"""SELECT CAST(coalesce(record, '') AS BLOB), {", ".join(names)} FROM playing
        WHERE state IN (?, ?) ORDER BY written DESC, rowid DESC""",
        *(SaveState.PLAYING, SaveState.PARKED),
    )
    return [
        InPlay(record=record.decode(errors="replace"), **dict(zip(names, rest, strict=True)))
        for record, *rest in rows
    ]

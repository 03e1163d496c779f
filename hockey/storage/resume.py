"""Games in play: which window holds each, and taking up one that none does."""

import os
from collections.abc import Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path
from typing import NamedTuple

from hockey.game import Game
from hockey.storage.database import Database
from hockey.storage.errors import LOCKED, StorageError
from hockey.storage.locks import Lock
from hockey.storage.paths import backup_of
from hockey.storage.rows import PLAYING, Finished, InPlay, Marks, marks_of
from hockey.storage.store import Store


class Saved(NamedTuple):
    game: Game
    marks: Marks


class Sitting:
    """A window's hold on one game, from `claim` until it lets go or dies."""

    def __init__(self, scores: Path, name: str | None = None) -> None:
        self.name = name or os.urandom(16).hex()
        self._scores = scores
        self._lock: Lock | None = None

    def claim(self, patience: float = 0) -> bool:
        """False if another window holds the game. With nowhere to put a lock, none can."""
        for folder in (self._scores.parent, backup_of(self._scores).parent):
            try:
                folder.mkdir(parents=True, exist_ok=True)
                name = f".{self._scores.name}.{self.name}.lock"
                self._lock = self._lock or Lock(folder / name, patience)
                return True
            except StorageError as trouble:
                if trouble.cause == LOCKED:
                    return False
            except OSError:
                continue
        return True

    def let_go(self) -> None:
        if self._lock:
            self._lock.remove()
        self._lock = None


def unheld_games(vault: Store) -> Iterator[tuple[Sitting, InPlay]]:
    """Claims games in play one by one, the latest first."""
    for name in _in_play(vault):
        sitting = Sitting(vault.path, name)
        if sitting.claim():
            # Its window may have played on, or finished it, just before letting go.
            if row := _in_play(vault).get(name):
                yield sitting, row
            else:
                sitting.let_go()


def load(row: InPlay) -> Saved | None:
    with suppress(ValueError, TypeError):
        game = Game.from_record(row.record)
        if game.seats and not game.over and len(game.moves) == row.moves:
            return Saved(game, marks_of(row))
    return None


def sweep_locks(scores: Path) -> None:
    """Removes the lock files of windows that were killed."""
    with suppress(OSError):
        for file in scores.parent.glob(f".{escape(scores.name)}.{'[0-9a-f]' * 32}.lock"):
            with suppress(StorageError):
                Lock(file).remove()


def _in_play(vault: Store) -> dict[str, InPlay]:
    rows: dict[str, InPlay] = {}
    with suppress(StorageError):
        rows = {row.sitting: row for row in vault.read(saved_games)}
    for row in vault.waiting().values():
        if isinstance(row, Finished) or row.state != PLAYING:
            rows.pop(row.sitting or "", None)
        else:
            rows = {row.sitting: row} | {key: rows[key] for key in rows if key != row.sitting}
    return rows


def saved_games(book: Database) -> list[InPlay]:
    # As bytes, so that a spoilt record is one game's fault and not the whole file's.
    rows = book.rows(
        """SELECT sitting, state, time, moves, chosen_deal, hinted, open_count,
            CAST(coalesce(record, '') AS BLOB)
        FROM playing WHERE state = ? ORDER BY rowid DESC""",
        PLAYING,
    )
    return [InPlay._make((*row[:-1], row[-1].decode(errors="replace"))) for row in rows]

"""Making the backup from SCORES, and SCORES from the backup."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hockey.storage.database import Database, connected, opened, troubles_of
from hockey.storage.errors import Damaged
from hockey.storage.files import exists, set_aside, sync_folder
from hockey.storage.writes import salvage
from hockey.text import counted


def make_backup(scores: Database, backup: Path) -> None:
    scores.examine()
    with _replacing(backup) as draft:
        scores.copy_into(draft)
    # For a person who looks into the folder, whose name is only a digest.
    with suppress(OSError):
        backup.with_name("path.txt").write_bytes(os.fsencode(scores.path) + b"\n")


def same_history(scores: Database, backup: Database) -> bool:
    return bool(scores.value("SELECT id FROM history") == backup.value("SELECT id FROM history"))


def in_step(scores: Database, backup: Database) -> bool:
    """Takes the same time for any number of games. The two may hold them in different orders."""
    return scores.games == backup.games and _has_last(scores, backup) and _has_last(backup, scores)


def games_only_in(book: Database, other: Database) -> int:
    return len({*book.rows("SELECT uuid FROM games")} - {*other.rows("SELECT uuid FROM games")})


def restore(path: Path, backup: Path, patience: float) -> str | None:
    """Replaces a missing or damaged SCORES. Returns what to tell the player."""
    vanished = not exists(path)
    with _replacing(path) as draft:
        whole = _copy_backup(backup, draft, patience)
        if not vanished:
            _salvage(draft, path)
        games = draft.games
        if vanished and games:
            draft.rows("UPDATE history SET vanished = 1")
        aside = set_aside(path, "damaged")
    if not whole:
        with troubles_of(backup):
            set_aside(backup, "damaged")
        fate = "had vanished" if vanished else "was damaged"
        return f"SCORES {fate}, and its backup was damaged. {counted(games)} could be saved."
    if vanished:
        said = f"SCORES had vanished, but the Amiga remembers: {counted(games)} restored."
        return said if games else None
    return f"SCORES was damaged. The backup restored {counted(games)}; the old file is {aside.name}"


def _copy_backup(backup: Path, draft: Database, patience: float) -> bool:
    """Whether the backup was whole."""
    try:
        with opened(backup, patience) as book:
            book.examine()
            book.copy_into(draft)
    except Damaged:
        draft.lay_out()
        _salvage(draft, backup)
        return False
    return True


def _salvage(draft: Database, wreck: Path) -> None:
    with connected(wreck, "ro&immutable=1") as book, draft.transaction():
        salvage(draft, book)


def _has_last(book: Database, other: Database) -> bool:
    last = other.value("SELECT uuid FROM games ORDER BY number DESC LIMIT 1")
    return last is None or bool(book.value("SELECT 1 FROM games WHERE uuid = ?", last))


@contextmanager
def _replacing(path: Path) -> Iterator[Database]:
    """A book that takes the place of `path` only once it is complete."""
    draft = path.with_name(f".{path.name}.draft")
    with troubles_of(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            with connected(draft, "rwc") as book:
                book.rows("PRAGMA journal_mode = MEMORY")
                yield book
            Path(f"{path}-journal").unlink(missing_ok=True)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    sync_folder(path.parent)

"""Making the backup from SCORES and SCORES from the backup, and keeping the two level."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hockey.storage.database import UNTOUCHED, Database, connected, drafting
from hockey.storage.errors import Damaged, Tell, errors_of
from hockey.storage.files import exists, is_file, quoted, set_aside
from hockey.storage.opening import reading, writing
from hockey.storage.paths import backup_of, note_backup, original_of, secrets_of
from hockey.storage.secrets import blot_out
from hockey.storage.tables import DOCUMENTS, GAMES, REVIEWS, bring, examine, row_counts, salvage
from hockey.storage.upgrade import adopt
from hockey.text import counted, listed

_DOCUMENT_NAMES = {"season": "season", "practice": "practice result"}


def stamp_of(database: Database) -> str:
    """Each change gives both files one new stamp, so files with the same stamp hold the same."""
    return str(database.value("SELECT stamp FROM history"))


def new_stamp() -> str:
    return os.urandom(16).hex()


def set_stamp(database: Database, stamp: str) -> None:
    database.rows("UPDATE history SET stamp = ?", stamp)


def level(scores: Database, backup: Database, tell: Tell, thorough: bool) -> None:
    """Gives each file what only the other has."""
    figures = row_counts if thorough else lambda database: [database.games]
    if (stamp_of(scores), figures(scores)) == (stamp_of(backup), figures(backup)):
        return
    stamp = new_stamp()
    with scores.transaction():
        added = bring(scores, backup)
        set_stamp(scores, stamp)
    if added:
        tell(f"{scores.path} lacked {counted(added)}, now restored from the backup.")
    with backup.transaction():
        bring(backup, scores)
        set_stamp(backup, stamp)


def renew_backup(scores: Database, patience: float, tell: Tell, thorough: bool) -> None:
    """Makes the backup, unless there is a sound one of this history."""
    path, damaged, holds_more = backup_of(scores.path), True, False
    if is_file(path):
        try:
            with writing(path, patience, secrets_of(scores.path)) as backup:
                if thorough:
                    examine(backup)
                if scores.history == backup.history:
                    return
                damaged, holds_more = False, _holds_more(backup, scores)
        except Damaged as damage:
            if damage.path == scores.path:
                raise
    examine(scores)  # It may be SCORES that is wrong, and then the backup is needed.
    if is_file(path):
        with errors_of(path):
            aside = _set_aside_wreck(path) if damaged else set_aside(path, "replaced")
        if holds_more:
            tell(f"{scores.path} was replaced. For the old games: STATS --merge {quoted(aside)}")
    with drafting(path) as draft:
        scores.copy_into(draft)
    note_backup(scores.path)
    if original := original_of(scores.path):
        tell(f"{scores.path} is a copy of {original}, which gets its new games once it is deleted.")


def restore(path: Path, patience: float, tell: Tell) -> None:
    """Replaces a missing or damaged SCORES."""
    backup, vanished = backup_of(path), not exists(path)
    with drafting(path) as draft:
        whole = _copy_backup(path, draft, patience)
        if not vanished:
            _salvage(draft, path, secrets_of(path))
        games = draft.games
        lost = "" if whole else _lost(draft, [backup] if vanished else [backup, path])
        if vanished and games:
            draft.rows("UPDATE history SET vanished = 1")
        aside = _set_aside_wreck(path)
    if not whole:
        with errors_of(backup):
            _set_aside_wreck(backup)
        fate = "had vanished" if vanished else "was damaged"
        tell(f"{path} {fate}, and its backup was damaged. {counted(games)} could be saved.{lost}")
    elif not vanished:
        restored = f"The backup restored {counted(games)}; the old file is {aside.name}"
        tell(f"{path} was damaged. {restored}")
    elif games:
        tell(f"{path} had vanished, but the Amiga remembers: {counted(games)} restored.")


def _set_aside_wreck(path: Path) -> Path:
    blot_out(aside := set_aside(path, "damaged"))
    return aside


def _holds_more(backup: Database, scores: Database) -> bool:
    return any(any(table.news(scores, backup)) for table in (GAMES, REVIEWS, DOCUMENTS))


def _copy_backup(scores: Path, draft: Database, patience: float) -> bool:
    """Whether the backup was whole."""
    backup = backup_of(scores)
    try:
        with reading(backup, patience, secrets_of(scores)) as database:
            examine(database)
            database.copy_into(draft)
    except Damaged:
        draft.migrate()
        _salvage(draft, backup, secrets_of(scores))
        return False
    return True


def _salvage(draft: Database, path: Path, secrets: Path) -> None:
    with connected(path, UNTOUCHED) as wreck, draft.transaction():
        salvage(draft, wreck)
        adopt(draft, secrets)
        set_stamp(draft, new_stamp())


def _lost(draft: Database, wrecks: Iterable[Path]) -> str:
    """A sentence on the documents of which a damaged file has the name, and no sound copy."""
    listing, names = "SELECT kind, key FROM documents WHERE body NOT NULL AND NOT private", set()
    for path in wrecks:
        with suppress(Damaged), connected(path, UNTOUCHED) as wreck:
            names |= {*wreck.rows(listing)}
    kinds = Counter(str(kind) for kind, *_ in names - {*draft.rows(listing)})
    things = (counted(number, _DOCUMENT_NAMES.get(kind, "note")) for kind, number in kinds.items())
    return f" Lost from both: {listed(things)}." if kinds else ""

"""Where SCORES is, where the files that guard it go, and which other files are copies of it."""

import os
from contextlib import suppress
from hashlib import sha256
from itertools import takewhile
from pathlib import Path

from hockey.resources import data_dir
from hockey.storage.database import UNTOUCHED, connected, header_of
from hockey.storage.errors import StorageError
from hockey.storage.files import exists, is_file, is_folder, real
from hockey.storage.migrations import APPLICATION_ID

NAME = "SCORES"


def find_scores(option: str | None = None) -> Path:
    """By the first of: `--scores`, HOCKEY_SCORES, ours in the current folder, the data folder."""
    if named := option or os.environ.get("HOCKEY_SCORES"):
        return scores_at(named)
    with suppress(OSError, StorageError):  # The current folder may be gone, or closed to us.
        if _is_ours(here := real(NAME)):
            return here
    return _usual()


def scores_at(named: str) -> Path:
    """A file, or the SCORES in a folder."""
    path = real(named)
    return real(path / NAME) if is_folder(path) or named.endswith(("/", os.sep)) else path


def backup_of(path: Path) -> Path:
    return _backups() / _key(path) / NAME


def secrets_of(path: Path) -> Path:
    """The folder of this file's waiting games with friends. A copy elsewhere has none of them."""
    return data_dir().absolute() / ("friends" if path == _usual() else f"friends-{_key(path)}")


def note_backup(path: Path) -> None:
    """Says whose a new backup is, as its folder's name is only a digest."""
    with suppress(OSError):
        merged_note(path).unlink(missing_ok=True)
        backup_of(path).with_name("path.txt").write_bytes(os.fsencode(path) + b"\n")


def merged_note(copy: Path) -> Path:
    """Holds the stamp that a deleted copy had when its original took its games."""
    return backup_of(copy).with_name("merged.txt")


def original_of(path: Path) -> Path | None:
    """The SCORES that this one was copied from: one of its history that was here before it."""
    history = _history_at(backup_of(path))
    for elder in takewhile(lambda known: known != path, _known()):
        # The usual SCORES is found even when it has vanished, and its backup then restores it.
        file = backup_of(elder) if elder == _usual() and not exists(elder) else elder
        if history and _history_at(file) == history:
            return elder
    return None


def history_of(path: Path) -> str:
    """Nothing, if neither SCORES nor its backup can say."""
    return str(_history_at(path) or _history_at(backup_of(path)) or "")


def deleted_copies(path: Path) -> list[Path]:
    """Copies of this SCORES of which only the backup is left."""
    return [known for known in _known() if not exists(known) and original_of(known) == path]


def waiting_folders(path: Path) -> tuple[Path, ...]:
    """Folders for games that SCORES cannot take yet, best first. Most never exist."""
    # Unlike /tmp, /var/tmp outlasts a restart.
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/var/tmp"
    return (
        backup_of(path).with_name("waiting"),
        path.with_name(f"{path.name}.waiting"),
        Path(temporary, f"hockey-waiting-{_key(path)}"),
    )


def _key(path: Path) -> str:
    return sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:16]


def _usual() -> Path:
    return real(data_dir() / NAME)


def _backups() -> Path:
    return data_dir().absolute() / "backups"


def _known() -> list[Path]:
    """The usual SCORES, then every other that has a backup, eldest first."""
    notes = []
    with suppress(OSError):
        for note in _backups().glob("*/path.txt"):
            with suppress(OSError, ValueError):
                path = Path(os.fsdecode(note.read_bytes().removesuffix(b"\n")))
                if path.is_absolute() and backup_of(path).parent == note.parent:
                    notes.append((note.stat().st_mtime_ns, path))
    return [*dict.fromkeys([_usual(), *(path for _, path in sorted(notes))])]


def _history_at(path: Path) -> object:
    with suppress(StorageError), connected(path, UNTOUCHED) as database:
        return database.value("SELECT id FROM history")
    return None


def _is_ours(path: Path) -> bool:
    if header := header_of(path):
        return header[0] == APPLICATION_ID
    if not is_file(backup_of(path)):
        return False
    if exists(path):
        return is_file(path)
    # To bring a deleted copy back would fork the history.
    if exists(merged_note(path)) or original_of(path):
        return False
    with connected(backup_of(path), "rw", patience=1) as backup:
        return backup.games > 0

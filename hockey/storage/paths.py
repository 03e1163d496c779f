"""Where SCORES is, and where the files that guard it go."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from hockey.resources import data_dir
from hockey.storage.database import opened, stamp_of
from hockey.storage.errors import StorageError
from hockey.storage.files import exists, is_file, is_folder, real
from hockey.storage.schema import APPLICATION_ID

NAME = "SCORES"


def find_scores(option: str | None = None) -> Path:
    """By the first of: `--scores`, HOCKEY_SCORES, ours in the current folder, the data folder."""
    if named := option or os.environ.get("HOCKEY_SCORES"):
        return scores_at(named)
    with suppress(OSError, StorageError):  # The current folder may be gone, or closed to us.
        if _is_ours(here := real(NAME)):
            return here
    return real(data_dir() / NAME)


def scores_at(named: str) -> Path:
    """A file, or the SCORES in a folder."""
    path = real(named)
    return real(path / NAME) if is_folder(path) or named.endswith(("/", os.sep)) else path


def backup_of(path: Path) -> Path:
    return data_dir().absolute() / "backups" / _key(path) / NAME


def refuges(path: Path) -> tuple[Path, ...]:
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


def _is_ours(path: Path) -> bool:
    if stamp := stamp_of(path):
        return stamp[0] == APPLICATION_ID
    if not is_file(backup_of(path)):
        return False
    if exists(path):
        return is_file(path)
    with opened(backup_of(path), patience=1) as backup:
        return backup.games > 0

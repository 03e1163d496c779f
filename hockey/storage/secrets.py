"""Kept friends and waiting games. Whoever reads one can take that seat, so none is put in SCORES.

Each is a file of JSON, in a folder that is closed to other users.
"""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hockey.storage.errors import errors_of
from hockey.storage.files import sync_folder, write_whole
from hockey.storage.rows import Document

SUFFIX = ".json"
# A kept friend's key begins so, and a game's does not.
FRIEND_PREFIX = "friend-"


class Secret(NamedTuple):
    key: str
    # JSON, or None once it is removed.
    body: str | None


def read_secrets(folder: Path) -> dict[str, str]:
    """By key, in the order in which they were last written."""
    found = []
    with suppress(OSError):
        for file in folder.glob(f"*{SUFFIX}"):
            with suppress(OSError, ValueError):
                found.append((file.stat().st_mtime_ns, file.stem, file.read_text("utf-8")))
    return {key: body for _, key, body in sorted(found)}


def write_secret(folder: Path, secret: Secret) -> None:
    file = folder / f"{secret.key}{SUFFIX}"
    with errors_of(file):
        if secret.body is None:
            file.unlink(missing_ok=True)
            sync_folder(folder)
        else:
            _write_private(file, secret.body)


def move_in(folder: Path, document: Document) -> None:
    """Takes over a document of format 2, once: SCORES, its backup and a copy may each have it."""
    key = sha256(document.key.encode()).hexdigest()[:32]
    note = folder / f"{key}.moved"
    with suppress(OSError, ValueError):
        if int(note.read_text("ascii")) >= document.written:
            return
    write_secret(folder, Secret(key, document.body))
    with errors_of(note):
        _write_private(note, str(document.written))


def blot_out(wreck: Path) -> None:
    """Overwrites each secret and share in a damaged file, which SQLite can no longer change."""
    with suppress(OSError), wreck.open("r+b") as stream:
        for token in re.finditer(rb'(?<=")[0-9a-f]{64}(?=")', stream.read()):
            stream.seek(token.start())
            stream.write(b"0" * 64)


def _write_private(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.parent.chmod(0o700)
    write_whole(file, text, private=True)

"""Games that SCORES could not take. Each waits in a small file until any program can enter it."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from hockey.storage.files import set_aside, sync_folder
from hockey.storage.notices import Tell
from hockey.storage.paths import refuges
from hockey.storage.rows import Finished, InPlay

Row = Finished | InPlay


def shelter(scores: Path, row: Row) -> bool:
    """Whether any folder would take the row."""
    name = row.uuid if isinstance(row, Finished) else f"{row.sitting}.{row.state}"
    text = json.dumps(row)
    for folder in refuges(scores):
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if _is_private(folder):
                _write(folder / f"{name}.json", f"[{crc32(text.encode())}, {text}]\n")
                return True
        with suppress(OSError):
            folder.rmdir()  # Only if it is empty.
    return False


def waiting_for(scores: Path, tell: Tell) -> dict[Path, Row]:
    """By file, with saves first, so that a game's end comes after them."""
    found = {}
    for file in _files(scores):
        with suppress(OSError):
            if row := _read(file):
                found[file] = row
            else:
                aside = set_aside(file, "damaged")
                tell(f"A game waiting to be recorded was damaged, and is set aside as {aside}")
    return dict(sorted(found.items(), key=lambda item: not item[0].match("*.playing.json")))


def dismiss(files: Iterable[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()
            file.parent.rmdir()


def _files(scores: Path) -> Iterator[Path]:
    for folder in refuges(scores):
        with suppress(OSError):
            if _is_private(folder):
                # In the order written: games that ended in one second have no other.
                yield from sorted(folder.glob("*.json"), key=lambda file: file.stat().st_mtime_ns)


def _is_private(folder: Path) -> bool:
    """Anyone can make a folder among the temporary files, and fill it with games."""
    owner = folder.lstat().st_uid
    return not hasattr(os, "geteuid") or owner == os.geteuid()


def _write(file: Path, text: str) -> None:
    draft = file.with_suffix(".new")
    try:
        with draft.open("w", encoding="ascii") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(file.parent)


def _read(file: Path) -> Row | None:
    with suppress(ValueError, TypeError, RecursionError):
        crc, values = json.loads(file.read_bytes())
        if crc == crc32(json.dumps(values).encode()):
            return InPlay(*values) if len(values) == len(InPlay._fields) else Finished(*values)
    return None

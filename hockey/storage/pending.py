"""Rows that SCORES could not take. They wait in small files until any program can enter them."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from hockey.storage.errors import StorageError, Tell
from hockey.storage.files import set_aside, write_whole
from hockey.storage.migrations import FORMAT
from hockey.storage.paths import history_of, secrets_of, waiting_folders
from hockey.storage.rows import Finished, InPlay, Row, SaveState
from hockey.storage.tables import TABLES, table_of
from hockey.storage.upgrade import adopted


def put_off(scores: Path, rows: Iterable[Row]) -> Path | None:
    """The file that they wait in, if any folder would take one."""
    text = json.dumps({"format": FORMAT, "rows": [(table_of(r).name, r._asdict()) for r in rows]})
    for folder in waiting_folders(scores):
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if _is_private(folder):
                file = folder / f"{os.urandom(16).hex()}.json"
                write_whole(file, f"[{crc32(text.encode())}, {text}]\n")
                return file
        with suppress(OSError):
            folder.rmdir()  # Only if it is empty.
    return None


def waiting_for(scores: Path, tell: Tell) -> dict[Path, list[Row]]:
    """An older release's rows are given their people, and any secret among them is moved out."""
    found = {}
    for file in _files(scores):
        try:
            written_in, rows = _read(file)
            if written_in < FORMAT:
                rows = adopted(rows, scores, history_of(scores), secrets_of(scores))
            if written_in <= FORMAT:
                found[file] = rows
        except (OSError, StorageError):
            continue
        except (ValueError, TypeError, LookupError, RecursionError):
            with suppress(OSError):
                aside = set_aside(file, "damaged")
                tell(f"A game waiting to be recorded was damaged, and is set aside as {aside}")
    return found


def dismiss(files: Iterable[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()
            file.parent.rmdir()


def _files(scores: Path) -> Iterator[Path]:
    for folder in waiting_folders(scores):
        with suppress(OSError):
            if _is_private(folder):
                # In the order written: games that ended in one second have no other.
                yield from sorted(folder.glob("*.json"), key=_written)


def _written(file: Path) -> int:
    with suppress(OSError):  # Its window may just have replaced it.
        return file.stat().st_mtime_ns
    return 0


def _is_private(folder: Path) -> bool:
    """Anyone can make a folder among the temporary files, and fill it with games."""
    owner = folder.lstat().st_uid
    return not hasattr(os, "geteuid") or owner == os.geteuid()


def _read(file: Path) -> tuple[int, list[Row]]:
    """Its format, and its rows unless it is for a newer release to enter."""
    crc, content = json.loads(file.read_bytes())
    if crc != crc32(json.dumps(content).encode()):
        raise ValueError(file)
    if isinstance(content, list):
        return 1, [_format_1(content)]
    if content["format"] > FORMAT:
        return content["format"], []
    kinds = {table.name: table.row for table in TABLES}
    return content["format"], [kinds[name](**columns) for name, columns in content["rows"]]


def _format_1(values: list[Any]) -> Row:
    """One row, by position."""
    if len(values) > len(InPlay._fields):
        return Finished(*values)
    row = InPlay(*values)
    # Such a row lacks the record, so it must lose to the saved game, which is tried once more.
    return row._replace(state=SaveState.PARKED) if row.state == SaveState.UNREADABLE else row

"""Which lines have been heard, and in what order, from one launch to the next."""

import contextlib
import re
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hockey import resources
from hockey.records.files import decode

FILE_NAME = "taunts-heard.txt"
MAX_LINES = 2000
_MAX_BYTES = 100_000


class Heard:
    """The file holds a checksum for each line said, oldest first. Losing it costs only variety."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or resources.data_dir() / FILE_NAME
        self._heard = _read(self._path)
        # A slow disk must not hold a frame. Python waits for this thread before it exits.
        self._writer = ThreadPoolExecutor(1, "heard")

    def age(self, text: str) -> int:
        """How many lines have been said since this one; MAX_LINES if it never was."""
        key = _key(text)
        return self._heard[::-1].index(key) if key in self._heard else MAX_LINES

    def note(self, text: str) -> None:
        key = _key(text)
        self._heard = [*self._heard, key][-MAX_LINES:]
        self._writer.submit(self._write, self._heard)

    def flush(self) -> None:
        """Waits until all that was noted is written."""
        self._writer.submit(lambda: None).result()

    def _write(self, heard: list[str]) -> None:
        if heard is self._heard:
            with contextlib.suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_text("\n".join(heard) + "\n", encoding="ascii")


def _key(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _read(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            text = decode(file.read(_MAX_BYTES))
    except OSError:
        return []
    return re.findall(r"\b[0-9a-f]{8}\b", text.lower())[-MAX_LINES:]

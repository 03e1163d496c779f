"""Small dealings with the file system."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

# Unlike Path's methods, these answer False inside a folder that is closed to us.
exists, is_file, is_folder = os.path.exists, os.path.isfile, os.path.isdir


def is_blank(path: Path) -> bool:
    """Whether there is nothing here, or an empty file."""
    with suppress(OSError):
        return not exists(path) or (path.is_file() and not path.stat().st_size)
    return False


def real(path: str | Path) -> Path:
    """One file has one backup, by whichever link it is reached."""
    with suppress(RuntimeError):  # `~ann` is a plain name where there is no such user.
        path = Path(path).expanduser()
    return Path(os.path.realpath(path))


def set_aside(path: Path, why: str) -> Path:
    """Renames a file to a name that is free. Its journal goes with it, or would spoil the next."""
    stem = f"{path.name}.{why}-{time.strftime('%Y%m%d')}"
    names = (path.with_name(f"{stem}-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    for suffix in ("-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system has a way to ask."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

"""Small dealings with the file system."""

import os
import shlex
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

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


def quoted(path: Path | str) -> str:
    """A path or a name, as it must be typed in a command."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def numbered(path: Path, suffix: str = "") -> Iterator[Path]:
    """The names to try for a new file: `name.txt`, `name-2.txt`, `name-3.txt` and so on."""
    return (Path(f"{path}{f'-{n}' * (n > 1)}{suffix}") for n in count(1))


def set_aside(path: Path, why: str, dated: bool = True) -> Path:
    """Renames a file to a name that is free. Its journal goes with it, or would spoil the next."""
    names = (Path(f"{path}.{why}{time.strftime('-%Y%m%d') * dated}-{n}") for n in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    # The file goes first: if Windows will not rename it, it must keep its journal.
    for old, new in ((path, aside), (journal_of(path), journal_of(aside))):
        with suppress(FileNotFoundError):
            old.rename(new)
    return aside


def write_whole(path: Path, text: str, private: bool = False) -> None:
    """After a crash or a power cut, the file is as it was or as it is meant to be."""
    draft = path.with_suffix(".new")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.touch(0o600 if private else 0o666)
        with draft.open("w", encoding="ascii") as stream:
            stream.write(text)
            stream.flush()
            _sync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system has a way to ask."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def take_lock(path: Path, patience: float = 0) -> "BaseFileLock":
    """A lock that dies with its process. Raises TimeoutError if another holds it."""
    from filelock import FileLock  # Slow to import, so it is left to the writer's thread.

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path, thread_local=False)
    # With longer pauses, a busy writer would win every time.
    lock.acquire(patience, poll_interval=0.003)
    return lock


def remove_lock(lock: "BaseFileLock") -> None:
    # Unix must unlink before letting go, and Windows can only do so after.
    if sys.platform == "win32":
        lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()
    lock.release()


def open_elsewhere(path: Path) -> bool:
    """Whether Windows keeps us from a file because another program has it open.

    SQLite then opens it read-only or not at all, and Python's `open` does not say why.
    """
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import HANDLE

        write, share_all, open_existing, sharing_violation = 0x40000000, 7, 3, 32
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = HANDLE
        handle = kernel.CreateFileW(str(path), write, share_all, None, open_existing, 0, None)
        if handle == HANDLE(-1).value:
            return ctypes.get_last_error() == sharing_violation
        kernel.CloseHandle(HANDLE(handle))
    return False

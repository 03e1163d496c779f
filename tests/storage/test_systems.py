"""What Windows and macOS ask of a program that keeps files."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from hockey.stats.history import History
from hockey.storage.errors import Cause, storage_error
from hockey.storage.merge import start_over
from hockey.storage.opening import writing
from hockey.storage.paths import backup_of
from tests.storage.samples import (
    FORMAT_1,
    locked,
    one_game,
    read,
    store_deals,
)


def test_a_commit_asks_the_drive_to_empty_its_cache(scores):
    with writing(scores, 1, create=True) as database:
        assert (database.value("PRAGMA fullfsync"), database.value("PRAGMA synchronous")) == (1, 3)


def test_a_sharing_violation_is_a_lock(scores):
    error = PermissionError(13, "in use")
    assert storage_error(scores, error).cause is Cause.READ_ONLY
    error.winerror = 32
    assert storage_error(scores, error).cause is Cause.LOCKED


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has modes of sharing")
@pytest.mark.parametrize("shared", [0, 1], ids=["with no one", "with readers"])
def test_a_scores_that_another_program_has_open_is_not_called_read_only(scores, shared):
    import _winapi

    store_deals(scores, [1])
    handle = _winapi.CreateFile(str(scores), _winapi.GENERIC_READ, shared, 0, 3, 0, 0)
    try:
        said = one_game(scores, 2)
    finally:
        _winapi.CloseHandle(handle)
    assert "locked by another program" in said and "read-only" not in said
    assert read(scores) == ([1, 2], "")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc")
def test_no_file_is_renamed_or_deleted_while_it_is_open(scores, monkeypatch):
    moved, while_open = [], []

    def open_files():
        for handle in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                yield str(handle.readlink())

    def watched(call):
        def watcher(*paths, **options):
            names = {str(path) for path in paths if not str(path).endswith(".lock")}
            moved.extend(names)
            while_open.extend(names & {*open_files()})
            return call(*paths, **options)

        return watcher

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    shutil.copyfile(FORMAT_1, scores)
    one_game(scores, 1)
    with locked(scores):
        one_game(scores, 2)
    for victims in ([scores], [backup_of(scores)], [scores, backup_of(scores)]):
        for path in victims:
            path.write_bytes(path.read_bytes()[:-4096])
        read(scores)
    start_over(History(scores).store)
    assert while_open == []
    for word in ("format-1", "damaged", "retired", ".json"):
        assert any(word in name for name in moved)

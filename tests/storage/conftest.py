import os
import tempfile
from pathlib import Path

import pytest

from hockey.storage import autosave, store
from hockey.storage.autosave import playing, writer
from tests.storage.samples import one_game, read

NOBODY = 65534


@pytest.fixture(autouse=True)
def any_machine(monkeypatch, tmp_path_factory):
    """No test depends on the speed of the disk, or leaves a game among the temporary files."""
    monkeypatch.setattr(playing, "FINISH_WAIT", 30)
    monkeypatch.setattr(autosave, "PATIENCE", 0.02)
    monkeypatch.setattr(store, "LONGEST_TURN", 0.02)
    monkeypatch.setattr(writer, "RETRY", 0.02)
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.mktemp("temporary")))


@pytest.fixture
def scores(tmp_path):
    return tmp_path.resolve() / "SCORES"


@pytest.fixture
def users_folder(monkeypatch, scores):
    """Makes the test a normal user's, as root may write anywhere. Gives a folder of theirs."""
    if not hasattr(os, "setresuid"):
        pytest.skip("this system has no way to become a normal user and back")
    # That user may be unable to read Python itself, so all that is imported late is imported now.
    one_game(scores, 1)
    read(scores)
    root = os.geteuid() == 0
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        monkeypatch.setenv("HOCKEY_HOME", f"{name}/home")
        monkeypatch.setenv("TMPDIR", f"{name}/temporary")
        if root:
            os.chown(name, NOBODY, NOBODY)
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            folder = Path(name, "games").resolve()
            folder.mkdir()
            yield folder
        finally:
            if root:
                os.setresuid(0, 0, 0)

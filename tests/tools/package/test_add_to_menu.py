import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.desktop import eventually
from tools.run import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the applications menu is Linux's")


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "applications/hockey.desktop"


def unpacked(folder):
    """The script, beside a game that only notes where it is."""
    folder.mkdir()
    (folder / "hockey").write_text('#!/bin/sh\nprintf %s "$0" >draft && mv draft started\n')
    (folder / "hockey").chmod(0o755)
    return shutil.copy(ROOT / "tools/package/add-to-menu", folder)


@pytest.mark.parametrize(
    "name",
    ["games", "a=b", 'my "$5" games, 100%', "Zoë's `id` \\n %f", "a;b #&~*", "a\tb\nc\rd", "end\n"],
)
def test_the_entry_starts_the_game_from_any_folder(tmp_path, entry, name):
    if not shutil.which("gio"):
        stop = pytest.fail if os.environ.get("HOCKEY_REQUIRE_WINDOW") else pytest.skip
        stop("install gio, from libglib2.0-bin, to run this test")
    subprocess.run([unpacked(tmp_path / name)], check=True)
    subprocess.run(["gio", "launch", entry], check=True)
    eventually(Path("started").exists, "the game")
    assert Path("started").read_bytes() == bytes(tmp_path / name / "hockey")


def test_a_path_that_no_menu_can_hold_is_refused(tmp_path, entry):
    ran = subprocess.run([unpacked(tmp_path / os.fsdecode(b"Zo\xeb"))], capture_output=True)
    assert (ran.returncode, b"not UTF-8" in ran.stderr, entry.exists()) == (2, True, False)


def test_the_entry_can_be_taken_out(tmp_path, entry):
    script = unpacked(tmp_path / "games")
    subprocess.run([script], check=True)
    assert entry.exists()
    subprocess.run([script, "--remove"], check=True)
    assert not entry.exists()

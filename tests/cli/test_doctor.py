import json
import sys
from pathlib import Path

import pytest

from hockey import processes
from hockey.cli import failure_box, main, stats_main
from hockey.log import log_path
from hockey.storage.paths import secrets_of
from tests.cli.test_review import seated
from tests.recorded_games import record_games

PARTS = ("display", "sound", "voice", "coach", "online", "scores")


def test_it_finds_that_everything_works(tmp_path, capsys):
    record_games(tmp_path / "SCORES", seated(1))
    assert main(["doctor", "--json", "--scores", str(tmp_path)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [part for part in PARTS if not found[part]["ok"]] == []
    assert found["scores"]["detail"] == f"1 game in {tmp_path / 'SCORES'}"
    assert found["friends"] == str(secrets_of(tmp_path.resolve() / "SCORES"))
    assert found["log"] == str(log_path())


def test_each_part_fails_alone_and_says_why(monkeypatch, capsys):
    Path("letter").write_text("Dear Ann")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setitem(sys.modules, "wormhole", None)
    monkeypatch.setattr(processes, "command", lambda _: [sys.executable, "-S", "-c", "pass"])
    assert main(["doctor", "--scores", "letter"]) == 0
    rows = {row.split()[0]: row.split(None, 2)[1:] for row in capsys.readouterr().out.splitlines()}
    failed = {name: row[1] for name, row in rows.items() if row[0] == "FAILS"}
    assert [*failed] == ["Sound", "Voice", "Online", "SCORES"]
    assert "no audio device" in failed["Sound"] and "letter" in failed["SCORES"]
    assert Path("letter").read_text() == "Dear Ann"


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(failure_box, "show", shown.append)
    return shown


def test_with_no_console_the_game_tells_its_failure_in_a_box(boxes, monkeypatch):
    assert main(["--pace", "glacial"]) == 2 and boxes == []
    monkeypatch.setattr(sys, "stderr", None)
    assert stats_main(["--last", "0"]) == 2 and boxes == []
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["--pace", "glacial"]) == 2
    assert len(boxes) == 1 and "glacial" in boxes[0]

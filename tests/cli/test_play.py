import os
import subprocess
import sys

import pytest

from hockey.cli import main
from hockey.ui.loop import Loop
from hockey.ui.screens import exhibition


@pytest.fixture
def started(monkeypatch):
    """Runs `hockey` for one frame, and gives the app as it then stood."""
    apps, begin = [], exhibition.begin

    def begun(app, wishes):
        apps.append(app)
        begin(app, wishes)

    def start(*words):
        assert main(["--no-speech", "--pace", "quick", *words]) == 0
        return apps[-1]

    monkeypatch.setattr(exhibition, "begin", begun)
    monkeypatch.setattr(Loop, "run", lambda loop: loop.frame(0))
    return start


def test_the_flags_choose_the_game_for_this_run_alone(started):
    app = started("--rules", "Partners", "--opponent", "rookie", "--name", "Zoë", "--deal", "7")
    game = app.session.live.game
    assert (game.rules.name, game.deal) == ("partners", 7)
    assert [seat[:2] for seat in game.seats[:2]] == [("person", "Zoë"), ("computer", "rookie")]
    app.remember(volume=2)
    plain = started().settings
    assert (plain.rules, plain.names[0], plain.volume) == ("amiga", "", 2)


def test_a_short_game_is_for_this_run_alone(started):
    assert started("--periods", "1").session.live.game.periods == 1
    assert started().session.live.game.periods == 3


@pytest.mark.parametrize(
    "words",
    [
        ["--deal", "-1"],
        ["--deal", str(2**63)],
        ["--deal", "1.5"],
        ["--name", " "],
        ["--name", "\u200b"],
        ["--name", "a" * 61],
        ["--pace", "x"],
        ["--periods", "2"],
    ],
)
def test_a_mistake_gets_two_plain_lines(words, capsys):
    assert main(words) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_and_exits():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    ran = subprocess.run(
        [sys.executable, "-m", "hockey"], env=env, capture_output=True, text=True, timeout=60
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "there is no display" in ran.stderr
    assert "Traceback" not in ran.stderr


@pytest.mark.parametrize(
    ("words", "seats"),
    [(["--name", "Bo"], ["Bo", "amiga"]), (["--opponent", "rookie"], ["Bob", "rookie"])],
)
def test_the_flags_mean_the_remembered_person_wherever_they_sat(started, words, seats):
    started().remember(seats=("amiga", "person", "amiga", "amiga"), names=("", "Bob", "", ""))
    assert [seat.name for seat in started(*words).session.live.game.seats] == seats

import os
import signal
import subprocess
import sys
import time

import pytest

from hockey.speech.heard_taunts import FILE_NAME as HEARD
from hockey.ui.menu_bar import HEADINGS, heading_area, item_area
from hockey.ui.table.draw.layout import RINK
from tests.window.visitor import A_WHILE, OVER, spoke
from tools.desktop import eventually

SPEECH = HEADINGS.index("Speech")
ON, OFF = 0, 1


def choose_speech(window, item):
    """The Amiga way: hold the right button, and let go over the item."""
    window.move(RINK.center, "mousedown", 3)
    window.move(heading_area(SPEECH).center)
    window.move(item_area(SPEECH, item).center, "mouseup", 3)


def mark(home):
    """A place in the mixer's output by which all that was asked for has taken effect."""
    start = (home / "mixer.raw").stat().st_size
    eventually(lambda: (home / "mixer.raw").stat().st_size > start + A_WHILE, "the mixer")
    return start + A_WHILE


def test_a_whole_game_by_mouse_with_speech_turned_off_and_on(start, home):
    visitor = start("--deal", "1987", "--name", "Zoë", muted=True)
    mixer, clips = home / "mixer.raw", home / "cache" / "speech"
    visitor.turn()
    eventually(lambda: spoke(mixer, clips), "the greeting")

    choose_speech(visitor.window, OFF)
    eventually(lambda: '"speech": false' in (home / "settings.json").read_text(), "SPEECH OFF")
    quiet_from, taunts = mark(home), len((home / HEARD).read_text().split())
    visitor.play(until=lambda game: game.period == 3)
    time.sleep(1)
    quiet_to = mark(home)
    assert len((home / HEARD).read_text().split()) > taunts
    assert not any(mixer.read_bytes()[quiet_from:quiet_to])

    choose_speech(visitor.window, ON)
    assert visitor.play() == OVER
    eventually(lambda: spoke(mixer, clips, quiet_to), "a taunt")

    visitor.quit()
    assert visitor.totals()["games"] == 1
    assert "Zoë" in visitor.run("hockey-stats")


@pytest.mark.parametrize(
    ("rules", "opponent"), [("canadian", "rookie"), ("1961", "ruthless"), ("partners", "amiga")]
)
def test_each_other_rule_set_is_played_to_the_end(start, rules, opponent):
    # The computer wins this deal's cut, so no one is asked who deals.
    visitor = start("--deal", "1987", "--rules", rules, "--opponent", opponent, "--no-speech")
    assert visitor.play() == OVER
    visitor.quit()
    assert f"Rules: {rules}" in visitor.run("hockey", "review", "--record")


def test_two_people_share_the_window(start):
    visitor = start("--deal", "1987", seats=["person"] * 4, names=["Ann", "Bob", "", ""])
    assert visitor.play() == OVER
    visitor.quit()
    assert 'Seat 1: person "Bob"' in visitor.run("hockey", "review", "--record")


def test_a_killed_game_goes_on_at_the_same_card_and_a_finished_one_is_kept(start):
    first = start("--no-speech")
    moves = first.play(until=lambda game: game.period == 3).moves
    first.process.send_signal(signal.SIGKILL)
    first.process.wait()
    second = start("--no-speech")
    assert second.play(until=lambda game: len(game.moves) > len(moves)).moves[: len(moves)] == moves
    assert second.play() == OVER
    second.process.send_signal(signal.SIGKILL)
    assert second.totals()["games"] == 1


def test_the_wheel_brings_its_assets_and_its_commands(installed):
    where = "from hockey.resources import asset; print(asset('font.txt'))"
    env = os.environ | {"PYTHONPATH": str(installed)}
    font = subprocess.check_output([sys.executable, "-c", where], env=env, text=True).strip()
    assert font == str(installed / "hockey" / "assets" / "font.txt")
    assert {"hockey", "hockey-stats", "STATS"} <= {path.stem for path in installed.glob("bin/*")}


def test_full_screen_fills_the_screen_and_gives_the_window_its_size_back(start):
    visitor = start("--no-speech")
    visitor.turn()
    window, before = visitor.window, visitor.window.size
    for size in ((800, 600), before):
        window.press("f")
        eventually(lambda size=size: window.size == size, f"a window of {size}")

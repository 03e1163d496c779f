"""The window under a real window manager."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tools.desktop import RealWindow, display, eventually

SCREEN = (1000, 800)
MAXIMISE = ("wmctrl", "-r", "Hockey", "-b", "toggle,maximized_vert,maximized_horz")


@pytest.fixture
def launch(desktop, pytestconfig):
    """Starts the game, having closed the one before."""
    if not all(map(shutil.which, ("openbox", "wmctrl", "xprop"))):
        stop = pytest.fail if os.environ.get("HOCKEY_REQUIRE_WINDOW") else pytest.skip
        stop("install openbox, wmctrl and xprop to run this test")
    with display(SCREEN) as variables, ExitStack() as manager, ExitStack() as game:
        env = os.environ | variables | {"XDG_CACHE_HOME": os.environ["HOCKEY_HOME"]}

        def run(*command):
            return subprocess.run(command, env=env, capture_output=True, text=True)

        def start(stack, *command):
            process = subprocess.Popen(command, env=env, cwd=pytestconfig.rootpath)
            stack.callback(stack.enter_context(process).terminate)
            return process

        def launched():
            game.close()
            process = start(game, sys.executable, "-m", "hockey", "--no-speech", "--deal", "1987")
            return RealWindow(process.pid, variables)

        start(manager, "openbox")
        eventually(lambda: run("wmctrl", "-m").returncode == 0, "the window manager")
        launched.run = run
        yield launched


def test_it_keeps_its_size_its_place_and_being_maximised(launch, home):
    def saved(name):
        file = home / "settings.json"
        return file.exists() and json.loads(file.read_text()).get(name)

    def place():
        return window.xdotool("getwindowgeometry", window.id).splitlines()[1:]

    def is_maximised():
        return window.size[0] == SCREEN[0] and window.size != SCREEN

    window = launch()
    eventually(lambda: saved("window"), "the first place to be saved")
    window.xdotool("windowmove", window.id, 120, 90, "windowsize", window.id, 700, 500)
    eventually(lambda: saved("window")[2:] == [700, 500], "the place to be saved")
    chosen = place()

    window = launch()
    eventually(lambda: place() == chosen, "the same place")
    launch.run(*MAXIMISE)
    eventually(lambda: saved("maximised"), "maximised to be saved")
    window.press("f")
    eventually(lambda: window.size == SCREEN, "full screen")
    window.press("f")
    eventually(is_maximised, "a maximised window after full screen")

    window = launch()
    eventually(is_maximised, "a maximised window at the next launch")
    launch.run(*MAXIMISE)
    eventually(lambda: place() == chosen, "the first place again")
    properties = launch.run("xprop", "-id", window.id).stdout
    assert "Hockey" in properties
    assert "_NET_WM_BYPASS_COMPOSITOR" not in properties

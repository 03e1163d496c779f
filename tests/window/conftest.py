"""The game as a user gets it: built into a wheel, installed elsewhere, and run in a real window."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.window.visitor import Visitor
from tools.desktop import RealWindow, display, missing_programs

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The wheel is built by way of the sdist, as that is where assets get lost."""
    folder = tmp_path_factory.mktemp("installed")
    python = [sys.executable, "-m"]
    subprocess.run([*python, "build", "--no-isolation", "-o", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    install = ["pip", "install", "--no-deps", "--no-index", "--target", folder / "site", wheel]
    subprocess.run([*python, *install], check=True)
    return folder / "site"


@pytest.fixture(scope="session")
def desktop():
    if missing := " and ".join(missing_programs()):
        stop = pytest.fail if os.environ.get("HOCKEY_REQUIRE_WINDOW") else pytest.skip
        stop(f"a test in a real window needs {missing}: install Xvfb and xdotool to run it")
    with display() as variables:
        yield variables


@pytest.fixture
def start(desktop, installed, home):
    env = os.environ | desktop | {"PYTHONPATH": str(installed)}
    env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(home / "mixer.raw")}
    with ExitStack() as stack:

        def started(*words, **settings):
            if settings:
                (home / "settings.json").write_text(json.dumps(settings))
            command = [installed / "bin" / "hockey", "--pace", "instant", *words]
            game = stack.enter_context(subprocess.Popen(command, env=env))
            stack.callback(game.kill)
            window = RealWindow(game.pid, desktop)
            stack.callback(window.release_buttons)
            return Visitor(game, window, home, installed / "bin", env)

        yield started

"""The game as a user gets it: built into a wheel, installed elsewhere, and run in a real window."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock

from tests.window.visitor import Visitor
from tools.desktop import RealWindow, display, missing_programs

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Made once in a run, by whichever worker comes first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    site = shared / "site"
    with FileLock(shared / "site.lock"):
        if not site.exists():
            install(tmp_path_factory.mktemp("build")).rename(site)
    return site


def install(folder):
    """From a copy, as files come and go in a checkout while the tests run.

    The wheel is built by way of the sdist, as that is where assets get lost.
    """
    source, site = folder / "source", folder / "site"
    for name in "hockey", "assets":
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, source)
    run_module("build", "--no-isolation", "-o", folder, source)
    (wheel,) = folder.glob("*.whl")
    run_module("pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    return site


def run_module(*words):
    ran = subprocess.run([sys.executable, "-m", *words], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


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

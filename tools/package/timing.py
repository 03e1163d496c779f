"""How soon the window appears: the frozen game against the same source, turn and turn about."""

import os
import subprocess
import sys
import time
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from tools.desktop import display, eventually
from tools.package.wine import windows_python, wine
from tools.run import CACHE

ROUNDS = 9


def compare(system: str) -> None:
    folder = CACHE / system / "out" / "hockey"
    if system == "linux":
        with display() as screen:
            _compare([str(folder / "hockey")], [sys.executable], os.environ | screen)
    else:
        with wine("run") as machine:
            frozen, python = ["wine", str(folder / "hockey.exe")], ["wine", str(windows_python())]
            _compare(frozen, python, machine.python_env())


def _compare(frozen: list[str], python: list[str], env: dict[str, str]) -> None:
    commands = frozen, [*python, "-m", "hockey"]
    # The first round fills the caches, and is not counted.
    rounds = [[_seconds(command, env) for command in commands] for _ in range(ROUNDS + 1)][1:]
    for name, times in zip(("Frozen", "Source"), zip(*rounds, strict=True), strict=True):
        print(f"{name}: {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})")
    print(f"Ratio: {median(a / b for a, b in rounds):.2f}, the median of {ROUNDS} pairs")


def _seconds(command: list[str], env: dict[str, str]) -> float:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = env | {"HOCKEY_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        words, pipe, start = ["--pace", "instant", "--no-speech"], subprocess.PIPE, time.monotonic()
        with subprocess.Popen(
            [*command, *words], env=env, stdin=pipe, stdout=pipe, stderr=pipe
        ) as game:
            try:
                search = ["xdotool", "search", "--onlyvisible", "--pid", str(game.pid)]
                look = partial(subprocess.run, search, env=env, capture_output=True)
                eventually(lambda: look().stdout, "a window")
                return time.monotonic() - start
            finally:
                game.kill()

"""A real window on a private X display, with a real pointer and keyboard: Xvfb and xdotool."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from hockey.ui.core.palette import Point
from tools.driving import in_window

T = TypeVar("T")
PROGRAMS = ("Xvfb", "xdotool")
PATIENCE = 60


def missing_programs() -> list[str]:
    return [name for name in PROGRAMS if not shutil.which(name)]


def eventually(found: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.01)
    return result


@contextmanager
def display(size: Point = (800, 600)) -> Iterator[dict[str, str]]:
    """Gives the variables that send a program's window there."""
    command = f"Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 {size[0]}x{size[1]}x24".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            number = int(server.stdout.readline())
            yield {
                "DISPLAY": f":{number}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()


class RealWindow:
    """The window of a running process. Points are on the 640x200 canvas."""

    def __init__(self, pid: int, variables: dict[str, str]) -> None:
        self._env = os.environ | variables
        # A search fails if any window closes during it, so it is simply made again.
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(pid)]
        look = partial(subprocess.run, search, env=self._env, capture_output=True, text=True)
        self.id = eventually(lambda: look().stdout, "a window").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    @property
    def size(self) -> Point:
        geometry = self.xdotool("getwindowgeometry", "--shell", self.id)
        figures = dict(line.split("=") for line in geometry.split())
        return int(figures["WIDTH"]), int(figures["HEIGHT"])

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=PATIENCE)

    def move(self, at: Point, *then: object) -> None:
        self.xdotool("mousemove", "--window", self.id, *in_window(at, self.size), *then)

    def click(self, at: Point) -> None:
        self.move(at, "mousedown", 1, "mouseup", 1)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def release_buttons(self) -> None:
        self.xdotool("mouseup", 1, "mouseup", 3)

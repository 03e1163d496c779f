"""Has games reviewed for STATS while the window is open.

The work is done by `hockey review --pending` in a process of its own, so that the window holds
neither numpy nor the coach in memory, and never shares its core's time with them.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import hockey

if TYPE_CHECKING:
    from subprocess import Popen


class Reviewer:
    def __init__(self, scores: Path) -> None:
        self._scores = scores
        self._child: Popen[bytes] | None = None

    def start(self) -> None:
        """One that is still at work will find the newest game by itself."""
        from subprocess import DEVNULL, Popen

        if self._child and self._child.poll() is None:
            return
        command = [sys.executable, "-P", "-m", "hockey", "review", "--pending"]
        # -P keeps the current folder off the path, so the child is told where this package is.
        here = str(Path(hockey.__file__).resolve().parent.parent)
        env = os.environ | {"PYTHONPATH": here, "HOCKEY_SCORES": str(self._scores)}
        with suppress(OSError):  # STATS says how many games the reviews cover.
            self._child = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=env)

    def close(self) -> None:
        """A review is stored in one transaction, so it can be stopped at any moment."""
        if self._child:
            self._child.kill()
            self._child.wait()

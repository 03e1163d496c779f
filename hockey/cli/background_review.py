"""Has games reviewed for STATS while the window is open.

The work is done by `hockey review --pending` in a process of its own, so that the window holds
neither numpy nor the coach in memory, and never shares its core's time with them.
"""

import logging
from pathlib import Path
from subprocess import Popen

from hockey import processes

SECONDS_TO_FINISH = 5.0
_log = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, scores: Path) -> None:
        self._scores = scores
        self._child: Popen[bytes] | None = None

    def start(self) -> None:
        """One that is still at work will find the newest game by itself."""
        if self._child and self._child.poll() is None:
            return
        self.close()
        try:
            self._child = processes.start("review", "--pending", f"--scores={self._scores}")
        except OSError:  # STATS says how many games the reviews cover.
            _log.exception("The reviewer could not be started.")

    def close(self) -> None:
        """It ends after the game in hand. Killed inside a commit, it would leave a journal."""
        if self._child and not processes.stop(self._child, SECONDS_TO_FINISH):
            _log.warning("The reviewer is slow to stop, and is left to end by itself.")
        self._child = None

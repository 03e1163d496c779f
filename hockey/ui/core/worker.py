"""Work that could hold up a frame: a computer's move, a hint, a review, the statistics."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from hockey.engine.errors import HockeyError

T = TypeVar("T")
Failed = Callable[[str], object]

log = logging.getLogger(__name__)


class Jobs:
    """One owner's jobs. They run on the worker's thread, and are answered by `deliver`.

    A scene's are answered only while it is on top, and never once it has closed.
    """

    def __init__(self, worker: Executor, warn: Failed) -> None:
        self._worker, self._warn = worker, warn
        self._jobs: list[tuple[Future[Any], Callable[[Any], object], Failed]] = []

    def start(
        self, job: Callable[[], T], then: Callable[[T], object], failed: Failed | None = None
    ) -> None:
        """It replaces any job with the same `then`. A failure is a sentence for the player."""
        self.cancel(then)
        self._jobs.append((self._worker.submit(job), then, failed or self._warn))

    def cancel(self, then: Callable[[Any], object] | None = None) -> None:
        """Forgets them all, or those with this `then`. One that has not begun never will."""
        for each in [each for each in self._jobs if then in (None, each[1])]:
            each[0].cancel()
            self._jobs.remove(each)

    def deliver(self) -> bool:
        """Answers the first, if it has ended. That may open another scene, so the next waits."""
        if not (self._jobs and self._jobs[0][0].done()):
            return False
        future, then, failed = self._jobs.pop(0)
        if error := future.exception():
            failed(_reported(error))
        else:
            then(future.result())
        return True


def _reported(error: BaseException) -> str:
    if isinstance(error, HockeyError):
        log.info("A background job was refused: %s", error)
        return str(error)
    log.error("A background job failed", exc_info=error)
    cause = str(error).rstrip(".") or type(error).__name__
    return f"That did not work: {cause}. 'hockey doctor' says where the log is."

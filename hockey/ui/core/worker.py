"""Work that could hold up a frame: a computer's move, a hint, a review, the statistics."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from hockey.engine.errors import HockeyError

T = TypeVar("T")
Failed = Callable[[str], object]
log = logging.getLogger(__name__)


class Worker:
    """Jobs run one at a time on another thread. Their results are handed over by `deliver`."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "worker")
        self._jobs: list[tuple[Future[Any], Callable[[Any], object], Failed]] = []

    def start(self, job: Callable[[], T], then: Callable[[T], object], failed: Failed) -> None:
        """Whatever the job raises, `failed` gets a sentence for the player."""
        self._jobs.append((self._pool.submit(job), then, failed))

    def deliver(self) -> bool:
        """Whether any job had ended."""
        ended = False
        while self._jobs and self._jobs[0][0].done():
            future, then, failed = self._jobs.pop(0)
            if error := future.exception():
                failed(_reported(error))
            else:
                then(future.result())
            ended = True
        return ended

    def wait(self) -> None:
        """Until every job has ended. For tools and tests, which run frames faster than life."""
        for future, _, _ in self._jobs:
            future.exception()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _reported(error: BaseException) -> str:
    if isinstance(error, HockeyError):
        log.info("A background job was refused: %s", error)
        return str(error)
    log.error("A background job failed", exc_info=error)
    cause = str(error).rstrip(".") or type(error).__name__
    return f"That did not work: {cause}. 'hockey doctor' says where the log is."

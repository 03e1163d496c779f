"""Work that could hold up a frame: a computer's move, a hint, a review, the statistics."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from hockey.engine.errors import HockeyError

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")
# What a bad file or a broken installation can cause. Anything else is a bug, and is raised.
_MISHAPS = (HockeyError, OSError, ImportError)
Failed = Callable[[str], object]


class Worker:
    """Jobs run one at a time on another thread. Their results are handed over by `deliver`."""

    def __init__(self) -> None:
        self._pool: ThreadPoolExecutor | None = None
        self._jobs: list[tuple[Future[Any], Callable[[Any], object], Failed]] = []

    def start(self, job: Callable[[], T], then: Callable[[T], object], failed: Failed) -> None:
        if self._pool is None:
            # Slow to import, and the first frame does not need it.
            from concurrent.futures import ThreadPoolExecutor

            self._pool = ThreadPoolExecutor(1)
        self._jobs.append((self._pool.submit(job), then, failed))

    def deliver(self) -> bool:
        """Whether any job had ended."""
        ended = False
        while self._jobs and self._jobs[0][0].done():
            future, then, failed = self._jobs.pop(0)
            if isinstance(error := future.exception(), _MISHAPS):
                failed(str(error))
            else:
                then(future.result())
            ended = True
        return ended

    def wait(self) -> None:
        """Until every job has ended. For tools and tests, which run frames faster than life."""
        for future, _, _ in self._jobs:
            future.exception()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

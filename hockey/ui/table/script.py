"""Scripts: generators that say what happens on the table, and yield whenever time must pass."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Pause(NamedTuple):
    """A wait. `step` is told how far along it is, from 0 to 1."""

    seconds: float
    step: Callable[[float], object] | None = None
    skippable: bool = True


Until = Callable[[], bool]
Script = Iterator[Pause | Until]


class Runner:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._wait: Pause | Until | None = Pause(0)
        self._spent = 0.0

    def advance(self, seconds: float = 0) -> bool:
        """Whether anything happened."""
        self._spent += seconds
        happened = False
        while self._wait and self._has_ended(self._wait):
            self._wait, self._spent, happened = next(self._script, None), 0.0, True
        return happened or (isinstance(self._wait, Pause) and self._wait.step is not None)

    @property
    def pausing(self) -> bool:
        return isinstance(self._wait, Pause)

    def skip(self) -> None:
        if isinstance(self._wait, Pause) and self._wait.skippable:
            self.advance(self._wait.seconds)

    def _has_ended(self, wait: Pause | Until) -> bool:
        if not isinstance(wait, Pause):
            return wait()
        ended = self._spent >= wait.seconds
        if wait.step:
            wait.step(1.0 if ended else self._spent / wait.seconds)
        return ended

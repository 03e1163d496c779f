"""One controller makes the moves of each seat. It is given that seat's View and nothing else."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, Protocol

from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.players import Player, player, wants_to_check
from hockey.ui.core.worker import Worker

CHECK: Final = "check"
Decision = Card | Literal["check"]
Answer = Callable[[Decision], None]


class Controller(Protocol):
    # Why no answer is coming, as a sentence for the table to show. Empty while all is well.
    status: str

    def ask(self, view: View, answer: Answer) -> None:
        """Call `answer` with a legal move, now or later, on the window's thread."""


class Person:
    """Someone at this screen, for whom the table answers."""

    status = ""
    answer: Answer

    def ask(self, view: View, answer: Answer) -> None:
        self.answer = answer


class Computer:
    """It thinks on the worker's thread, where it may also take its time to load."""

    def __init__(
        self, name: str, worker: Worker, warn: Callable[[str], None], seed: int | None = None
    ) -> None:
        self._name, self._worker, self._warn, self._seed = name, worker, warn, seed
        self._player: Player | None = None
        self.status = ""

    def ask(self, view: View, answer: Answer) -> None:
        self._worker.start(partial(self.think, view), answer, self._fail)

    def think(self, view: View) -> Decision:
        self._player = self._player or player(self._name, self._seed)
        return CHECK if wants_to_check(self._player, view) else self._player.choose(view)

    def _fail(self, cause: str) -> None:
        self.status = f"{self._name.capitalize()} cannot play. Press N for another game."
        self._warn(f"{self._name.capitalize()} cannot play: {cause}")

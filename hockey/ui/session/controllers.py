"""One controller makes the moves of each seat. It is given that seat's View and nothing else."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, Protocol

from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.players import player_for_move, wants_to_check
from hockey.ui.core.worker import Jobs

CHECK: Final = "check"
Decision = Card | Literal["check"]
Answer = Callable[[Decision], None]


class Controller(Protocol):
    # Why no answer is coming, as a sentence for the table to show. Empty while all is well.
    status: str

    def ask(self, view: View, answer: Answer) -> None:
        """Call `answer` with a legal move, now or later, on the window's thread."""


class Human:
    """Someone at this screen, for whom the table answers."""

    status = ""
    answer: Answer

    def ask(self, view: View, answer: Answer) -> None:
        self.answer = answer


class Computer:
    """It thinks on the worker's thread, where it may also take its time to load."""

    def __init__(self, name: str, deal: int, jobs: Jobs, warn: Callable[[str], None]) -> None:
        self._name, self._deal, self._jobs, self._warn = name, deal, jobs, warn
        self.status = ""

    def ask(self, view: View, answer: Answer) -> None:
        self._jobs.start(partial(self.think, view), answer, self._fail)

    def think(self, view: View) -> Decision:
        who = player_for_move(self._name, self._deal, view)
        return CHECK if wants_to_check(who, view) else who.choose(view)

    def _fail(self, cause: str) -> None:
        self.status = f"{self._name.capitalize()} cannot play. Press N for another game."
        self._warn(f"{self._name.capitalize()} cannot play: {cause}")

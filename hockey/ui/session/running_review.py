"""The review of the game in play, made hand by hand so that it is ready at the horn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hockey.engine.events import Event, EventKind
from hockey.engine.rules import Rules
from hockey.engine.state import Move
from hockey.game import Game
from hockey.ui.core.worker import Jobs

if TYPE_CHECKING:
    from hockey.coach import Review
    from hockey.coach.analysis import Reviewer

# Between one word of progress and the next.
MOVES_AT_ONCE = 24


class RunningReview:
    """Only the worker's thread touches what it keeps. Nothing of it is shown until asked for."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs, self._warm = jobs, set[str]()
        self._kept: tuple[Game, Reviewer] | None = None

    def follow(self, game: Game, events: Sequence[Event] = ()) -> None:
        """Catches up as each hand is dealt, and at the end. The review reports any failure."""
        if game.over or any(event.kind == EventKind.HAND for event in events):
            self._jobs.start(partial(self._catch_up, game, tuple(game.moves)), _unsaid, _unsaid)

    def warm_up(self, rules: Rules) -> None:
        """Loads the coach, once, so that neither a first hint nor a guest's review waits for it."""
        if rules.name not in self._warm:
            self._warm.add(rules.name)
            self._jobs.start(
                lambda: _reviewer(Game(rules, deal=1)).review(), lambda _: None, _unsaid
            )

    def review(self, game: Game, seat: int | None, progress: Callable[[float], object]) -> "Review":
        """For the worker's thread. A game that was not followed leaves the one in play alone."""
        kept = self._kept
        reviewer = kept[1] if kept and kept[0] is game else _reviewer(game)
        for start in range(reviewer.moves_fed, len(game.moves), MOVES_AT_ONCE):
            progress(start / len(game.moves))
            reviewer.feed(game.moves[start : start + MOVES_AT_ONCE])
        return reviewer.review(seat)

    def _catch_up(self, game: Game, moves: Sequence[Move]) -> None:
        kept, self._kept = self._kept, None  # One that fails part of the way is not kept.
        reviewer = kept[1] if kept and kept[0] is game else _reviewer(game)
        reviewer.feed(moves[reviewer.moves_fed :])
        self._kept = game, reviewer


def _reviewer(game: Game) -> "Reviewer":
    from hockey.coach.analysis import Reviewer  # It needs numpy, which the launch does without.

    return Reviewer(game)


def _unsaid(_: object) -> None:
    pass

"""One's own mistakes at the table, one after another for as long as any is due."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from hockey.coach import Judgement
from hockey.coach.stored import recent_performances
from hockey.engine.errors import HockeyError
from hockey.practice import feedback, last_hand, mistakes
from hockey.practice.mistakes import Mistake
from hockey.practice.progress import PracticeFact, Progress, local_now
from hockey.ui.app import App
from hockey.ui.core.scene import Action
from hockey.ui.loading import Loading
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, progress_of

TASK = "You went wrong here once. Find a better card."


def scheduled_mistakes(app: App, progress: Progress) -> dict[Mistake, datetime | None]:
    """For the worker's thread."""
    recent = mistakes.mistakes_in(recent_performances(app.session.history(), progress.person.name))
    return mistakes.schedule(progress, recent, local_now())


def open_next_mistake(app: App, due: Sequence[Mistake]) -> None:
    check = partial(_from_first_that_holds, progress_of(app), due)
    app.nav.open(Loading(app, "The coach is finding the play…", check, partial(MistakeTable, app)))


def _from_first_that_holds(progress: Progress, due: Sequence[Mistake]) -> Sequence[Mistake]:
    """One that the coach no longer faults is dropped for good."""
    for number, mistake in enumerate(due):
        if mistake.holds_up():
            return due[number:]
        progress.add(PracticeFact.MISTAKE_CLEARED, mistake.id)
    raise HockeyError("No mistake of yours is due today.")


class MistakeTable(Exercise):
    """For the first of those that are due."""

    def __init__(self, app: App, due: Sequence[Mistake]) -> None:
        self._mistake, self._rest, self._progress = due[0], due[1:], progress_of(app)
        game, self._then = self._mistake.position()
        excerpt = Excerpt.for_person(game, game.turn, len(game.moves) + 1, last_hand.perfect_card)
        excerpt.counting = True
        super().__init__(app, excerpt, f"Your mistakes: {len(due)} to go", TASK)

    def finish(self) -> None:
        self.judge_last_card(self.game, self._judged)

    def _judged(self, judged: Judgement) -> None:
        app, now = self.app, local_now()
        right, text = feedback.on_a_card(judged, self._then)
        back = mistakes.answered(self._progress, self._mistake, right, now)
        when = "It is mended for good."
        if back:
            days = (back.date() - now.date()).days
            when = "It comes back tomorrow." if days == 1 else f"It comes back in {days} days."
        app.audio.play("win" if right else "refuse")
        answers = [self.back, *self.solution("Show why", len(self.game.moves) - 1, judged.best)]
        if self._rest:
            answers.insert(0, Action("Next", self._next, "n"))
        heading = "Put right!" if right else "Not yet"
        self.show_result(heading, f"{text} {when}", answers)

    def _next(self) -> None:
        self.app.nav.back()
        open_next_mistake(self.app, self._rest)

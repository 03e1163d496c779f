"""One's own mistakes at the table, one after another for as long as any is due."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from hockey.coach import Judgement
from hockey.coach.stored import recent_performances
from hockey.practice import feedback, mistakes
from hockey.practice.mistakes import Mistake
from hockey.practice.progress import PracticeFact, Progress, local_now
from hockey.ui.app import App
from hockey.ui.core.scene import Action
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, progress_of

TASK = "You went wrong here once. Find a better card."


def scheduled_mistakes(app: App, progress: Progress) -> dict[Mistake, datetime | None]:
    """For the worker's thread."""
    recent = mistakes.mistakes_in(recent_performances(app.session.history(), progress.person.name))
    return mistakes.schedule(progress, recent, local_now())


def open_next_mistake(app: App, due: Sequence[Mistake]) -> None:
    """The coach first plays it out, and drops it for good if it was no mistake after all."""
    progress, asker = progress_of(app), app.nav.top

    def checked(holds_up: bool) -> None:
        if not holds_up:
            progress.add(PracticeFact.MISTAKE_CLEARED, due[0].id)
        if app.nav.top is not asker:
            return
        if holds_up:
            app.nav.open(MistakeTable(app, due))
        else:
            open_next_mistake(app, due[1:])

    if due:
        app.jobs.start(due[0].holds_up, checked)
        return
    if isinstance(asker, MistakeTable):
        app.nav.back()
    app.tell("No mistake of yours is due today.")


class MistakeTable(Exercise):
    """For the first of those that are due."""

    def __init__(self, app: App, due: Sequence[Mistake]) -> None:
        self._mistake, self._rest, self._progress = due[0], due[1:], progress_of(app)
        game, self._then = self._mistake.position()
        excerpt = Excerpt.for_person(game, game.turn, len(game.moves) + 1, feedback.best_defence)
        excerpt.counting = True
        super().__init__(app, excerpt, f"Your mistakes: {len(due)} to go", TASK)

    def finish(self) -> None:
        self.judge_last_card(self._judged)

    def _judged(self, judged: Judgement) -> None:
        app, now = self.app, local_now()
        right, text = feedback.on_a_card(judged, self._then)
        back = mistakes.answered(self._progress, self._mistake, right, now)
        days = (back.date() - now.date()).days if back else 0
        when = f"It comes back {'tomorrow' if days == 1 else f'in {days} days'}."
        app.audio.play("win" if right else "refuse")
        answers = [self.back]
        if self._rest:
            answers.insert(0, Action("Next", partial(open_next_mistake, app, self._rest), "n"))
        heading = "Put right!" if right else "Not yet"
        self.show_result(heading, f"{text} {when if back else 'It is mended for good.'}", answers)

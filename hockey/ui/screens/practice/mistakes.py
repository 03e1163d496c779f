"""One's own mistakes at the table, one after another for as long as any is due."""

from collections.abc import Sequence
from functools import partial

from hockey.coach import Judgement
from hockey.coach.stored import recent_performances
from hockey.practice import feedback, mistakes
from hockey.practice.mistakes import Mistake
from hockey.practice.progress import PracticeFact, local_now
from hockey.ui.app import App
from hockey.ui.core.scene import Action
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, progress_of

TASK = "You went wrong here once. Find a better card."


def recent_mistakes(app: App, person: str) -> list[Mistake]:
    """For the worker's thread."""
    return [*mistakes.mistakes_in(recent_performances(app.session.history(), person))]


def open_next_mistake(app: App, recent: Sequence[Mistake]) -> None:
    """The coach first plays it out, and drops it for good if it was no mistake after all."""
    progress, asker = progress_of(app), app.nav.top

    def checked(mistake: Mistake, holds_up: bool) -> None:
        if not holds_up:
            progress.add(PracticeFact.MISTAKE_CLEARED, mistake.id)
        if app.nav.top is not asker:
            return
        if holds_up:
            app.nav.open(MistakeTable(app, mistake, recent))
        else:
            open_next_mistake(app, recent)

    if due := mistakes.due(progress, recent, local_now()):
        app.background(due[0].holds_up, partial(checked, due[0]))
        return
    if isinstance(asker, MistakeTable):
        app.nav.back()
    app.tell("No mistake of yours is due today.")


class MistakeTable(Exercise):
    def __init__(self, app: App, mistake: Mistake, recent: Sequence[Mistake]) -> None:
        self._mistake, self._recent, self._progress = mistake, recent, progress_of(app)
        game, self._then = mistake.position()
        excerpt = Excerpt.for_person(game, game.turn, len(game.moves) + 1, feedback.best_defence)
        excerpt.counting = True
        due = len(mistakes.due(self._progress, recent, local_now()))
        super().__init__(app, excerpt, f"Your mistakes: {due} to go", TASK)

    def finish(self) -> None:
        self.judge_last_card(self._judged)

    def _judged(self, judged: Judgement) -> None:
        app, now = self.app, local_now()
        right, text = feedback.on_a_card(judged, self._then)
        back = mistakes.answered(self._progress, self._mistake, right, now)
        days = (back.date() - now.date()).days if back else 0
        when = f"It comes back {'tomorrow' if days == 1 else f'in {days} days'}."
        app.audio.play("win" if right else "refuse")
        answers = [*self.buttons.actions]
        if mistakes.due(self._progress, self._recent, now):
            answers.insert(0, Action("Next", partial(open_next_mistake, app, self._recent), "n"))
        heading = "Put right!" if right else "Not yet"
        self.show_result(heading, f"{text} {when if back else 'It is mended for good.'}", answers)

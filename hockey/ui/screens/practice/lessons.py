"""A lesson at the table."""

from functools import partial

from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.practice.lessons import LESSONS, Lesson, Turn
from hockey.practice.progress import PracticeFact
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, open_box, progress_of
from hockey.ui.table.draw.layout import key_of
from hockey.ui.table.stage import Stage


def open_lesson(app: App, lesson: Lesson, part: int = 0) -> None:
    app.nav.open(LessonTable(app, lesson, part))


class LessonTable(Exercise):
    """One example of a lesson. A card that misses the point is told why, and stays in the hand."""

    def __init__(self, app: App, lesson: Lesson = LESSONS[0], part: int = 0) -> None:
        self._lesson, self._part, self._example = lesson, part, lesson.examples[part]
        self._progress, self._turns = progress_of(app), iter(self._example.turns)
        self._introduced = part > 0
        self.turn: Turn | None = None
        game = self._example.game(self._progress.person.name, lesson.opponent)
        excerpt = Excerpt.for_person(game, 0, self._example.end, self._reply)
        excerpt.counting, excerpt.reveals = lesson.counting, False
        super().__init__(app, excerpt, f"Lesson {LESSONS.index(lesson) + 1}: {lesson.title}")

    def update(self, seconds: float) -> bool:
        if self._introduced:
            return super().update(seconds)
        self._introduced, lesson = True, self._lesson
        answers = [Action("Begin", do_nothing, "enter"), self.back]
        open_box(self.app, lesson.title, lesson.introduction, answers)
        return True

    def begin_turn(self, stage: Stage) -> None:
        self.turn = turn = next(self._turns)
        self.opponent.hold_forth(turn.said)
        pointed = turn.wanted if isinstance(turn.wanted, str) else ""
        stage.advised = next((c for c in stage.position.view.legal if c.rank in pointed), None)
        key = f" (Key {key_of(stage, stage.advised)})" if stage.advised else ""
        stage.prompt = stage.prompt._replace(text=turn.prompt + key)
        self.app.narrate(f"{turn.said} {stage.prompt.text}")

    def play(self, card: Card) -> None:
        assert self.turn
        if card.rank in self.turn.ranks(self.stage.position.view):
            super().play(card)
            return
        self.app.audio.play("refuse")
        self.opponent.hold_forth(self.turn.otherwise)
        self.app.narrate(f"{self.turn.otherwise} {self.stage.prompt.text}", at_once=True)

    def finish(self) -> None:
        app, lesson, moral = self.app, self._lesson, self._example.moral
        if lesson.examples[self._part + 1 :]:
            go_on = Action("Go on", partial(open_lesson, app, lesson, self._part + 1), "enter")
            self.show_result("Well played", moral, [go_on, self.back])
            return
        self._progress.add(PracticeFact.LESSON_DONE, lesson.name)
        later = LESSONS[LESSONS.index(lesson) + 1 :][:1]
        answers = [Action(f"Next: {n.title}", partial(open_lesson, app, n), "n") for n in later]
        self.show_result("Lesson learnt", moral, [Action("Done", app.nav.back, "escape"), *answers])

    def spoken(self) -> str:
        return f"{super().spoken()} {self.stage.prompt.text if self.turn else ''}"

    def _reply(self, view: View) -> Card:
        rank = self._example.line[len(view.played)]
        return next(card for card in view.legal if card.rank == rank)

"""The pages that list what there is to practise, and how far a person has come."""

from collections.abc import Callable, Container, Mapping, Sequence
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from hockey.coach import ErrorKind
from hockey.practice import mistakes
from hockey.practice.counting import LEVELS, level_after, levels_passed
from hockey.practice.lessons import LESSONS
from hockey.practice.mistakes import Mistake
from hockey.practice.progress import PracticeFact, Progress, local_now
from hockey.practice.puzzles import (
    DAMAGED,
    KINDS,
    Difficulty,
    Puzzle,
    of_kind,
    puzzle_of_the_day,
    puzzles,
)
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Column, Cursor, Part, Row, Rows, Text
from hockey.ui.screens.practice.counting import open_drill
from hockey.ui.screens.practice.exercise import progress_of
from hockey.ui.screens.practice.lessons import open_lesson
from hockey.ui.screens.practice.mistakes import open_next_mistake, scheduled_mistakes
from hockey.ui.screens.practice.puzzles import open_next_puzzle, open_todays_puzzle


class Item(NamedTuple):
    label: str
    about: str
    status: str
    run: Callable[[], object]


class Standing(NamedTuple):
    """How far a person had come when `progress` was read."""

    progress: Progress
    learnt: Container[str]
    solved: Container[str]
    missed: Container[str]
    levels: int

    @staticmethod
    def read(progress: Progress) -> "Standing":
        facts = PracticeFact.LESSON_DONE, PracticeFact.PUZZLE_SOLVED, PracticeFact.PUZZLE_MISSED
        learnt, solved, missed = map(progress.known, facts)
        return Standing(progress, learnt, solved, missed, levels_passed(progress))


def practice_scene(app: App) -> Scene:
    read = partial(Standing.read, progress_of(app))
    return Loading(app, "Reading SCORES…", read, partial(Practice, app))


class Listing(Page):
    """Each row has a number for its key."""

    takes_digits = True
    heading = ""
    row_height = 27

    def __init__(self, app: App, standing: Standing) -> None:
        super().__init__(app)
        self.standing, self.cursor = standing, Cursor()

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    @property
    def title(self) -> str:
        return f"{self.heading}: {short_name(self.standing.progress.person.name, 20)}"

    def shown(self) -> None:
        self.jobs.start(partial(Standing.read, self.standing.progress), self._renew)

    def body(self) -> Part:
        return Rows(
            self.cursor,
            self.items(),
            _listed,
            lambda item: item.run(),
            height=self.row_height,
            menu=True,
            numbered=True,
        )

    def actions(self) -> Sequence[Action]:
        return [Action("Choose", lambda: self.cursor.of(self.items()).run(), "enter")]

    def _renew(self, standing: Standing) -> None:
        self.standing = standing


class Practice(Listing):
    heading = "Practice"
    _times: Mapping[Mistake, datetime | None] | None = None

    def shown(self) -> None:
        self._times = None
        super().shown()
        self.jobs.start(partial(scheduled_mistakes, self.app, self.standing.progress), self._found)

    def items(self) -> Sequence[Item]:
        app, standing = self.app, self.standing
        learnt = sum(lesson.name in standing.learnt for lesson in LESSONS)
        return [
            Item(
                "Lessons",
                "The rules in two minutes, and six questions of strategy.",
                _tally(learnt, len(LESSONS), "learnt"),
                lambda: app.nav.open(Lessons(app, standing)),
            ),
            *self._puzzle_rows(),
            Item(
                "Your mistakes",
                "Bad plays from your own games come back until you mend them.",
                self._mistakes_due(),
                self._open_mistakes,
            ),
            Item(
                "Counting",
                "Cards go by. Say which ranks are dead, or what is left.",
                _tally(standing.levels, len(LEVELS), "levels"),
                partial(open_drill, app, level_after(standing.levels, right=True)),
            ),
            Item(
                "Tutor",
                "In a game, it asks before a very bad play. That counts as a hint.",
                "✓ On" if app.settings.tutor else "Off",
                partial(app.remember, tutor=not app.settings.tutor),
            ),
        ]

    def _puzzle_rows(self) -> list[Item]:
        if not puzzles():
            return []
        app, today = self.app, puzzle_of_the_day(date.today())
        solved, missed = self.standing.solved, self.standing.missed
        return [
            Item(
                "Puzzle of the day",
                f"One for everyone: {KINDS[today.kind].title.lower()}, {today.difficulty.word}.",
                "✓ Solved" if today.id in solved else "Missed" if today.id in missed else "New",
                partial(open_todays_puzzle, app),
            ),
            Item(
                "Puzzles",
                "Positions from real games, each with one right answer.",
                _tally(sum(each.id in solved for each in puzzles()), len(puzzles()), "solved"),
                lambda: app.nav.open(Puzzles(app, self.standing)),
            ),
        ]

    def _found(self, times: Mapping[Mistake, datetime | None]) -> None:
        self._times = times
        if not puzzles():
            self.app.warn(DAMAGED)

    def _mistakes_due(self) -> str:
        if self._times is None:
            return "Looking…"
        if due := mistakes.due(self._times, local_now()):
            return f"{len(due)} due"
        return "✓ None due" if self._times else "None yet"

    def _open_mistakes(self) -> None:
        if self._times is None:
            self.app.tell("The coach is still going over your games.")
        else:
            open_next_mistake(self.app, mistakes.due(self._times, local_now()))


class Lessons(Listing):
    heading = "Lessons"
    row_height = 23

    def __init__(self, app: App, standing: Standing) -> None:
        super().__init__(app, standing)
        self.cursor.row = next((n for n, item in enumerate(self.items()) if not item.status), 0)

    def items(self) -> Sequence[Item]:
        return [
            Item(
                lesson.title,
                lesson.question,
                "✓ Learnt" * (lesson.name in self.standing.learnt),
                partial(open_lesson, self.app, lesson),
            )
            for lesson in LESSONS
        ]


class Puzzles(Listing):
    heading = "Puzzles"
    _least = Difficulty.EASY

    def actions(self) -> Sequence[Action]:
        return [*super().actions(), Action(f"Start at: {self._least.word}", self._harder, "right")]

    def items(self) -> Sequence[Item]:
        solved, themes = self.standing.solved, {theme: kind for kind, theme in KINDS.items()}
        return [
            Item(title, about, _by_grade(of_kind(kind), solved), partial(self._open, kind))
            for (title, about), kind in themes.items()
            if of_kind(kind)
        ]

    def _open(self, kind: ErrorKind) -> None:
        least = min(self._least, max(each.difficulty for each in of_kind(kind)))
        open_next_puzzle(self.app, [each for each in of_kind(kind) if each.difficulty >= least])

    def _harder(self) -> None:
        self._least = Difficulty(self._least % len(Difficulty) + 1)


def _listed(item: Item) -> Part:
    heading = Row(Text(item.label, YELLOW).grow(), item.status)
    return Column(heading, Text(item.about, FROST), gap=3, align=CENTRE)


def _by_grade(among: Sequence[Puzzle], solved: Container[str]) -> str:
    grades = {
        grade: [p.id in solved for p in among if p.difficulty is grade] for grade in Difficulty
    }
    return ", ".join(f"{grade.word} {sum(s)} of {len(s)}" for grade, s in grades.items() if s)


def _tally(done: int, total: int, word: str) -> str:
    return f"{'✓ ' * (done == total)}{done} of {total} {word}"

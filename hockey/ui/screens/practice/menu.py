"""The pages that list what there is to practise, and how far a person has come."""

from collections.abc import Callable, Container, Mapping, Sequence
from datetime import date, datetime
from functools import cached_property, partial
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.coach import ErrorKind
from hockey.practice import mistakes
from hockey.practice.counting import LEVELS, levels_passed
from hockey.practice.lessons import LESSONS
from hockey.practice.mistakes import Mistake
from hockey.practice.progress import PracticeFact, local_now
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
from hockey.ui.art.font import CELL, LINE, RIGHT, short_name, write
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.page import INSIDE, ListPage
from hockey.ui.screens.practice.counting import open_drill
from hockey.ui.screens.practice.exercise import progress_of
from hockey.ui.screens.practice.lessons import open_lesson
from hockey.ui.screens.practice.mistakes import open_next_mistake, scheduled_mistakes
from hockey.ui.screens.practice.puzzles import open_next_puzzle, open_puzzle
from hockey.ui.widgets.boxes import box

ROW_HEIGHT = 27


class Item(NamedTuple):
    label: str
    about: str
    status: str
    run: Callable[[], object]


def row_area(number: int) -> Rect:
    return Rect(INSIDE.left - 4, INSIDE.top + 2 + number * ROW_HEIGHT, INSIDE.width + 8, 25)


class Listing(ListPage):
    """Up to six rows, each with a number for its key."""

    takes_digits = True
    heading = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = progress_of(app)

    def _rows(self) -> Sequence[Item]:
        raise NotImplementedError

    @cached_property
    def rows(self) -> Sequence[Item]:
        return self._rows()

    def shown(self) -> None:
        self.rows = self._rows()

    @property
    def title(self) -> str:
        return f"{self.heading}: {short_name(self.progress.person.name, 20)}"

    def actions(self) -> Sequence[Action]:
        return [Action("Choose", self.open_chosen, "enter")]

    def row_areas(self) -> Sequence[Rect]:
        return [row_area(number) for number in range(len(self.rows))]

    def open_chosen(self) -> None:
        self.rows[self.chosen].run()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and event.name in [*"123456"][: len(self.rows)]:
            self.chosen = int(event.name) - 1
            self.open_chosen()
            return True
        return super().handle(event)

    def draw_sheet(self, canvas: Surface) -> None:
        for number, row in enumerate(self.rows):
            area, chosen = row_area(number), number == self.chosen
            left, top = area.left + 7 * CELL, area.top + 3
            box(canvas, area, BLACK if chosen else DESK)
            write(canvas, "▶" * chosen, (area.left + 6, top + 6), YELLOW)
            write(canvas, str(number + 1), (area.left + 3 * CELL, top + 2), FROST, scale=(2, 2))
            write(canvas, row.label, (left, top), YELLOW)
            write(canvas, row.status, (area.right - CELL, top), WHITE, RIGHT)
            write(canvas, row.about, (left, top + LINE + 2), FROST)

    def spoken(self) -> str:
        return f"{self.title}. {self.chosen_spoken()} Up and down for more. {self.buttons.spoken()}"

    def chosen_spoken(self) -> str:
        row = self.rows[self.chosen]
        status = row.status.replace("✓ ", "") or "Not tried"
        return f"{self.chosen + 1}: {row.label}. {row.about} {status}."


class Practice(Listing):
    heading = "Practice"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._times: Mapping[Mistake, datetime | None] | None = None

    def shown(self) -> None:
        self._times = None
        super().shown()
        self.app.jobs.start(partial(scheduled_mistakes, self.app, self.progress), self._found)

    def _rows(self) -> Sequence[Item]:
        app, progress = self.app, self.progress
        learnt = len(
            progress.known(PracticeFact.LESSON_DONE).keys() & {each.name for each in LESSONS}
        )
        return [
            Item(
                "Lessons",
                "The rules in two minutes, and five questions of strategy.",
                _tally(learnt, len(LESSONS), "learnt"),
                lambda: app.nav.open(Lessons(app)),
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
                _tally(levels_passed(progress), len(LEVELS), "levels"),
                partial(open_drill, app),
            ),
            Item(
                "Tutor",
                "In a game, it asks before a very bad play. That counts as a hint.",
                "✓ On" if app.settings.tutor else "Off",
                self._switch_tutor,
            ),
        ]

    def _puzzle_rows(self) -> list[Item]:
        if not puzzles():
            return []
        app, known, today = self.app, self.progress.known, puzzle_of_the_day(date.today())
        solved, missed = known(PracticeFact.PUZZLE_SOLVED), known(PracticeFact.PUZZLE_MISSED)
        return [
            Item(
                "Puzzle of the day",
                f"One for everyone: {KINDS[today.kind].title.lower()}, {today.difficulty.word}.",
                "✓ Solved" if today.id in solved else "Missed" if today.id in missed else "New",
                partial(open_puzzle, app, today, puzzles()),
            ),
            Item(
                "Puzzles",
                "Positions from real games, each with one right answer.",
                _tally(sum(each.id in solved for each in puzzles()), len(puzzles()), "solved"),
                lambda: app.nav.open(Puzzles(app)),
            ),
        ]

    def _found(self, times: Mapping[Mistake, datetime | None]) -> None:
        self._times = times
        self.rows = self._rows()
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

    def _switch_tutor(self) -> None:
        self.app.remember(tutor=not self.app.settings.tutor)
        self.rows = self._rows()
        self.app.narrate(self.chosen_spoken(), at_once=True)


class Lessons(Listing):
    heading = "Lessons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen = next((n for n, row in enumerate(self.rows) if not row.status), 0)

    def _rows(self) -> Sequence[Item]:
        done = self.progress.known(PracticeFact.LESSON_DONE)
        return [
            Item(
                lesson.title,
                lesson.question,
                "✓ Learnt" * (lesson.name in done),
                partial(open_lesson, self.app, lesson),
            )
            for lesson in LESSONS
        ]


class Puzzles(Listing):
    heading = "Puzzles"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._least = Difficulty.EASY

    def actions(self) -> Sequence[Action]:
        return [*super().actions(), Action(f"Start at: {self._least.word}", self._harder, "right")]

    def _rows(self) -> Sequence[Item]:
        solved = self.progress.known(PracticeFact.PUZZLE_SOLVED)
        return [
            Item(title, about, _by_grade(of_kind(kind), solved), partial(self._open, kind))
            for kind, (title, about) in KINDS.items()
            if of_kind(kind)
        ]

    def _open(self, kind: ErrorKind) -> None:
        least = min(self._least, max(each.difficulty for each in of_kind(kind)))
        open_next_puzzle(self.app, [each for each in of_kind(kind) if each.difficulty >= least])

    def _harder(self) -> None:
        self._least = Difficulty(self._least % len(Difficulty) + 1)
        self.app.narrate(f"Start at {self._least.word}.", at_once=True)


def _by_grade(among: Sequence[Puzzle], solved: Container[str]) -> str:
    grades = {
        grade: [p.id in solved for p in among if p.difficulty is grade] for grade in Difficulty
    }
    return ", ".join(f"{grade.word} {sum(s)} of {len(s)}" for grade, s in grades.items() if s)


def _tally(done: int, total: int, word: str) -> str:
    return f"{'✓ ' * (done == total)}{done} of {total} {word}"

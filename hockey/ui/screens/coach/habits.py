"""A person's rating and costliest habits, each with an example from their own play."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.coach.habits import TOP, Habit, Habits
from hockey.coach.rating import UNRATED, Rating, computer_ratings
from hockey.coach.stored import stored_habits, stored_rating
from hockey.engine.errors import HockeyError
from hockey.practice.puzzles import of_kind
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, RIGHT, short_name, write, write_lines
from hockey.ui.core.palette import BLACK, DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.coach import ladder
from hockey.ui.screens.coach.review import ReviewPage
from hockey.ui.screens.page import INSIDE, ListPage
from hockey.ui.screens.practice.puzzles import open_next_puzzle
from hockey.ui.widgets.boxes import box

LADDER = Rect(INSIDE.left, INSIDE.top, INSIDE.width, ladder.HEIGHT)
SUMMARY = Rect(INSIDE.left, LADDER.bottom + 6, INSIDE.width, 2 * LINE)
HABITS_TOP, HABIT_HEIGHT = SUMMARY.bottom + 3, 24
EXAMPLE = Rect(INSIDE.left, HABITS_TOP + TOP * HABIT_HEIGHT + 3, INSIDE.width, 3 * LINE)


class Profile(NamedTuple):
    people: Sequence[str]
    habits: Habits
    rating: Rating | None
    # Of the top habits, in words.
    examples: Sequence[str]


class HabitsPage(ListPage):
    """Of one person; by default, of whoever played last."""

    def __init__(self, app: App, person: str | None = None) -> None:
        super().__init__(app)
        self._message = "The coach is going over your games…"
        self.profile: Profile | None = None
        self._load(person)

    @property
    def title(self) -> str:
        return f"Habits: {short_name(self.profile.habits.player, 20)}" if self.profile else "Habits"

    def actions(self) -> Sequence[Action]:
        if not self.profile:
            return ()
        people, actions = self.profile.people, []
        if self._top:
            actions.append(Action("See the example", self.open_chosen, "enter"))
            kind = self._top[self.chosen].kind
            practise = partial(open_next_puzzle, self.app, of_kind(kind))
            actions.append(Action("Puzzles", practise, "z", bool(of_kind(kind))))
        if people[1:]:
            after = people[(people.index(self.profile.habits.player) + 1) % len(people)]
            actions.append(Action(short_name(after, 20), partial(self._load, after), "right"))
        return actions

    def row_areas(self) -> Sequence[Rect]:
        return [_row(number) for number in range(len(self._top))]

    def draw_sheet(self, canvas: Surface) -> None:
        if not self.profile:
            write_lines(canvas, self._message, INSIDE.inflate(0, -140), WHITE, CENTRE)
            return
        _, habits, rating, examples = self.profile
        if rating:
            ladder.draw_ladder(canvas, LADDER, computer_ratings(), rating.value, f"Rating {rating}")
        else:
            write_lines(canvas, UNRATED, LADDER.move(0, LINE), FROST, CENTRE)
        write_lines(canvas, habits.summary, SUMMARY)
        for number, habit in enumerate(self._top):
            area, chosen = _row(number), number == self.chosen
            box(canvas, area, BLACK if chosen else DESK)
            heading = f"{'▶' if chosen else ' '}{habit.heading}"
            write(canvas, heading, (area.left + 4, area.top + 2), YELLOW)
            write(canvas, habit.trend.capitalize(), (area.right - 6, area.top + 2), FROST, RIGHT)
            write(canvas, habit.remedy.instead, (area.left + 4 + CELL, area.top + 3 + LINE))
        if examples:
            write_lines(canvas, examples[self.chosen], EXAMPLE, FROST)

    def spoken(self) -> str:
        if not self.profile:
            return self._message
        habits, rating = self.profile.habits, self.profile.rating
        parts = f"{habits.player}.", f"Rating {rating}." if rating else UNRATED, habits.summary
        return " ".join((*parts, self.chosen_spoken(), self.buttons.spoken()))

    @property
    def _top(self) -> Sequence[Habit]:
        return self.profile.habits.habits[:TOP] if self.profile else ()

    def chosen_spoken(self) -> str:
        if not (self.profile and self._top):
            return ""
        habit, example = self._top[self.chosen], self.profile.examples[self.chosen]
        return f"{habit.heading}: {habit.trend}. {habit.remedy.instead} {example}"

    def open_chosen(self) -> None:
        performance, slip = self._top[self.chosen].example
        self.app.nav.open(ReviewPage(self.app, performance.number, slip.move))

    def _load(self, person: str | None) -> None:
        self.app.jobs.start(partial(self._profile, person), self._show, self._fail)

    def _profile(self, person: str | None) -> Profile:
        history = self.app.session.history()
        if not (people := history.household()):
            raise HockeyError("Finish a few games, and the coach will find your habits.")
        person = person if person in people else people[0]
        habits = stored_habits(history, person)
        examples = [str(habit.example) for habit in habits.habits[:TOP]]
        return Profile(people, habits, stored_rating(history, person), examples)

    def _show(self, profile: Profile) -> None:
        self.profile, self.chosen = profile, 0
        self.announce()

    def _fail(self, message: str) -> None:
        self.profile, self._message = None, message
        self.announce()


def _row(number: int) -> Rect:
    top = HABITS_TOP + number * HABIT_HEIGHT
    return Rect(INSIDE.left - 4, top, INSIDE.width + 8, HABIT_HEIGHT - 1)

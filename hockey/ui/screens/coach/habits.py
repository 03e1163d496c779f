"""A person's rating and costliest habits, each with an example from their own play."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hockey.coach.habits import TOP, Habit, Habits
from hockey.coach.rating import UNRATED, Rating, computer_ratings
from hockey.coach.stored import stored_habits, stored_rating
from hockey.engine.errors import HockeyError
from hockey.practice.puzzles import of_kind
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading, Meter
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Column, Cursor, Part, Row, Rows, Text
from hockey.ui.screens.coach.ladder import ladder
from hockey.ui.screens.coach.review import review_scene
from hockey.ui.screens.practice.puzzles import open_next_puzzle


class Profile(NamedTuple):
    people: Sequence[str]
    habits: Habits
    rating: Rating | None
    # Of the top habits, in words.
    examples: Sequence[str]


def habits_scene(app: App, person: str | None = None) -> Scene:
    """By default, of whoever played last."""
    waiting, meter = "The coach is going over your games…", Meter()
    return Loading(
        app, waiting, partial(_profile, app, person, meter), partial(HabitsPage, app), meter
    )


class HabitsPage(Page):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app)
        self.profile, self._top, self._cursor = profile, profile.habits.habits[:TOP], Cursor()

    @property
    def title(self) -> str:
        return f"Habits: {short_name(self.profile.habits.player, 20)}"

    def body(self) -> Part:
        _, habits, rating, examples = self.profile
        return Column(
            ladder(computer_ratings(), rating.value, str(rating))
            if rating and rating.settled
            else Text(f"{rating}." if rating else UNRATED, FROST, CENTRE),
            habits.summary,
            Rows(self._cursor, self._top, _told, self._open, height=24, menu=True).grow(0),
            Text(self._cursor.of(examples), FROST) if examples else None,
            gap=4,
        )

    def actions(self) -> Sequence[Action]:
        app, people, actions = self.app, self.profile.people, []
        if self._top:
            habit = self._cursor.of(self._top)
            puzzles = of_kind(habit.kind)
            actions += [
                Action("See the example", partial(self._open, habit), "enter"),
                Action("Puzzles", partial(open_next_puzzle, app, puzzles), "z", bool(puzzles)),
            ]
        if people[1:]:
            after = people[(people.index(self.profile.habits.player) + 1) % len(people)]
            actions.append(Action(short_name(after, 20), partial(self._turn_to, after), "right"))
        return actions

    def _open(self, habit: Habit) -> None:
        performance, slip = habit.example
        self.app.nav.open(review_scene(self.app, performance.number, slip.move))

    def _turn_to(self, person: str) -> None:
        self.app.nav.open(habits_scene(self.app, person))


def _told(habit: Habit) -> Part:
    heading = Row(Text(habit.heading, YELLOW).grow(), Text(habit.trend.capitalize(), FROST))
    return Column(heading, habit.remedy.instead, gap=2, align=CENTRE)


def _profile(app: App, person: str | None, meter: Meter) -> Profile:
    history = app.session.history()
    if not (people := history.household()):
        raise HockeyError("Finish a few games, and the coach will find your habits.")
    person = person if person in people else people[0]
    habits = stored_habits(history, person, progress=meter)
    examples = [str(habit.example) for habit in habits.habits[:TOP]]
    return Profile(people, habits, stored_rating(history, person), examples)

"""The deal of the day: a calendar, the household's results, and the chosen day's opponent."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from hockey.challenge.attempt import BadChallenge
from hockey.challenge.ledger import Ledger
from hockey.challenge.line import GREETING
from hockey.game import Game
from hockey.personality import Mood
from hockey.season.daily import RULES_OF_THE_DAY, Daily, first_tries, is_late, streak
from hockey.season.results import YOU
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.storage.rows import Finished
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import COPY, Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Column,
    Part,
    Row,
    Rule,
    Text,
)
from hockey.ui.screens.copying import copy_line
from hockey.ui.screens.season.calendar import calendar
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.scouting import likeness, panel, scouting
from hockey.ui.session.lineup import Lineup

TERMS = "The same cards for everyone, and one try. A late game (*) mends no streak."
HOUSEMATES = 6


def ways_to_copy(app: App, person: Person, daily: Daily, row: Finished) -> list[Action]:
    """Both are challenges. One tells the result, and the other keeps it hidden."""

    def line(words: str = GREETING) -> str:
        return Ledger(app.session.autosave, person).line(Game.read(row.record)[0], words)

    def result() -> str:
        with suppress(BadChallenge):  # An earlier release's computer may have played it.
            return line(daily.line(row))
        return daily.line(row)

    return [
        Action("Copy the result", partial(copy_line, app, result), COPY),
        Action("Challenge", partial(copy_line, app, line), "x"),
    ]


class Diary(NamedTuple):
    """The household's first tries, and the tags of the games that `person` has in play."""

    person: Person
    today: Daily
    tries: Mapping[Person, Mapping[Daily, Finished]]
    waiting: Mapping[Daily, str]


def daily_page(app: App, day: Daily | None = None) -> Scene:
    session = app.session
    fetch = partial(_diary, session.autosave, session.person, session.household.people)
    return Loading(app, "Looking up your days…", fetch, lambda diary: DailyPage(app, diary, day))


def _diary(autosave: Autosave, person: Person, household: Sequence[Person]) -> Diary:
    tries = {each: first_tries(each, autosave.results) for each in (person, *household)}
    tags = (game.event or "" for game in autosave.playing.unfinished(person))
    waiting = {day: tag for tag in tags if (day := Daily.of(tag)) and day not in tries[person]}
    return Diary(person, Daily(date.today()), tries, waiting)


class DailyPage(Page):
    def __init__(self, app: App, diary: Diary, day: Daily | None = None) -> None:
        super().__init__(app)
        self._diary, self._own = diary, diary.tries[diary.person]
        # A game begun before midnight comes first.
        self._daily = day or next(iter(diary.waiting), diary.today)

    @property
    def title(self) -> str:
        return f"Deal of the day: {short_name(self._diary.person.name, 12)}"

    def update(self, seconds: float) -> bool:
        if turned := date.today() != self._diary.today.day:
            self.app.nav.replace(daily_page(self.app))
        return turned

    def body(self) -> Part:
        today = self._diary.today
        days = counted(streak(self._own, today.day), "day")
        run = Text(f"Streak: {days}", YELLOW, scale=(2, 2))
        month = calendar(self._own, today, self._daily, self._pick)
        beside = Column(run, Rule(), self._household(), gap=4)
        terms = Text(TERMS, FROST, CENTRE)
        return Column(Row(month, beside.grow(), gap=14).grow(), terms, self._news(), gap=3)

    def actions(self) -> Sequence[Action]:
        daily, today = self._daily, self._diary.today
        if game := self._own.get(daily):
            return ways_to_copy(self.app, self._diary.person, daily, game)
        begun = self._diary.waiting.get(daily)
        play = partial(enter, self.app, begun or daily.tag_on(today.day), self._lineup, daily.deal)
        label = "Go on with the game" if begun else "Play it late" if daily < today else "Play"
        return [Action(label, play, "enter")]

    @property
    def _lineup(self) -> Lineup:
        return one_on_one(RULES_OF_THE_DAY, self._diary.person, self._daily.opponent)

    def _pick(self, daily: Daily) -> None:
        self._daily = min(daily, self._diary.today)

    def _household(self) -> Part:
        """No result is shown to someone who has yet to play those cards."""
        daily, rows = self._daily, []
        played = sorted(self._diary.tries.items(), key=lambda each: daily not in each[1])
        for person, tries in played[:HOUSEMATES]:
            went = Text("Not played", FROST)
            if game := tries.get(daily):
                went = Text(_result(daily, game) if daily in self._own else "Has played")
            rows.append(Row(Text(person.name, clip=True).grow(), went))
        more = len(played) - len(rows)
        hidden = daily not in self._own and any(daily in tries for _, tries in played)
        note = "Play it to see how they did." if hidden else f"And {more} more." * bool(more)
        day = f"{daily.day:%A} {daily.day.day} {daily.day:%B}"
        return Column(Text(day, YELLOW), *rows, Text(note, FROST), gap=2)

    def _news(self) -> Part:
        daily = self._daily
        if not (game := self._own.get(daily)):
            rival, lineup = daily.opponent.capitalize(), self._lineup
            bill = f"Against {rival}, under the {lineup.rules.title} rules."
            return scouting(self.app, lineup, bill)
        mood = Mood.SORE if daily.result(game).winner == YOU else Mood.GLEEFUL
        tomorrow = f"Tomorrow: {self._diary.today.later().opponent.capitalize()}."
        words = Column(Text(daily.story(game), YELLOW), tomorrow, gap=4, align=0.5)
        return panel(Row(likeness(daily.opponent, mood), words.grow(), gap=6))


def _result(daily: Daily, game: Finished) -> str:
    notes = {"helped": game.hinted or game.open_count, "late": is_late(game)}
    return ", ".join([daily.outcome(game), *(note for note, holds in notes.items() if holds)])

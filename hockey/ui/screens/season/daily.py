"""The deal of the day: today's opponent, and how the last week went."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from hockey.challenge.attempt import BadChallenge
from hockey.challenge.ledger import Ledger
from hockey.challenge.line import GREETING
from hockey.game import Game
from hockey.personality import Mood
from hockey.season.daily import RULES_OF_THE_DAY, Daily
from hockey.season.results import YOU
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.storage.rows import Finished
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import DESK, FROST, YELLOW
from hockey.ui.core.scene import COPY, Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Column,
    Part,
    Row,
    Text,
)
from hockey.ui.screens.copying import copy_line
from hockey.ui.screens.headings import heading
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.scouting import likeness, panel, scouting

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
TERMS = "The same cards and opponent for everyone today. You get one try."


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


class Week(NamedTuple):
    """One person's last seven days, ending today, and those whose game is still in play."""

    person: Person
    games: dict[Daily, Finished | None]
    waiting: list[Daily]


def daily_page(app: App) -> Scene:
    fetch = partial(_week, app.session.autosave, app.session.person)
    return Loading(app, "Looking up your week…", fetch, partial(DailyPage, app))


def _week(autosave: Autosave, person: Person) -> Week:
    today = date.today()
    days = [Daily(today - timedelta(back)) for back in reversed(range(len(WEEKDAYS)))]
    games = {daily: daily.game_of(person, autosave.results) for daily in days}
    unfinished = {game.event for game in autosave.playing.unfinished(person)}
    return Week(person, games, [day for day in days if day.tag in unfinished and not games[day]])


class DailyPage(Page):
    def __init__(self, app: App, week: Week) -> None:
        super().__init__(app)
        self._week, self._today = week, [*week.games][-1]
        # A game begun before midnight comes first.
        self._daily = daily = next(iter(week.waiting), self._today)
        self._line = daily.line(game) if (game := week.games[daily]) else ""
        self._lineup = one_on_one(RULES_OF_THE_DAY, week.person, daily.opponent)

    @property
    def title(self) -> str:
        return f"Deal of the day: {short_name(self._week.person.name, 12)}"

    def update(self, seconds: float) -> bool:
        if turned := date.today() != self._today.day:
            self.app.nav.replace(daily_page(self.app))
        return turned

    def body(self) -> Part:
        week = Row(*(self._day(daily).grow() for daily in self._week.games), gap=4)
        terms = Text(TERMS, align=CENTRE)
        return Column(heading("Deal of the day"), terms, week.grow(), self._news(), gap=6)

    def actions(self) -> Sequence[Action]:
        daily = self._daily
        if game := self._week.games[daily]:
            return ways_to_copy(self.app, self._week.person, daily, game)
        play = partial(enter, self.app, daily.tag, self._lineup, daily.deal)
        return [Action("Go on with the game" if self._week.waiting else "Play", play, "enter")]

    def _news(self) -> Part:
        daily = self._daily
        if not self._line:
            bill = f"{daily.day}: {daily.opponent.capitalize()}, under the 1987 rules."
            return scouting(self.app, self._lineup, bill)
        tomorrow = Text(f"Tomorrow: {daily.next.opponent.capitalize()}.", align=CENTRE)
        return panel(Column(Text(self._line, YELLOW, CENTRE), tomorrow, gap=6, align=0.5))

    def _day(self, daily: Daily) -> Part:
        mood, went = Mood.CALM, ["To play" if daily == self._daily else "No game"]
        if game := self._week.games[daily]:
            result = daily.result(game)
            mood, word = (Mood.SORE, "Won") if result.winner == YOU else (Mood.GLEEFUL, "Lost")
            went = [word, "{}-{}".format(*result.goals) if result.gave_up is None else "gave up"]
        name = "Today" if daily == self._today else WEEKDAYS[daily.day.weekday()]
        card = Column(
            Text(name, FROST, CENTRE),
            likeness(daily.opponent, mood),
            *(Text(words, align=CENTRE) for words in went),
            gap=2,
        )
        said = f"{name}, {daily.opponent.capitalize()}: {' '.join(went)}"
        return Box(card, DESK, YELLOW if daily == self._daily else None, pad=(4, 3), said=said)

"""The deal of the day: today's opponent, and how the last week went."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.season.daily import RULES_OF_THE_DAY, Daily
from hockey.season.results import YOU
from hockey.ui.app import App
from hockey.ui.art.faces import PORTRAIT
from hockey.ui.art.font import CELL, CENTRE, clipped, short_name, write
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.page import INSIDE, SHEET, Page
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.scouting import Scouting, draw_portrait
from hockey.ui.widgets.boxes import box

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
TERMS = "The same cards and opponent for everyone today. You get one try."
WEEK = Rect(INSIDE.left, 54, INSIDE.width, 76)
TODAY = Rect(SHEET.left + 4, 138, SHEET.width - 8, 44)


def copy_line(app: App, line: str) -> None:
    if clipboard.copy(line):
        app.tell("Copied. Paste it to a friend.")
    else:
        app.warn("There is no clipboard here, so the line must be copied by hand.")


class DailyPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read()

    def update(self, seconds: float) -> bool:
        if turned := date.today() != [*self._week][-1].day:
            self._read()
            self.announce()
        return turned

    def _read(self) -> None:
        app = self.app
        autosave, self._person = app.session.autosave, app.session.person
        days = (Daily(date.today() - timedelta(back)) for back in reversed(range(len(WEEKDAYS))))
        self._week = {daily: daily.game_of(self._person, autosave.results) for daily in days}
        unfinished = {game.event for game in app.session.unfinished()}
        self._waiting = [day for day in self._week if day.tag in unfinished]
        # A game begun before midnight comes first.
        self._daily = daily = next(
            (d for d in self._waiting if not self._week[d]), [*self._week][-1]
        )
        game = self._week[daily]
        self._line = daily.line(game) if game else ""
        self._lineup = one_on_one(RULES_OF_THE_DAY, self._person, daily.opponent)
        heading = f"{daily.day}: {daily.opponent.capitalize()}, under the 1987 rules."
        self._scouting = Scouting(app, self._lineup, heading)

    @property
    def title(self) -> str:
        return f"Deal of the day: {short_name(self._person.name, 12)}"

    def actions(self) -> Sequence[Action]:
        if self._line:
            return [Action("Copy the result", partial(copy_line, self.app, self._line), "c")]
        daily = self._daily
        play = partial(enter, self.app, daily.tag, self._lineup, daily.deal)
        return [Action("Go on with the game" if daily in self._waiting else "Play", play, "enter")]

    def handle(self, event: Input) -> bool:
        return super().handle(Key("c") if event == Key("copy") else event)

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, "DEAL OF THE DAY", (INSIDE.centerx, INSIDE.top + 2), YELLOW, CENTRE, (3, 2))
        write(canvas, TERMS, (INSIDE.centerx, INSIDE.top + 23), WHITE, CENTRE)
        width = WEEK.width // len(self._week)
        for place, daily in enumerate(self._week):
            area = Rect(WEEK.left + place * width + 3, WEEK.top, width - 4, WEEK.height)
            self._draw_day(canvas, daily, area)
        if not self._line:
            self._scouting.draw(canvas, TODAY)
            return
        box(canvas, TODAY, DESK)
        line = clipped(self._line, TODAY.width // CELL - 1)
        write(canvas, line, (TODAY.centerx, TODAY.top + 10), YELLOW, CENTRE)
        write(canvas, self._tomorrow(), (TODAY.centerx, TODAY.top + 26), WHITE, CENTRE)

    def spoken(self) -> str:
        today = f"{self._line}. {self._tomorrow()}" if self._line else self._scouting.spoken()
        played = (daily for daily, game in self._week.items() if game)
        week = " ".join(f"{WEEKDAYS[d.day.weekday()]}: {' '.join(self._went(d))}." for d in played)
        return f"Deal of the day. {TERMS} {today} {week} {self.buttons.spoken()}"

    def _tomorrow(self) -> str:
        return f"Tomorrow: {self._daily.next.opponent.capitalize()}."

    def _went(self, daily: Daily) -> tuple[str, str]:
        if not (game := self._week[daily]):
            return "To play" if daily == self._daily else "-", ""
        result = daily.result(game)
        score = "{}-{}".format(*result.goals) if result.gave_up is None else "gave up"
        return "Won" if result.winner == YOU else "Lost", score

    def _draw_day(self, canvas: Surface, daily: Daily, area: Rect) -> None:
        box(canvas, area, DESK, YELLOW if daily == self._daily else None)
        name = "Today" if daily.day == date.today() else WEEKDAYS[daily.day.weekday()][:3]
        write(canvas, name, (area.centerx, area.top + 3), FROST, CENTRE)
        mood = Mood.CALM
        if game := self._week[daily]:
            mood = Mood.SORE if daily.result(game).winner == YOU else Mood.GLEEFUL
        draw_portrait(
            canvas, daily.opponent, mood, (area.centerx - PORTRAIT[0] // 2, area.top + 13)
        )
        for row, words in enumerate(self._went(daily)):
            write(canvas, words, (area.centerx, area.top + 55 + 10 * row), WHITE, CENTRE)

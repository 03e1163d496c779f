"""The STATS screen: its tabs, and the choice of whose games they show."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from math import inf
from typing import Any

from pygame import Surface

from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.resources import data_dir
from hockey.stats.export import save_csv
from hockey.stats.history import people_of
from hockey.stats.summaries import Summary
from hockey.stats.wording import team_name
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, RIGHT, clipped, write, write_lines
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import FROST, WHITE
from hockey.ui.core.scene import Action
from hockey.ui.screens.coach.habits import habits_scene
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.screens.stats import figures
from hockey.ui.screens.stats.cabinet import Cabinet
from hockey.ui.screens.stats.games import GameList
from hockey.ui.screens.stats.head_to_head import HeadToHeadList
from hockey.ui.screens.stats.sheet import Sheet, StillSheet
from hockey.ui.widgets.fields import Choice

READING = "Reading SCORES…"
NO_GAMES = 'No games yet. "Enjoy the tie. It is the best you will do."'
NONE_FIT = "No games fit. Change the player, the opponent or the rules, below."
LOOK_AGAIN_SECONDS = 2
LABEL_LETTERS = 13


class Tab(Enum):
    SCORE = "Score"
    DETAILS = "Details"
    TABLES = "Tables"
    HEAD_TO_HEAD = "Head to head"
    COACH = "Coach"
    GAMES = "Games"
    FEATS = "Feats"


_STILL = {
    Tab.SCORE: (figures.draw_score, figures.say_score),
    Tab.DETAILS: (figures.draw_details, figures.say_details),
    Tab.TABLES: (figures.draw_tables, figures.say_tables),
    Tab.COACH: (figures.draw_coaching, figures.say_coaching),
}


class Stats(Page):
    title = "STATS: the eternal running score"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._history = app.session.history()
        self._tab, self._chosen, self._waited = Tab.SCORE, EVERY_GAME, 0.0
        self._seatings: list[tuple[Seat, ...]] = []
        self._summary: Summary | None = None
        self._reviews = 0
        # What is shown while there is no sheet.
        self._message = READING
        self._sheet: Sheet | None = None
        app.jobs.start(self._read, self._begin, self._fail)

    def actions(self) -> Sequence[Action]:
        if not self._seatings:
            return ()
        # A feat is a person's own, whoever it was done against.
        narrows = self._tab is not Tab.FEATS
        return [
            self._filter("player", "p", "Everyone", self._people()),
            self._filter("opponent", "o", "Any opponent", self._opponents(self._chosen), narrows),
            self._filter(
                "rules", "u", "Any rules", {n: r.title for n, r in RULES.items()}, narrows
            ),
            Action("Save CSV", self._save, "e"),
        ]

    def handle(self, event: Input) -> bool:
        on_tabs = isinstance(event, Click) and self._tabs.area.collidepoint(event.at)
        if on_tabs or (isinstance(event, Key) and event.name in ("left", "right")):
            return self._tabs.handle(event)
        return bool(self._sheet and self._sheet.handle(event)) or super().handle(event)

    def update(self, seconds: float) -> bool:
        """The coach's sheet fills in as soon as there is a review to show."""
        if self._tab is Tab.COACH and self._sheet and self._summary:
            self._waited += 0 if self._summary.details.reviews else seconds
            if self._waited >= LOOK_AGAIN_SECONDS:
                self._waited = -inf  # Until the answer comes.
                self.app.jobs.start(self._history.reviews, self._count_reviews, self._fail)
        return False

    def draw_sheet(self, canvas: Surface) -> None:
        self._tabs.draw(canvas, focused=True)
        write(canvas, "◀▶ turn", (INSIDE.right, INSIDE.top + 2), FROST, RIGHT)
        if self._sheet:
            self._sheet.draw(canvas)
        else:
            write_lines(canvas, self._message, INSIDE.inflate(0, -140).move(0, 4), WHITE, CENTRE)

    def spoken(self) -> str:
        return f"{self._tab.value}. {self._figures()} Left and right: tabs. {self.buttons.spoken()}"

    @property
    def _tabs(self) -> Choice:
        return Choice("Tab", "", INSIDE, {tab: tab.value for tab in Tab}, self._tab, self._turn_to)

    def _figures(self) -> str:
        return self._sheet.spoken() if self._sheet else self._message

    def _people(self) -> dict[str, str]:
        return {name: name for name in people_of(self._seatings)}

    def _opponents(self, chosen: Filter) -> dict[str, str]:
        faced = {
            comparable(seat.name): seat
            for seats in self._seatings
            for seat in seats
            if Filter(player=chosen.player, opponent=seat.name).side(seats) is not None
        }
        return {seat.name: f"v {team_name([seat])}" for _, seat in sorted(faced.items())}

    def _filter(
        self, part: str, key: str, unset: str, labels: dict[str, str], enabled: bool = True
    ) -> Action:
        """A button that shows one part of the filter, and steps it on to its next value."""
        options, value = dict([(None, unset), *labels.items()]), getattr(self._chosen, part)
        after = [*options, None][[*options].index(value) + 1]
        # Each keeps its width, so that it stays under the pointer from one click to the next.
        label = clipped(options[value], LABEL_LETTERS).ljust(LABEL_LETTERS)
        return Action(label, partial(self._choose, part, after, options[after]), key, enabled)

    def _choose(self, part: str, value: Any, label: str) -> None:
        chosen = self._chosen._replace(**{part: value})
        if chosen.opponent not in self._opponents(chosen):
            chosen = chosen._replace(opponent=None)
        self._chosen = chosen
        self.app.narrate(label, at_once=True)
        self._summarise()

    def _read(self) -> tuple[Summary, list[tuple[Seat, ...]], int]:
        reviews = self._history.reviews()
        return self._history.summary(), self._history.seatings(), reviews

    def _begin(self, found: tuple[Summary, list[tuple[Seat, ...]], int]) -> None:
        summary, self._seatings, self._reviews = found
        if self._seatings:
            self.app.session.review_later()
        self._show(summary)

    def _summarise(self) -> None:
        chosen = self._chosen

        def job() -> Summary | None:
            """A choice that was stepped past is not worth reading for."""
            return self._history.summary(chosen, examine=False) if chosen is self._chosen else None

        self.app.jobs.start(job, self._show, self._fail)

    def _count_reviews(self, reviews: int) -> None:
        """A summary reads every game, so it waits until there is a new review."""
        self._waited = 0
        if reviews != self._reviews:
            self._reviews = reviews
            self._summarise()

    def _show(self, summary: Summary | None) -> None:
        if summary and summary.chosen == self._chosen:
            self._summary = summary
            self._message = NONE_FIT if self._seatings else NO_GAMES
            self._sheet = self._sheet_for(summary)
            self._say(at_once=False)

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        self._sheet = self._sheet_for(self._summary) if self._summary else None
        self._say(at_once=True)

    def _sheet_for(self, summary: Summary) -> Sheet | None:
        if self._tab is Tab.FEATS:
            return Cabinet(self.app, self._history, summary.chosen.player)
        if not summary.head_to_head:
            return None
        if self._tab is Tab.HEAD_TO_HEAD:
            return HeadToHeadList(self.app, summary.head_to_head)
        if self._tab is Tab.GAMES:
            games = sum(row.tally.games for row in summary.head_to_head)
            return GameList(self.app, self._history, summary.chosen, games)
        habits = [Action("Habits & rating", self._open_habits, "b")]
        return StillSheet(summary, *_STILL[self._tab], habits if self._tab is Tab.COACH else ())

    def _open_habits(self) -> None:
        self.app.nav.open(habits_scene(self.app, self._chosen.player))

    def _say(self, at_once: bool) -> None:
        if self.app.nav.top is self:
            self.app.narrate(f"{self._tab.value}. {self._figures()}", at_once)

    def _save(self) -> None:
        chosen = self._chosen
        self.app.jobs.start(
            lambda: save_csv(self._history.games(chosen), data_dir()),
            lambda path: self.app.tell(f"Saved as {path}"),
        )

    def _fail(self, message: str) -> None:
        self._message, self._sheet = f"STATS cannot be shown: {message}", None
        self._say(at_once=True)

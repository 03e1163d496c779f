"""STATS inside the game: the same summaries as in the terminal, on tabs, with charts."""

from collections.abc import Sequence
from functools import partial
from math import inf

from pygame import Rect, Surface

from hockey.stats.history import History
from hockey.stats.summaries import Summary
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, write_lines
from hockey.ui.core.inputs import Click, Input
from hockey.ui.core.palette import WHITE
from hockey.ui.core.scene import Action
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.screens.stats import sheets
from hockey.ui.screens.stats.games import GameList
from hockey.ui.widgets.fields import HEIGHT, Choice

GAMES, COACH = "Games", "Coach"
SHEETS = {
    "Score": (sheets.draw_score, sheets.say_score),
    "Details": (sheets.draw_details, sheets.say_details),
    "Tables": (sheets.draw_tables, sheets.say_tables),
    COACH: (sheets.draw_coaching, sheets.say_coaching),
}
TABS = (*SHEETS, GAMES)
BODY = Rect(INSIDE.left, INSIDE.top + HEIGHT + 4, INSIDE.width, INSIDE.height - HEIGHT - 4)
NO_GAMES = 'No games yet. "Enjoy the tie. It is the best you will do."'
LOOK_AGAIN_SECONDS = 2


class Stats(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._history = history = History(
            self.app.session.autosave.path, self.app.session.autosave.tell
        )
        self._tab, self._waited = TABS[0], 0.0
        self._message = "Reading SCORES…"
        self._summary: Summary | None = None
        self._games = GameList(app, history, BODY)
        self.app.worker.start(history.summary, self._show, self._fail)
        self._review_later = app.session.review_later

    @property
    def title(self) -> str:
        return "STATS: the eternal running score"

    def actions(self) -> Sequence[Action]:
        if not self._summary:
            return ()
        here = TABS.index(self._tab)
        beside = {"left": TABS[here - 1], "right": TABS[(here + 1) % len(TABS)]}
        turn = [Action(tab, partial(self._turn_to, tab), key) for key, tab in beside.items()]
        return [*turn, *self._games.actions()] if self._tab == GAMES else turn

    def handle(self, event: Input) -> bool:
        if self._summary and isinstance(event, Click) and self._tabs.area.collidepoint(event.at):
            return self._tabs.handle(event)
        return (self._tab == GAMES and self._games.handle(event)) or super().handle(event)

    def update(self, seconds: float) -> bool:
        """The coach's sheet fills in as soon as there is a review to show."""
        if self._tab == COACH and self._summary and not self._summary.details.coaching:
            self._waited += seconds
            if self._waited >= LOOK_AGAIN_SECONDS:
                self._waited = -inf  # Until the answer comes.
                self.app.worker.start(self._look_again, self._refresh, self._fail)
        return False

    def draw_sheet(self, canvas: Surface) -> None:
        if not self._summary:
            write_lines(canvas, self._message, INSIDE.inflate(0, -140), WHITE, CENTRE)
            return
        self._tabs.draw(canvas, focused=True)
        if self._tab == GAMES:
            self._games.draw(canvas)
        else:
            SHEETS[self._tab][0](canvas, BODY, self._summary)

    def spoken(self) -> str:
        if not self._summary:
            return self._message
        said = self._games.spoken() if self._tab == GAMES else SHEETS[self._tab][1](self._summary)
        return f"{self._tab}. {said}"

    @property
    def _tabs(self) -> Choice:
        names = {name: name for name in TABS}
        return Choice("Page", "", INSIDE, names, self._tab, self._turn_to)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.announce()

    def _show(self, summary: Summary) -> None:
        if games := summary.total.tally.games:
            self._summary = summary
            self._games.open(games)
            self._review_later()
        self._message = NO_GAMES
        self.announce()

    def _look_again(self) -> Summary | None:
        """A summary reads every game, so it waits until there is a review."""
        return self._history.summary() if self._history.has_reviews() else None

    def _refresh(self, summary: Summary | None) -> None:
        self._waited = 0
        if summary and summary.details.coaching:
            self._summary = summary
            self.announce()

    def _fail(self, message: str) -> None:
        self._message = f"STATS cannot be shown: {message}"
        self.announce()

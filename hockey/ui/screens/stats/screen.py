"""The STATS screen: its tabs, and the choice of whose games they show."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from hockey.coach import EVALUATOR
from hockey.coach.stored import Growth, growth_of
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.resources import data_dir
from hockey.stats.export import save_csv
from hockey.stats.history import History, people_of
from hockey.stats.summaries import Summary
from hockey.stats.wording import team_name
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.font import clipped
from hockey.ui.core.palette import FROST
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading, Message
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Choice, Column, Cursor, Part, Row, Text
from hockey.ui.screens.coach.habits import habits_scene
from hockey.ui.screens.stats import figures
from hockey.ui.screens.stats.cabinet import Cabinet
from hockey.ui.screens.stats.games import GameList
from hockey.ui.screens.stats.head_to_head import head_to_head
from hockey.ui.screens.stats.trips import TripLog

NO_GAMES = 'No games yet. "Enjoy the tie. It is the best you will do."'
APART = "The games of a Road Trip are not counted here. They are under Trips."
NONE_FIT = "No games fit. Change the player, the opponent or the rules, below."
LOOK_AGAIN_SECONDS = 1
# After so many looks with no new review, the rest are taken to be games that cannot have one.
PATIENCE = 8
LABEL_LETTERS = 13


class Tab(Enum):
    SCORE = "Score"
    DETAILS = "Details"
    HEAD_TO_HEAD = "Head to head"
    COACH = "Coach"
    GAMES = "Games"
    FEATS = "Feats"
    TRIPS = "Trips"


class Totals(NamedTuple):
    unreviewed: int
    summary: Summary
    growth: Growth | None
    seatings: Sequence[tuple[Seat, ...]]


def read_totals(history: History, chosen: Filter, examine: bool = False) -> Totals:
    unreviewed, summary = (
        history.count_unreviewed(EVALUATOR),
        history.summary(chosen, examine=examine),
    )
    return Totals(unreviewed, summary, growth_of(history, chosen), history.seatings())


def stats_scene(app: App) -> Scene:
    history = app.session.history()

    read = partial(read_totals, history, EVERY_GAME, examine=True)
    return Loading(app, "Reading SCORES…", read, partial(Stats, app, history))


class Stats(Page):
    title = "STATS: the eternal running score"

    def __init__(self, app: App, history: History, totals: Totals) -> None:
        super().__init__(app)
        self._history, self._seatings = history, totals.seatings
        self._backlog = self._unreviewed = totals.unreviewed
        self._idle_looks = 0
        self._tab, self._chosen, self._waited = Tab.SCORE, totals.summary.chosen, 0.0
        self._show(totals)
        if self._seatings:
            app.session.review_later()

    def body(self) -> Part:
        labels = {tab: tab.value for tab in Tab}
        tabs = Choice("Tab", labels, self._tab, self._turn_to, anywhere=True)
        turn = Text("◀▶ turn", FROST, said="Left and right turn the tabs")
        return Column(Row(tabs.grow(), turn), self._sheet().grow(), gap=3)

    def actions(self) -> Sequence[Action]:
        if not self._seatings:
            return ()
        people = {name: name for name in people_of(self._seatings)}
        rules = {name: each.title for name, each in RULES.items()}
        # A feat or a trip is a person's own, whoever it was against.
        narrows = self._tab not in (Tab.FEATS, Tab.TRIPS)
        return [
            self._filter("player", "p", "Everyone", people),
            self._filter("opponent", "o", "Any opponent", self._opponents(self._chosen), narrows),
            self._filter("rules", "u", "Any rules", rules, narrows),
            Action("Save CSV", self._save, "e"),
        ]

    def update(self, seconds: float) -> bool:
        """A tab reads what only it needs. The reviews are counted until all are made."""
        if self._tab is Tab.GAMES:
            self._games.fetch()
        elif self._tab is Tab.FEATS:
            self._cabinet.fetch()
        elif self._tab is Tab.TRIPS:
            self._trips.fetch()
        if self._unreviewed and self._tab in (Tab.COACH, Tab.GAMES):
            self._waited += seconds
            if self._waited >= LOOK_AGAIN_SECONDS:
                self._waited = 0
                count = partial(self._history.count_unreviewed, EVALUATOR)
                self.jobs.start(count, self._count_reviews, self._fail)
        return False

    def _sheet(self) -> Part:
        summary, habits = self._summary, Action("Habits & rating", self._open_habits, "b")
        match self._tab:
            case Tab.FEATS:
                return self._cabinet.parts()
            case Tab.GAMES if self._games.places:
                return self._games.parts()
            case Tab.TRIPS:
                return self._trips.parts()
            case _ if not self._seatings:
                return Column(Text(NO_GAMES, align=CENTRE), Text(APART, FROST, CENTRE), gap=6)
            case _ if not summary.total.tally.games:
                return Text(NONE_FIT, align=CENTRE)
            case _ if not summary.head_to_head:
                return figures.only_short(summary)
            case Tab.SCORE:
                return figures.score(summary)
            case Tab.DETAILS:
                return figures.details(summary.details)
            case Tab.HEAD_TO_HEAD:
                return head_to_head(self._rivals, summary.head_to_head)
            case Tab.COACH if self._unreviewed and self._idle_looks < PATIENCE:
                done = max(0, 1 - self._unreviewed / max(1, self._backlog))
                return figures.catching_up(done, habits)
            case _:
                return figures.coaching(summary.details, self._growth, habits)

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
        return Action(label, partial(self._choose, part, after), key, enabled)

    def _choose(self, part: str, value: Any) -> None:
        chosen = self._chosen._replace(**{part: value})
        if chosen.opponent not in self._opponents(chosen):
            chosen = chosen._replace(opponent=None)
        self._chosen = chosen
        self._summarise()

    def _summarise(self) -> None:
        self.jobs.start(partial(read_totals, self._history, self._chosen), self._show, self._fail)

    def _count_reviews(self, unreviewed: int) -> None:
        """A summary reads every game, so it waits until the reviews have stopped coming."""
        self._idle_looks = self._idle_looks + 1 if unreviewed == self._unreviewed else 0
        if not self._idle_looks:
            self._games.refresh()
        if not unreviewed or self._idle_looks == PATIENCE:
            self.jobs.start(
                partial(read_totals, self._history, self._chosen), self._renew, self._fail
            )
        else:
            self._unreviewed = unreviewed

    def _renew(self, totals: Totals) -> None:
        self._unreviewed, self._summary, self._growth, _ = totals

    def _show(self, totals: Totals) -> None:
        self._renew(totals)
        summary, self._rivals = totals.summary, Cursor()
        self._games = GameList(self, self._history, summary)
        self._cabinet = Cabinet(self, self._history, summary.chosen.player)
        session, name = self.app.session, summary.chosen.player
        chosen = session.autosave.roster.people.called(name) if name else None
        self._trips = TripLog(self, chosen or session.person)

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab

    def _open_habits(self) -> None:
        self.app.nav.open(habits_scene(self.app, self._chosen.player))

    def _save(self) -> None:
        """It is saved even if the screen is left at once."""
        chosen = self._chosen
        self.app.jobs.start(
            lambda: save_csv(self._history.games(chosen), data_dir()),
            lambda path: self.app.tell(f"Saved as {path}"),
        )

    def _fail(self, why: str) -> None:
        self.app.nav.replace(Message(self.app, f"STATS cannot be shown: {why}"))

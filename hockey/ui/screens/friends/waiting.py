"""Play a friend: the games that are waiting, and the ways to begin another."""

from collections.abc import Sequence
from functools import partial

from hockey.engine.errors import HockeyError
from hockey.engine.rules import period_name
from hockey.remote.link import HOW_TO_INSTALL, installed
from hockey.remote.saved import SavedEnd
from hockey.ui.app import App
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Cursor, Part, Row, Rows, Text
from hockey.ui.screens.friends.time_out import ending_dialog
from hockey.ui.screens.friends.visit import current, go_on, waiting_games
from hockey.ui.screens.friends.wording import friends_of
from hockey.ui.screens.headings import between_skaters

ABOUT = (
    "One of you chooses Invite, and reads out a code. The other chooses Join, and types it. "
    "There is no account to make, and nothing to set on a router."
)
NONE_WAITING = "A game that is interrupted waits here, tonight or next week."
ELSEWHERE = "That game is open in another window, or has ended there."


def friends_page(app: App) -> Scene:
    fetch = partial(waiting_games, app, app.session.person)
    return Loading(app, "Looking for waiting games…", fetch, partial(Friends, app))


class Friends(Page):
    title = "Play a friend"

    def __init__(self, app: App, games: list[SavedEnd]) -> None:
        super().__init__(app)
        self._games, self._cursor = games, Cursor()

    def body(self) -> Part:
        about, ink = (ABOUT, WHITE) if installed() else (HOW_TO_INSTALL, YELLOW)
        games = Column(
            Text(f"Waiting games: {len(self._games)}", FROST),
            Rows(self._cursor, self._games, _described, self._go_on, height=13),
            gap=3,
        )
        return Column(
            Box(between_skaters(self.title), said=""),
            Box(Text(about, ink, CENTRE), pad=(32, 0)),
            (games if self._games else Text(NONE_WAITING, FROST, CENTRE)).grow(),
            gap=6,
        )

    def actions(self) -> Sequence[Action]:
        go, ready, games = self.app.nav.go, installed(), self._games
        waiting = [
            Action("Go on", lambda: self._go_on(self._cursor.of(games)), "enter"),
            Action("Give up", lambda: self._ask_to_end(self._cursor.of(games)), "x"),
        ]
        return [
            *(waiting if games else ()),
            Action("Invite", partial(go, Place.INVITE), "e" if games else "enter", ready),
            Action("Join", partial(go, Place.JOIN), "j", ready),
            Action("Challenges", partial(go, Place.CHALLENGES), "c"),
        ]

    def _go_on(self, saved: SavedEnd) -> None:
        try:
            if not go_on(self.app, saved):
                self.app.tell(ELSEWHERE)
        except HockeyError as error:
            self.app.warn(str(error))

    def _ask_to_end(self, saved: SavedEnd) -> None:
        end = partial(self._end, saved)
        self.app.nav.open(ending_dialog(self.app, friends_of(saved.status), end))

    def _end(self, saved: SavedEnd) -> None:
        app = self.app
        if (visit := current(app)) and visit.party.saved.key == saved.key:
            visit.end_for_good()
            app.nav.go(Place.FRIEND)
        elif saved.claim():
            saved.remove()
            saved.release()
            self._games.remove(saved)
        else:
            app.tell(ELSEWHERE)


def _described(saved: SavedEnd) -> Part:
    state = "Not dealt yet"
    if view := saved.view:
        stage = "to be confirmed" if saved.over else period_name(view.period)
        state = "{}, {}-{}, {}".format(view.rules.title, *view.score, stage)
    return Row(Text(f"With {friends_of(saved.status)}", clip=True).grow(), state)

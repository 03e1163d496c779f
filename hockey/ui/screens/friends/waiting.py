"""Play a friend: the games that are waiting, and the ways to begin another."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.engine.errors import HockeyError
from hockey.engine.rules import period_name
from hockey.remote.link import HOW_TO_INSTALL, installed
from hockey.remote.saved import SavedEnd
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, RIGHT, clipped, write, write_lines
from hockey.ui.art.sprites import sprite
from hockey.ui.core.inputs import Click, Input, Key, stepped
from hockey.ui.core.palette import BLACK, DESK, FROST, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.friends.time_out import ending_dialog
from hockey.ui.screens.friends.visit import current, go_on, waiting_games
from hockey.ui.screens.friends.wording import friends_of
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.widgets.boxes import box

ABOUT = (
    "One of you chooses Invite, and reads out a code. The other chooses Join, and types it. "
    "There is no account to make, and nothing to set on a router."
)
NONE_WAITING = "A game that is interrupted waits here, tonight or next week."
ROWS, ROW = 6, 13
FIRST = Rect(INSIDE.left, INSIDE.top + 82, INSIDE.width, ROW - 1)


class Friends(Page):
    title = "Play a friend"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = waiting_games(app)
        self._chosen = 0

    def actions(self) -> Sequence[Action]:
        go, ready = self.app.nav.go, installed()
        waiting = [Action("Go on", self._go_on, "enter"), Action("Give up", self._ask_to_end, "x")]
        return [
            *(waiting if self._games else ()),
            Action("Invite", partial(go, Place.INVITE), "e" if self._games else "enter", ready),
            Action("Join", partial(go, Place.JOIN), "j", ready),
        ]

    def handle(self, event: Input) -> bool:
        match event:
            case Key("up" | "down" as arrow) if self._games:
                self._chosen = stepped(self._chosen, arrow, len(self._games))
            case Click(at) if hit := [n for n, row in self._rows() if row.collidepoint(at)]:
                self._chosen = hit[0]
            case _:
                return super().handle(event)
        self.app.narrate(self._told, at_once=True)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, "PLAY A FRIEND", (INSIDE.centerx, INSIDE.top + 8), YELLOW, CENTRE, (4, 2))
        for side, x in enumerate((INSIDE.left + 24, INSIDE.right - 72)):
            canvas.blit(sprite("skater", SIDES[side], mirrored=bool(side)), (x, INSIDE.top + 5))
        about = Rect(INSIDE.left + 32, INSIDE.top + 35, INSIDE.width - 64, 27)
        write_lines(canvas, self._about, about, WHITE if installed() else YELLOW, CENTRE)
        if not self._games:
            write(canvas, NONE_WAITING, FIRST.move(0, ROW).midtop, FROST, CENTRE)
            return
        write(canvas, f"Waiting games: {len(self._games)}", (FIRST.left, FIRST.top - 11), FROST)
        for number, row in self._rows():
            chosen, (who, state) = number == self._chosen, _described(self._games[number])
            box(canvas, row, YELLOW if chosen else DESK)
            ink, text = BLACK if chosen else WHITE, f"{'▶' if chosen else ' '} {who}"
            room = row.width // CELL - len(state) - 3
            write(canvas, clipped(text, room), row.move(4, 2).topleft, ink)
            write(canvas, state, row.move(-8, 2).topright, ink, RIGHT)

    def spoken(self) -> str:
        return f"Play a friend. {self._told or self._about} {self.buttons.spoken()}"

    @property
    def _about(self) -> str:
        return ABOUT if installed() else HOW_TO_INSTALL

    @property
    def _told(self) -> str:
        if not self._games:
            return ""
        who, state = _described(self._games[self._chosen])
        return f"Waiting game {self._chosen + 1} of {len(self._games)}: {who}. {state}."

    def _rows(self) -> list[tuple[int, Rect]]:
        """The chosen row is never the last on show, so that the mouse alone can reach them all."""
        first = max(0, min(self._chosen - ROWS // 2, len(self._games) - ROWS))
        shown = range(first, len(self._games))[:ROWS]
        return [(number, FIRST.move(0, (number - first) * ROW)) for number in shown]

    def _go_on(self) -> None:
        try:
            if not go_on(self.app, self._games[self._chosen]):
                self.app.tell("That game is open in another window, or has ended there.")
        except HockeyError as error:
            self.app.warn(str(error))

    def _ask_to_end(self) -> None:
        saved = self._games[self._chosen]
        self.app.nav.open(ending_dialog(self.app, friends_of(saved.end), partial(self._end, saved)))

    def _end(self, saved: SavedEnd) -> None:
        app = self.app
        if (visit := current(app)) and visit.party.saved.key == saved.key:
            visit.end_for_good()
            app.nav.go(Place.FRIEND)
        elif saved.claim():
            saved.remove()
            saved.release()
            self._games, self._chosen = waiting_games(app), 0
        else:
            app.tell("That game is open in another window, or has ended there.")


def _described(saved: SavedEnd) -> tuple[str, str]:
    end, seat_log = saved.end, saved.end.seat_log
    who = f"With {friends_of(end)}"
    if not seat_log:
        return who, "Not dealt yet"
    stage = "to be confirmed" if seat_log.over else period_name(seat_log.view.period)
    return who, "{}, {}-{}, {}".format(end.rules.title, *seat_log.view.score, stage)

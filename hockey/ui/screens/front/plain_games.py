"""The 1987 game, and two people at one screen. Neither changes anyone's usual game."""

from collections.abc import Sequence

from hockey.engine.errors import HockeyError
from hockey.engine.rules import AMIGA
from hockey.names import fits, valid_name
from hockey.stats.wording import tally_text
from hockey.storage.people import Person
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Column, Cursor, Part, Row, Rows, Text, TextField, form
from hockey.ui.screens import exhibition
from hockey.ui.screens.headings import heading
from hockey.ui.screens.season.entering import one_on_one
from hockey.ui.session.lineup import Lineup

GUEST, NEW = "Player 2", "Someone new"
ABOUT = "You share the screen, and hand it over between turns."


def play_1987(app: App) -> None:
    _play(app, one_on_one(AMIGA.name, app.session.person, "amiga"))


def _play(app: App, lineup: Lineup) -> None:
    """If this is the game in play, it goes on. Any other waits."""
    session, live = app.session, app.session.live
    plain = live and not live.event and session.under_way
    if live and plain and (live.game.rules, live.seats) == (lineup.rules, lineup.seats):
        app.nav.go(Place.TABLE)
        return
    if plain:
        session.set_aside()
    exhibition.start(app, lineup)
    if plain:
        app.tell("Your other game is saved. After this one, it is on the front page.")


class TwoPlayers(Page):
    title = "Two players"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._here, self._cursor = app.session.person, Cursor()
        self._others = [each for each in app.session.household.people if each != self._here]
        self._name = self._fault = ""

    def body(self) -> Part:
        question = Text(f"{short_name(self._here.name, 20)} against whom?", YELLOW, CENTRE)
        name = TextField(NEW, self._name, self._type, blank=GUEST, allows=fits, letters=36)
        rows = Rows(self._cursor, self._others, self._line, self._face, menu=True)
        note = Text(self._fault or ABOUT, YELLOW if self._fault else FROST, CENTRE)
        return Column(
            heading(self.title),
            question,
            rows if self._others else None,
            form(name),
            note,
            gap=6,
            align=0.4,
        )

    def actions(self) -> Sequence[Action]:
        return [Action("Play", self._start, "enter")]

    def _line(self, other: Person) -> Part:
        record = self.app.session.autosave.results.between((self._here.seat, other.seat)).versus
        met = f"Your record: {tally_text(record)}" if record.games else "You have never met"
        return Row(Text(other.name, clip=True).grow(), Text(met, FROST))

    def _type(self, name: str) -> None:
        self._name, self._fault = name, ""

    def _start(self) -> None:
        if self._others and not self._name and self.focus != NEW:
            self._face(self._cursor.of(self._others))
            return
        try:
            name = valid_name(self._name.strip() or GUEST)
        except HockeyError:
            self._fault = "A name needs at least one letter."
        else:
            self._face(self.app.session.household.seatable(name))

    def _face(self, other: Person) -> None:
        if other == self._here:
            self._fault = "That is you. Give the other player's name."
            return
        usual = self.app.session.household.lineup.rules
        _play(self.app, Lineup(usual if usual.seats == 2 else AMIGA, (self._here.seat, other.seat)))

"""The two questions for someone new: their name, and whether they know the game."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from hockey.names import fits
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.storage.people import NAMELESS
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.faces import face
from hockey.ui.core.palette import DESK, FROST, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Choice,
    Column,
    Part,
    Picture,
    Row,
    Space,
    Text,
    TextField,
    form,
)
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.front.marquee import marquee

GENTLE, ORIGINAL = "rookie", "amiga"
GREETING = "Welcome to the rink. Two questions, and Enter skips them both."


class Knows(Enum):
    NO = auto()
    WANTS_A_LESSON = auto()
    YES = auto()


LABELS = {
    Knows.NO: "No, deal me in",
    Knows.WANTS_A_LESSON: "No, teach me (2 min)",
    Knows.YES: "Yes",
}
PROMISES = {
    Knows.NO: "Match the last card for a pass, and match the next for a goal. You start against "
    "Rookie, who is new here too, and tips explain the rest as it happens.",
    Knows.WANTS_A_LESSON: "A two-minute lesson that you play, with real cards. Then your first "
    "game, against Rookie, who is new here too.",
    Knows.YES: "Then the Amiga has been expecting you since 1987. Seven more machines are waiting "
    "under New game.",
}


class Welcome(Page):
    title = "Welcome"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name, self._knows = "", Knows.NO

    def body(self) -> Part:
        rename, answer = partial(setattr, self, "_name"), partial(setattr, self, "_knows")
        mood = Mood.SMUG if self._knows is Knows.YES else Mood.GLEEFUL
        opponent = Picture(face(PLAYERS[self._opponent].face, mood))
        return Column(
            marquee("Hockey"),
            Space(),
            Text(GREETING, YELLOW, CENTRE),
            form(
                TextField("Your name", self._name, rename, blank=NAMELESS, allows=fits, letters=36),
                Choice("Know the game?", LABELS, self._knows, answer, anywhere=True),
                gap=5,
            ),
            Box(Row(opponent, Text(PROMISES[self._knows]).grow()), DESK),
            Text("Type your name. ◀ and ▶ change the answer.", FROST, CENTRE),
            gap=5,
        )

    def actions(self) -> Sequence[Action]:
        return [Action("Start", self._start, "enter")]

    @property
    def _opponent(self) -> str:
        return ORIGINAL if self._knows is Knows.YES else GENTLE

    def _start(self) -> None:
        name = self._name.strip() if comparable(self._name) else NAMELESS
        offer_games_along(self.app, [name], partial(self._go_in, name))

    def _go_in(self, name: str) -> None:
        """A game that this person has in play is not abandoned unasked."""
        app = self.app
        app.session.hand_over(app.session.autosave.roster.named(name), self._opponent)
        if self._knows is not Knows.YES:
            app.remember(rules="amiga", tips_seen=())
        waits = self._knows is Knows.YES or app.session.resume()
        app.nav.go(Place.HOME if waits else Place.TABLE)
        if self._knows is Knows.WANTS_A_LESSON:
            app.nav.go(Place.FIRST_LESSON)

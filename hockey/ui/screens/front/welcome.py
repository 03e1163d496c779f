"""The two questions for someone new: their name, and whether they know the game."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pygame import Rect, Surface

from hockey.names import fits
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.storage.people import NAMELESS
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.faces import SIZE, face
from hockey.ui.art.font import CENTRE, write, write_lines
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.front.marquee import SKY, draw_marquee
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.fields import HEIGHT, Choice, TextField

GENTLE, ORIGINAL = "rookie", "amiga"
NAME = Rect(INSIDE.left + 144, 90, 300, HEIGHT)
KNOWS = Rect(NAME.left, 107, INSIDE.right - NAME.left, HEIGHT)
ABOUT = Rect(INSIDE.left, 126, INSIDE.width, 43)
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
    """What is typed always goes to the name, and the arrows always to the other question."""

    title = "Welcome"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name, self._knows = "", Knows.NO

    @property
    def fields(self) -> tuple[TextField, Choice]:
        rename, answer = partial(setattr, self, "_name"), partial(setattr, self, "_knows")
        return (
            TextField("Your name", "", NAME, self._name, NAMELESS, fits, rename),
            Choice("Know the game?", PROMISES[self._knows], KNOWS, LABELS, self._knows, answer),
        )

    def actions(self) -> Sequence[Action]:
        return [Action("Start", self._start, "enter")]

    def handle(self, event: Input) -> bool:
        name, knows = self.fields
        match event:
            case Key("up" | "down" as key):
                changed = knows.handle(Key("left" if key == "up" else "right"))
            case Key("left" | "right"):
                changed = knows.handle(event)
            case Click(at) if knows.area.collidepoint(at):
                changed = knows.handle(event)
            case _ if name.handle(event):
                changed = False
            case _:
                return super().handle(event)
        self.app.narrate(self.fields[changed].spoken(), at_once=True)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        draw_marquee(canvas)
        write(canvas, GREETING, (INSIDE.centerx, SKY.bottom + 7), YELLOW, CENTRE)
        for field in self.fields:
            write(canvas, field.label, (INSIDE.left + 8, field.area.top + 2), WHITE)
            field.draw(canvas, True)
        box(canvas, ABOUT, DESK)
        mood = Mood.SMUG if self._knows is Knows.YES else Mood.GLEEFUL
        canvas.blit(face(PLAYERS[self._opponent].face, mood), ABOUT.move(6, 2))
        text = Rect(ABOUT.left + SIZE[0] + 16, ABOUT.top + 8, ABOUT.width - SIZE[0] - 24, 30)
        write_lines(canvas, PROMISES[self._knows], text)
        advice = "Type your name   ◀▶ change the answer"
        write(canvas, advice, (INSIDE.centerx, ABOUT.bottom + 4), FROST, CENTRE)

    def spoken(self) -> str:
        keys = "Type your name. Left and right say whether you know the game. Enter starts."
        return f"Welcome to Hockey. {keys} {self.fields[1].spoken()}"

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

"""Asks how a name in Chinese characters is spelt, as the font has none of them."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.names import fits
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, MISSING, drawable, write, write_lines
from hockey.ui.core.palette import WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.page import INSIDE, FormPage
from hockey.ui.widgets.fields import HEIGHT, TextField

QUESTION = "How is your name spelt on the scoreboard?"
TEXT = Rect(INSIDE.left + 60, INSIDE.top + 50, INSIDE.width - 120, 30)
FIELD = Rect(INSIDE.centerx - 150, TEXT.bottom + 8, 300, HEIGHT)


class Spelling(FormPage):
    """It opens over the table of the game in play. `seat` tells people apart, if need be."""

    title = "Your name"

    def __init__(self, app: App, name: str, seat: int | None) -> None:
        super().__init__(app)
        self._name, self._spelling = name, ""
        whose = "your name" if seat is None else f"the name in seat {seat + 1}"
        self._why = (
            f"The scoreboard has no Chinese characters, and will not guess how {whose} is read. "
            "Type it in Latin letters. Your games stay under the name as you wrote it."
        )

    @property
    def fields(self) -> list[TextField]:
        def allows(text: str) -> bool:
            return fits(text) and MISSING not in drawable(text)

        change = partial(setattr, self, "_spelling")
        return [TextField("Spelling", "", FIELD, self._spelling, "", allows, change)]

    def actions(self) -> Sequence[Action]:
        return [Action("Play", self._accept, "enter")]

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, QUESTION, (INSIDE.centerx, INSIDE.top + 24), YELLOW, CENTRE, (1, 2))
        write_lines(canvas, self._why, TEXT, WHITE, CENTRE)
        self.fields[0].draw(canvas, True)

    def spoken(self) -> str:
        return f"{QUESTION} {self._why} {self.buttons.spoken()}"

    def _accept(self) -> None:
        app = self.app
        if spelling := self._spelling.strip():
            app.remember(spellings=(*app.settings.spellings, (self._name, spelling)))
            app.nav.go(Place.TABLE)
        else:
            app.nav.back()

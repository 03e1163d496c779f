"""Asks how a name in Chinese characters is spelt, as the font has none of them."""

from collections.abc import Sequence
from functools import partial

from hockey.names import fits
from hockey.ui.app import App
from hockey.ui.art.font import MISSING, drawable
from hockey.ui.core.palette import YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Column,
    Part,
    Row,
    Text,
    TextField,
)

QUESTION = "How is your name spelt on the scoreboard?"


class Spelling(Page):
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

    def body(self) -> Part:
        change = partial(setattr, self, "_spelling")
        field = TextField("Spelling", self._spelling, change, allows=_is_drawable, letters=36)
        return Column(
            Text(QUESTION, YELLOW, CENTRE, (1, 2)),
            Box(Text(self._why, align=CENTRE), pad=(60, 0)),
            Row(field, align=CENTRE),
            gap=10,
            align=0.4,
        )

    def actions(self) -> Sequence[Action]:
        return [Action("Play", self._accept, "enter")]

    def _accept(self) -> None:
        app = self.app
        if spelling := self._spelling.strip():
            app.remember(spellings=(*app.settings.spellings, (self._name, spelling)))
            app.nav.go(Place.TABLE)
        else:
            app.nav.back()


def _is_drawable(text: str) -> bool:
    return fits(text) and MISSING not in drawable(text)

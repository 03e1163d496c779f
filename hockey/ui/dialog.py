"""A question that must be answered before anything else can be done."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from hockey.ui.app import App
from hockey.ui.art.font import CELL
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import BLACK, DESK, HEIGHT, WIDTH, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.parts import CENTRE, At, Box, Button, Column, Part, Text, button_row
from hockey.ui.screen import Screen

COLUMNS = 58


class Overlay(Screen):
    """A box over the screen below. It keeps every key to itself, so that none acts behind it."""

    overlay = True
    width = (COLUMNS + 4) * CELL
    # From 0 at the top of the screen to 1 at its foot.
    down = 0.5
    # The part of the screen that it must keep to.
    room = Rect(0, 11, WIDTH, HEIGHT - 11)
    least_height = 0

    def body(self) -> Part:
        raise NotImplementedError

    def closing(self, action: Action) -> Action:
        """The same, once the box has gone."""
        return action._replace(run=partial(self._close, action))

    def parts(self) -> Part:
        room = self.room
        framed = Box(Box(self.body(), BLACK, YELLOW, pad=(2 * CELL, 4)), DESK, pad=(4, 2))
        height = max(framed.size(self.width + 8)[1], self.least_height)
        area = Rect(0, 0, self.width + 8, min(height, room.height))
        area.midtop = room.centerx, room.top + int((room.height - area.height) * self.down)
        return At(area, framed)

    def handle(self, event: Input) -> bool:
        # Esc with no answer of its own opens the menus, so there is always a way out.
        return super().handle(event) or event != Key("escape")

    def _close(self, action: Action) -> None:
        self.app.nav.back()
        action.run()


class Dialog(Overlay):
    """Enter takes the answer that is `lit`. With none lit, a stray Enter answers nothing."""

    def __init__(
        self,
        app: App,
        heading: str,
        text: str,
        answers: Sequence[Action],
        down: float = 0.5,
        lit: int | None = 0,
    ) -> None:
        super().__init__(app)
        self._heading, self._text, self._answers, self.down = heading, text, answers, down
        self.focus = None if lit is None else Button(answers[lit]).name

    def within(self, room: Rect) -> "Dialog":
        """It fills that part of the screen, and covers no other."""
        self.room, self.width, self.least_height = room, room.width - 8, room.height
        return self

    @property
    def kind(self) -> object:
        return self

    def body(self) -> Part:
        return Column(
            Text(self._heading, YELLOW, CENTRE),
            Text(self._text, align=CENTRE),
            button_row(map(self.closing, self._answers)),
            gap=4,
            align=CENTRE,
        )

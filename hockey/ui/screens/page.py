"""A full screen with a row of buttons along its foot, the last of which is the way out."""

from collections.abc import Sequence

from pygame import Rect, Surface

from hockey.ui.app import App
from hockey.ui.core.inputs import Input
from hockey.ui.core.palette import DESK, NAVY, WHITE, WIDTH
from hockey.ui.core.scene import Action, Scene
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import Buttons

SHEET = Rect(4, 12, WIDTH - 8, 172)
# What may be written on.
INSIDE = SHEET.inflate(-24, -8)
BUTTONS_TOP = 186


class Page(Scene):
    """A new screen is a subclass with `title`, `draw_sheet`, `spoken`, and perhaps `actions`."""

    notices_end = SHEET.bottom

    def __init__(self, app: App) -> None:
        self.app = app
        self._lit: int | None = None

    def actions(self) -> Sequence[Action]:
        return ()

    def draw_sheet(self, canvas: Surface) -> None:
        raise NotImplementedError

    @property
    def buttons(self) -> Buttons:
        back = Action("Back", self.app.nav.back, "escape")
        return Buttons.row([*self.actions(), back], BUTTONS_TOP, self._lit)

    def handle(self, event: Input) -> bool:
        buttons = self.buttons
        used = buttons.handle(event)
        self._lit = buttons.lit
        return used

    def draw(self, canvas: Surface) -> None:
        canvas.fill(DESK)
        box(canvas, SHEET, NAVY, WHITE)
        self.draw_sheet(canvas)
        self.buttons.draw(canvas)

    def announce(self) -> None:
        if self.app.nav.top is self:
            self.app.narrate(self.spoken(), at_once=True)

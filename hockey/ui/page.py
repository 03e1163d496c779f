"""The usual screen: a sheet, over a row of buttons of which the last is the way out."""

from collections.abc import Sequence

from pygame import Rect

from hockey.ui.core.palette import DESK, NAVY, WHITE, WIDTH
from hockey.ui.core.scene import Action
from hockey.ui.parts import At, Box, Drawing, Layers, Part, button_row
from hockey.ui.parts.buttons import HEIGHT
from hockey.ui.screen import Screen

SHEET = Rect(4, 12, WIDTH - 8, 172)
BUTTONS = Rect(0, 186, WIDTH, HEIGHT)


class Page(Screen):
    """A new screen is a subclass with a `title`, a `body`, and perhaps `actions`."""

    notices_end = SHEET.bottom
    paper, edge = NAVY, WHITE
    margin = 12, 4

    def body(self) -> Part:
        """It has 608 by 164 pixels: 76 letters by 18 lines."""
        raise NotImplementedError

    def actions(self) -> Sequence[Action | None]:
        return ()

    def way_out(self) -> Action:
        return Action("Back", self.app.nav.back, "escape")

    def parts(self) -> Part:
        return Layers(
            Drawing(lambda canvas, area: canvas.fill(DESK)),
            At(SHEET, Box(self.body(), self.paper, self.edge, pad=self.margin)),
            At(BUTTONS, button_row([*self.actions(), self.way_out()])),
        )

"""What the window shows while SCORES is slow to open. Nothing else can yet be shown truly."""

from hockey.ui.app import App
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Text
from hockey.ui.screens.headings import between_skaters

UPGRADING = "Bringing SCORES up to date. This happens once, and can take a minute with many games."
OPENING = "Opening SCORES. It is being checked or repaired, or its disk is slow."
SAFE = "The game begins by itself. If you quit now, nothing is lost."


class Opening(Page):
    title = "Hockey"
    bars_menus = True

    def __init__(self, app: App, upgrading: bool) -> None:
        super().__init__(app)
        self._why, self._waited = UPGRADING if upgrading else OPENING, 0.0

    def body(self) -> Part:
        minutes, seconds = divmod(int(self._waited), 60)
        return Column(
            between_skaters("One moment"),
            Box(Text(self._why, align=CENTRE), pad=(56, 0)),
            Text(f"{minutes}:{seconds:02}", YELLOW, CENTRE, said="A clock is running."),
            Text(SAFE, FROST, CENTRE),
            gap=12,
            align=0.4,
        )

    def way_out(self) -> Action:
        return Action("Quit", self.app.stop, "escape")

    def update(self, seconds: float) -> bool:
        before, self._waited = self._waited, self._waited + seconds
        return int(before) != int(self._waited)

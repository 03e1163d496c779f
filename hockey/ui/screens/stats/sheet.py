"""What lies under one tab of STATS."""

import re
from collections.abc import Callable, Iterable, Sequence

from pygame import Rect, Surface

from hockey.stats.summaries import Summary
from hockey.ui.core.inputs import Input
from hockey.ui.core.scene import Action
from hockey.ui.screens.page import INSIDE
from hockey.ui.widgets.buttons import Buttons
from hockey.ui.widgets.fields import HEIGHT

BODY = Rect(INSIDE.left, INSIDE.top + HEIGHT + 4, INSIDE.width, INSIDE.height - HEIGHT - 4)
CORNER = Rect(BODY.right - 148, BODY.top, 148, HEIGHT)


class Sheet:
    """One is made whenever its tab is turned to, or the games chosen change."""

    def handle(self, event: Input) -> bool:
        return False

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

    def spoken(self) -> str:
        raise NotImplementedError


class StillSheet(Sheet):
    """Figures alone, and perhaps a button in the top right corner."""

    def __init__(
        self,
        summary: Summary,
        draw: Callable[[Surface, Rect, Summary], None],
        say: Callable[[Summary], str],
        actions: Sequence[Action] = (),
    ) -> None:
        self._summary, self._draw, self._say = summary, draw, say
        self._buttons = Buttons.column(actions, CORNER)

    def handle(self, event: Input) -> bool:
        return self._buttons.handle(event)

    def draw(self, canvas: Surface) -> None:
        self._draw(canvas, BODY, self._summary)
        self._buttons.draw(canvas)

    def spoken(self) -> str:
        return f"{self._say(self._summary)} {self._buttons.spoken()}".strip()


def said(rows: Iterable[tuple[str, str]]) -> str:
    """Labels and their figures, with 3-2 as it is spoken."""
    spoken = ((label, re.sub(r"(?<=\d)-(?=\d)", " to ", figure)) for label, figure in rows)
    return " ".join(f"{label}: {figure}." for label, figure in spoken)

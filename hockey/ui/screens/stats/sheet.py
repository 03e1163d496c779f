"""What lies under one tab of STATS."""

import re
from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from hockey.stats.summaries import Summary
from hockey.ui.core.inputs import Input
from hockey.ui.screens.page import INSIDE
from hockey.ui.widgets.fields import HEIGHT

BODY = Rect(INSIDE.left, INSIDE.top + HEIGHT + 4, INSIDE.width, INSIDE.height - HEIGHT - 4)


class Sheet:
    """One is made whenever its tab is turned to, or the games chosen change."""

    def handle(self, event: Input) -> bool:
        return False

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

    def spoken(self) -> str:
        raise NotImplementedError


class StillSheet(Sheet):
    def __init__(
        self,
        summary: Summary,
        draw: Callable[[Surface, Rect, Summary], None],
        say: Callable[[Summary], str],
    ) -> None:
        self._summary, self._draw, self._say = summary, draw, say

    def draw(self, canvas: Surface) -> None:
        self._draw(canvas, BODY, self._summary)

    def spoken(self) -> str:
        return self._say(self._summary)


def said(rows: Iterable[tuple[str, str]]) -> str:
    """Labels and their figures, with 3-2 as it is spoken."""
    spoken = ((label, re.sub(r"(?<=\d)-(?=\d)", " to ", figure)) for label, figure in rows)
    return " ".join(f"{label}: {figure}." for label, figure in spoken)

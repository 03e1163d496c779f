"""Messages along the foot of any screen. None needs an answer."""

import sys

from pygame import Rect, Surface

from hockey.text import printable
from hockey.ui.art.font import CELL, LINE, wrapped, write
from hockey.ui.core.palette import BLACK, RED, WHITE, WIDTH

WARNING_SECONDS, NEWS_SECONDS, SECONDS_A_LETTER = 5.0, 1.5, 0.05
ROWS = 3


class NoticeBar:
    def __init__(self) -> None:
        self._warnings: list[str] = []
        self._news = ""
        self._age = 0.0

    @property
    def showing(self) -> str:
        return self._news or next(iter(self._warnings), "")

    def warning(self, text: str) -> None:
        """Each waits its turn, and goes to the terminal too, where it can be read at leisure."""
        print(f"hockey: {printable(text)}", file=sys.stderr)
        if text not in self._warnings:
            self._warnings.append(text)

    def news(self, text: str) -> None:
        """The answer to a key, so it is shown at once."""
        self._news, self._age = text, 0.0

    def drop_news(self) -> None:
        if self._news:
            self._news, self._age = "", 0.0

    def update(self, seconds: float) -> bool:
        if not (text := self.showing):
            return False
        self._age += seconds
        stay = NEWS_SECONDS if self._news else WARNING_SECONDS
        if self._age < stay + SECONDS_A_LETTER * len(text):
            return False
        if not self._news:
            del self._warnings[0]
        self._news, self._age = "", 0.0
        return True

    def draw(self, canvas: Surface, bottom: int) -> None:
        if lines := wrapped(self.showing, WIDTH // CELL - 1, ROWS):
            area = Rect(0, 0, WIDTH, len(lines) * LINE + 1)
            area.bottom = bottom
            canvas.fill(WHITE if self._news else RED, area)
            for row, line in enumerate(lines):
                write(canvas, line, (4, area.top + 1 + row * LINE), BLACK if self._news else WHITE)

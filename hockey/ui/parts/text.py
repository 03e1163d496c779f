"""Words on a screen."""

import textwrap
from functools import lru_cache

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, LEFT, LINE, clipped, drawable, write
from hockey.ui.core.palette import WHITE, Colour, Point
from hockey.ui.parts.part import Layout, Light, Part


class Text(Part):
    """It wraps, and stands in the middle of any height that it has to spare.

    With `clip` it keeps to one line, and may be cut short: that is for names, paths and the like.
    Large letters grow narrower before they would wrap. `said` is for words that read badly aloud.
    """

    def __init__(
        self,
        text: str,
        ink: Colour = WHITE,
        align: float = LEFT,
        scale: Point = (1, 1),
        *,
        clip: bool = False,
        said: str | None = None,
    ) -> None:
        self.text, self.align, self._ink, self._scale, self._clip = text, align, ink, scale, clip
        self._said, self._drawn = text if said is None else said, drawable(text)

    def size(self, width: int) -> Point:
        lines, (across, down) = self._set(width)
        return max(map(len, lines)) * CELL * across, len(lines) * _pitch(down) - 1

    def place(self, area: Rect, layout: Layout) -> None:
        layout.add(self, area)
        layout.fit(self.size(area.width)[1], area.height, self)

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        lines, scale = self._set(area.width)
        pitch = _pitch(scale[1])
        if len(lines) > (room := max(1, (area.height + 1) // pitch)):
            lines = (*lines[: room - 1], f"{lines[room - 1][:-1]}…")
        x, top = area.left + int(area.width * self.align), area.top
        top += (area.height - len(lines) * pitch + 2) // 2
        for row, line in enumerate(lines):
            write(canvas, line, (x, top + row * pitch), self._ink, self.align, scale)

    @property
    def said(self) -> str:
        return self._said

    def _set(self, width: int) -> tuple[tuple[str, ...], Point]:
        text, (across, down) = self._drawn, self._scale
        across = max(1, min(across, width // (CELL * len(text) or 1)))
        columns = max(1, width // (CELL * across))
        if len(text) <= columns or self._clip:
            return (clipped(text, columns),), (across, down)
        return _wrapped(text, columns), (across, down)


def _pitch(down: int) -> int:
    return CELL * down + LINE - CELL


@lru_cache(maxsize=256)
def _wrapped(text: str, columns: int) -> tuple[str, ...]:
    return tuple(textwrap.wrap(text, columns)) or ("",)

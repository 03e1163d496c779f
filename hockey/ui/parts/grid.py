"""Figures in columns."""

from collections.abc import Sequence
from itertools import zip_longest

from pygame import Rect

from hockey.ui.art.font import CELL, CENTRE, LEFT, RIGHT
from hockey.ui.core.palette import FROST, Colour, Point
from hockey.ui.parts.containers import Child
from hockey.ui.parts.part import Layout, Part
from hockey.ui.parts.text import Text

_ALIGNS = {"<": LEFT, "^": CENTRE, ">": RIGHT}


class Grid(Part):
    """Each column is as wide as its widest cell, but the `elastic` one takes or gives the rest.

    `aligns` has `<`, `^` or `>` for each. A row is read with its headings: "Ann, Won 3, Lost 1."
    """

    def __init__(
        self,
        rows: Sequence[Sequence[Child]],
        aligns: str,
        headings: Sequence[Child] = (),
        *,
        elastic: int = 0,
        gap: Point = (CELL, 2),
        heading_ink: Colour = FROST,
    ) -> None:
        self._gap, self._elastic, self._headed = gap, elastic, bool(headings)
        heads = [Text(h, heading_ink) if isinstance(h, str) else h for h in headings]
        self._rows = [
            [_cell(cell, align) for cell, align in zip(row, aligns, strict=True)]
            for row in [heads] * self._headed + [*rows]
        ]

    def size(self, width: int) -> Point:
        widths = self._widths(width)
        heights = self._heights(widths)
        needed = sum(self._needs(width)) + self._gap[0] * (len(widths) - 1)
        return min(width, needed), max(0, sum(heights) + self._gap[1] * (len(heights) - 1))

    def place(self, area: Rect, layout: Layout) -> None:
        widths, y, headings = self._widths(area.width), area.top, list[str]()
        for number, (row, height) in enumerate(zip(self._rows, self._heights(widths), strict=True)):
            x, cells = area.left, []
            for cell, width in zip(row, widths, strict=True):
                with layout.gathering() as words:
                    cell.place(Rect(x, y, width, height), layout)
                cells.append(" ".join(words).removesuffix("."))
                x += width + self._gap[0]
            y += height + self._gap[1]
            if self._headed and not number:
                headings = cells
            else:
                pairs = zip_longest(headings, cells, fillvalue="")
                layout.say(
                    ", ".join(f"{heading} {cell}".strip() for heading, cell in pairs if cell)
                )
        layout.fit(y - self._gap[1] - area.top, area.height, self)
        layout.fit(sum(widths) + self._gap[0] * (len(widths) - 1), area.width, self)

    def _needs(self, width: int) -> list[int]:
        columns = zip(*self._rows, strict=True)
        return [max(cell.size(width)[0] for cell in column) for column in columns]

    def _widths(self, width: int) -> list[int]:
        if widths := self._needs(width):
            spare = width - sum(widths) - self._gap[0] * (len(widths) - 1)
            widths[self._elastic] = max(CELL, widths[self._elastic] + spare)
        return widths

    def _heights(self, widths: Sequence[int]) -> list[int]:
        return [
            max(cell.size(width)[1] for cell, width in zip(row, widths, strict=True))
            for row in self._rows
        ]


def _cell(cell: Child, align: str) -> Part:
    part = cell if isinstance(cell, Part) else Text(cell or "")
    if isinstance(part, Text):
        part.align = _ALIGNS[align]
    return part

"""Parts that arrange others. Among their children a string is plain text, and None is left out."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from hockey.ui.art.font import CELL
from hockey.ui.core.palette import DESK, Colour, Point
from hockey.ui.parts.part import Layout, Light, Part, aligned
from hockey.ui.parts.text import Text
from hockey.ui.widgets.boxes import box

Child = Part | str | None


def as_parts(children: Iterable[Child]) -> list[Part]:
    return [Text(each) if isinstance(each, str) else each for each in children if each]


class Space(Part):
    """So much room; or with no size, a share of all that is spare."""

    def __init__(self, width: int = 0, height: int = 0) -> None:
        self._size, self.share = (width, height), not (width or height)

    def size(self, width: int) -> Point:
        return self._size


class Rule(Part):
    """A line across a column, or down a row."""

    def __init__(self, ink: Colour = DESK) -> None:
        self._ink = ink

    def size(self, width: int) -> Point:
        return 2, 1

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        canvas.fill(self._ink, area)


class Column(Part):
    """Each child has its whole width. If none grows, `align` is from 0 for the top to 1."""

    def __init__(self, *children: Child, gap: int = 1, align: float = 0) -> None:
        self._children, self._gap, self._align = as_parts(children), gap, align

    def size(self, width: int) -> Point:
        sizes = [child.size(width) for child in self._children] or [(0, 0)]
        return max(w for w, _ in sizes), sum(h for _, h in sizes) + self._gap * (len(sizes) - 1)

    def place(self, area: Rect, layout: Layout) -> None:
        needs = [child.size(area.width)[1] for child in self._children]
        spare = area.height - sum(needs) - self._gap * (len(needs) - 1)
        extras = _shared(self._children, spare)
        y = area.top + int(max(0, spare - sum(extras)) * self._align)
        for child, need, extra in zip(self._children, needs, extras, strict=True):
            height = max(0, min(need + extra, area.bottom - y))
            child.place(Rect(area.left, y, area.width, height), layout)
            y += height + self._gap
        layout.fit(area.height - spare, area.height, self)


class Row(Part):
    """Each child has its whole height. Those that grow share what the others leave."""

    def __init__(self, *children: Child, gap: int = CELL, align: float = 0) -> None:
        self._children, self._gap, self._align = as_parts(children), gap, align

    def size(self, width: int) -> Point:
        pairs = zip(self._children, self._widths(width), strict=True)
        sizes = [child.size(room) for child, room in pairs] or [(0, 0)]
        return sum(w for w, _ in sizes) + self._gap * (len(sizes) - 1), max(h for _, h in sizes)

    def place(self, area: Rect, layout: Layout) -> None:
        widths = self._widths(area.width)
        needed = sum(widths) + self._gap * (len(widths) - 1)
        x = area.left + int(max(0, area.width - needed) * self._align)
        for child, width in zip(self._children, widths, strict=True):
            child.place(Rect(x, area.top, width, area.height), layout)
            x += width + self._gap
        layout.fit(needed, area.width, self)

    def _widths(self, width: int) -> list[int]:
        needs = [0 if child.share else child.size(width)[0] for child in self._children]
        extras = _shared(self._children, width - sum(needs) - self._gap * (len(needs) - 1))
        return [need + extra for need, extra in zip(needs, extras, strict=True)]


class Box(Part):
    """Its child with a margin, and perhaps on a patch of colour or at a fixed size.

    With `align` the child has only the width that it needs. `said` replaces the child's words.
    """

    def __init__(
        self,
        child: Child,
        fill: Colour | None = None,
        border: Colour | None = None,
        *,
        pad: Point | None = None,
        width: int = 0,
        height: int = 0,
        align: float | None = None,
        said: str | None = None,
    ) -> None:
        self._child, self._fill, self._border = (*as_parts([child]), Part())[0], fill, border
        self._pad = pad or ((6, 2) if fill else (0, 0))
        self._width, self._height, self._align, self._said = width, height, align, said

    def size(self, width: int) -> Point:
        x, y = self._pad
        needs = self._child.size((self._width or width) - 2 * x)
        return self._width or needs[0] + 2 * x, self._height or needs[1] + 2 * y

    def place(self, area: Rect, layout: Layout) -> None:
        if self._width:
            area = aligned((min(self._width, area.width), area.height), area, 0.5)
        layout.add(self, area)
        inside = area.inflate(-2 * self._pad[0], -2 * self._pad[1])
        if self._align is not None:
            needed = min(inside.width, self._child.size(inside.width)[0])
            inside = aligned((needed, inside.height), inside, self._align)
        with layout.gathering() as words:
            self._child.place(inside, layout)
        for text in words if self._said is None else [self._said]:
            layout.say(text)

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        if self._fill:
            box(canvas, area, self._fill, self._border)


class Layers(Part):
    """One over another, each with the whole area."""

    def __init__(self, *children: Child) -> None:
        self._children = as_parts(children)

    def size(self, width: int) -> Point:
        sizes = [child.size(width) for child in self._children] or [(0, 0)]
        return max(w for w, _ in sizes), max(h for _, h in sizes)

    def place(self, area: Rect, layout: Layout) -> None:
        for child in self._children:
            child.place(area, layout)


class At(Layers):
    """At a fixed place on the screen, as beside something that is painted by hand."""

    def __init__(self, area: Rect, *children: Child) -> None:
        super().__init__(*children)
        self._area = area

    def size(self, width: int) -> Point:
        return 0, 0

    def place(self, area: Rect, layout: Layout) -> None:
        super().place(self._area, layout)


def _shared(children: Sequence[Part], spare: int) -> list[int]:
    shares = sum(child.share for child in children) or 1
    return [max(0, spare) * child.share // shares for child in children]

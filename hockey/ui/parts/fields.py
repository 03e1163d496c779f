"""The parts of a form: a choice among a few options, and a line of text."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pygame import Rect, Surface

from hockey.text import pasted
from hockey.ui.art.font import CELL, clipped, drawable, write
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Input, Key, Pasted, Typed, stepped
from hockey.ui.core.palette import BLACK, DESK, GREY, WHITE, YELLOW, Point
from hockey.ui.parts.buttons import HEIGHT
from hockey.ui.parts.containers import Box, Column, Row
from hockey.ui.parts.part import Control, Layout, Light, aligned
from hockey.ui.parts.text import Text
from hockey.ui.widgets.boxes import box, outline

GADGET = 3 * CELL


class Field(Control):
    """Its `name` is its label. `about` is for a screen to show while the field is in focus."""

    about = ""


class _Cell(NamedTuple):
    value: Any
    label: str
    area: Rect


class Choice(Field):
    """`options` gives each value's label. If they do not all fit, arrows lead to the others.

    With `anywhere`, left and right change it even out of focus, as they turn a screen's tabs.
    """

    def __init__(
        self,
        name: str,
        options: Mapping[Any, str],
        value: Any,
        change: Callable[[Any], object],
        about: str = "",
        *,
        anywhere: bool = False,
    ) -> None:
        self.name, self.about, self._anywhere = name, about, anywhere
        self.options, self.value, self._change = options, value, change

    def size(self, width: int) -> Point:
        return self.cells(Rect(0, 0, width, HEIGHT))[-1].area.right, HEIGHT

    def place(self, area: Rect, layout: Layout) -> None:
        size = self.size(area.width)
        layout.add(self, aligned(size, area, 0))
        layout.fit(size[0], area.width, self)

    def cells(self, area: Rect) -> list[_Cell]:
        cells = _laid_out(self.options.items(), area)
        if cells[-1].area.right <= area.right:
            return cells
        label = self.options[self.value].ljust(max(map(len, self.options.values())))
        arrows = [(self._beside("left"), "◀"), (self.value, label), (self._beside("right"), "▶")]
        return _laid_out(arrows, area)

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        for value, label, cell in self.cells(area):
            chosen = value == self.value
            box(canvas, cell, (YELLOW if light.focused else WHITE) if chosen else DESK)
            text = f"{'✓' if chosen else ' '}{label}"
            write(canvas, text, (cell.left + 3, cell.top + 2), BLACK if chosen else WHITE)
        if light.focused:
            outline(canvas, area, YELLOW)

    @property
    def said(self) -> str:
        others = ", ".join(label for value, label in self.options.items() if value != self.value)
        return f"{self.said_in_focus}. Or {others}" if others else self.said_in_focus

    @property
    def said_in_focus(self) -> str:
        return f"{self.name}: {self.options[self.value]}"

    def handle(self, event: Input) -> bool:
        match event:
            case Key("left" | "right" | "space" as key):
                self._change(self._beside(key))
                return True
        return False

    def shortcut(self, key: Key) -> bool:
        return self._anywhere and key.name != "space" and self.handle(key)

    def clicked(self, at: Point, area: Rect) -> bool:
        for cell in self.cells(area):
            if cell.area.collidepoint(at):
                self._change(cell.value)
        return True

    def _beside(self, key: str) -> Any:
        values = [*self.options]
        return values[stepped(values.index(self.value), key, len(values))]


class TextField(Field):
    """`blank` is shown while it is empty. A change that `allows` refuses is not made."""

    def __init__(
        self,
        name: str,
        text: str,
        change: Callable[[str], object],
        about: str = "",
        *,
        blank: str = "",
        allows: Callable[[str], bool] = bool,
        letters: int = 24,
    ) -> None:
        self.name, self.about, self.text, self._change = name, about, text, change
        self.allows, self._blank, self._letters = allows, blank, letters

    def size(self, width: int) -> Point:
        return min(width, (self._letters + 2) * CELL + GADGET), HEIGHT

    def place(self, area: Rect, layout: Layout) -> None:
        layout.add(self, aligned(self.size(area.width), area, 0))

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        box(canvas, area, BLACK, GREY)
        box(canvas, gadget := self.gadget(area), DESK)
        for key in range(8):
            row, column = divmod(key, 4)
            canvas.fill(WHITE, (gadget.left + 3 + 5 * column, gadget.top + 2 + 2 * row, 3, 1))
        canvas.fill(WHITE, (gadget.left + 6, gadget.top + 6, 12, 1))
        letters = (area.width - GADGET) // CELL - 2
        shown = drawable(self.text)[-letters:] if light.focused else clipped(self.text, letters)
        at = area.left + 6, area.top + 2
        if light.focused:
            outline(canvas, area, YELLOW)
            canvas.fill(YELLOW, (at[0] + len(shown) * CELL - 2 * (not shown), at[1], 2, CELL))
        write(canvas, shown or clipped(self._blank, letters), at, WHITE if shown else GREY)

    @property
    def said(self) -> str:
        return f"{self.name}: {self.text or self._blank or 'empty'}"

    def handle(self, event: Input) -> bool:
        match event:
            case Typed(text):
                if self.allows(self.text + text):
                    self.change(self.text + text)
            case Pasted(text):
                self.change(self._with_pasted(text))
            case Key("copy") if self.text:
                clipboard.copy(self.text)
            case Key("backspace"):
                self.change(self.text[:-1])
            case Key("delete"):
                self.change("")
            case _:
                return isinstance(event, Key) and event.writes
        return True

    def clicked(self, at: Point, area: Rect) -> bool:
        return True

    @staticmethod
    def gadget(area: Rect) -> Rect:
        """A small keyboard, which opens the letter picker."""
        return Rect(area.right - GADGET - 2, area.top + 1, GADGET, area.height - 2)

    def change(self, text: str) -> None:
        self.text = text
        self._change(text)

    def _with_pasted(self, clip: str) -> str:
        """On one line, and without what could not have been typed here."""
        text = self.text
        for char in pasted(clip):
            if self.allows(text + char):
                text += char
        return text


def form(*fields: Field | None, gap: int = 2) -> Column:
    """Each field on a line, after its label."""
    present = [field for field in fields if field]
    width = max(len(field.name) for field in present) * CELL + CELL
    lines = (Row(Box(Text(f.name, said=""), width=width), f.grow()) for f in present)
    return Column(*lines, gap=gap)


def _laid_out(options: Iterable[tuple[Any, str]], area: Rect) -> list[_Cell]:
    cells, x = [], area.left
    for value, label in options:
        cell = Rect(x, area.top, (len(drawable(label)) + 2) * CELL + 2, HEIGHT)
        cells.append(_Cell(value, label, cell))
        x = cell.right + 4
    return cells

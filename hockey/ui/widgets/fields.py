"""The parts of a form: a choice among a few options, and a line of text."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pygame import Rect, Surface

from hockey.text import pasted
from hockey.ui.art.font import CELL, clipped, drawable, write
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Click, Input, Key, Pasted, Typed, stepped
from hockey.ui.core.palette import BLACK, DESK, GREY, WHITE, YELLOW
from hockey.ui.widgets.boxes import box, outline

HEIGHT = 12


class Cell(NamedTuple):
    value: Any
    label: str
    area: Rect


class Choice(NamedTuple):
    """`options` gives each value's label. If they do not all fit, arrows lead to the others."""

    label: str
    about: str
    room: Rect
    options: Mapping[Any, str]
    value: Any
    change: Callable[[Any], object]

    @property
    def area(self) -> Rect:
        cells = self.cells()
        return cells[0].area.union(cells[-1].area)

    def cells(self) -> list[Cell]:
        cells = self._laid_out(self.options.items())
        if cells[-1].area.right <= self.room.right:
            return cells
        label = self.options[self.value].ljust(max(map(len, self.options.values())))
        return self._laid_out(
            [(self._beside("left"), "◀"), (self.value, label), (self._beside("right"), "▶")]
        )

    def handle(self, event: Input) -> bool:
        match event:
            case Key("left" | "right" | "space" as key):
                self.change(self._beside(key))
            case Click(at):
                for cell in self.cells():
                    if cell.area.collidepoint(at):
                        self.change(cell.value)
            case _:
                return False
        return True

    def draw(self, canvas: Surface, focused: bool) -> None:
        for value, label, area in self.cells():
            chosen = value == self.value
            box(canvas, area, (YELLOW if focused else WHITE) if chosen else DESK)
            text = f"{'✓' if chosen else ' '}{label}"
            write(canvas, text, (area.left + 3, area.top + 2), BLACK if chosen else WHITE)

    def spoken(self) -> str:
        return f"{self.label}: {self.options[self.value]}. {self.about}"

    def _beside(self, key: str) -> Any:
        values = [*self.options]
        return values[stepped(values.index(self.value), key, len(values))]

    def _laid_out(self, options: Iterable[tuple[Any, str]]) -> list[Cell]:
        cells, x = [], self.room.left
        for value, label in options:
            area = Rect(x, self.room.top, (len(label) + 2) * CELL + 2, HEIGHT)
            cells.append(Cell(value, label, area))
            x = area.right + 4
        return cells


class TextField(NamedTuple):
    """`blank` is shown while it is empty. A change that `allows` refuses is not made."""

    label: str
    about: str
    area: Rect
    text: str
    blank: str
    allows: Callable[[str], bool]
    change: Callable[[str], object]

    def handle(self, event: Input) -> bool:
        match event:
            case Typed(text) if self.allows(self.text + text):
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

    def draw(self, canvas: Surface, focused: bool) -> None:
        box(canvas, self.area, BLACK, GREY)
        letters = self.area.width // CELL - 2
        shown = drawable(self.text)[-letters:] if focused else clipped(self.text, letters)
        at = self.area.left + 6, self.area.top + 2
        if focused:
            outline(canvas, self.area, YELLOW)
            canvas.fill(YELLOW, (at[0] + len(shown) * CELL - 2 * (not shown), at[1], 2, CELL))
        write(canvas, shown or self.blank, at, WHITE if shown else GREY)

    def spoken(self) -> str:
        return f"{self.label}: {self.text or self.blank}."

    def _with_pasted(self, clip: str) -> str:
        """On one line, and without what could not have been typed here."""
        text = self.text
        for char in pasted(clip):
            if self.allows(text + char):
                text += char
        return text


Field = Choice | TextField

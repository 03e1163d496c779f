"""The parts of a form: a choice among a few options, and a line of text."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, drawable, write
from hockey.ui.inputs import Click, Input, Key, Typed
from hockey.ui.palette import BLACK, DESK, GREY, WHITE, YELLOW, Point
from hockey.ui.widgets.boxes import box, outline

HEIGHT = 12


@dataclass(frozen=True)
class Choice:
    """`options` gives each value's label."""

    label: str
    about: str
    at: Point
    options: Mapping[Any, str]
    value: Any
    change: Callable[[Any], object]

    @property
    def area(self) -> Rect:
        first, *others = self._areas().values()
        return first.unionall(others)

    def handle(self, event: Input) -> bool:
        values = [*self.options]
        match event:
            case Key("left" | "right" | "space" as key):
                step = -1 if key == "left" else 1
                self.change(values[(values.index(self.value) + step) % len(values)])
            case Click(at):
                for value, area in self._areas().items():
                    if area.collidepoint(at):
                        self.change(value)
            case _:
                return False
        return True

    def draw(self, canvas: Surface, focused: bool) -> None:
        for value, area in self._areas().items():
            chosen = value == self.value
            box(canvas, area, (YELLOW if focused else WHITE) if chosen else DESK)
            text = f"{'✓' if chosen else ' '}{self.options[value]}"
            write(canvas, text, (area.left + 3, area.top + 2), BLACK if chosen else WHITE)

    def spoken(self) -> str:
        return f"{self.label}: {self.options[self.value]}. {self.about}"

    def _areas(self) -> dict[Any, Rect]:
        areas, x = {}, self.at[0]
        for value, label in self.options.items():
            areas[value] = Rect(x, self.at[1], (len(label) + 2) * CELL + 2, HEIGHT)
            x = areas[value].right + 4
        return areas


@dataclass(frozen=True)
class TextField:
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
            case Key("backspace"):
                self.change(self.text[:-1])
            case Key("delete"):
                self.change("")
            case _:
                return isinstance(event, Key) and event.writes
        return True

    def draw(self, canvas: Surface, focused: bool) -> None:
        box(canvas, self.area, BLACK, GREY)
        shown = drawable(self.text)[-(self.area.width // CELL - 2) :]
        at = self.area.left + 6, self.area.top + 2
        if focused:
            outline(canvas, self.area, YELLOW)
            canvas.fill(YELLOW, (at[0] + len(shown) * CELL - 2 * (not shown), at[1], 2, CELL))
        write(canvas, shown or self.blank, at, WHITE if shown else GREY)

    def spoken(self) -> str:
        return f"{self.label}: {self.text or self.blank}."


Field = Choice | TextField

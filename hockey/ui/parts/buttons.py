"""Things to press."""

from collections.abc import Iterable

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, CENTRE, drawable, write
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import BLACK, DESK, GREY, ICE, NAVY, WHITE, YELLOW, Point
from hockey.ui.core.scene import Action, action_for
from hockey.ui.parts.containers import Row
from hockey.ui.parts.part import Control, Layout, Light, Part, aligned
from hockey.ui.widgets.boxes import box, outline

HEIGHT, PADDING, GAP = 12, 6, 6


class Button(Control):
    """It shows its key. Its `name` keeps the focus on it while its label changes."""

    in_a_line = True

    def __init__(self, action: Action, name: str = "") -> None:
        self.action, self.enabled = action, action.enabled
        self.name = name or action.key or action.label

    def size(self, width: int) -> Point:
        return len(drawable(self._caption)) * CELL + 2 * PADDING, HEIGHT

    def place(self, area: Rect, layout: Layout) -> None:
        layout.add(self, aligned((area.width, HEIGHT), area, 0))
        layout.fit(self.size(area.width)[0], area.width, self)

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        paper = YELLOW if light.focused else ICE if light.pointed else WHITE
        box(canvas, area, paper if self.enabled else NAVY, BLACK)
        at = area.left + PADDING, area.centery - CELL // 2
        write(canvas, self._caption, at, BLACK if self.enabled else GREY)
        write(canvas, self.action.key_label, at, DESK if self.enabled else GREY)
        if light.focused or light.pointed:
            outline(canvas, area, YELLOW)
        if light.focused:
            canvas.fill(BLACK, (at[0], area.bottom - 2, area.width - 2 * PADDING, 1))

    @property
    def said(self) -> str:
        action = self.action
        key = f"{action.key_name}: " if action.key and self.enabled else ""
        return f"{key}{self._label}{', on' * action.ticked}{', not now' * (not self.enabled)}"

    def handle(self, event: Input) -> bool:
        return event in (Key("enter"), Key("space")) and self._press()

    def shortcut(self, key: Key) -> bool:
        return action_for(key, [self.action]) is not None and self._press()

    def clicked(self, at: Point, area: Rect) -> bool:
        return self._press()

    @property
    def _label(self) -> str:
        return self.action.label.strip()

    @property
    def _caption(self) -> str:
        return f"{self.action.key_label} {self.action.label}".lstrip()

    def _press(self) -> bool:
        if self.enabled:
            self.action.run()
        return True


class Tile(Button):
    """A button that looks like any part: a portrait, a trophy, a rank. Its label names it."""

    def __init__(self, action: Action, face: Part) -> None:
        super().__init__(action, action.label)
        self._face, self._words = face, ""

    def size(self, width: int) -> Point:
        return self._face.size(width)

    def place(self, area: Rect, layout: Layout) -> None:
        with layout.gathering() as words:
            self._face.place(area, layout)
        self._words = " ".join(words).removesuffix(".")
        layout.add(self, area)

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        if light.focused or light.pointed:
            outline(canvas, area, YELLOW if light.focused else WHITE)

    @property
    def _label(self) -> str:
        return self._words or self.action.label


def button_row(actions: Iterable[Action | None], align: float = CENTRE) -> Row:
    return Row(*(action and Button(action) for action in actions), gap=GAP, align=align)

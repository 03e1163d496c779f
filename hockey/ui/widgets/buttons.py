"""Buttons, each of which shows its key."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from hockey.text import sentence
from hockey.ui.art.font import CELL, drawable, write
from hockey.ui.core.inputs import Click, Hover, Input
from hockey.ui.core.palette import BLACK, DESK, GREY, NAVY, WHITE, WIDTH, YELLOW, Point
from hockey.ui.core.scene import Action, action_for
from hockey.ui.widgets.boxes import box

HEIGHT, PADDING, GAP = 12, 6, 6


@dataclass
class Buttons:
    """The button that is `lit` is under the pointer, or is the arrows' choice."""

    actions: Sequence[Action]
    areas: Sequence[Rect]
    lit: int | None = None

    @staticmethod
    def row(actions: Sequence[Action], top: int, lit: int | None = None) -> "Buttons":
        widths = [len(drawable(_caption(action))) * CELL + 2 * PADDING for action in actions]
        left = (WIDTH - sum(widths) - GAP * (len(widths) - 1)) // 2
        areas = [
            Rect(left + sum(widths[:number]) + GAP * number, top, width, HEIGHT)
            for number, width in enumerate(widths)
        ]
        return Buttons(actions, areas, lit)

    @staticmethod
    def column(actions: Sequence[Action], area: Rect) -> "Buttons":
        tops = range(area.top, area.bottom, HEIGHT)[: len(actions)]
        return Buttons(actions, [Rect(area.left, top, area.width, HEIGHT) for top in tops])

    def under(self, at: Point) -> int | None:
        return next((n for n, area in enumerate(self.areas) if area.collidepoint(at)), None)

    def handle(self, event: Input) -> bool:
        action = action_for(event, self.actions)
        if isinstance(event, Hover):
            self.lit = self.under(event.at)
        elif isinstance(event, Click) and (number := self.under(event.at)) is not None:
            action = self.actions[number]
        if action and action.enabled:
            action.run()
        return action is not None

    def draw(self, canvas: Surface) -> None:
        for number, (action, area) in enumerate(zip(self.actions, self.areas, strict=True)):
            draw_button(canvas, action, area, number == self.lit)

    def spoken(self) -> str:
        keyed = [action for action in self.actions if action.key and action.enabled]
        return " ".join(f"{action.key.title()}: {sentence(action.label)}" for action in keyed)


def draw_button(canvas: Surface, action: Action, area: Rect, lit: bool = False) -> None:
    paper = NAVY if not action.enabled else YELLOW if lit else WHITE
    box(canvas, area, paper, BLACK)
    at = area.left + PADDING, area.centery - CELL // 2
    write(canvas, _caption(action), at, BLACK if action.enabled else GREY)
    write(canvas, action.key_label, at, DESK if action.enabled else GREY)


def _caption(action: Action) -> str:
    return f"{action.key_label} {action.label}".lstrip()

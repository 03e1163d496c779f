"""The pack, spread face down for the cut. The deal number has fixed what any card turns up as."""

from dataclasses import dataclass, field

from pygame import Rect, Surface

from hockey.engine.cards import PACK
from hockey.ui.art.cards import LARGE, card_back
from hockey.ui.core.inputs import Click, Hover, Input, Key, stepped
from hockey.ui.core.palette import YELLOW, Point
from hockey.ui.table.draw.layout import HAND, KEYS, RAISED, hand_slot
from hockey.ui.widgets.boxes import outline

PICKED_OUT = 7


@dataclass
class Spread:
    """Cards are known by their places, from 0 at the left."""

    left: list[int] = field(default_factory=lambda: [*range(len(PACK))])
    # Whether a person is being asked for a card, and the place that is drawn out for them.
    asking: bool = False
    cursor: int = len(PACK) // 2

    def handle(self, event: Input) -> bool:
        """A pick ends the asking."""
        match event:
            case Hover(at) | Click(at, again=False) if HAND.collidepoint(at):
                under = [place for place in self.left if _area(place).left <= at[0]]
                self.cursor = max(under, default=self.left[0])
                self.asking = isinstance(event, Hover)
            case Key("left" | "right" as arrow):
                self.cursor = self.left[
                    stepped(self.left.index(self.cursor), arrow, len(self.left))
                ]
            case Key("enter" | "space"):
                self.asking = False
            case Key(name) if name.upper() in [*KEYS]:
                self.cursor = self.left[KEYS.index(name.upper()) * len(self.left) // len(KEYS)]
                self.asking = False
            case _:
                return False
        return True

    def take(self, picked: bool) -> Point:
        """Removes the card that was picked, or else one far from it. Returns where it lay."""
        index = self.left.index(self.cursor)
        place = self.left.pop(index if picked else (index + len(PACK) // 3) % len(self.left))
        self.cursor = min(self.left, key=lambda other: abs(other - self.cursor), default=0)
        return _area(place).topleft

    def draw(self, canvas: Surface) -> None:
        for place in self.left:
            drawn_out = self.asking and place == self.cursor
            area = _area(place).move(0, -RAISED if drawn_out else PICKED_OUT - RAISED)
            canvas.blit(card_back(LARGE), area)
            if drawn_out:
                outline(canvas, area, YELLOW)

    def spoken(self) -> str:
        return f"Card {self.left.index(self.cursor) + 1} of {len(self.left)}."


def _area(place: int) -> Rect:
    return hand_slot(place, len(PACK))

"""Plays that offer no choice of rank, for a person who would rather they played themselves."""

from collections.abc import Collection
from dataclasses import dataclass

from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.table.draw.layout import hand_slot
from hockey.ui.table.position import Position

# So long may a finger that set out for the card take to arrive.
LATE_SECONDS = 1.2


def forced_card(view: View, watched: bool) -> Card | None:
    """With another person watching, only a last card: any other haste would tell of the hand.

    So too under gear, where suits matter.
    """
    if view.can_check or ((watched or view.rules.gear) and len(view.hand) > 1):
        return None
    return view.legal[0] if len({card.rank for card in view.legal}) == 1 else None


@dataclass
class Vacated:
    """The hand as it was when a card played itself. A press meant for that card plays no other."""

    position: Position
    keys: Collection[str]
    seconds: float = LATE_SECONDS

    def catches(self, event: Input) -> bool:
        position = self.position
        slots = [slot for slot, card in position.held if card in position.view.legal]
        match event:
            case Key(name):
                late = name.upper() in self.keys
            case Click((x, _)):
                areas = [hand_slot(slot, len(position.slots)) for slot in slots]
                late = any(area.left <= x < area.right for area in areas)
            case _:
                late = False
        return late and self.seconds > 0

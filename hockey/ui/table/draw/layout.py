"""Where everything on the table goes. Side 0 has the near row of the trail and the left net."""

from pygame import Rect

from hockey.engine.cards import ACES_HIGH, Card
from hockey.engine.rules import Rules
from hockey.ui.art.cards import LARGE, SMALL
from hockey.ui.art.faces import BADGE
from hockey.ui.core.palette import WIDTH, Point
from hockey.ui.table.stage import Stage

FACE = (4, 11)
BUBBLE = Rect(108, 11, 326, 20)
FAR = Rect(106, 32, 330, 18)
STOCK = Rect(374, 32, 62, 18)
SCOREBOARD = Rect(440, 11, 196, 39)
CROWD = Rect(0, 50, WIDTH, 6)
RINK = Rect(2, 55, WIDTH - 4, 70)
LANE = RINK.centery
PROMPT = Rect(4, 126, 512, 11)
CHECK = Rect(446, 125, 70, 12)
HAND = Rect(4, 138, 512, 51)
# Behind the near cards, and clear of their keys.
BENCH = Rect(HAND.topleft, (HAND.width, 44))
PANEL = Rect(522, 126, 114, 63)
FOOTER = Rect(0, 190, WIDTH, 10)
# Where a box may lie and leave the hands, the score and the count in sight.
OVER_THE_ICE = Rect(0, CROWD.top, WIDTH, PROMPT.top - CROWD.top)

# The left end of the rink; `at_end` mirrors it.
END_ZONE = Rect(RINK.left, RINK.top, 134, RINK.height)
NET = Rect(16, 80, 22, 21)
LAMP = Rect(16, 73, 22, 5)
GOALIE = Rect(40, 81, 30, 19)
SKATER = Rect(86, 82, 48, 21)
PUCK = Rect(74, 100, 14, 4)
NET_LABEL = Rect(20, 60, 108, 9)
RACK = Rect(0, 50, 138, 18)
ALARM = Rect(20, 109, 108, 9)

RAISED = 3
KEYS = "1234567890XYZ"
RANK_KEYS = dict(zip(ACES_HIGH, "234567890JQKA", strict=True))
FAR_CARD = (42, 17)
SLIVER = (4, 9)
# Of three far hands, only the first can be checked, and it needs room for the cards seen.
_FAR_EDGES = (0, 150, 242, 334)
_TRAIL_ROWS = (LANE + 5, LANE - 5 - SMALL[1])
_TRAIL_WIDTH = 360


def key_of(stage: Stage, card: Card) -> str:
    """What plays this card of the near hand."""
    return RANK_KEYS[card.rank] if stage.keys_by_rank else KEYS[stage.position.slots.index(card)]


def at_end(area: Rect, side: int) -> Rect:
    return Rect(WIDTH - area.right, area.top, *area.size) if side else area


def hand_slot(slot: int, slots: int) -> Rect:
    step = min(LARGE[0] + 12, (HAND.width - LARGE[0]) // max(1, slots - 1))
    left = HAND.centerx - (step * (slots - 1) + LARGE[0]) // 2
    return Rect((left + slot * step, HAND.top + RAISED), LARGE)


def far_block(place: int, seats: int) -> Rect:
    """The cards of the seat that is `place` seats to the left of the near one."""
    left, right = (0, FAR.width) if seats == 2 else _FAR_EDGES[place - 1 : place + 1]
    return Rect(FAR.left + left, FAR.top, right - left, FAR.height)


def far_slot(place: int, slot: int, seats: int) -> Rect:
    block = far_block(place, seats)
    if seats == 2:
        return Rect((block.left + 2 + slot * (FAR_CARD[0] + 2), block.top), FAR_CARD)
    return Rect((block.left + BADGE[0] + 2 + slot * SLIVER[0], block.bottom - SLIVER[1]), SLIVER)


def listed_slot(row: int, slot: int) -> Rect:
    """A card of four open hands, which lie in rows where the near hand would."""
    return Rect(HAND.left + 70 + slot * 34, HAND.top + row * 11, 32, 9)


def trail_columns(rules: Rules) -> int:
    """A whole hand and the card carried over, if that fits; otherwise the latest cards."""
    whole = max(rules.hands) * rules.seats + 1
    return whole if whole <= 13 else 9


def trail_slot(column: int, side: int, rules: Rules) -> Point:
    step = (_TRAIL_WIDTH - SMALL[0]) // (trail_columns(rules) - 1)
    return (WIDTH - _TRAIL_WIDTH) // 2 + column * step, _TRAIL_ROWS[side]

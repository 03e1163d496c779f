"""The computer at the table: a case for each player, and a face for each mood."""

from functools import cache, lru_cache

from pygame import Rect, Surface

from hockey.ui.art.sprites import blank, has_sprite, sprite
from hockey.ui.core.palette import (
    BEIGE,
    BLACK,
    BROWN,
    FROST,
    GREY,
    NAVY,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
)
from hockey.ui.widgets.boxes import box

SIZE = (96, 39)
MOODS = ("calm", "smug", "gleeful", "worried", "shocked", "sore")
_SPEAKING = (None, "ajar", "open")
# Case, its shadow, and the glow of the screen. Any other player looks like the Amiga.
_LOOKS = {
    "amiga": (BEIGE, BROWN, ORANGE),
    "rookie": (WHITE, FROST, YELLOW),
    "ruthless": (GREY, NAVY, RED),
}
_MONITOR, _SCREEN, _BASE = Rect(6, 0, 84, 30), Rect(14, 3, 68, 22), Rect(0, 31, 96, 8)


@lru_cache(maxsize=64)
def face(player: str, mood: str, mouth: int = 0, blink: bool = False) -> Surface:
    """`mouth` is how far it is open to speak, from 0 to 2."""
    player = player if player in _LOOKS else "amiga"
    picture = blank(SIZE)
    picture.blit(_case(player), (0, 0))
    eyes = _feature(player, f"eyes {'blink' if blink else mood}")
    lips = _feature(player, f"mouth {_SPEAKING[mouth] or mood}")
    picture.blit(eyes, eyes.get_rect(midtop=(_SCREEN.centerx, _SCREEN.top + 3)))
    picture.blit(lips, lips.get_rect(midtop=(_SCREEN.centerx, _SCREEN.top + 14)))
    return picture


def _feature(player: str, name: str) -> Surface:
    own = f"{player} {name}"
    return sprite(own if has_sprite(own) else name, _LOOKS[player][2])


@cache
def _case(player: str) -> Surface:
    plastic, shadow, glow = _LOOKS[player]
    case = blank(SIZE)
    case.fill(BLACK, (_MONITOR.centerx - 16, _MONITOR.bottom, 32, 1))
    for part in (_MONITOR, _BASE):
        box(case, part, plastic, BLACK)
        case.fill(shadow, (part.right - 4, part.top + 1, 2, part.height - 2))
    box(case, _SCREEN, BLACK, shadow)
    case.fill(glow, (_SCREEN.right - 6, _SCREEN.bottom + 1, 4, 2))
    case.fill(BLACK, (_BASE.right - 42, _BASE.top + 3, 32, 1))
    case.fill(shadow, (_BASE.right - 18, _BASE.top + 5, 8, 1))
    case.blit(sprite(f"{player} badge"), (_BASE.left + 8, _BASE.top + 3))
    return case

"""The sweaters that a Road Trip earns. The helmet and the socks keep the side's colour."""

from functools import cache

from pygame import Surface, transform

from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import BLACK, RED, TEAL, WHITE, WILD, YELLOW, Colour

# By road: the wool, the wool that it is checked with, and the stripes.
_KNITS = ((YELLOW, YELLOW, RED), (WILD, WILD, YELLOW), (TEAL, BLACK, RED), (WHITE, WHITE, WILD))
# The share of a figure's height at which its sweater begins and ends.
_COLLAR, _HEM = 0.28, 0.62


@cache
def dressed(
    pose: str, side: Colour, road: int, *, mirrored: bool = False, scale: int = 1
) -> Surface:
    """A skater in the sweater of that road; or for road 0, in none."""
    plain = sprite(pose, side, mirrored=mirrored)
    figure, (width, height) = plain.copy(), plain.get_size()
    if road:
        wool, check, stripe = _KNITS[(road - 1) % len(_KNITS)]
        for y in range(round(height * _COLLAR), round(height * _HEM)):
            for x in range(width):
                if (colour := tuple(plain.get_at((x, y)))[:3]) in (side, WHITE):
                    knit = check if (x // 2 + y) % 2 else wool
                    figure.set_at((x, y), stripe if colour == WHITE else knit)
    return transform.scale(figure, (width * scale, height * scale))

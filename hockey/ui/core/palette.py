"""The screen's size, and its 16 colours out of the Amiga's 4,096."""

Colour = tuple[int, int, int]
Point = tuple[int, int]

WIDTH, HEIGHT = 640, 200


def _colour(code: int) -> Colour:
    return (code >> 8) * 17, (code >> 4 & 15) * 17, (code & 15) * 17


DESK = _colour(0x05A)
WHITE = _colour(0xFFF)
BLACK = _colour(0x002)
NAVY = _colour(0x036)
GREY = _colour(0x89A)
ICE = _colour(0xDEF)
FROST = _colour(0x9CE)
PINK = _colour(0xFAB)
SKIN = _colour(0xFCA)
BEIGE = _colour(0xDCA)
BROWN = _colour(0x963)
RED = _colour(0xD22)
# Each of these means one thing: a wild card, "look here", side 0 and side 1.
WILD = _colour(0x14F)
YELLOW = _colour(0xFD3)
TEAL = _colour(0x1CA)
ORANGE = _colour(0xF80)

SIDES = (TEAL, ORANGE)

# How the pictures in assets/art spell the colours.
LETTERS = {
    "d": DESK,
    "w": WHITE,
    "k": BLACK,
    "n": NAVY,
    "g": GREY,
    "i": ICE,
    "f": FROST,
    "p": PINK,
    "s": SKIN,
    "e": BEIGE,
    "b": BROWN,
    "r": RED,
    "l": WILD,
    "y": YELLOW,
    "t": TEAL,
    "o": ORANGE,
}

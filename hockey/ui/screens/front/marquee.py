"""The logo over its copper bars, and the scroller: a demo of 1987, which comes to rest."""

from collections.abc import Sequence
from functools import cache, partial
from math import sin
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, CENTRE, write
from hockey.ui.art.sprites import blank, painted, sprite
from hockey.ui.core.palette import BLACK, FROST, LETTERS, SIDES, WIDTH, YELLOW, Point
from hockey.ui.parts import At, Drawing, Part

SKY = Rect(0, 10, WIDTH, 58)
SCROLLER = Rect(0, 190, WIDTH, 10)
# After so long nothing moves, and a page that is left open costs no more than a waiting table.
SECONDS = 10.0
_LOGO = (
    "####...####  .#########.  .##########  ####...####  ###########  ####...####",
    "####...####  ###########  ###########  ####..####.  ###########  ####...####",
    "####...####  ####...####  ####.......  ####.####..  ####.......  ####...####",
    "###########  ####...####  ####.......  ########...  #########..  ###########",
    "###########  ####...####  ####.......  ########...  #########..  .#########.",
    "####...####  ####...####  ####.......  ####.####..  ####.......  ...#####...",
    "####...####  ###########  ###########  ####..####.  ###########  ...#####...",
    "####...####  .#########.  .##########  ####...####  ###########  ...#####...",
)
# A colour for each scan line, in the palette's letters: ice above the horizon, and fire below.
_CHROME = "wddfdffffifiiwwwkrrroroooyoyyywy"
_BARS = ("nrrpwprrn", "nboywyobn", "ndtiwitdn")
_STRETCH = 5


class Trophy(NamedTuple):
    picture: str
    title: str
    wins: int


def marquee(alt: str, age: float = SECONDS, cups: Sequence[Trophy] = ()) -> Part:
    """The first cup stands on the left, and the second on the right, in place of a skater."""
    held = [f"Your {cup.title}s: {cup.wins}" for cup in cups if cup.wins]
    return At(SKY, Drawing(partial(_draw_marquee, age, cups), ". ".join([alt, *held])))


def scroller(boast: str, last_words: str, age: float) -> Part:
    return At(SCROLLER, Drawing(partial(_draw_scroller, boast, last_words, age), last_words))


def _draw_marquee(age: float, cups: Sequence[Trophy], canvas: Surface, area: Rect) -> None:
    """The bars swing less and less, until they lie side by side behind the logo."""
    canvas.fill(BLACK, area)
    unrest = min(1.0, 3 * (1 - age / SECONDS))
    for number, bar in enumerate(_BARS):
        swing = 24 * sin(2.2 * age + 0.8 * number)
        middle = area.centery + round(unrest * swing + (1 - unrest) * (11 * number - 16))
        for y, letter in enumerate(bar, middle - len(bar) // 2):
            canvas.fill(LETTERS[letter], (0, y, WIDTH, 1))
    canvas.blit(_logo(), _logo().get_rect(midtop=(area.centerx, area.top + 4)))
    skated = round(120 * max(0.0, 1 - age) ** 2)
    for side, x in enumerate((28 - skated, WIDTH - 76 + skated)):
        if cups and (cup := cups[side]).wins:
            _draw_cup(cup, canvas, (WIDTH - 46 if side else 46, area.bottom - 1))
        else:
            canvas.blit(sprite("skater", SIDES[side], mirrored=bool(side)), (x, area.bottom - 23))


def _draw_cup(cup: Trophy, canvas: Surface, foot: Point) -> None:
    plaque, picture = Rect(0, 0, 76, 9), sprite(cup.picture)
    plaque.midbottom = foot
    canvas.blit(picture, picture.get_rect(midbottom=plaque.midtop))
    canvas.fill(YELLOW, plaque)
    words = "WON" if cup.wins == 1 else f"{cup.wins} TIMES"
    write(canvas, words, (plaque.centerx, plaque.top + 1), BLACK, CENTRE)


def _draw_scroller(boast: str, last_words: str, age: float, canvas: Surface, area: Rect) -> None:
    """`last_words` follow the boast in from the right, and stay."""
    canvas.fill(BLACK, area)
    rest, length = (WIDTH - len(last_words) * CELL) // 2, (len(boast) + 12) * CELL
    x = rest + round((length + WIDTH // 2) * (1 - age / SECONDS))
    if age < SECONDS:
        write(canvas, boast, (x - length - round(rest * age / SECONDS), area.top + 1), YELLOW)
    write(canvas, last_words, (x, area.top + 1), FROST)


@cache
def _logo() -> Surface:
    """Letters that lean into the rush, cut out in black, over a stick with a puck on its blade."""
    lines = len(_CHROME)
    rows = [
        "." * (lines - y) + "".join(c * _STRETCH for c in _LOGO[y * len(_LOGO) // lines])
        for y in range(lines)
    ]
    rows = [row.replace(" ", ".") for row in rows]
    shadow = painted(rows)
    logo = blank((shadow.get_width() + 52, lines + 19))
    for x in range(14, 34, 2):
        for y in range(5):
            logo.blit(shadow, (x, y))
    inked = [row.replace("#", ink) for row, ink in zip(rows, _CHROME, strict=True)]
    logo.blit(painted(inked), (22, 1))
    shaft = ["." * 8 + "w" * 40 + ink * 320 for ink in "eebb"]
    blade = [("e" * 12 + "wwwwgg" * 6 + "e" * 8, rise) for rise in range(7)]
    logo.blit(painted(shaft), (0, lines + 12))
    for row, rise in blade:
        logo.blit(painted([row]), (362 + 3 * rise, lines + 15 - rise))
    return logo

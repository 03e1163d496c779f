"""The Road Trip's map: a winter night, a winding road, and a rink at each bend."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface, draw

from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import (
    BLACK,
    DESK,
    FROST,
    GREY,
    ICE,
    NAVY,
    PINK,
    TEAL,
    WHITE,
    YELLOW,
    Colour,
    Point,
)

SIZE = WIDTH, HEIGHT = 624, 82
HORIZON = 25
_FIRST, _LAST = 40, WIDTH - 38
# By road: how high its hills are, what stands by the wayside, and how many lakes there are.
_COUNTRY = ((3, "stook", 1), (7, "pine", 7), (17, "pine", 0), (9, "floe", 4))


def on_road(stop: float, stops: int) -> Point:
    """The middle of the road, at a stop from 1, or between two."""
    x = _FIRST + (stop - 1) * (_LAST - _FIRST) / max(1, stops - 1)
    return round(x), round(56 + 8 * math.cos((stop - 1) * math.pi) + 2 * math.sin(stop * 1.3))


@lru_cache(maxsize=4)
def landscape(road: int, hosts: tuple[str, ...]) -> Surface:
    hills, wayside, lakes = _COUNTRY[(road - 1) % len(_COUNTRY)]
    picture, chance, stops = Surface(SIZE), random.Random(road), len(hosts)
    _sky(picture, chance, lights=wayside == "floe")
    _hills(picture, chance, hills)
    picture.fill(ICE, (0, HORIZON, WIDTH, HEIGHT))
    for _ in range(70):
        drift = chance.randrange(WIDTH), chance.randrange(HORIZON, HEIGHT), chance.randint(6, 26), 1
        picture.fill(chance.choice((WHITE, WHITE, FROST)), drift)
    way = [on_road(step / 40, stops) for step in range(-10, 40 * (stops + 1))]
    rinks = [on_road(stop, stops) for stop in range(1, stops + 1)]
    taken = [Rect(x - 2, y - 5, 4, 10) for x, y in way]
    taken += [Rect(x - 34, y - 19, 68, 35) for x, y in rinks]
    for area in _free(chance, taken, (52, 8), lakes):
        draw.ellipse(picture, FROST, area)
        draw.ellipse(picture, DESK, area.inflate(-8, -2))
        picture.fill(FROST, (area.left + 14, area.top + 3, 10, 1))
    for name, count in ((wayside, 26), ("pine", 14)):
        for area in _free(chance, taken, sprite(name).get_size(), count):
            picture.blit(sprite(name), area)
    _road(picture, way)
    for host, (x, y) in zip(hosts, rinks, strict=True):
        rink = sprite(f"rink {host}")
        picture.blit(rink, rink.get_rect(midbottom=(x, y - 6)))
    return picture


def _sky(picture: Surface, chance: random.Random, lights: bool) -> None:
    picture.fill(BLACK)
    picture.fill(NAVY, (0, 14, WIDTH, HORIZON))
    for x in range(0, WIDTH, 4):
        picture.fill(NAVY, (x, 12 + x // 4 % 2, 2, 1))
        if lights:
            top = round(7 + 4 * math.sin(x / 47) + 2 * math.sin(x / 13))
            picture.fill(TEAL, (x, top, 2, chance.randint(3, 7)))
            picture.fill(PINK, (x, top - 1, 2, 1))
    for _ in range(46):
        star = chance.randrange(WIDTH), chance.randrange(18), 2, 1
        picture.fill(chance.choice((WHITE, FROST, GREY)), star)
    draw.ellipse(picture, YELLOW, (420, 2, 20, 8))
    draw.ellipse(picture, BLACK, (427, 1, 18, 8))


def _hills(picture: Surface, chance: random.Random, height: int) -> None:
    for middle in chance.sample(range(0, WIDTH + 40, 44), 15):
        peak = chance.randint(height // 2 + 1, height + 1)
        for row in range(peak):
            half, y = 2 + row * 56 // (height + 2), HORIZON - peak + row
            lit, shaded = (WHITE, FROST) if row < 5 else (GREY, DESK)
            picture.fill(lit, Rect(middle - half, y, half, 1).clip(picture.get_rect()))
            picture.fill(shaded, (middle, y, half, 1))


def _free(chance: random.Random, taken: list[Rect], size: Point, count: int) -> list[Rect]:
    """Up to so many places where nothing is yet. They are then taken."""
    found: list[Rect] = []
    for _ in range(12 * count):
        area = Rect((chance.randrange(WIDTH), chance.randint(HORIZON, HEIGHT - size[1])), size)
        if len(found) < count and area.collidelist(taken) < 0:
            found.append(area)
            taken.append(area)
    return found


def _road(picture: Surface, way: Sequence[Point]) -> None:
    layers: tuple[tuple[Colour, int], ...] = ((WHITE, 4), (GREY, 3))
    for colour, half in layers:
        for x, y in way:
            picture.fill(colour, Rect(x - 2, y - half, 4, 2 * half + 1).clip(picture.get_rect()))
    for step, (x, y) in enumerate(way):
        if step % 8 < 3 and x >= 0:
            picture.fill(YELLOW, (x, y, 2, 1))

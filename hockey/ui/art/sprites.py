"""The pixel art in assets/art, as surfaces."""

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from hockey.resources import asset
from hockey.ui.core.palette import BLACK, LETTERS, Colour

_CLEAR = (255, 0, 255)
_INKS = ".#" + "".join(LETTERS)
_TO_INDEX = bytes.maketrans(_INKS.encode(), bytes(range(len(_INKS))))
log = logging.getLogger(__name__)


def painted(rows: Sequence[str], ink: Colour = BLACK) -> Surface:
    """Rows of colour letters as a picture: a dot is clear, and # is `ink`."""
    width = max(map(len, rows))
    pixels = "".join(row.ljust(width, ".") for row in rows).encode().translate(_TO_INDEX)
    picture = pygame.image.frombytes(pixels, (width, len(rows)), "P")
    picture.set_palette([_CLEAR, ink, *LETTERS.values()])
    picture.set_colorkey(0)
    return picture


def blank(size: tuple[int, int]) -> Surface:
    """A clear surface to draw on."""
    surface = Surface(size)
    surface.fill(_CLEAR)
    surface.set_colorkey(_CLEAR)
    return surface


@cache
def sprite(name: str, ink: Colour = BLACK, *, mirrored: bool = False, scale: int = 1) -> Surface:
    """A picture that has been deleted or spoilt is simply not seen."""
    if not has_sprite(name):
        log.error("assets/art has no picture named %r", name)
        return blank((1, 1))
    rows, stretch = _pictures()[name]
    picture = painted([row[::-1] for row in rows] if mirrored else rows, ink)
    size = picture.get_width() * stretch * scale, picture.get_height() * scale
    return pygame.transform.scale(picture, size)


@cache
def tiled(name: str, size: tuple[int, int]) -> Surface:
    surface, tile = blank(size), sprite(name)
    for y in range(0, size[1], tile.get_height()):
        for x in range(0, size[0], tile.get_width()):
            surface.blit(tile, (x, y))
    return surface


def has_sprite(name: str) -> bool:
    return name in _pictures()


def lines_of(path: Path) -> list[str]:
    """As much of an asset as can be read."""
    try:
        return path.read_text("utf-8-sig", errors="replace").splitlines()
    except OSError as error:
        log.error("%s cannot be read: %s", path, error.strerror)
        return []


@cache
def _pictures() -> dict[str, tuple[list[str], int]]:
    pictures: dict[str, tuple[list[str], int]] = {}
    rows: list[str] = []
    for path in sorted(asset("art").glob("*.txt")):
        for line in lines_of(path):
            if line.startswith("["):
                title, rows = line.strip("[] "), []
                pictures[title.removesuffix(" wide")] = rows, 1 + title.endswith(" wide")
            elif (row := line.strip()) and not row.strip(_INKS):
                rows.append(row)
    return {name: picture for name, picture in pictures.items() if picture[0]}

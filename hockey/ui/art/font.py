"""Text in the 8x8 font of assets/font.txt. Any string can be drawn, as well as the font allows."""

import re
import textwrap
import unicodedata
from functools import cache, lru_cache

import pygame
from anyascii import anyascii
from pygame import Surface

from hockey.engine.errors import HockeyError
from hockey.names import has_han, spelt
from hockey.resources import asset
from hockey.text import normalized
from hockey.ui.art.sprites import lines_of, painted
from hockey.ui.core.palette import WHITE, Colour, Point

CELL = 8
# From one row of text to the next.
LINE = 9
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
MISSING = "□"
_CEDILLA = "\u0327"
# A tall letter gives up two rows to make room for an accent.
_SQUEEZED = (7, 7, 0, 2, 3, 4, 6, 7)
_NAME = re.compile(r".|[0-9A-Fa-f]{4}")
_ROWS = re.compile(r"[.#]{1,8}( [.#]{1,8}){7}")
# Any other character can be spelt with these.
_NEEDED = {*map(chr, range(32, 127)), MISSING, "ı"}

Glyph = tuple[str, ...]


def write(
    canvas: Surface,
    text: str,
    at: Point,
    colour: Colour = WHITE,
    align: float = LEFT,
    scale: Point = (1, 1),
) -> int:
    """Draws one line, with its top at `at`. Returns the x at which it ends."""
    picture = _rendered(spelt(text), colour, scale)
    left = at[0] - int(picture.get_width() * align)
    canvas.blit(picture, (left, at[1]))
    return left + picture.get_width()


def write_lines(
    canvas: Surface, text: str, area: pygame.Rect, colour: Colour = WHITE, align: float = LEFT
) -> int:
    """Draws a paragraph from the top of `area`, as much as fits. Returns the y below it."""
    y = area.top
    for line in wrapped(text, area.width // CELL, (area.height + 1) // LINE):
        write(canvas, line, (area.left + int(area.width * align), y), colour, align)
        y += LINE
    return y


def wrapped(text: str, columns: int, rows: int | None = None) -> list[str]:
    return textwrap.wrap(drawable(text), columns, max_lines=rows, placeholder="…")


def clipped(text: str, columns: int) -> str:
    text = drawable(text)
    return text if len(text) <= columns else text[: columns - 1].rstrip() + "…"


def short_name(name: str, columns: int) -> str:
    """Margaret Atkinson is Margaret sooner than Margaret A…, but The Boss is never The."""
    name = drawable(name)
    whole_words = name[: columns + 1].rpartition(" ")[0].rstrip(" ,&-")
    # Other Margaret is Other only where there is no room for more.
    enough = len(whole_words) > 3 and (whole_words != "Other" or columns < len("Other Ma…"))
    return whole_words if len(name) > columns and enough else clipped(name, columns)


def drawable(text: str) -> str:
    """The nearest text that the font has, at one cell a character: Иван becomes Ivan."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_nearest, normalized(spelt(text))))


def _nearest(char: str) -> str:
    if _glyph(char):
        return char
    latin = "" if has_han(char) else anyascii(char)
    if not latin and unicodedata.category(char) in ("Mn", "Mc", "Cf"):
        return ""
    return latin if latin and latin.isprintable() else MISSING


@lru_cache(maxsize=400)
def _rendered(text: str, colour: Colour, scale: Point) -> Surface:
    glyphs = [_glyph(char) or () for char in drawable(text) or " "]
    picture = painted(["".join(row) for row in zip(*glyphs, strict=True)], colour)
    return pygame.transform.scale(picture, (picture.get_width() * scale[0], CELL * scale[1]))


@lru_cache(maxsize=1000)
def _glyph(char: str) -> Glyph | None:
    glyphs = _glyphs()
    if char in glyphs and not unicodedata.combining(char):
        return glyphs[char]
    letter, *accents = tuple(unicodedata.normalize("NFD", char))
    if len(accents) != 1 or letter not in glyphs or accents[0] not in glyphs:
        return None
    rows = glyphs["ı" if letter == "i" else letter]
    if accents[0] != _CEDILLA and "#" in rows[0]:
        rows = tuple(rows[row] for row in _SQUEEZED)
    return tuple(map(_overlaid, rows, glyphs[accents[0]]))


def _overlaid(row: str, other: str) -> str:
    return "".join("#" if "#" in pair else "." for pair in zip(row, other, strict=True))


@cache
def _glyphs() -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {" ": ("." * CELL,) * CELL}
    path = asset("font.txt")
    lines = lines_of(path)
    for number, line in enumerate(lines):
        if line.startswith("="):
            drawn = zip(*(row.split() for row in lines[number + 1 :][:CELL]), strict=False)
            for name, rows in zip(line.split()[1:], drawn, strict=False):
                if _NAME.fullmatch(name) and _ROWS.fullmatch(" ".join(rows)):
                    char = name if len(name) == 1 else chr(int(name, 16))
                    glyphs[char] = tuple(row.ljust(CELL, ".") for row in rows)
    if not glyphs.keys() >= _NEEDED:
        raise HockeyError(f"the font, {path}, is damaged. Install the game again; SCORES is safe.")
    return glyphs

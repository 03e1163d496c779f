"""The large words at the head of a page."""

from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import SIDES, YELLOW, Point
from hockey.ui.parts import CENTRE, Part, Picture, Row, Text


def heading(text: str, scale: Point = (3, 2)) -> Text:
    return Text(text.upper(), YELLOW, CENTRE, scale, said=text)


def between_skaters(text: str, scale: Point = (4, 2)) -> Part:
    left, right = (Picture(sprite("skater", SIDES[n], mirrored=bool(n))) for n in (0, 1))
    return Row(left, heading(text, scale), right, gap=24, align=CENTRE)

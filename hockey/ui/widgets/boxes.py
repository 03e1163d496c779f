"""Boxes. A pixel is over twice as tall as it is wide, so an even border is 2 across and 1 down."""

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, CENTRE, drawable, write
from hockey.ui.core.palette import BLACK, Colour, Point


def box(canvas: Surface, area: Rect, fill: Colour, border: Colour | None = None) -> None:
    """A box with its corners taken off."""
    canvas.fill(border or fill, area.inflate(-4, 0))
    canvas.fill(border or fill, area.inflate(0, -2))
    canvas.fill(fill, area.inflate(-4, -2))


def outline(canvas: Surface, area: Rect, colour: Colour) -> None:
    for y in (area.top, area.bottom - 1):
        canvas.fill(colour, (area.left + 2, y, area.width - 4, 1))
    for x in (area.left, area.right - 2):
        canvas.fill(colour, (x, area.top + 1, 2, area.height - 2))


def tag(
    canvas: Surface, text: str, middle: Point, fill: Colour, ink: Colour = BLACK, margin: int = 4
) -> Rect:
    """A word on a patch of colour; `middle` is the middle of its top edge."""
    area = Rect(0, 0, len(drawable(text)) * CELL + 2 * margin, CELL + 1)
    area.midtop = middle
    box(canvas, area, fill)
    write(canvas, text, (area.centerx + 1, area.top + 1), ink, CENTRE)
    return area

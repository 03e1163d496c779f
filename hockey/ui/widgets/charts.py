"""Charts, for the statistics and the review."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import pygame
from pygame import Rect, Surface

from hockey.engine.sides import Side
from hockey.ui.art.font import CELL, CENTRE, RIGHT, write
from hockey.ui.core.palette import BLACK, DESK, FROST, SIDES, WHITE, Colour


def dashes(canvas: Surface, area: Rect, y: int, colour: Colour) -> None:
    for x in range(area.left, area.right - 3, 8):
        canvas.fill(colour, (x, y, 4, 1))


def height_of(area: Rect, share: float) -> int:
    """The y of a share of the chart's height, from 0 at its foot to 1 at its top."""
    return area.bottom - 1 - round(share * (area.height - 1))


def frame(canvas: Surface, area: Rect, labels: Sequence[str]) -> None:
    """An empty chart, with labels up its left side from the foot to the top."""
    canvas.fill(BLACK, area)
    for number, label in enumerate(labels):
        y = height_of(area, number / (len(labels) - 1))
        canvas.fill(DESK, (area.left, y, area.width, 1))
        write(canvas, label, (area.left - 4, min(y - 3, area.bottom - CELL + 1)), FROST, RIGHT)


def line(canvas: Surface, area: Rect, points: Sequence[tuple[float, float]], ink: Colour) -> None:
    """Each point is a share of the width and a share of the height."""
    spots = [(area.left + round(x * (area.width - 4)), height_of(area, y)) for x, y in points]
    for (x, y), (to_x, to_y) in pairwise(spots):
        for thick in (1, 2):
            pygame.draw.line(canvas, ink, (x + thick, y), (to_x + thick, to_y))
    for x, y in spots:
        canvas.fill(WHITE, Rect(x, y - 1, 4, 2).clamp(area))


def win_chance(canvas: Surface, area: Rect, curve: Sequence[float], upper: Side) -> None:
    """The curve is the `upper` side's. The other side's chance hangs below the middle."""
    middle = height_of(area, 0.5)
    for x in range(area.width):
        y = height_of(area, curve[round(x * (len(curve) - 1) / (area.width - 1))])
        canvas.fill(
            SIDES[upper.other if y > middle else upper],
            (area.left + x, min(y, middle), 1, abs(y - middle) + 1),
        )
    canvas.fill(FROST, (area.left, middle, area.width, 1))


def goal_marks(
    canvas: Surface, area: Rect, goals: Sequence[tuple[int, int]], last: int, upper: Side
) -> None:
    """A G for each (move, side), above the chart or below it. Quick goals stand side by side."""
    for side, y in zip((upper, upper.other), (area.top - CELL, area.bottom + 1), strict=True):
        places = [along(area, index, last) for index, scorer in goals if scorer == side]
        for x in spread(places, area):
            write(canvas, "G", (x, y), SIDES[side], CENTRE)


def spread(places: Sequence[int], area: Rect) -> list[int]:
    """Rising places, moved apart so that a letter fits at each within the area."""
    apart = [*accumulate(places, lambda before, x: max(x, before + CELL))]
    return [min(x, area.right - 1 - CELL * (len(apart) - n)) for n, x in enumerate(apart, start=1)]


def along(area: Rect, index: int, last: int) -> int:
    """The x of a move on a win-chance chart."""
    return area.left + index * (area.width - 1) // max(1, last)


def index_at(area: Rect, x: int, last: int) -> int:
    return round((x - area.left) * last / (area.width - 1))

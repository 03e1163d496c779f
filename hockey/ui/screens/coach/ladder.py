"""The computers in a row, weakest first, with a mark where a person stands among them."""

from bisect import bisect
from collections.abc import Mapping
from functools import partial

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, CENTRE, LINE, clipped, write
from hockey.ui.core.palette import FROST, GREY, WHITE, YELLOW
from hockey.ui.parts import Drawing
from hockey.ui.widgets.boxes import tag

HEIGHT = 32


def ladder(rungs: Mapping[str, int], own: int, label: str) -> Drawing:
    figures = {name.capitalize(): rungs[name] for name in sorted(rungs, key=rungs.__getitem__)}
    others = ", ".join(f"{name} {figure}" for name, figure in figures.items())
    paint = partial(_draw, figures, own, label)
    return Drawing(paint, f"{label}. The computers: {others}.", (0, HEIGHT))


def _draw(rungs: Mapping[str, int], own: int, label: str, canvas: Surface, area: Rect) -> None:
    """The rungs are evenly spaced, whatever their figures, so that every name has room."""
    step, y = area.width / len(rungs), area.top + 12
    canvas.fill(GREY, (area.left, y, area.width, 1))
    for place, name in enumerate(rungs):
        x = round(area.left + (place + 0.5) * step)
        canvas.fill(WHITE, (x - 1, y - 1, 2, 3))
        write(canvas, clipped(name, int(step) // CELL), (x, y + 3), WHITE, CENTRE)
        write(canvas, str(rungs[name]), (x, y + 3 + LINE), FROST, CENTRE)
    x = round(area.left + (_place([*rungs.values()], own) + 0.5) * step)
    canvas.fill(YELLOW, (x - 2, area.top + 8, 4, 6))
    half = (len(label) + 1) * CELL // 2
    tag(canvas, label, (max(area.left + half, min(x, area.right - half)), area.top), YELLOW)


def _place(figures: list[int], own: int) -> float:
    if not figures[0] <= own <= figures[-1]:
        return -0.4 if own < figures[0] else len(figures) - 0.6
    above = min(bisect(figures, own), len(figures) - 1)
    return above - (figures[above] - own) / max(1, figures[above] - figures[above - 1])

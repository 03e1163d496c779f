"""A game's box score, as a table with a row for each side."""

from collections.abc import Sequence

from pygame import Rect, Surface

from hockey.engine.boxscore import BoxScore
from hockey.engine.rules import PERIODS, Rules, period_name
from hockey.engine.sides import Side
from hockey.ui.art.font import CELL, LINE, RIGHT, clipped, write
from hockey.ui.core.palette import FROST, SIDES, WHITE

HEIGHT = 3 * (LINE + 1)


def draw_box_score(
    canvas: Surface, area: Rect, box: BoxScore, rules: Rules, sides: Sequence[str]
) -> None:
    periods = box.goals_by_period
    columns = [
        (period_name(n, short=True), goals) for n, goals in enumerate(periods[:PERIODS], start=1)
    ]
    if box.overtime:
        columns.append((period_name(len(periods), short=True), periods[-1]))
    total = sum(goals[0] for goals in periods), sum(goals[1] for goals in periods)
    final = len(columns)
    columns += [("Final", total), *box.figures(rules)]
    x = area.right
    for number, (label, pair) in reversed([*enumerate(columns)]):
        write(canvas, label, (x, area.top), FROST, RIGHT)
        for side in Side:
            ink = SIDES[side] if number == final else WHITE
            write(canvas, str(pair[side]), (x, area.top + (side + 1) * (LINE + 1)), ink, RIGHT)
        x -= (max(len(label), 2) + 2) * CELL
    for side, name in zip(Side, sides, strict=True):
        at = area.left, area.top + (side + 1) * (LINE + 1)
        write(canvas, clipped(name, (x - area.left) // CELL), at, SIDES[side])

"""A game's box score, as a table with a row for each side."""

from collections.abc import Sequence
from functools import partial

from hockey.engine.boxscore import BoxScore
from hockey.engine.rules import Rules, period_name
from hockey.engine.sides import Side
from hockey.ui.art.font import CELL
from hockey.ui.core.palette import FROST, SIDES
from hockey.ui.parts import Grid, Text


def box_score(box: BoxScore, rules: Rules, sides: Sequence[str]) -> Grid:
    """Of overtime it shows the last period, as no other can have a goal."""
    goals, figures = box.goals_by_period, box.figures(rules)
    periods = [*range(1, min(box.periods, len(goals)) + 1), *[len(goals)] * box.overtime]
    named = partial(period_name, periods=box.periods)
    headings = [Text(named(n, short=True), FROST, said=f"{named(n)}:") for n in periods]
    rows = [
        [
            Text(name, SIDES[side], clip=True),
            *(Text(f"{goals[n - 1][side]:2}") for n in periods),
            Text(str(sum(pair[side] for pair in goals)), SIDES[side]),
            *(Text(str(pair[side])) for _, pair in figures),
        ]
        for side, name in zip(Side, sides, strict=True)
    ]
    labels: list[Text | str] = ["", *headings, "Final", *(label for label, _ in figures)]
    return Grid(rows, "<".ljust(len(labels), ">"), labels, gap=(2 * CELL, 2))

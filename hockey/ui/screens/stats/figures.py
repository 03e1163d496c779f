"""The tabs of figures and charts: Score, Details and Coach."""

import re
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.coach.stored import Growth
from hockey.engine.win_rate import Tally
from hockey.stats.captions import (
    adjusted_text,
    apart_text,
    play_rows,
    remark,
    result_rows,
    short_text,
)
from hockey.stats.summaries import MANUAL_RATE, Details, Summary, TrendPoint
from hockey.stats.wording import percent, score_text, streak_text, tally_text
from hockey.text import counted
from hockey.ui.art.font import CELL, LINE, clipped, short_name, write
from hockey.ui.core.palette import BLACK, FROST, GREY, ORANGE, SIDES, TEAL, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.loading import progress_bar
from hockey.ui.parts import (
    CENTRE,
    RIGHT,
    Box,
    Button,
    Column,
    Drawing,
    Grid,
    Layers,
    Part,
    Row,
    Space,
    Text,
    button_row,
)
from hockey.ui.widgets import charts

NO_REVIEWS = "The coach reviews your games in the background. None is ready yet."
# Left of a chart, for the labels of its scale.
AXIS = 5 * CELL


def score(summary: Summary) -> Part:
    own, manual = summary.details, summary.manual
    headline = score_text(own.tally, *(clipped(name, 16) for name in summary.sides))
    # The manual's rate is about the Amiga alone.
    all_amiga, (best, worst) = manual == own.tally, own.longest_streaks
    rates = [_rate("Win rate", own.tally, all_amiga)]
    if manual.games and not all_amiga:
        rates.append(_rate("v Amiga", manual, marked=True))
    streak = Text(f"Streak: {streak_text(own.streak)} (best {best:,}, worst {worst:,})")
    return Column(
        Text(headline, WHITE, CENTRE, (3, 2)),
        Text(f'"{remark(summary)}"', ORANGE, CENTRE, said=remark(summary)),
        Box(Grid(rates, "<<><", elastic=3, gap=(12, 3)), pad=(0, 2)),
        Row(Space(AXIS - CELL), Text("Win rate over time", FROST).grow(), streak),
        _trend(own.trend, ("0%", "50%", "100%"), 1, "{:.0%}", MANUAL_RATE * all_amiga),
        Text(apart_text(summary.apart), GREY, CENTRE) if summary.apart else None,
        _short(summary),
        gap=2,
    )


def only_short(summary: Summary) -> Part:
    """In place of figures that only full games have."""
    said = Text(f'"{remark(summary)}"', ORANGE, CENTRE, said=remark(summary))
    return Column(_short(summary), said, gap=8, align=CENTRE)


def _short(summary: Summary) -> Part | None:
    text = summary.short and short_text(summary.short, lambda name: clipped(name, 11))
    return Text(text, align=CENTRE) if text else None


def details(own: Details) -> Part:
    tables = Row(_table(result_rows(own)), _table(play_rows(own)), gap=24)
    most = max(1, *(max(goals) for goals in own.goals_by_period))
    labels = ("Period 1", "Period 2", "Period 3", "Overtime")
    bars = map(partial(_bars, most), labels, own.goals_by_period)
    return Column(tables, Row(*bars, gap=0).grow(), gap=5)


def catching_up(share: float, habits: Action) -> Part:
    """In place of figures that are about to change."""
    text = Text("The coach is going over your games…", align=CENTRE)
    return Column(text, progress_bar(share), button_row([habits]), gap=8, align=CENTRE)


def coaching(own: Details, growth: Growth | None, habits: Action) -> Part:
    if not (reviews := own.reviews):
        return Column(Text(NO_REVIEWS, align=CENTRE), button_row([habits]), gap=8, align=CENTRE)
    covered = reviews.tally.games
    rows = {
        "Reviewed": f"{covered:,} of {counted(own.tally.games)} in the score",
        "Record": f"{tally_text(reviews.tally)} ({percent(reviews.tally.rate, covered)})",
        "Without the luck": adjusted_text(reviews),
        "Luck of the deal": f"{reviews.luck:+z.1f} points of win chance a game",
        "Error a game": "{:.1f} points; an opponent's is {:.1f}".format(*reviews.error),
    }
    table = Grid([_labelled(*row) for row in rows.items()], "<<", elastic=1, gap=(2 * CELL, 2))
    return Column(
        Layers(table, Column(Box(Button(habits), align=RIGHT))),
        Space(height=4),
        _growth(growth).grow() if growth else None,
        gap=2,
    )


def _growth(growth: Growth) -> Part:
    name, values = short_name(growth.person, 11), [point.value for point in growth.ratings]
    accuracy = _trend(growth.accuracy, ("0%", "50%", "100%"), 100, "{:.0f}%")
    rating: Part = Box(Text(str(growth.rating or "No rated game yet"), align=CENTRE), BLACK).grow()
    if len(values) > 1:
        foot, top = int(min(values)) // 100 * 100, int(max(values)) // 100 * 100 + 100
        scale = [str(foot), str((foot + top) // 2), str(top)]
        rating = _trend(growth.ratings, scale, top, "{:.0f}", foot=foot)
    now = growth.rating if values else "Rating"
    halves = ((f"{name}: Accuracy over time", accuracy), (f"{name}: {now}", rating))
    return Row(
        *(Column(Text(title, FROST), chart, gap=5).grow() for title, chart in halves), gap=12
    )


def said_with_to(text: str) -> str:
    """3-2 as it is spoken."""
    return re.sub(r"(?<=\d)-(?=\d)", " to ", text)


def _labelled(label: str, figure: str) -> tuple[Text, Text]:
    return Text(label, FROST), Text(figure, said=said_with_to(figure))


def _table(rows: Sequence[tuple[str, str]]) -> Part:
    heading = [Text(words, YELLOW) for words in rows[0]]
    return Grid([heading, *(_labelled(*row) for row in rows[1:])], "<>").grow()


def _rate(label: str, tally: Tally, marked: bool) -> list[Part | str]:
    def paint(canvas: Surface, area: Rect) -> None:
        canvas.fill(BLACK, area)
        canvas.fill(TEAL, (area.left, area.top + 1, round((tally.rate or 0) * area.width), 6))
        if marked:
            canvas.fill(ORANGE, (area.left + MANUAL_RATE * area.width - 2, area.top, 4, CELL))

    predicted = Text(f"The 1987 manual predicts {MANUAL_RATE:.0%}", ORANGE) if marked else ""
    gauge = Drawing(paint, size=(200, CELL))
    return [Text(label, FROST), gauge, percent(tally.rate, tally.games), predicted]


def _trend(
    points: Sequence[TrendPoint],
    scale: Sequence[str],
    top: float,
    form: str,
    mark: float = 0,
    foot: float = 0,
) -> Part:
    """A chart from `foot` to `top`, with a dashed line at any `mark`. `form` words a value."""
    if len(points) < 2:
        return Box(Text("A trend needs more games.", align=CENTRE), BLACK).grow()
    first, last = points[0], points[-1]

    def paint(canvas: Surface, area: Rect) -> None:
        chart = Rect(area.left + AXIS, area.top, area.width - AXIS, area.height - LINE - 1)
        charts.frame(canvas, chart, scale)
        if mark:
            charts.dashes(canvas, chart, charts.height_of(chart, mark / top), ORANGE)
        span = last.games - first.games
        spots = [
            ((games - first.games) / span, (value - foot) / (top - foot)) for games, value in points
        ]
        charts.line(canvas, chart, spots, TEAL)
        write(canvas, f"game {first.games:,}", (chart.left, chart.bottom + 2), FROST)
        write(canvas, f"game {last.games:,}", (chart.right, chart.bottom + 2), FROST, RIGHT)

    then, now = form.format(first.value), form.format(last.value)
    alt = f"The chart goes from {then} at game {first.games:,} to {now} at game {last.games:,}"
    return Drawing(paint, alt).grow()


def _bars(most: int, period: str, goals: Sequence[int]) -> Part:
    def paint(canvas: Surface, area: Rect) -> None:
        canvas.fill(BLACK, area)
        for side, word in enumerate(("for", "against")):
            height = round(goals[side] / most * (area.height - 12))
            bar = Rect(area.centerx - 60 + side * 62, area.bottom - height, 58, height)
            canvas.fill(SIDES[side], bar)
            write(canvas, word, (bar.centerx, bar.top - LINE), SIDES[side], CENTRE)

    chart = Drawing(paint, f"{period}: {goals[0]:,} for, {goals[1]:,} against")
    return Column(chart.grow(), Text(period, FROST, CENTRE, said=""), gap=2).grow()

"""The tabs that show a summary and take no input: as drawn, and as the spoken table says them."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from hockey.engine.win_rate import Tally
from hockey.stats.captions import adjusted_text, apart_text, play_rows, remark, result_rows, tables
from hockey.stats.summaries import MANUAL_RATE, Details, Subtotal, Summary, TrendPoint
from hockey.stats.wording import (
    interval_text,
    pair_text,
    percent,
    score_text,
    streak_text,
    tally_text,
)
from hockey.text import counted
from hockey.ui.art.font import CELL, CENTRE, LINE, RIGHT, clipped, write, write_lines
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, ORANGE, SIDES, TEAL, WHITE, YELLOW
from hockey.ui.screens.stats.sheet import said
from hockey.ui.widgets import charts

ROW = LINE + 1
TABLE_ROWS = 12
NO_REVIEWS = "The coach reviews your games in the background. None is ready yet."


def say_score(summary: Summary) -> str:
    details = summary.details
    rows = [("Win rate", percent(details.tally.rate)), ("Streak", streak_text(details.streak))]
    apart = f" {apart_text(summary.apart)}" if summary.apart else ""
    return f"{_score(summary)}. {said(rows)}{apart} {remark(summary)}"


def say_details(summary: Summary) -> str:
    return said([*result_rows(summary.details), *play_rows(summary.details)])


def say_tables(summary: Summary) -> str:
    return said(
        (f"{label} {clipped(line.name, 16)}", tally_text(line.tally))
        for label, lines, _ in _fitted_tables(summary)
        for line in lines
    )


def say_coaching(summary: Summary) -> str:
    return said(_coaching_rows(summary)) or NO_REVIEWS


def draw_score(canvas: Surface, area: Rect, summary: Summary) -> None:
    details, score = summary.details, clipped(_score(summary), area.width // CELL)
    scale = (max(1, min(3, area.width // (len(score) * CELL))), 2)
    write(canvas, score, (area.centerx, area.top), WHITE, CENTRE, scale)
    write(canvas, f'"{remark(summary)}"', (area.centerx, area.top + 19), ORANGE, CENTRE)
    rates = [("Win rate", details.tally, details.tally == summary.manual)]
    if summary.manual.games and summary.manual != details.tally:
        rates.append(("v Amiga", summary.manual, True))
    for row, (label, tally, marked) in enumerate(rates):
        _draw_rate(
            canvas, Rect(area.left, area.top + 33 + row * 12, area.width, 8), label, tally, marked
        )
    chart = Rect(area.left + 40, area.top + 70, area.width - 40, area.height - 80)
    write(canvas, "Win rate over time", (chart.left, chart.top - 11), FROST)
    best, worst = details.longest_streaks
    streaks = f"Streak: {streak_text(details.streak)} (best {best}, worst {worst})"
    write(canvas, streaks, (chart.right, chart.top - 11), WHITE, RIGHT)
    charts.frame(canvas, chart, ("0%", "50%", "100%"))
    _draw_series(canvas, chart, details.trend, 1.0)
    if summary.apart:
        write(canvas, apart_text(summary.apart), (chart.centerx, chart.bottom + 2), GREY, CENTRE)
    elif summary.manual == details.tally:
        charts.dashes(canvas, chart, charts.height_of(chart, MANUAL_RATE), ORANGE)
        legend = f"- - the 1987 manual predicts {MANUAL_RATE:.0%}"
        write(canvas, legend, (chart.centerx, chart.bottom + 2), ORANGE, CENTRE)


def draw_details(canvas: Surface, area: Rect, summary: Summary) -> None:
    half = area.width // 2
    for column, rows in enumerate((result_rows(summary.details), play_rows(summary.details))):
        left = area.left + column * (half + 12)
        for row, (label, figure) in enumerate(rows):
            y = area.top + row * ROW
            write(canvas, label, (left, y), FROST if row else YELLOW)
            write(canvas, figure, (left + half - 12, y), WHITE if row else YELLOW, RIGHT)
    _draw_periods(canvas, Rect(area.left, area.top + 84, area.width, 54), summary.details)


def draw_tables(canvas: Surface, area: Rect, summary: Summary) -> None:
    edges = (area.left + 320, area.left + 376, area.left + 480)
    for heading, x in zip(("Record", "Rate", "Goals"), edges, strict=True):
        write(canvas, heading, (x, area.top), YELLOW, RIGHT)
    y = area.top + ROW + 1
    for label, lines, more in _fitted_tables(summary):
        write(canvas, label, (area.left, y), YELLOW)
        if more:
            write(canvas, f"{more} more", (area.left, y + ROW), FROST)
        for line in lines:
            write(canvas, clipped(line.name, 16), (area.left + 72, y))
            cells = tally_text(line.tally), percent(line.tally.rate), pair_text(line.goals)
            for cell, x in zip(cells, edges, strict=True):
                write(canvas, cell, (x, y), WHITE, RIGHT)
            bar = Rect(edges[-1] + 16, y + 1, area.right - edges[-1] - 16, 6)
            canvas.fill(ORANGE, bar)
            canvas.fill(TEAL, (*bar.topleft, round(bar.width * (line.tally.rate or 0)), bar.height))
            y += ROW
        y += 6 if lines else ROW + 6
        canvas.fill(DESK, (area.left, y - 4, area.width, 1))


def draw_coaching(canvas: Surface, area: Rect, summary: Summary) -> None:
    reviews = summary.details.reviews
    if not reviews:
        write_lines(canvas, NO_REVIEWS, area.inflate(0, -100), WHITE, CENTRE)
        return
    for row, (label, figure) in enumerate(_coaching_rows(summary)):
        write(canvas, label, (area.left, area.top + row * ROW), FROST)
        write(canvas, figure, (area.left + 18 * CELL, area.top + row * ROW))
    chart = Rect(area.left + 40, area.top + 70, area.width - 40, area.height - 80)
    write(canvas, "Error a game over time: lower is better", (chart.left, chart.top - 11), FROST)
    top = 10 * (int(max(point.value for point in reviews.error_trend)) // 10 + 1)
    charts.frame(canvas, chart, ("0", str(top // 2), str(top)))
    _draw_series(canvas, chart, reviews.error_trend, top)


def _fitted_tables(summary: Summary) -> Iterator[tuple[str, Sequence[Subtotal], int]]:
    """Each table's label, its rows, and how many more it has. The longest give up rows to fit."""
    whole = tables(summary)
    sizes = {label: max(1, len(rows)) for label, rows in whole.items()}
    while sum(sizes.values()) > TABLE_ROWS:
        sizes[max(sizes, key=sizes.__getitem__)] -= 1
    for label, rows in whole.items():
        yield label, rows[: sizes[label]], len(rows[sizes[label] :])


def _coaching_rows(summary: Summary) -> tuple[tuple[str, str], ...]:
    reviews, games = summary.details.reviews, summary.details.tally.games
    if not reviews:
        return ()
    covered = reviews.tally.games
    return (
        ("Reviewed", f"{covered:,} of {counted(games)}"),
        ("Record", f"{tally_text(reviews.tally)} ({percent(reviews.tally.rate, covered)})"),
        ("Without the luck", adjusted_text(reviews)),
        ("Luck a game", f"{reviews.luck:+z.1f} points of win chance"),
        ("Error a game", "{:.1f} points; an opponent's is {:.1f}".format(*reviews.error)),
    )


def _score(summary: Summary) -> str:
    return score_text(summary.details.tally, *(clipped(name, 16) for name in summary.sides))


def _draw_rate(canvas: Surface, area: Rect, label: str, tally: Tally, marked: bool) -> None:
    """A gauge from 0 to 100%: whiskers for the interval, posts for the rate and the manual's."""
    write(canvas, label, area.topleft, FROST)
    gauge = Rect(area.left + 72, area.top, 200, area.height)
    low, high = (round(end * gauge.width) for end in tally.interval)
    canvas.fill(BLACK, gauge)
    canvas.fill(GREY, (gauge.left + low, gauge.centery - 1, high - low, 1))
    for end in (low, high - 2):
        canvas.fill(GREY, (gauge.left + end, gauge.top + 1, 2, gauge.height - 3))
    for share, ink in [(MANUAL_RATE, ORANGE)] * marked + [(tally.rate or 0, TEAL)]:
        canvas.fill(
            ink, (gauge.left + round(share * (gauge.width - 4)), gauge.top, 4, gauge.height)
        )
    text = f"{percent(tally.rate, tally.games)} (95%: {interval_text(tally)})"
    end = write(canvas, text, (gauge.right + 12, area.top))
    write(canvas, f" 1987 manual: {MANUAL_RATE:.0%}" * marked, (end, area.top), ORANGE)


def _draw_series(canvas: Surface, chart: Rect, points: Sequence[TrendPoint], top: float) -> None:
    if len(points) < 2:
        write(canvas, "A trend needs more games.", chart.move(0, 8).midtop, WHITE, CENTRE)
        return
    first, last = points[0].games, points[-1].games
    spots = [((point.games - first) / (last - first), point.value / top) for point in points]
    charts.line(canvas, chart, spots, TEAL)
    write(canvas, f"game {first:,}", (chart.left, chart.bottom + 2), FROST)
    write(canvas, f"game {last:,}", (chart.right, chart.bottom + 2), FROST, RIGHT)


def _draw_periods(canvas: Surface, area: Rect, details: Details) -> None:
    most = max(1, *(max(goals) for goals in details.goals_by_period))
    width = area.width // len(details.goals_by_period)
    canvas.fill(BLACK, area)
    labels = ("Period 1", "Period 2", "Period 3", "Overtime")
    for number, (label, goals) in enumerate(zip(labels, details.goals_by_period, strict=True)):
        middle = area.left + number * width + width // 2
        write(canvas, label, (middle, area.bottom + 2), FROST, CENTRE)
        for side, word in enumerate(("for", "against")):
            height = round(goals[side] / most * (area.height - 12))
            bar = Rect(middle - 60 + side * 62, area.bottom - height, 58, height)
            canvas.fill(SIDES[side], bar)
            write(canvas, word, (bar.centerx, bar.top - LINE), SIDES[side], CENTRE)

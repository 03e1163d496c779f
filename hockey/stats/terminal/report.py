"""The first screen of STATS. Its length does not depend on the number of games."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from rich.text import Text

from hockey.engine.win_rate import Tally
from hockey.stats import captions
from hockey.stats.summaries import MANUAL_RATE, ReviewTotals, Subtotal, Summary
from hockey.stats.terminal.console import ACCENT, HEAD, QUIET, Terminal, cut
from hockey.stats.terminal.listing import LONG_NAME, short_list
from hockey.stats.wording import (
    interval_text,
    pair_text,
    percent,
    score_text,
    streak_text,
    tally_text,
)
from hockey.storage.files import exists
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.storage.queries.games import StoredGame
from hockey.text import counted, printable

LATEST = 5
# Rows for each of players, opponents and rule sets.
ROWS = 4
BLANK = Text()


def report(terminal: Terminal, summary: Summary, latest: Sequence[StoredGame]) -> Iterator[Text]:
    details = summary.details
    yield from _title(terminal, summary.chosen)
    score = score_text(details.tally, *(cut(name, LONG_NAME) for name in summary.sides))
    games = f"{counted(details.tally.games)}, goals {pair_text(details.goals)}"
    yield Text.assemble((f" {score}", "bold"), f"   {games}")
    yield Text(f' "{captions.remark(summary)}"', ACCENT)
    if summary.apart:
        yield Text(f" {captions.apart_text(summary.apart)} See --rules partners.", QUIET)
    if summary.short:
        yield Text(f" {captions.short_text(summary.short, lambda name: cut(name, LONG_NAME))}")
    yield BLANK
    if details.tally.games:
        yield from _figures_of(terminal, summary)
    yield from short_list(terminal, latest)
    if marked := captions.marks_text(summary):
        yield Text(f" {marked}", QUIET)
    number = latest[0].number
    yield Text(f" Every game: --games   A box score: --game {number}   More: --help", QUIET)


def _figures_of(terminal: Terminal, summary: Summary) -> Iterator[Text]:
    details = summary.details
    yield from _rates(terminal, summary)
    if details.reviews:
        yield from _reviews(terminal, details.reviews, details.tally.games)
    yield BLANK
    yield from _side_by_side(terminal, captions.result_rows(details), captions.play_rows(details))
    yield BLANK
    if rows := [*_subtotals(summary)]:
        heading = ("", "", "Won", "Lost", "Tied", "Rate", "Goals")
        yield from (*terminal.table([heading, *rows], "<<>>>>>", spare=(6, 5, 4)), BLANK)


def empty_report(terminal: Terminal, path: Path, chosen: Filter) -> Iterator[Text]:
    yield from _title(terminal, chosen)
    if chosen != EVERY_GAME:
        yield Text(" No games fit. Leave out a filter, or check a name's spelling.")
    else:
        yield Text(" You 0, Amiga 0", "bold")
        yield Text(' "No games yet. Enjoy the tie: it is the best you will do."', ACCENT)
        yield BLANK
        yield Text(" Type 'hockey' to play. Road Trips are kept apart: see STATS --trip.")
    yield Text(" SCORES is" if exists(path) else " There is no SCORES yet. It will be", QUIET)
    # A path that is broken over lines cannot be copied.
    yield Text(f" {printable(str(path))}", QUIET, no_wrap=True)


def _title(terminal: Terminal, chosen: Filter) -> tuple[Text, Text]:
    return terminal.title_bar("HOCKEY STATS", captions.filter_text(chosen)), BLANK


def _rates(terminal: Terminal, summary: Summary) -> Iterator[Text]:
    details, manual = summary.details, summary.manual
    yield _rate(terminal, "Win rate", details.tally)
    if manual.games and manual != details.tally:
        yield _rate(terminal, "v Amiga", manual)
    if manual.games:
        chart = terminal.gauge(MANUAL_RATE, (MANUAL_RATE, MANUAL_RATE))
        yield _row("Manual", chart, f"  {MANUAL_RATE:.0%} predicted v Amiga, at the amiga rules")
    if len(trend := details.trend) > 1:
        last = trend[-1].games - trend[-2].games
        chart = terminal.spark([point.value for point in trend], 1)
        yield _row("Trend", chart, f"  {percent(trend[-1].value)} in the last {last:,}")
    longest = "   longest: won {:,}, lost {:,}".format(*details.longest_streaks)
    yield _row("Streak", streak_text(details.streak), Text(longest, QUIET))


def _rate(terminal: Terminal, label: str, tally: Tally) -> Text:
    return _row(
        label,
        terminal.gauge(tally.rate or 0, tally.interval),
        Text(f"  {percent(tally.rate, tally.games)}", "bold"),
        f" (95% interval {interval_text(tally)})",
    )


def _reviews(terminal: Terminal, reviews: ReviewTotals, games: int) -> Iterator[Text]:
    covered = reviews.tally.games
    yield BLANK
    yield _row("Reviewed", f"{covered:,} of {counted(games)}, in points of win chance a game")
    yield _row("Error", "{:.1f}, against {:.1f} by an opponent".format(*reviews.error))
    if len(errors := [point.value for point in reviews.error_trend]) > 1:
        yield _row("", terminal.spark(errors, max(errors)), f"  lately {errors[-1]:.1f}")
    without = f"without it, {tally_text(reviews.tally)} becomes {captions.adjusted_text(reviews)}"
    yield _row("Luck", f"{reviews.luck:+z.1f}; {without}")


def _side_by_side(
    terminal: Terminal, left: list[tuple[str, str]], right: list[tuple[str, str]]
) -> list[Text]:
    """Or one above the other, if there is no room."""
    rows = [(*one, "", *other) for one, other in zip_longest(left, right, fillvalue=("", ""))]
    lines = [*terminal.table(rows, "<<<<<")]
    if max(line.cell_len for line in lines) <= terminal.width:
        return lines
    return [*terminal.table(left, "<<"), BLANK, *terminal.table(right, "<<")]


def _subtotals(summary: Summary) -> Iterator[tuple[str, ...]]:
    groups = captions.tables(summary)
    # With one row in each, the table would only say the headline again.
    apart = sum(
        each.tally.games for each in (summary.apart, summary.short and summary.short.total) if each
    )
    same = summary.total.tally.games == summary.details.tally.games + apart
    if same and all(len(rows) <= 1 for rows in groups.values()):
        return
    for label, rows in groups.items():
        shown = rows if len(rows) <= ROWS else rows[: ROWS - 1]
        for number, row in enumerate(shown):
            yield "" if number else label, cut(row.name, 16), *_figures(row)
        if more := len(rows) - len(shown):
            yield "", f"{more:,} more in --json", *[""] * 5
    if not same:
        yield "All", "the first seat", *_figures(summary.total)


def _figures(row: Subtotal) -> tuple[str, ...]:
    counts = (f"{count:,}" for count in (row.tally.wins, row.tally.losses, row.tally.ties))
    return *counts, percent(row.tally.rate), pair_text(row.goals)


def _row(label: str, *parts: Text | str) -> Text:
    return Text.assemble((f" {label:10}", HEAD), *parts)

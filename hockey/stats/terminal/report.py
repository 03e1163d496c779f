"""The first screen of STATS. Its length does not depend on the number of games."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from rich.text import Text

from hockey.stats.summaries import MANUAL_RATE, YOU, Coaching, Subtotal, Summary
from hockey.stats.terminal.console import ACCENT, HEAD, QUIET, cut, gauge, padded, spark, title_bar
from hockey.stats.terminal.listing import LONG_NAME, list_heading, short_line
from hockey.stats.wording import (
    interval_text,
    pair_text,
    percent,
    play_rows,
    remark,
    result_rows,
    score_text,
    streak_text,
    tally_text,
)
from hockey.storage.files import exists
from hockey.storage.queries.games import StoredGame
from hockey.storage.tallies import Tally
from hockey.text import counted, printable

LATEST = 5
# Rows for each of players, opponents and rule sets.
ROWS = 4
BLANK = Text()


def report(
    summary: Summary, latest: Sequence[StoredGame], chosen: str, plain: bool
) -> Iterator[Text]:
    """`chosen` describes the filter, if any. `plain` keeps the charts to ASCII."""
    yield title_bar("HOCKEY STATS", chosen or "the eternal running score")
    yield BLANK
    yield from _headline(summary)
    yield BLANK
    yield from _rates(summary, plain)
    if summary.details.coaching:
        yield from _coaching(summary.details.coaching, summary.details.tally.games, plain)
    yield BLANK
    yield from _side_by_side(result_rows(summary.details), play_rows(summary.details))
    yield BLANK
    if table := [*_table(summary)]:
        yield from (*table, BLANK)
    yield list_heading()
    yield from map(short_line, latest)
    yield from _footnotes(summary, latest)


def empty_report(path: Path, chosen: str) -> Iterator[Text]:
    yield title_bar("HOCKEY STATS", chosen or "the eternal running score")
    yield BLANK
    if chosen:
        yield Text(" No games fit. Leave out a filter, or check a name's spelling.")
    else:
        yield Text(" You 0, Amiga 0", "bold")
        yield Text(' "No games yet. Enjoy the tie: it is the best you will do."', ACCENT)
        yield BLANK
        yield Text(" Type 'hockey' to play.")
    where = "SCORES is" if exists(path) else "There is no SCORES yet. It will be"
    yield Text(f" {where} {printable(str(path))}", QUIET)


def _headline(summary: Summary) -> Iterator[Text]:
    tally, rivals = summary.details.tally, summary.by_opponent
    if summary.subject == YOU:
        score = score_text(tally)
    else:
        them = rivals[0].name if len(rivals) == 1 else "the rest"
        score = score_text(tally, cut(summary.subject, LONG_NAME), cut(them, LONG_NAME))
    goals = pair_text(summary.details.goals)
    yield Text.assemble((f" {score}", "bold"), f"   {counted(tally.games)}, goals {goals}")
    yield Text(f' "{remark(summary)}"', ACCENT)


def _rates(summary: Summary, plain: bool) -> Iterator[Text]:
    details, manual = summary.details, summary.manual
    yield _rate("Win rate", details.tally, plain)
    if manual.games and manual != details.tally:
        yield _rate("v amiga", manual, plain)
    if manual.games or summary.subject == YOU:
        chart = gauge(MANUAL_RATE, (MANUAL_RATE, MANUAL_RATE), plain)
        yield _row("Manual", chart, f"  {MANUAL_RATE:.0%} predicted v amiga, at the amiga rules")
    if len(trend := details.trend) > 1:
        last = trend[-1].games - trend[-2].games
        chart = spark([point.value for point in trend], 1, plain)
        yield _row("Trend", chart, f"  {percent(trend[-1].value)} in the last {last:,}")
    longest = "   longest: won {:,}, lost {:,}".format(*details.longest_streaks)
    yield _row("Streak", streak_text(details.streak), Text(longest, QUIET))


def _rate(label: str, tally: Tally, plain: bool) -> Text:
    return _row(
        label,
        gauge(tally.rate or 0, tally.interval, plain),
        Text(f"  {percent(tally.rate, tally.games)}", "bold"),
        f" (95% interval {interval_text(tally)})",
    )


def _coaching(coaching: Coaching, games: int, plain: bool) -> Iterator[Text]:
    ours, theirs = coaching.error
    covered = coaching.tally.games
    yield BLANK
    yield _row("Reviewed", f"{covered:,} of {counted(games)}, in points of win chance a game")
    yield _row("Error", f"{ours:.1f}, against {theirs:.1f} by the other side")
    if len(errors := [point.value for point in coaching.error_trend]) > 1:
        yield _row("", spark(errors, max(errors), plain), f"  lately {errors[-1]:.1f}")
    adjusted = f"{coaching.adjusted_wins:,.1f}-{covered - coaching.adjusted_wins:,.1f}"
    yield _row(
        "Luck",
        f"{coaching.luck:+.1f}; without it, {tally_text(coaching.tally)} becomes {adjusted}",
        f" ({percent(coaching.adjusted_rate, covered)})",
    )


def _side_by_side(left: list[tuple[str, str]], right: list[tuple[str, str]]) -> Iterator[Text]:
    """The first row of each is its heading."""
    rows = zip_longest(left, right, fillvalue=("", ""))
    for number, ((label, figure), (other, its)) in enumerate(rows):
        yield Text(f" {label:18}{figure:21}{other:20}{its}".rstrip(), "" if number else HEAD)


def _table(summary: Summary) -> Iterator[Text]:
    groups = {
        "Player": summary.by_player,
        "Against": summary.by_opponent,
        "Rules": summary.by_rules,
    }
    # With one row in each, the table would only say the headline again.
    same = summary.total.tally.games == summary.details.tally.games
    if same and all(len(lines) <= 1 for lines in groups.values()):
        return
    heads = ("Won", "Lost", "Tied", "Rate", "Goals")
    yield Text(f" {'':26}{_columns(*heads)}", HEAD)
    for label, lines in groups.items():
        shown = lines if len(lines) <= ROWS else lines[: ROWS - 1]
        for number, line in enumerate(shown):
            yield _table_row("" if number else label, line)
        if len(shown) < len(lines):
            yield Text(f" {'':10}and {len(lines) - len(shown):,} more, in --json", QUIET)
    if not same:
        yield _table_row(
            "All games", Subtotal("from side 0", summary.total.tally, summary.total.goals)
        )


def _table_row(label: str, line: Subtotal) -> Text:
    tally = line.tally
    counts = (f"{count:,}" for count in (tally.wins, tally.losses, tally.ties))
    figures = _columns(*counts, percent(tally.rate), pair_text(line.goals))
    return _row(label, padded(line.name, 16), figures)


def _columns(*cells: str) -> str:
    return "".join(f" {text:>{width}}" for text, width in zip(cells, (7, 7, 6, 7, 19), strict=True))


def _footnotes(summary: Summary, latest: Sequence[StoredGame]) -> Iterator[Text]:
    marks = {
        "c chosen deal": summary.chosen_deals,
        "h hinted": summary.hinted,
        "o open count": summary.open_count,
    }
    if marked := [f"{mark} ({counted(games)})" for mark, games in marks.items() if games]:
        yield Text(f" {', '.join(marked)}", QUIET)
    number = latest[0].number
    yield Text(f" Every game: --games   A box score: --game {number}   More: --help", QUIET)


def _row(label: str, *parts: Text | str) -> Text:
    return Text.assemble((f" {label:10}", HEAD), *parts)

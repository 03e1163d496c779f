"""The first screen of STATS. Its length does not depend on the number of games."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from rich.text import Text

from hockey.stats.listing import list_heading, short_line
from hockey.stats.names import counted, printable
from hockey.stats.standings import Tally
from hockey.stats.stored import StoredGame
from hockey.stats.summaries import MANUAL_RATE, Coaching, Details, Line, Summary
from hockey.stats.terminal import ACCENT, HEAD, QUIET, cell, gauge, spark, title_bar
from hockey.stats.wording import interval_text, pair_text, percent, remark, streak_text, tally_text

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
    yield from _side_by_side(_results(summary.details), _play(summary.details))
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
    yield Text(f" SCORES is {printable(str(path))}", QUIET)


def _headline(summary: Summary) -> Iterator[Text]:
    tally, goals = summary.details.tally, summary.details.goals
    them = "Amiga" if summary.subject == "You" else "the other side"
    ties = f", tied {tally.ties:,}" if tally.ties else ""
    us = cell(summary.subject, 20).plain.rstrip()
    yield Text.assemble(
        (f" {us} {tally.wins:,}, {them} {tally.losses:,}{ties}", "bold"),
        f"   {counted(tally.games)}, goals {pair_text(goals)}",
    )
    yield Text(f' "{remark(summary)}"', ACCENT)


def _rates(summary: Summary, plain: bool) -> Iterator[Text]:
    details, manual = summary.details, summary.manual
    if manual != details.tally:
        yield _rate("Win rate", details.tally, None, plain)
    if manual.games:
        yield _rate(
            "Win rate" if manual == details.tally else "v amiga", manual, MANUAL_RATE, plain
        )
    if len(trend := details.trend) > 1:
        last = trend[-1].games - trend[-2].games
        chart = spark([point.value for point in trend], 1, plain)
        yield _row("Trend", chart, f"  {percent(trend[-1].value)} in the last {last:,}")


def _rate(label: str, tally: Tally, mark: float | None, plain: bool) -> Text:
    figures = f" (95% interval {interval_text(tally)})"
    return _row(
        label,
        gauge(tally, mark, plain),
        Text(f"  {percent(tally.rate, tally.games)}", "bold"),
        figures + (f"; manual {mark:.0%}" if mark else ""),
    )


def _coaching(coaching: Coaching, games: int, plain: bool) -> Iterator[Text]:
    ours, theirs = coaching.error
    covered = coaching.tally.games
    yield BLANK
    yield _row("Reviewed", f"{covered:,} of {counted(games)}, in points of win chance a game:")
    yield _row("Error", f"{ours:.1f}, and {theirs:.1f} by the other side")
    if len(errors := [point.value for point in coaching.error_trend]) > 1:
        yield _row("", spark(errors, max(errors), plain), f"  lately {errors[-1]:.1f}")
    adjusted = f"{coaching.adjusted_wins:,.1f}-{covered - coaching.adjusted_wins:,.1f}"
    yield _row(
        "Luck",
        f"{coaching.luck:+.1f}; without it {tally_text(coaching.tally)} is {adjusted}",
        f" ({percent(coaching.adjusted_rate, covered)})",
    )


def _results(details: Details) -> list[tuple[str, str]]:
    return [
        ("Streak", streak_text(details.streak)),
        ("Longest streaks", "won {:,}, lost {:,}".format(*details.longest_streaks)),
        ("Shutouts", pair_text(details.shutouts)),
        ("Comebacks", pair_text(details.comebacks)),
        ("Overtime", tally_text(details.overtime)),
        ("Led first", tally_text(details.when_led)),
        ("Dealt first", tally_text(details.when_dealt)),
        ("Ahead after two", tally_text(details.when_ahead)),
    ]


def _play(details: Details) -> list[tuple[str, str]]:
    periods = ("Goals, 1st period", "Goals, 2nd period", "Goals, 3rd period")
    rows = [*zip(periods, map(pair_text, details.goals_by_period), strict=False)]
    rows.append(("Goals, overtime", pair_text(details.goals_by_period[-1])))
    if any(details.passes):
        rates = " v ".join(percent(details.conversion(side)) for side in (0, 1))
        rows += [("Passes", pair_text(details.passes)), ("Steals", pair_text(details.steals))]
        rows.append(("Passes that scored", rates))
    return [*rows, ("Behind after two", tally_text(details.when_behind))]


def _side_by_side(left: list[tuple[str, str]], right: list[tuple[str, str]]) -> Iterator[Text]:
    for (label, figure), (other, its) in zip_longest(left, right, fillvalue=("", "")):
        yield Text.assemble((f" {label:18}", QUIET), f"{figure:21}", (f"{other:20}", QUIET), its)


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
        yield _table_row("All games", Line("from side 0", summary.total.tally, summary.total.goals))


def _table_row(label: str, line: Line) -> Text:
    tally = line.tally
    counts = (f"{count:,}" for count in (tally.wins, tally.losses, tally.ties))
    figures = _columns(*counts, percent(tally.rate, tally.games), pair_text(line.goals))
    return _row(label, cell(line.name, 16), figures)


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
    number = latest[0].number if latest else 1
    yield Text(f" Every game: --games   A box score: --game {number}   More: --help", QUIET)


def _row(label: str, *parts: Text | str) -> Text:
    return Text.assemble((f" {label:10}", HEAD), *parts)

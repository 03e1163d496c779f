"""STATS for other programs. The columns and the keys are promised, in the manual."""

import csv
import io
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import TextIO

from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.engine.sides import Side
from hockey.engine.win_rate import Tally
from hockey.stats.summaries import Details, ReviewTotals, Subtotal, Summary
from hockey.storage.files import numbered
from hockey.storage.queries.games import StoredGame
from hockey.text import spreadsheet_text

_PAIRS = (
    *("goals", "period1", "period2", "period3", "overtime"),
    *("shots", "saves", "passes", "steals", "checks", "error", "luck"),
)
CSV_COLUMNS = (
    *("number", "uuid", "time", "rules", "deal", "dealer", "winner", "periods"),
    *(f"{part}_{seat}" for seat in range(4) for part in ("name", "kind")),
    *(f"{figure}_{side:d}" for figure in _PAIRS for side in Side),
    *("chosen_deal", "hinted", "open_count", "evaluator"),
    *("replaced", "conceded", "forfeited", "short"),
)


def write_csv(games: Iterable[StoredGame], stream: TextIO) -> None:
    writer = csv.DictWriter(stream, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(_cells, games))


def save_csv(games: Iterable[StoredGame], place: Path) -> Path:
    """Saves a new file, or one with today's date in a folder, and returns it.

    Without the byte-order mark, Excel would take the file for Windows-1252.
    """
    write_csv(games, text := io.StringIO(newline="\r\n"))
    made = None
    try:
        if place.is_dir():
            names = numbered(place / f"hockey-stats-{date.today()}", ".csv")
            place = next(name for name in names if not name.exists())
        with place.open("xb") as file:
            made = place
            file.write(text.getvalue().encode("utf-8-sig"))
    except FileExistsError:
        raise HockeyError(f"There is a {place} already. Name a new file, or a folder.") from None
    except OSError as error:
        if made:
            with suppress(OSError):
                made.unlink()
        raise HockeyError(f"The games could not be saved as {place}: {error.strerror}.") from None
    return place


def _cells(game: StoredGame) -> dict[str, object]:
    box = game.box
    overtime = [sum(goals[side] for goals in box.goals_by_period[box.periods :]) for side in Side]
    unplayed = [None] * (PERIODS - box.periods)
    pairs = (
        *(game.score, *box.goals_by_period[: box.periods], *unplayed, overtime),
        *(box.shots, box.saves, box.passes, box.steals, box.checks),
        *((game.review.error, game.review.luck) if game.review else ()),
    )
    cells: dict[str, object] = {
        "number": game.number,
        "uuid": game.uuid,
        "time": f"{game.time:%Y-%m-%dT%H:%M:%SZ}",
        "rules": spreadsheet_text(game.rules),
        "deal": game.deal,
        "dealer": game.dealer,
        "winner": None if game.winner is None else int(game.winner),
        "periods": len(box.goals_by_period),
        "short": int(game.short),
        "evaluator": game.review and spreadsheet_text(game.review.evaluator),
        **{mark: int(marked) for mark, marked in game.marks._asdict().items()},
    }
    for number, seat in enumerate(game.seats):
        cells[f"name_{number}"], cells[f"kind_{number}"] = spreadsheet_text(seat.name), seat.kind
    for figure, pair in zip(_PAIRS, pairs, strict=False):
        if pair:
            cells[f"{figure}_0"], cells[f"{figure}_1"] = (round(each, 2) for each in pair)
    return cells


def as_json(summary: Summary) -> dict[str, object]:
    def named(lines: Iterable[Subtotal]) -> list[dict[str, object]]:
        return [{"name": line.name, **_line(line)} for line in lines]

    return {
        **_line(summary.total),
        "people": _line(summary.people),
        "apart": summary.apart and _line(summary.apart),
        "short": summary.short and _line(summary.short.headline),
        "by_player": named(summary.by_player),
        "by_opponent": [
            {"name": summary.computers.get(row.name, row.name), **_line(row)}
            for row in summary.by_opponent
        ],
        "by_rules": named(summary.by_rules),
        "head_to_head": [
            {"name": row.name, "opponent": row.opponent, **_line(row)}
            for row in summary.head_to_head
        ],
        "marks": summary.marks,
        "details": _details(summary.details),
        "reviews": summary.details.reviews and _reviews(summary.details.reviews),
    }


def _tally(tally: Tally) -> dict[str, object]:
    return {"games": tally.games, **asdict(tally)}


def _line(line: Subtotal) -> dict[str, object]:
    return {
        **_tally(line.tally),
        "goals_for": line.goals[0],
        "goals_against": line.goals[1],
        "rate": line.tally.rate,
        "interval": line.tally.interval,
    }


def _details(details: Details) -> dict[str, object]:
    return {
        **_tally(details.tally),
        "trend": [point._asdict() for point in details.trend],
        "streak": details.streak,
        "longest_streaks": details.longest_streaks,
        "shutouts": details.shutouts,
        "comebacks": details.comebacks,
        "goals_by_period": details.goals_by_period,
        "passes": details.passes,
        "steals": details.steals,
        "goals_from_passes": details.goals_from_passes,
        "overtime": _tally(details.overtime),
        "when_led": _tally(details.when_led),
        "when_dealt": _tally(details.when_dealt),
        "when_ahead": _tally(details.when_ahead),
        "when_behind": _tally(details.when_behind),
    }


def _reviews(reviews: ReviewTotals) -> dict[str, object]:
    return {
        **_tally(reviews.tally),
        "evaluators": reviews.evaluators,
        "error": reviews.error,
        "luck": reviews.luck,
        "adjusted_wins": reviews.adjusted_wins,
        "error_trend": [point._asdict() for point in reviews.error_trend],
    }

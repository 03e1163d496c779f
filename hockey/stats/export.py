"""STATS for other programs. The columns and the keys are promised, in the manual."""

import csv
from collections.abc import Iterable
from dataclasses import asdict
from typing import TextIO

from hockey.engine.rules import PERIODS
from hockey.stats.summaries import Coaching, Details, Subtotal, Summary
from hockey.storage.queries.games import StoredGame
from hockey.storage.tallies import Tally
from hockey.text import spreadsheet_text

_PAIRS = (
    *("goals", "period1", "period2", "period3", "overtime"),
    *("shots", "saves", "passes", "steals", "checks", "error", "luck"),
)
CSV_COLUMNS = (
    *("number", "uuid", "time", "rules", "deal", "dealer", "winner", "periods"),
    *(f"{part}_{seat}" for seat in range(4) for part in ("name", "kind")),
    *(f"{figure}_{side}" for figure in _PAIRS for side in (0, 1)),
    *("chosen_deal", "hinted", "open_count", "evaluator"),
)


def write_csv(games: Iterable[StoredGame], stream: TextIO) -> None:
    writer = csv.DictWriter(stream, CSV_COLUMNS, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(_cells, games))


def _cells(game: StoredGame) -> dict[str, object]:
    box, (first, second) = game.box, game.score
    overtime = [sum(goals[side] for goals in box.goals_by_period[PERIODS:]) for side in (0, 1)]
    pairs = (
        *(game.score, *box.goals_by_period[:PERIODS], overtime),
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
        "winner": None if first == second else int(second > first),
        "periods": len(box.goals_by_period),
        "evaluator": game.review and spreadsheet_text(game.review.evaluator),
        **{mark: int(marked) for mark, marked in vars(game.marks).items()},
    }
    for number, seat in enumerate(game.seats):
        cells[f"name_{number}"], cells[f"kind_{number}"] = spreadsheet_text(seat.name), seat.kind
    for figure, pair in zip(_PAIRS, pairs, strict=False):
        cells[f"{figure}_0"], cells[f"{figure}_1"] = (round(each, 2) for each in pair)
    return cells


def as_json(summary: Summary) -> dict[str, object]:
    def named(lines: Iterable[Subtotal]) -> list[dict[str, object]]:
        return [{"name": line.name, **_line(line)} for line in lines]

    return {
        **_line(summary.total),
        "people": _line(summary.people),
        "by_player": named(summary.by_player),
        "by_opponent": named(summary.by_opponent),
        "by_rules": named(summary.by_rules),
        "marks": {
            "chosen_deal": summary.chosen_deals,
            "hinted": summary.hinted,
            "open_count": summary.open_count,
        },
        "details": _details(summary.details),
        "reviews": summary.details.coaching and _reviews(summary.details.coaching),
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
        "trend": [asdict(point) for point in details.trend],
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


def _reviews(coaching: Coaching) -> dict[str, object]:
    return {
        **_tally(coaching.tally),
        "evaluators": coaching.evaluators,
        "error": coaching.error,
        "luck": coaching.luck,
        "adjusted_wins": coaching.adjusted_wins,
        "error_trend": [asdict(point) for point in coaching.error_trend],
    }

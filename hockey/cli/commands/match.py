"""Plays computer against computer, with no window, on all cores.

Each deal is played twice, so that the sides swap cards.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from itertools import chain

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from hockey.cli.options import add_periods, add_rules, add_scores, positive
from hockey.engine.deals import fresh_deal
from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.match.games import Match, MatchScore
from hockey.match.pool import GameResult, play_match
from hockey.players import PLAYERS
from hockey.storage.paths import find_scores
from hockey.storage.recording import recording

GAMES = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    names = f"{', '.join(PLAYERS)}, or module:Class"
    parser.add_argument("a", metavar="A", type=_name, help=f"side 0: {names}")
    parser.add_argument("b", metavar="B", type=_name, help="side 1, likewise")
    parser.add_argument(
        "--games", type=positive, default=GAMES, metavar="N", help=f"how many (default: {GAMES})"
    )
    add_rules(parser, "the rule set (default: amiga)", "amiga")
    add_periods(parser)
    parser.add_argument("--no-checking", action="store_true", help="in partners, nobody may check")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed plays the same games")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_scores(parser, "record each game in this SCORES file as it ends")


def run(args: argparse.Namespace) -> int:
    seed = fresh_deal() if args.seed is None else args.seed
    match = Match(
        (args.a, args.b), args.games, seed, args.rules, not args.no_checking, args.periods
    )
    if args.scores == "":
        raise HockeyError("--scores is empty: give it a file or a folder, or leave it out")
    scores = find_scores(args.scores) if args.scores else None
    # Someone's own player is most likely in the folder where they stand.
    sys.path.append(os.curdir)
    with closing(play_match(match, whole_games=scores is not None)) as results:
        # Waiting for one game means that a mistake in a name leaves no bar and no SCORES behind.
        first = next(results)
        with recording(scores) if scores else nullcontext() as record:
            score = _follow(match, chain([first], results), record)
    print(_as_json(score) if args.json else _as_text(match, score))
    return 0


def _name(text: str) -> str:
    if not text.isprintable():
        raise argparse.ArgumentTypeError(f"{text!r} is not the name of a player")
    return text.lower() if text.lower() in PLAYERS else text


def _follow(
    match: Match, results: Iterator[GameResult], record: Callable[[Game], None] | None
) -> MatchScore:
    score = MatchScore()
    with Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("games, A wins {task.fields[rate]:.1%}"),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        redirect_stdout=False,
        refresh_per_second=4,
    ) as progress:
        bar = progress.add_task("", total=match.games, rate=0.5)
        for result in results:
            if record and result.game:
                record(result.game)
            score = score.after(result.score)
            progress.update(bar, advance=1, rate=score.tally.rate)
    return score


def _as_json(score: MatchScore) -> str:
    tally = score.tally
    counts = {"games": tally.games, "wins": (tally.wins, tally.losses), "ties": tally.ties}
    return json.dumps(
        counts | {"goals": score.goals, "rate": tally.rate, "interval": tally.interval}
    )


def _as_text(match: Match, score: MatchScore) -> str:
    (a, b), tally, (low, high) = match.sides, score.tally, score.tally.interval
    short = ", short games" if match.periods == 1 else ""
    return (
        f"{a} v {b}, {match.rules} rules{short}, seed {match.seed}\n"
        f"Games  {tally.games}\n"
        f"Wins   {tally.wins} - {tally.losses}\n"
        f"Ties   {tally.ties}\n"
        f"Goals  {score.goals[0]} - {score.goals[1]}\n"
        f"Rate   {tally.rate:.1%} for {a} (95% interval {low:.1%} to {high:.1%})"
    )

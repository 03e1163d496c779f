"""Measures the coach's chances, luck and habits. tools/bench/verdicts.py measures its errors.

python -m tools.bench.coach calibration --games 10000
python -m tools.bench.coach self-play --games 1000
python -m tools.bench.coach others --games 1000 rookie amiga [module:Class ...]
python -m tools.bench.coach reasons --games 100 tools.yardsticks:Attentive amiga
python -m tools.bench.coach scale --games 100
python -m tools.bench.coach flaws --games 5   (5 trials of 20 games)
python -m tools.bench.coach habits --games 10000
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import track

from hockey.cli.options import add_rules, positive
from hockey.coach import Review, review
from hockey.coach.accuracy import accuracy
from hockey.coach.habits import habits_of, performance_of
from hockey.coach.judge_card import appraisals
from hockey.engine.cards import Card
from hockey.engine.rules import RULES, Rules
from hockey.engine.sides import Side
from hockey.engine.win_rate import Z_95
from hockey.match.games import Match, play_game
from hockey.players import PLAYERS
from hockey.players.ruthless.batch import Array
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import PLAYER, evaluate, shipped
from hockey.players.ruthless.policy import without_strays
from hockey.players.ruthless.value import open_chances
from tools.bench.scores import fill
from tools.flaws import FLAWED
from tools.train.arena import Arena, Moment, results_of
from tools.train.rivals import net_rival

SEED, TENTHS = 3, 10


class Mean(NamedTuple):
    value: float
    margin: float

    @staticmethod
    def of(sample: Array) -> "Mean":
        return Mean(float(sample.mean()), Z_95 * float(sample.std()) / len(sample) ** 0.5)

    def __str__(self) -> str:
        return f"{self.value:.1f} ±{self.margin:.1f}"


class Calibration:
    """In each tenth of the range: how many chances were stated, their sum, and the wins after."""

    def __init__(self) -> None:
        self.sums = np.zeros((3, TENTHS))

    def add(self, chances: Array | list[float], results: Array | list[float]) -> None:
        tenths = np.minimum(np.multiply(chances, TENTHS).astype(int), TENTHS - 1)
        for row, weights in zip(self.sums, (None, chances, results), strict=True):
            row += np.bincount(tenths, weights, TENTHS)

    def __str__(self) -> str:
        count, stated, won = self.sums
        gaps = 100 * (won - stated) / np.maximum(count, 1)
        return f"won less stated, by tenth: {' '.join(f'{gap:+.1f}' for gap in gaps)}"


def calibrate(rules: Rules, games: int) -> None:
    """The chances stated at every choice that a net judges. The arena plays many games at once."""
    rng, weights = np.random.default_rng(SEED), shipped(rules, PLAYER)
    play, stated = net_rival(weights, rng), []

    def choose(now: Moment) -> Array:
        policy, chances, _ = evaluate(weights, features_of(now.tables))
        best = (chances * (without_strays(policy) > 0)).max(1)
        stated.append((now.games, now.sides, best, open_chances(now.tables)))
        return play(now)

    results = results_of(Arena(rules, rng, choose).play(games))
    of_plays, of_curve = Calibration(), Calibration()
    for numbers, sides, best, curve in stated:
        won = np.where(sides > 0, results[numbers], 1 - results[numbers])
        of_plays.add(best, won)
        of_curve.add(curve, won)
    print(f"A play's chance, {of_plays}\nThe curve, {of_curve}")


def reviews(name: str, rules: str, games: int) -> Iterator[tuple[Review, float]]:
    """Of games against `ruthless`, each on a deal of its own, and the CPU seconds each took."""
    match = Match((name, "ruthless"), 2 * games, SEED, rules)
    for number in track(range(games), name, console=Console(stderr=True), transient=True):
        game = play_game(match, 2 * number)
        start = time.process_time()
        yield review(game), time.process_time() - start


def self_play(rules: str, games: int) -> None:
    of_plays, of_curve, rows = Calibration(), Calibration(), []
    for found, seconds in reviews("ruthless", rules, games):
        result = found.curve[-1]
        results = [1 - result if Side.of(play.seat) else result for play in found.plays]
        of_plays.add([play.win_chance for play in found.plays], results)
        of_curve.add([*found.curve[:-1]], [result] * (len(found.curve) - 1))
        rows.append((100 * result, found.luck[0], seconds))
    print(f"A play's chance, {of_plays}\nThe curve, {of_curve}")
    won, luck, times = np.array(rows).T
    print(f"Luck {Mean.of(luck)}; variance left without it {(won - luck).var() / won.var():.2f}")
    print(f"A review takes {1000 * times.mean():.0f} ms, and at most {1000 * times.max():.0f} ms")


def others(names: Sequence[str], rules: str, games: int) -> None:
    print("| Player | Wins, % | Error | Luck | Wins less luck | Variance left |")
    print("|---|---|---|---|---|---|")
    wins, errors = {}, {}
    for name in names:
        rows = [(100 * r.curve[-1], r.error[0], r.luck[0]) for r, _ in reviews(name, rules, games)]
        won, error, luck = np.array(rows).T
        wins[name], errors[name] = Mean.of(won), Mean.of(error)
        means = " | ".join(str(Mean.of(sample)) for sample in (won, error, luck, won - luck))
        print(f"| {name} | {means} | {(won - luck).var() / won.var():.2f} |", flush=True)
    agreed = ranked_alike(wins, errors)
    print(f"\nError ranks {sum(agreed)} of the {len(agreed)} pairs whose wins clearly differ.")


def ranked_alike(wins: dict[str, Mean], errors: dict[str, Mean]) -> list[bool]:
    """For each pair whose wins differ beyond the sampling error: does the better one err less?"""
    return [
        (wins[a].value > wins[b].value) == (errors[a].value < errors[b].value)
        for a, b in combinations(wins, 2)
        if abs(wins[a].value - wins[b].value) > np.hypot(wins[a].margin, wins[b].margin)
    ]


def scale(games: int) -> None:
    """Each computer's accuracy against its own kind, in the form that coach/accuracy.py has."""
    for rules in RULES:
        figures = {}
        for name in PLAYERS:
            match, error, stake = Match((name, name), 2 * games, SEED, rules), 0.0, 0.0
            for number in range(games):
                game = play_game(match, 2 * number)
                replay, positions, cards = game.rewound(), [], []
                for move in game.moves:
                    if isinstance(move, Card) and len(replay.hands[replay.turn]) > 1:
                        positions.append((replay.view(replay.turn), name))
                        cards.append(move)
                    replay.apply(move)
                for appraisal, card in zip(appraisals(positions), cards, strict=True):
                    error, stake = error + appraisal.loss(card), stake + appraisal.stake
            figures[name] = accuracy(error, stake) or 0
        print(f'"{rules}": {figures},', flush=True)


def flaws(trials: int) -> None:
    """Whether 20 games against `amiga` put a planted flaw first."""
    for flawed in FLAWED:
        match, firsts = Match((f"tools.flaws:{flawed.__name__}", "amiga"), 10**6, SEED), []
        for trial in range(trials):
            games = (play_game(match, 2 * (20 * trial + number)) for number in range(20))
            firsts.append(habits_of("", [performance_of("", game, 0) for game in games]).habits[0])
        right = sum(habit.kind == flawed.kind for habit in firsts)
        cost = np.mean([habit.cost for habit in firsts])
        print(f"{flawed.__name__}: first in {right} of {trials}, at {cost:.1f} points", flush=True)


def reasons(sides: tuple[str, str], rules: str, games: int) -> None:
    """How many of the first player's errors get a fact, and whether guesses average nothing."""
    match = Match(sides, 2 * games, SEED, rules)
    found = [review(play_game(match, 2 * number)) for number in range(games)]
    errors = [
        play for each in found for play in each.plays if play.grade and not Side.of(play.seat)
    ]
    checkable = sum(play.why.checkable for play in errors)
    guesses = Mean.of(np.array([each.guesses[0] for each in found]))
    print(f"{rules}: {checkable} of {len(errors)} errors have a fact; guesses {guesses} a game")


def habits(games: int) -> None:
    """The whole command, in a new process. Its first run has the recent games to review."""
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder, "SCORES"), games)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(HOCKEY_HOME=folder, PYTHONPYCACHEPREFIX=str(Path(folder, "bytecode")))
        runs = []
        for _ in range(8):
            start, before = time.perf_counter(), sum(os.times()[2:4])
            command = [sys.executable, "-m", "hockey", "habits"]
            subprocess.run(command, check=True, capture_output=True)
            runs.append((time.perf_counter() - start, sum(os.times()[2:4]) - before))
    print("First run: {:.2f} s, {:.2f} of CPU".format(*runs[0]))
    print("Median of the rest: {:.2f} s, {:.2f} of CPU".format(*np.median(runs[1:], 0)))


def main() -> None:
    first, second = "tools.yardsticks:Attentive", "ruthless"
    commands: dict[str, Callable[[], None]] = {
        "calibration": lambda: calibrate(RULES[args.rules], args.games),
        "self-play": lambda: self_play(args.rules, args.games),
        "others": lambda: others(args.players or ["rookie", "amiga"], args.rules, args.games),
        "reasons": lambda: reasons((first, second), args.rules, args.games),
        "scale": lambda: scale(args.games),
        "flaws": lambda: flaws(args.games),
        "habits": lambda: habits(args.games),
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=commands)
    parser.add_argument("players", nargs="*", help="names, or module:Class")
    parser.add_argument("--games", type=positive, default=1000)
    add_rules(parser, "the rule set", "amiga")
    args = parser.parse_intermixed_args()
    first, second = [*args.players, *(first, second)[len(args.players) :]][:2]
    commands[args.what]()


if __name__ == "__main__":
    main()

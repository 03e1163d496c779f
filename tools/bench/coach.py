"""Measures the coach. Each command is one table of docs/contributors/figures.md.

python -m tools.bench.coach calibration --games 10000
python -m tools.bench.coach self-play --games 1000
python -m tools.bench.coach others --games 1000 rookie amiga [module:Class ...]
python -m tools.bench.coach verdicts --games 200 tools.yardsticks:Attentive   (200 errors)
python -m tools.bench.coach reasons --games 100 tools.yardsticks:Attentive amiga
python -m tools.bench.coach scale --games 100
python -m tools.bench.coach flaws --games 5   (5 trials of 20 games)
python -m tools.bench.coach habits --games 10000
python -m tools.bench.coach window --games 10
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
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
from hockey.coach.judge_card import first_sights
from hockey.coach.rollouts import chosen_ranks, likely_tables
from hockey.engine.cards import RANKS, Card
from hockey.engine.rules import PERIODS, RULES, Rules
from hockey.engine.sides import Side
from hockey.engine.win_rate import Z_95
from hockey.match.games import Match, play_game
from hockey.players import PLAYERS
from hockey.players.ruthless.batch import EVERY_RANK, Array, Tables
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import PLAYER, evaluate, shipped
from hockey.players.ruthless.policy import without_strays
from hockey.players.ruthless.value import open_chances
from hockey.ui.screens.coach.review import ReviewPage
from tools.bench.scores import fill
from tools.driving import driven
from tools.flaws import FLAWED
from tools.train.arena import Arena, Moment, results_of
from tools.train.rivals import net_rival

SEED, TENTHS = 3, 10
REFERENCE_DEALS = 2000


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


def to_the_horn(tables: Tables, card: Card, seed: int) -> Array:
    """The chance of the side that plays `card`, with the whole period played out for real."""
    rules, rng, tables = tables.rules, np.random.default_rng(seed), tables.repeated(1)
    stock = tables.unplayed - tables.hands.sum(1)
    ranks = np.repeat(np.tile(EVERY_RANK, len(tables)), stock.ravel()).reshape(len(tables), -1)
    packs, sudden_death = rng.permuted(ranks, axis=1), tables.period > PERIODS
    ended = tables.play(np.full(len(tables), RANKS.index(card.rank))) & sudden_death
    results, ours = np.where(ended, 1.0, np.nan), False
    while packs.size or (tables.cards_held(0)[0] and not rules.passes):
        if tables.cards_held(0)[0]:
            ended = tables.play(chosen_ranks(tables, rng.random(len(tables)))) & sudden_death
            results[ended & np.isnan(results)] = ours
            ours = not ours
        else:
            size = 2 * int(tables.dealt[0]) if packs.shape[1] > 12 else 12
            tables.gather()
            tables.deal(packs[:, :size])
            packs = packs[:, size:]
    chances = open_chances(tables)
    return np.where(np.isnan(results), chances if ours else 1 - chances, results)


def verdicts(name: str, rules: str, errors: int) -> None:
    """Flagged errors outside last hands, against separate rollouts, until so many have stood."""
    match = Match((name, "ruthless"), 10**6, SEED, rules)
    rows: list[list[tuple[float, float, bool]]] = [[], []]
    seconds: list[float] = []
    rng = np.random.default_rng(SEED)
    while len(rows[1]) < errors:
        game = play_game(match, 2 * len(seconds))
        first, start = review(game), time.process_time()
        deep = review(game, deep=True)
        seconds.append(time.process_time() - start)
        for both in zip(first.plays, deep.plays, strict=True):
            if not (both[0].grade and both[1].deals):
                continue
            view, seed = game.rewound(both[0].index).view(both[0].seat), int(rng.integers(2**32))
            tables = likely_tables(view, REFERENCE_DEALS, rng)
            results = cache(partial(to_the_horn, tables, seed=seed))
            for play, row in zip(both, rows, strict=True):
                if play.grade and play.best:
                    real = Mean.of(100 * (results(play.best) - results(play.card)))
                    row.append((play.loss, real.value, real.value < -real.margin))
    print("| | Errors | Mean loss said | Played out | Correlation | Surely wrong |")
    for label, row in zip(("First sight", "Deep"), rows, strict=True):
        said, real_losses, wrong = np.array(row).T
        print(
            f"| {label} | {len(row)} | {said.mean():.2f} | {real_losses.mean():.2f} |"
            f" {np.corrcoef(said, real_losses)[0, 1]:.2f} | {wrong.sum():.0f} |"
        )
    print(f"{len(seconds)} deep reviews: {np.mean(seconds):.1f} s each, {max(seconds):.1f} at most")


def scale(games: int) -> None:
    """Each computer's accuracy against its own kind, in the form that coach/accuracy.py has."""
    for rules in RULES:
        figures = {}
        for name in PLAYERS:
            match, error, stake = Match((name, name), 2 * games, SEED, rules), 0.0, 0.0
            for number in range(games):
                game = play_game(match, 2 * number)
                replay, views, cards = game.rewound(), [], []
                for move in game.moves:
                    if isinstance(move, Card) and len(replay.hands[replay.turn]) > 1:
                        views.append(replay.view(replay.turn))
                        cards.append(move)
                    replay.apply(move)
                for appraisal, card in zip(first_sights(views), cards, strict=True):
                    error, stake = error + appraisal.loss(card), stake + appraisal.stake
            figures[name] = accuracy(error, stake)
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
    found = [review(play_game(match, 2 * number), deep=True) for number in range(games)]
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


def window(rules: str, games: int) -> None:
    """Reviews of games lost by playing the first card, drawn at every frame while they firm up."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    waits, frames = [], []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOCKEY_HOME"] = folder
        for deal in range(games):
            with driven(deal, pace="instant", speech=False, rules=rules) as driver:
                driver.play_out()
                driver.press("r")
                page, start, cpu = driver.app.nav.top, time.perf_counter(), time.process_time()
                assert isinstance(page, ReviewPage)
                while not page.reviewed.review.deep:
                    began, driver.app.changed = time.perf_counter(), True
                    driver.frame()
                    frames.append(time.perf_counter() - began)
                    time.sleep(max(0, 1 / 60 - frames[-1]))
                waits.append((time.perf_counter() - start, time.process_time() - cpu))
    print("Firm after {:.1f} s, {:.1f} of CPU".format(*np.mean(waits, 0)), end="; ")
    print("at most {:.1f} s, {:.1f} of CPU".format(*np.max(waits, 0)))
    median, most = 1000 * np.percentile(frames, [50, 99])
    print(f"A frame takes {median:.1f} ms, and 99% under {most:.1f}")


def main() -> None:
    first, second = "tools.yardsticks:Attentive", "ruthless"
    commands: dict[str, Callable[[], None]] = {
        "calibration": lambda: calibrate(RULES[args.rules], args.games),
        "self-play": lambda: self_play(args.rules, args.games),
        "others": lambda: others(args.players or ["rookie", "amiga"], args.rules, args.games),
        "verdicts": lambda: verdicts(first, args.rules, args.games),
        "reasons": lambda: reasons((first, second), args.rules, args.games),
        "scale": lambda: scale(args.games),
        "flaws": lambda: flaws(args.games),
        "habits": lambda: habits(args.games),
        "window": lambda: window(args.rules, args.games),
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

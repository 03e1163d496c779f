"""A course of training: its schedule, and the checkpoint from which it can be taken up again."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from rich.console import Console
from rich.progress import track

from hockey.engine.rules import Rules
from hockey.players.ruthless.batch import Tables
from hockey.players.ruthless.features import features_of, open_features
from hockey.players.ruthless.net import CRITIC, PLAYER, Weights, shipped
from tools.train.arena import Rival
from tools.train.learning import learn
from tools.train.model import as_arrays, fresh, trainable
from tools.train.practice import Practice

ROLES = (PLAYER, CRITIC)
ADVERSARY = "adversary"
# The shipped weights are a running mean over about this many rounds, which steadies the mix.
AVERAGED_ROUNDS = 40
REPORT_EVERY = 10


class Bout(NamedTuple):
    """So many games in each round: against itself, the adversary, or what `rival` makes."""

    rules: Rules
    games: int
    rival: Callable[[np.random.Generator], Rival] | None = None
    duel: bool = False


class Schedule(NamedTuple):
    """The first and the last learning rate and entropy bonus."""

    rounds: int
    rates: tuple[float, float]
    entropy_bonuses: tuple[float, float]

    def at(self, number: int) -> tuple[float, float]:
        done, (first, last) = number / self.rounds, self.entropy_bonuses
        return float(np.interp(done, (0, 1), self.rates)), first * (last / first) ** done


class Course:
    """Each round is seeded by its number, so a course that is resumed goes as one that is not."""

    def __init__(self, weights: dict[str, Weights], seed: int) -> None:
        self.seed, self.rounds, self.games, self.seconds = seed, 0, 0, 0.0
        self.models = {role: trainable(weights[role]) for role in ROLES}
        self.models[ADVERSARY] = trainable(weights.get(ADVERSARY, weights[PLAYER]))
        self.averages = {role: dict(as_arrays(self.models[role])) for role in ROLES}
        tensors = [tensor for model in self.models.values() for tensor in model.values()]
        self.optimiser = torch.optim.Adam(tensors, betas=(0.9, 0.99), fused=True)

    @staticmethod
    def new(rules: Rules, seed: int) -> "Course":
        rng, table = np.random.default_rng(seed), Tables.before_period(rules, 1, np.zeros(1))
        seen = features_of(table)
        return Course(
            {PLAYER: fresh(seen, rng), CRITIC: fresh(open_features(table, seen), rng)}, seed
        )

    @staticmethod
    def of_shipped(rules: Rules, seed: int) -> "Course":
        return Course({role: shipped(rules, role) for role in ROLES}, seed)

    def follow(self, schedule: Schedule, bouts: Sequence[Bout]) -> Iterator[None]:
        """Takes the rounds that are left, showing its progress and pausing after each."""
        torch.set_num_threads(1)
        # Numbers too small to matter would otherwise slow the processor a hundredfold.
        torch.set_flush_denormal(True)
        console = Console(stderr=True, highlight=False, soft_wrap=True)
        recent: deque[dict[str, float]] = deque(maxlen=REPORT_EVERY)
        for number in track(range(self.rounds, schedule.rounds), "Training", console=console):
            figures = self.round(bouts, *schedule.at(number))
            recent.append(figures)
            if self.rounds % REPORT_EVERY == 0:
                spent = f"{self.games:,} games, {self.seconds / 60:.1f} CPU-minutes"
                said = ", ".join(f"{key} {fmean(r[key] for r in recent):.3f}" for key in figures)
                console.print(f"Round {self.rounds} of {schedule.rounds}: {spent}; {said}")
            yield

    def round(self, bouts: Sequence[Bout], rate: float, entropy_bonus: float) -> dict[str, float]:
        """Plays the bouts and learns from them. Returns figures by which to follow its progress."""
        started = time.process_time()
        rng = np.random.default_rng([self.seed, self.rounds])
        practice = Practice(self.models[PLAYER], self.models[CRITIC], self.models[ADVERSARY], rng)
        won = {}
        for rules, games, rival, duel in bouts:
            self.games += games
            if rival:
                won[f"{rules.name} won"] = float(practice.spar(rules, games, rival(rng)).mean())
            elif duel:
                won["duels won"] = float(practice.duel(rules, games).mean())
            else:
                practice.self_play(rules, games)
        self.optimiser.param_groups[0]["lr"] = rate
        figures = learn(practice, self.optimiser, entropy_bonus)
        self.rounds += 1
        share = 1 / min(1 + self.rounds / 10, AVERAGED_ROUNDS)
        for role in ROLES:
            for name, array in as_arrays(self.models[role]).items():
                self.averages[role][name] += share * (array - self.averages[role][name])
        self.seconds += time.process_time() - started
        return figures | won

    def save(self, path: Path) -> None:
        state = {
            "counts": (self.seed, self.rounds, self.games, self.seconds),
            "models": self.models,
            "averages": {role: trainable(self.averages[role]) for role in ROLES},
            "optimiser": self.optimiser.state_dict(),
        }
        # A run that is stopped half-way through saving keeps its last checkpoint.
        torch.save(state, draft := path.with_suffix(".part"))
        draft.replace(path)

    @staticmethod
    def load(path: Path) -> "Course":
        state = torch.load(path, weights_only=True)
        course = Course({role: as_arrays(model) for role, model in state["models"].items()}, 0)
        course.seed, course.rounds, course.games, course.seconds = state["counts"]
        course.averages = {role: dict(as_arrays(state["averages"][role])) for role in ROLES}
        course.optimiser.load_state_dict(state["optimiser"])
        return course

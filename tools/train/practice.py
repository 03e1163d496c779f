"""Plays a batch of games, and works out what each choice in them turned out to be worth."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import torch

from hockey.engine.rules import Rules
from hockey.players.ruthless.batch import Array
from hockey.players.ruthless.features import Features, features_of, open_features
from hockey.players.ruthless.policy import without_strays
from tools.train.arena import Arena, Moment, Rival, by_side, draw, results_of
from tools.train.model import Model, Tensor, inputs, log_policy, run

# The share of plays made at random, so that the nets can judge the plays that people make.
EXPLORE = 0.04
# How much of a later surprise is passed back over a play, and over a deal.
PLAY_TRACE, DEAL_TRACE = 0.8, 0.5
GOAL_FADE = 0.85
# What the critic is told of side 0's strength: against itself, a rival, and the adversary.
EVEN, AHEAD, HUNTED = 0.0, 1.0, -0.3


class Choices(NamedTuple):
    """One row to a choice. Chances are of a win for the side that chose."""

    whole: Tensor
    each: Tensor
    legal: Tensor
    log_policy: Tensor
    chances: Tensor  # The critic's, for every slot.
    slot: Tensor
    slot_odds: Tensor  # How likely that slot was to be picked.
    even: Tensor  # Whether it was made in self-play,
    by_adversary: Tensor  # or by the adversary.
    outcome: Tensor  # The chance that it led to.
    goals: Tensor  # The goals that soon followed, for less against.


class Deals(NamedTuple):
    """One row to a table that is waiting for a deal."""

    whole: Tensor
    each: Tensor
    outcome: Tensor


@dataclass
class _Step:
    games: Array
    sides: Array
    leads: Array
    # Side 0's chance before the step, and after the choice, if there was one.
    before: Array
    after: Array | None
    row: tuple[Tensor, ...]


class Practice:
    """The player takes side 0. The adversary is a second player, which learns only to beat it."""

    def __init__(
        self, player: Model, critic: Model, adversary: Model, rng: np.random.Generator
    ) -> None:
        self.player, self.critic, self.adversary, self.rng = player, critic, adversary, rng
        self.choices: list[Choices] = []
        self.deals: list[Deals] = []

    def self_play(self, rules: Rules, count: int) -> Array:
        return self._play(rules, count, self._learn, EVEN)

    def spar(self, rules: Rules, count: int, rival: Rival) -> Array:
        return self._play(rules, count, by_side(self._learn, rival), AHEAD)

    def duel(self, rules: Rules, count: int) -> Array:
        sides = by_side(self._learn, partial(self._learn, by_adversary=True))
        return self._play(rules, count, sides, HUNTED)

    def _play(self, rules: Rules, count: int, choose: Rival, edge: float) -> Array:
        """Adds `count` games to the lessons. Returns side 0's result in each, from 0 to 1."""
        self._steps: list[_Step] = []
        self._edge = edge
        # In self-play each side checks at a rate of its own: it may be never, or always.
        self._nosiness = self.rng.uniform(-0.5, 1.5, (count, 2))
        checks = self._checks if rules.checking and edge == EVEN else None
        with torch.no_grad():
            leads = Arena(rules, self.rng, choose, checks, self._before_deal).play(count)
        results = results_of(leads)
        self._look_back(results, leads)
        return results

    def _checks(self, now: Moment) -> Array:
        rates = self._nosiness[now.games, (now.sides < 0).astype(int)]
        return np.asarray(self.rng.random(len(rates)) < rates)

    def _features(self, now: Moment) -> Features:
        return open_features(now.tables, features_of(now.tables), self._edge * now.sides)

    def _before_deal(self, now: Moment) -> None:
        row = inputs(self._features(now))
        self._note(now, run(self.critic, *row)[2].sigmoid().numpy(), None, row)

    def _learn(self, now: Moment, by_adversary: bool = False) -> Array:
        seen = self._features(now)
        whole, each = inputs(seen)
        legal = torch.from_numpy(seen.legal)
        logs = log_policy(
            run(self.adversary if by_adversary else self.player, whole, each)[0], legal
        )
        chances = run(self.critic, whole, each)[1].sigmoid()
        policy = logs.exp().numpy()
        if self._edge == HUNTED:
            # In a duel it plays just as it will when shipped, or a slip would pass for a bluff.
            odds = policy = policy if by_adversary else without_strays(policy)
        else:
            odds = (1 - EXPLORE) * policy + EXPLORE * seen.legal / seen.legal.sum(1, keepdims=True)
        slots = draw(odds, self.rng)
        picked = (np.arange(len(slots)), slots)
        made = (torch.from_numpy(slots), _floats(odds[picked]))
        flags = (torch.full(slots.shape, flag) for flag in (self._edge == EVEN, by_adversary))
        row = (whole, each, legal, logs, chances, *made, *flags)
        self._note(now, (policy * chances.numpy()).sum(1), chances.numpy()[picked], row)
        return np.asarray(seen.ranks[picked])

    def _note(
        self, now: Moment, before: Array, after: Array | None, row: tuple[Tensor, ...]
    ) -> None:
        after = None if after is None else _turned(after, now.sides)
        leads = now.tables.lead * now.sides
        self._steps.append(
            _Step(now.games, now.sides, leads, _turned(before, now.sides), after, row)
        )

    def _look_back(self, results: Array, final_leads: Array) -> None:
        """Nothing private outlives a hand, so a choice is judged by the table that its hand leaves.

        That keeps the luck of later deals out of the lesson. Only those tables look further on.
        """
        near, far = results.copy(), results.copy()
        leads, goals = final_leads.copy(), np.zeros(len(results))
        for step in reversed(self._steps):
            games = step.games
            if step.after is None:
                self.deals.append(
                    Deals._make([*step.row, _floats(_turned(far[games], step.sides))])
                )
                far[games] = step.before + DEAL_TRACE * (far[games] - step.before)
                near[games], goals[games] = step.before, 0
            else:
                goals[games] = leads[games] - step.leads + GOAL_FADE * goals[games]
                outcome = _floats(_turned(near[games], step.sides))
                gained = _floats(goals[games] * step.sides)
                self.choices.append(Choices._make([*step.row, outcome, gained]))
                near[games] = step.before + PLAY_TRACE * (near[games] - step.after)
                far[games] = step.before + far[games] - step.after
            leads[games] = step.leads


def _turned(chances: Array, sides: Array) -> Array:
    """From side 0's chance to that of the side to play, or back."""
    return np.where(sides > 0, chances, 1 - chances)


def _floats(array: Array) -> Tensor:
    return torch.from_numpy(array.astype(np.float32))

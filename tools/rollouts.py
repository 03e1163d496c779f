"""Plays each card of a two-seat View out many times, to choose puzzles by."""

from enum import Enum
from functools import cache
from typing import NamedTuple

import numpy as np

from hockey.engine.cards import RANKS, Card
from hockey.engine.rules import Rules
from hockey.engine.view import View
from hockey.players.ruthless.batch import Array, Tables
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import PLAYER, Weights, evaluate, shipped
from hockey.players.ruthless.policy import choices, without_strays
from hockey.players.ruthless.sampling import imagine, table_of
from hockey.players.ruthless.value import open_chances


class Reading(Enum):
    COUNT = "any unseen card is as likely as another to be in the other hand"
    TRUSTING = "the other player seldom holds a match or a wild card that they passed up"


class Rollout(NamedTuple):
    """The win chance that each card ended with on each imagined deal, one card to a rank."""

    results: dict[Card, Array]

    @property
    def chances(self) -> dict[Card, float]:
        return {card: float(results.mean()) for card, results in self.results.items()}

    def noise(self, card: Card, other: Card) -> float:
        """The standard error of the gap between two cards' chances."""
        gaps = self.results[card] - self.results[other]
        return float(gaps.std() / np.sqrt(len(gaps)))


def roll_out(view: View, reading: Reading, deals: int, seed: int) -> Rollout:
    """Before overtime and before a last hand. Every card meets the same deals and the same dice.

    Both sides play on as `ruthless` would, to the end of the hand, where the critic takes over.
    """
    rng, table = np.random.default_rng(seed), table_of(view)
    tables = table.repeated(deals)
    if reading is Reading.COUNT:
        table.declined.fill(0)
    tables.hands = imagine(table, deals, rng).hands
    dice = rng.random((sum(view.hand_sizes) - 1, deals))
    return Rollout({card: _played_out(tables.repeated(1), card, dice) for card in choices(view)})


def _played_out(tables: Tables, card: Card, dice: Array) -> Array:
    tables.play(np.full(len(tables), RANKS.index(card.rank)))
    for roll in dice:
        tables.play(_chosen_ranks(tables, roll))
    chances = open_chances(tables)
    return chances if len(dice) % 2 else 1 - chances


def _chosen_ranks(tables: Tables, dice: Array) -> Array:
    """What `ruthless` plays at each table, given a number from 0 to 1 for each."""
    if tables.cards_held(0)[0] == 1:
        return np.asarray(tables.hands[:, 0].argmax(1))
    seen = features_of(tables)
    totals = without_strays(evaluate(_quick_net(tables.rules), seen)[0]).cumsum(1)
    slots = (totals > dice[:, None] * totals[:, -1:]).argmax(1)
    return np.asarray(seen.ranks[np.arange(len(tables)), slots])


@cache
def _quick_net(rules: Rules) -> Weights:
    """Single precision takes half the time, and its errors drown in the dice."""
    return {name: array.astype(np.float32) for name, array in shipped(rules, PLAYER).items()}

"""Plays each card of a View out many times, against hands that fit what the others have done."""

from functools import cache
from typing import NamedTuple

import numpy as np

from hockey.engine.cards import RANKS, Card
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS, Rules
from hockey.engine.view import View
from hockey.players.ruthless.batch import Array, Tables
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import PLAYER, Weights, evaluate, shipped
from hockey.players.ruthless.policy import choices, without_strays
from hockey.players.ruthless.sampling import imagine, table_of
from hockey.players.ruthless.value import open_chances

# How often a hidden hand's holder is taken to have played any card, and not as `ruthless` would.
WHIM = 0.02
# Hands are drawn this many times over, so that the likely ones are many even after weighing.
OVERSAMPLING = 3
# With two seats this reaches the end of any hand. With four it is two turns each.
HORIZON = {2: 10, 4: 8}
# Tables at a time: few enough to stay in the cache, and to let other threads in.
SLICE = 500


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


def roll_out(view: View, deals: int, seed: int = 0) -> Rollout:
    """For the seat to play. Every card meets the same deals and the same rolls of the dice.

    Both sides play on as `ruthless` would, to the end of the hand. Only the score, the pass and
    the top card outlive a hand, so the critic can take over there with little error.
    """
    rng = np.random.default_rng(seed)
    tables = likely_tables(view, deals, rng)
    dice = rng.random((deals, HORIZON[view.rules.seats] - 1))
    slices = np.array_split(np.arange(deals), -(-deals // SLICE))

    def results(card: Card) -> Array:
        rank = RANKS.index(card.rank)
        return np.concatenate([_played_out(tables[rows], rank, dice[rows]) for rows in slices])

    return Rollout({card: results(card) for card in choices(view)})


def work_per_deal(view: View) -> int:
    """In cards played at a table for two. A table for four costs three times as much."""
    length = min(HORIZON[view.rules.seats], sum(view.hand_sizes))
    return len(choices(view)) * length * (view.rules.seats - 1)


def likely_tables(view: View, count: int, rng: np.random.Generator) -> Tables:
    """Deals that the seat cannot rule out, each as often as it explains the play so far."""
    table = table_of(view)
    if view.rules.seats > 2:
        # Three hands of 13 are too many to weigh whole. `imagine` heeds the matches let go by.
        return imagine(table, count, rng)
    blind = table.repeated(1)
    blind.declined.fill(0)
    hands = imagine(blind, OVERSAMPLING * count, rng).hands
    # Sorted, so that evenly spaced draws give each hand close to its exact share.
    _, first, copies = np.unique(
        hands[:, 1] @ 5 ** np.arange(len(RANKS), dtype=np.int64),
        return_index=True,
        return_counts=True,
    )
    shares = np.cumsum(copies * _likelihoods(view, hands[first, 1]))
    drawn = np.searchsorted(shares, (np.arange(count) + rng.random()) / count * shares[-1])
    tables = table.repeated(count)
    tables.hands = hands[first[drawn]]
    return tables


def chosen_ranks(tables: Tables, dice: Array) -> Array:
    """What `ruthless` plays at each table, given a number from 0 to 1 for each."""
    if tables.cards_held(0)[0] == 1:
        return np.asarray(tables.hands[:, 0].argmax(1))
    ranks, odds = _odds(tables)
    totals = odds.cumsum(1)
    slots = (totals > dice[:, None] * totals[:, -1:]).argmax(1)
    return np.asarray(ranks[np.arange(len(tables)), slots])


def _likelihoods(view: View, hands: Array) -> Array:
    """For each hand that the other seat may hold now, the chance of its plays in this hand."""
    likelihoods, hands = np.ones(len(hands)), hands.copy()
    if not view.stock:
        return likelihoods  # There is only one hand, and the net does not play it.
    for index in reversed(range(view.hand_start, len(view.played))):
        if view.played_by[index] != view.seat:
            rank = RANKS.index(view.played[index].rank)
            hands[:, rank] += 1
            then = table_of(_as_it_stood(view, index)).repeated(len(hands))
            then.hands[:, 0] = hands
            ranks, odds = _odds(then)
            at_random = hands[:, rank] / hands.sum(1)
            likelihoods *= (1 - WHIM) * (odds * (ranks == rank)).sum(1) + WHIM * at_random
    return likelihoods


def _as_it_stood(view: View, index: int) -> View:
    """Enough of an earlier two-seat position in this hand for `table_of`, with no hand shown."""
    score, holder, top = list(view.score), None, None
    for place, (card, seat) in enumerate(zip(view.played, view.played_by, strict=True)):
        kind, holder = view.rules.outcome(card.rank, top, seat, holder)
        score[seat] -= place >= index and kind == EventKind.GOAL
        top = card.rank
    return view._replace(
        turn=view.played_by[index], hand=(), played=view.played[:index], score=(score[0], score[1])
    )


def _odds(tables: Tables) -> tuple[Array, Array]:
    seen = features_of(tables)
    return seen.ranks, without_strays(evaluate(_quick_net(tables.rules), seen)[0])


@cache
def _quick_net(rules: Rules) -> Weights:
    """Single precision takes half the time, and its errors drown in the dice."""
    return {name: array.astype(np.float32) for name, array in shipped(rules, PLAYER).items()}


def _played_out(tables: Tables, rank: int, dice: Array) -> Array:
    """The chance of the side that plays `rank` at these tables."""
    sudden_death = tables.period > PERIODS
    results = np.where(tables.play(np.full(len(tables), rank)) & sudden_death, 1.0, np.nan)
    ours = False
    for roll in dice.T:
        # An open last hand is solved, not played.
        if not tables.cards_held(0)[0] or (tables.rules.passes and _no_stock(tables)):
            break
        ended = tables.play(chosen_ranks(tables, roll)) & sudden_death
        results[ended & np.isnan(results)] = ours
        ours = not ours
    chances = open_chances(tables)
    return np.where(np.isnan(results), chances if ours else 1 - chances, results)


def _no_stock(tables: Tables) -> bool:
    return bool(tables.unplayed[0].sum() == tables.hands[0].sum())

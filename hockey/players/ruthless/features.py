"""What a net is told about a table: some facts about the whole, and some about each rank.

No fact names a rank, so what is learned about one rank holds for all that play alike.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from hockey.engine.cards import PACK, RANKS
from hockey.engine.rules import PERIODS, Rules
from hockey.players.endgame import MINE, THEIRS
from hockey.players.ruthless.batch import EVERY_RANK, NONE, Array, Tables

# With two seats a net looks only at the ranks in its hand, and sums up the rest. It never plays
# the six-card hand, which is solved.
TWO_SEAT_SLOTS = 5


class Features(NamedTuple):
    whole: Array  # By fact and table.
    each: Array  # By fact, table and slot.
    ranks: Array  # By table and slot: the rank in that slot,
    legal: Array  # and whether it can be played.


def features_of(tables: Tables) -> Features:
    """What the seat to play knows. It reads no hand but that seat's."""
    hand = tables.hands[:, 0]
    if tables.rules.passes:
        ranks = np.argsort(hand == 0, axis=1, kind="stable")[:, :TWO_SEAT_SLOTS]
    else:
        ranks = np.broadcast_to(EVERY_RANK, hand.shape)
    legal = _slots(hand, ranks) > 0
    if opening := tables.rules.opening:
        legal &= ~tables.must_open()[:, None] | (ranks == RANKS.index(opening.rank))
    whole = [*_clock(tables), *_pile(tables), *_counts(tables)]
    each = np.array([*_rank_facts(tables, ranks)], np.float32)
    if tables.rules.passes:
        each *= legal
    return Features(np.array(whole, np.float32), each, ranks, legal)


def open_features(tables: Tables, seen: Features, edge: Array | float = 0) -> Features:
    """`seen`, with every hand face up. This is for judging play, never for choosing it.

    `edge` keeps unequal games apart in training: above 0 if the stronger side is to play.
    """
    whole: list[Array] = []
    each: list[Array] = []
    special = _among(tables.rules.wild + tables.rules.scorers)
    stock = tables.unplayed - tables.hands.sum(1, dtype=np.int8)
    for seat in range(1, tables.rules.seats):
        hand = tables.hands[:, seat]
        held = _slots(hand, seen.ranks)
        each += [held > 0, held > 1, held > 2]
        whole += [*_steps(_total(hand * special), 3), _at_top(tables, hand) / 2]
        if tables.rules.passes:
            only_theirs = ~special & (tables.hands[:, 0] == 0)
            whole += _census(np.minimum(hand, 2) * 4 + stock, only_theirs & (hand > 0), 12)[4:]
            whole += [_total(hand * (tables.played[:, seat] > 0) * ~special)]
        else:
            each += [_slots(tables.shown[:, 0 if seat == 1 else seat], seen.ranks) / 2]
    whole += [np.broadcast_to(edge, len(tables))]
    extra = np.array(each, np.float32) * (seen.legal | (not tables.rules.passes))
    return seen._replace(
        whole=np.concatenate([seen.whole, np.array(whole, np.float32)]),
        each=np.concatenate([seen.each, extra]),
    )


def _clock(tables: Tables) -> Iterator[Array]:
    """The rules, the score and the time left."""
    rules, in_period = tables.rules, _total(tables.unplayed) / len(PACK)
    periods_left = np.maximum(PERIODS - tables.period, 0) + in_period
    lead = tables.lead / (2 if rules.passes else 6)
    yield from (np.full(len(tables), flag) for flag in _flags(rules))
    yield from (np.clip(lead, -3, 3), np.tanh(lead / np.sqrt(periods_left + 0.1)), in_period)
    yield from (tables.lead > goals for goals in range(-3, 3))
    yield from (tables.period > period for period in range(1, PERIODS + 1))
    yield from (in_period < part for part in (0.81, 0.62, 0.43, 0.24))
    yield from _steps(tables.cards_held(0), 5)
    yield from (tables.plays % rules.seats == place for place in range(1, rules.seats))


def _flags(rules: Rules) -> tuple[bool, ...]:
    return len(rules.wild) > 1, rules.scorer_keeps_pass


def _pile(tables: Tables) -> Iterator[Array]:
    """The top card, the pass, and the run of play in this hand."""
    rules = tables.rules
    yield tables.top == NONE
    yield _among(rules.wild + rules.saves)[tables.top] & (tables.top != NONE)
    yield from _steps(_at_top(tables, tables.hands[:, 0]), 2)
    yield from _steps(_at_top(tables, tables.unplayed), 3)
    if rules.passes:
        yield from (tables.holder == MINE, tables.holder == THEIRS)
        known = tables.recent != NONE
        wild = _among(rules.wild)[tables.recent] & known
        yield from wild.T
        yield from (_slots(tables.unplayed, tables.recent % len(RANKS)) * (known & ~wild)).T / 2
        yield from tables.recent_holders.T
        yield from ((tables.recent[:, :-1] == tables.recent[:, 1:]) & known[:, 1:]).T


def _counts(tables: Tables) -> Iterator[Array]:
    """The count of the pack, summed over ranks."""
    hand, rules = tables.hands[:, 0], tables.rules
    unseen, special = tables.unplayed - hand, _among(rules.wild + rules.scorers)
    specials = _total(unseen * special)
    yield from _steps(_total(hand * special), 3)
    yield from (specials / 4, specials == 0, _chance_held(tables, unseen, specials[:, None])[:, 0])
    if rules.passes:
        yield from (_total(tables.declined[:, seat] * special) > 0 for seat in range(2))
        yield from (count / 3 for count in _census(unseen, ~special & (hand == 0), 5)[1:])
        yield _total(unseen * (tables.declined[:, 1] > 0) * ~special) / 4
    else:
        yield _total(tables.shown[:, 1]) / np.maximum(tables.cards_held(1), 1)


def _rank_facts(tables: Tables, ranks: Array) -> Iterator[Array]:
    rules, hand = tables.rules, tables.hands[:, 0]
    unseen = tables.unplayed - hand
    copies = _slots(unseen, ranks)
    yield from _steps(_slots(hand, ranks), 3)
    yield from _steps(copies, 3)
    yield _among(rules.wild + rules.scorers)[ranks]
    yield ranks == tables.top[:, None]
    yield from (ranks == tables.recent[:, age, None] for age in range(1, 4))
    for seat in range(rules.seats):
        yield from _steps(_slots(tables.played[:, seat], ranks), 2)
        yield from _steps(_slots(tables.declined[:, seat], ranks), 2)
    # The chance that the next seat holds the rank: by the count, and if it never bluffs.
    shown, doubted = tables.shown[:, 1], tables.declined[:, 1] > (not rules.passes)
    for hidden in (unseen - shown, (unseen - shown) * ~doubted):
        yield 2 * _chance_held(tables, hidden, _slots(hidden, ranks))
    if not rules.passes:
        yield from (_among(rules.saves)[ranks], copies > 3, *_steps(_slots(shown, ranks), 2))


def _chance_held(tables: Tables, pool: Array, copies: Array) -> Array:
    """The chance of one of `copies` among the next seat's unshown cards, drawn from `pool`."""
    drawn = tables.cards_held(1) - _total(tables.shown[:, 1])
    chance: Array = _draws()[_total(pool)[:, None], drawn[:, None], copies]
    return chance


@cache
def _draws() -> Array:
    chances = np.zeros((len(PACK) + 1, len(RANKS) + 1, 9), np.float32)
    for pool, drawn, copies in np.ndindex(chances.shape):
        if 0 < copies <= pool:
            chances[pool, drawn, copies] = 1 - comb(pool - copies, drawn) / (comb(pool, drawn) or 1)
    return chances


@cache
def _among(ranks: str) -> Array:
    return np.array([rank in ranks for rank in RANKS])


def _slots(by_rank: Array, ranks: Array) -> Array:
    picked: Array = by_rank.ravel()[ranks + len(RANKS) * np.arange(len(ranks))[:, None]]
    return picked


def _at_top(tables: Tables, by_rank: Array) -> Array:
    count: Array = by_rank[np.arange(len(tables)), tables.top] * (tables.top != NONE)
    return count


def _total(by_rank: Array) -> Array:
    total: Array = np.einsum("tr->t", by_rank)  # Several times quicker than sum on short rows.
    return total


def _steps(counts: Array, most: int) -> list[Array]:
    return [counts > step for step in range(most)]


def _census(codes: Array, counted: Array, kinds: int) -> list[Array]:
    """For each code below `kinds`, how many of the counted ranks have it."""
    cells = (codes + kinds * np.arange(len(codes))[:, None])[counted]
    return list(np.bincount(cells, minlength=kinds * len(codes)).reshape(-1, kinds).T)

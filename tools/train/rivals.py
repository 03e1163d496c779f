"""Fixed opponents for the arena."""

from collections.abc import Iterator

import numpy as np

from hockey.engine.cards import PACK, RANKS, SUITS
from hockey.engine.view import View
from hockey.players import Player
from hockey.players.amiga import Amiga
from hockey.players.ruthless.batch import EVERY_RANK, HOLDER_SEAT, NONE, Array
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import Weights, evaluate
from hockey.players.ruthless.policy import without_strays
from tools.train.arena import Moment, Rival, draw


def net_rival(weights: Weights, rng: np.random.Generator, *, mixes: bool = True) -> Rival:
    """Plays as `ruthless` would with these weights, or else always its likeliest card."""
    quick = {name: array.astype(np.float32) for name, array in weights.items()}

    def choose(now: Moment) -> Array:
        seen = features_of(now.tables)
        policy = evaluate(quick, seen)[0]
        slots = draw(without_strays(policy), rng) if mixes else policy.argmax(1)
        return np.asarray(seen.ranks[np.arange(len(slots)), slots])

    return choose


def player_rival(*players: Player) -> Rival:
    """The players share out the games. With two seats the arena plays last hands, perfectly."""

    def choose(now: Moment) -> Array:
        seated = zip((now.games % len(players)).tolist(), views_of(now), strict=True)
        return np.array([RANKS.index(players[who].choose(view).rank) for who, view in seated])

    return choose


class Alert(Amiga):
    """`amiga`, with no lapses."""

    def lapse(self, view: View) -> None:
        return None


def sparring_partner(rng: np.random.Generator) -> Rival:
    seeds = rng.integers(2**32, size=3).tolist()
    return player_rival(Amiga(seeds[0]), Alert(seeds[1]), Alert(seeds[2]))


def views_of(now: Moment) -> Iterator[View]:
    """The seat to play is seat 0. Suits are made up, and so is the score, but for the lead."""
    tables, count = now.tables, now.piles.shape[1]
    held = np.tile(EVERY_RANK, len(tables)).repeat(tables.hands[:, 0].ravel())
    ranks = np.hstack([now.piles, held.reshape(len(tables), -1)])
    earlier = np.tril(ranks[:, :, None] == ranks[:, None, :], -1).sum(2)
    # The tables are in step, so much is the same at them all.
    plays, seats = int(tables.plays[0]), tables.rules.seats
    sizes = tuple(int(tables.cards_held(seat)[0]) for seat in range(seats))
    played_by = tuple(place % seats for place in range(-count, 0))
    cards = np.array(PACK, object)[ranks * len(SUITS) + earlier].tolist()
    columns = (tables.top, tables.holder, tables.lead, tables.must_open())
    for row, top, holder, lead, opens in zip(cards, *(c.tolist() for c in columns), strict=True):
        yield View(
            rules=tables.rules,
            seat=0,
            turn=0,
            dealer=(-1 - plays) % seats,
            hand=tuple(row[count:]),
            legal=(tables.rules.opening,) if opens and tables.rules.opening else tuple(row[count:]),
            played=tuple(row[:count]),
            played_by=played_by,
            hand_start=count - plays,
            top=None if top == NONE else row[count - 1],
            pass_holder=HOLDER_SEAT[holder],
            score=(max(lead, 0), max(-lead, 0)),
            period=int(tables.period[0]),
            hand_sizes=sizes,
            stock=len(PACK) - count - sum(sizes),
            can_check=False,
            shown=(),
            checks=(),
        )

"""Fixed opponents for the arena."""

import numpy as np

from hockey.engine.cards import PACK, RANKS, SUITS, Card
from hockey.engine.view import View
from hockey.players import Player
from hockey.players.ruthless.net import Weights, evaluate
from hockey.players.ruthless.opinions import without_strays
from hockey.players.ruthless.sight import sight
from hockey.players.ruthless.tables import HOLDER_SEAT, Array
from tools.train.arena import Moment, Rival, draw


def net_rival(weights: Weights, rng: np.random.Generator, *, mixes: bool = True) -> Rival:
    """Plays as `ruthless` would with these weights, or else always its likeliest card."""
    quick = {name: array.astype(np.float32) for name, array in weights.items()}

    def choose(now: Moment) -> Array:
        seen = sight(now.tables)
        policy = evaluate(quick, seen)[0]
        slots = draw(without_strays(policy), rng) if mixes else policy.argmax(1)
        return np.asarray(seen.ranks[np.arange(len(slots)), slots])

    return choose


def player_rival(who: Player) -> Rival:
    """Any two-seat player. The arena plays each period's last hand for it, perfectly."""

    def choose(now: Moment) -> Array:
        cards = (who.choose(view_of(now, row)) for row in range(len(now.games)))
        return np.array([RANKS.index(card.rank) for card in cards])

    return choose


def view_of(now: Moment, row: int) -> View:
    """The seat to play is seat 0. Suits are made up, and so is the score, but for the lead."""
    tables, taken = now.tables, [0] * len(RANKS)

    def card(rank: int) -> Card:
        taken[rank] += 1
        return PACK[rank * len(SUITS) + taken[rank] - 1]

    played = tuple(map(card, now.piles[row].tolist()))
    copies = tables.hands[row, 0].tolist()
    hand = tuple(card(rank) for rank, count in enumerate(copies) for _ in range(count))
    lead, plays = int(tables.lead[row]), int(tables.plays[row])
    sizes = (len(hand), len(hand) - plays % 2)
    return View(
        rules=tables.rules,
        seat=0,
        turn=0,
        dealer=1 - plays % 2,
        hand=hand,
        legal=hand,
        played=played,
        played_by=tuple(place % 2 for place in range(-len(played), 0)),
        hand_start=len(played) - plays,
        top=played[-1] if played else None,
        pass_holder=HOLDER_SEAT[tables.holder[row]],
        score=(max(lead, 0), max(-lead, 0)),
        period=int(tables.period[row]),
        hand_sizes=sizes,
        stock=len(PACK) - len(played) - sum(sizes),
        can_check=False,
        shown=(),
        checks=(),
    )

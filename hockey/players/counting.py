"""Counting cards: what another seat may hold, worked out from a View."""

from collections import Counter
from collections.abc import Iterable
from math import comb

from hockey.engine.cards import RANKS, SUITS, Card
from hockey.engine.events import EventKind
from hockey.engine.view import View


def unseen_copies(cards_seen: Iterable[Card]) -> dict[str, int]:
    copies = dict.fromkeys(RANKS, len(SUITS))
    for card in cards_seen:
        copies[card.rank] -= 1
    return copies


def ranks_held(cards: Iterable[Card]) -> Counter[str]:
    return Counter([card.rank for card in cards])


def by_rank(cards: Iterable[Card]) -> list[int]:
    """The copies of each of RANKS."""
    ranks = [card.rank for card in cards]
    return [ranks.count(rank) for rank in RANKS]


def declined(view: View, seat: int) -> set[str]:
    """The ranks that `seat` could have gained by matching in this hand, and did not match."""
    rules, start = view.rules, view.hand_start
    top = view.played[start - 1].rank if start else None
    ranks = set()
    for card, by in zip(view.played[start:], view.played_by[start:], strict=True):
        if by == seat and top and card.rank != top:
            ranks.add(top)
        cleared = not rules.passes and rules.outcome(card.rank, top, by, None)[0] == EventKind.GOAL
        top = None if cleared else card.rank
    return ranks.difference(rules.wild, rules.saves)


def holding_odds(view: View, opponent: int, *, counting: bool = True) -> dict[str, float]:
    """For each rank in hand, the chance that the seat `opponent` holds one too.

    A seat that is not `counting` goes by the cards that it can see: its own, the top card, and
    those that checking has turned face up.
    """
    shown = [card for seat, card in view.shown if seat == opponent]
    remembered = view.played if counting else view.played[-1:]
    copies = unseen_copies((*remembered, *view.hand, *(card for _, card in view.shown)))
    hidden = view.hand_sizes[opponent] - len(shown)
    if counting:
        # Few pass up a match, so a declined rank is ruled out, unless the hand cannot be
        # filled without it.
        likely = copies | dict.fromkeys(declined(view, opponent), 0)
        if sum(likely.values()) >= hidden:
            copies = likely
    pool = sum(copies.values())
    hands = comb(pool, hidden)
    known = {card.rank for card in shown}
    return {
        rank: 1.0 if rank in known else 1 - comb(pool - copies[rank], hidden) / hands
        for rank in dict.fromkeys([card.rank for card in view.hand])
    }

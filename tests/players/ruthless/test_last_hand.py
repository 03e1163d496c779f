"""The solver, against a search that knows nothing but the engine's ruling on a card."""

from functools import cache

import pytest

from hockey.engine.rules import PERIODS
from hockey.engine.view import lead, unseen
from hockey.players.ruthless.policy import mix
from tests.engine.games import random_game


@cache
def searched(rules, sudden_death, rank, mine, theirs, top, holder):
    """The goals gained by playing `rank`. Hands are strings, and the seat to play is 0."""
    kind, holder = rules.outcome(rank, top, 0, holder)
    if kind == "goal" and sudden_death:
        return 1
    rest, turned = mine.replace(rank, "", 1), None if holder is None else 1 - holder
    replies = (searched(rules, sudden_death, r, theirs, rest, rank, turned) for r in theirs)
    return (kind == "goal") - max(replies, default=0)


def by_search(view, card):
    mine, theirs = ("".join(c.rank for c in cards) for cards in (view.hand, unseen(view)))
    holder = None if view.pass_holder is None else int(view.pass_holder != view.seat)
    sudden_death = view.period > PERIODS
    return searched(view.rules, sudden_death, card.rank, mine, theirs, view.top.rank, holder)


def last_hands(rules, period, deals):
    for deal in range(deals):
        game = random_game(rules, deal, 40 + deal % 8)
        yield game.view(game.turn)._replace(period=period, score=(0, 0))


@pytest.mark.parametrize("period", [1, 3, 4])
@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])
def test_the_last_hand_is_played_exactly(rules, period):
    told_apart = 0
    for view in last_hands(rules, period, 24):
        margins = {card: by_search(view, card) for card in mix(view)}
        if period >= PERIODS:
            margins = {card: max(-1, min(1, lead(view) + gain)) for card, gain in margins.items()}
        assert {margins[c] for c, share in mix(view).items() if share} == {max(margins.values())}
        told_apart += len(set(margins.values())) > 1
    assert told_apart


def test_among_equal_cards_it_plays_the_one_that_lets_the_opponent_err():
    def traps(view, card):
        """How many replies are worse than the best one."""
        holder = view.rules.outcome(card.rank, view.top.rank, view.seat, view.pass_holder)[1]
        rest = "".join(c.rank for c in view.hand if c != card)
        theirs = "".join(c.rank for c in unseen(view))
        turned = None if holder is None else int(holder == view.seat)
        gains = [searched(view.rules, False, r, theirs, rest, card.rank, turned) for r in theirs]
        return sum(gain < max(gains) for gain in gains)

    chosen = others = 0
    for view in last_hands("amiga", 1, 120):
        shares = mix(view)
        margins = {card: by_search(view, card) for card in shares}
        equals = [card for card in margins if margins[card] == max(margins.values())]
        chosen += sum(shares[card] * traps(view, card) for card in equals)
        others += sum(traps(view, card) for card in equals) / len(equals)
    assert chosen > 1.2 * others

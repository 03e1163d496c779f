"""Reshuffling every card that a seat cannot see changes neither its view nor what it does."""

from random import Random

import pytest

import hockey
from hockey.engine.cards import PACK
from hockey.engine.game import Check
from hockey.engine.rules import RULES
from hockey.players import PLAYERS, wants_to_check

NAMES = [name for name in PLAYERS if name != "ruthless"]


def moments(rules, deal):
    """A game of random moves, at every few turns. An odd step visits every seat."""
    random, game = Random(deal), hockey.Game(rules, deal=deal)
    while not game.over:
        if len(game.moves) % 7 == deal:
            yield game
        view = game.view(game.turn)
        if view.can_check and random.random() < 0.3:
            game.check()
        else:
            game.play(random.choice(view.legal))


def reshuffled(game, random):
    """The same moves under another deal number, with all that the seat to play has not seen
    moved about: the other hands, the stock, later packs, and what others saw by checking."""
    view = game.view(game.turn)
    seen = {*view.played, *view.hand, *(card for _, card in view.shown)}
    hidden = [card for card in PACK if card not in seen]
    swapped = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    packs = [game.pack(period) for period in range(1, game.period)]
    packs.append([swapped.get(card, card) for card in game.pack(game.period)])
    twin = hockey.Game(game.rules, deal=game.deal + 1000, dealer=game.first_dealer, packs=packs)
    for move in game.moves:
        if isinstance(move, Check) and twin.period == game.period:
            move = Check(*(swapped.get(card, card) for card in move))
        twin.apply(move)
    return twin


def decision(who, game):
    view = game.view(game.turn)
    return wants_to_check(who, view), who.choose(view)


@pytest.mark.parametrize("rules", RULES)
def test_the_view_is_the_same(rules):
    random, hands_differed = Random(1), []
    for deal in range(3):
        for game in moments(rules, deal):
            twin = reshuffled(game, random)
            assert twin.view(game.turn) == game.view(game.turn)
            hands_differed.append(twin.hands != game.hands)
    assert sum(hands_differed) > len(hands_differed) / 2


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", NAMES)
def test_the_check_and_the_card_are_the_same(name, rules):
    random = Random(1)
    who, double = hockey.player(name, seed=7), hockey.player(name, seed=7)
    for deal in range(3):
        for game in moments(rules, deal):
            checks, card = decision(who, game)
            assert (checks, card) == decision(double, reshuffled(game, random))
            assert card in game.view(game.turn).legal

"""Reshuffling every card that a seat cannot see changes neither its view nor what it does."""

import inspect
from random import Random

import pytest

import hockey
from hockey.engine.cards import PACK
from hockey.engine.rules import RULES
from hockey.engine.state import Check
from hockey.players import PLAYERS, wants_to_check


def moments(rules):
    """Games of random moves, at every few turns. An odd step visits every seat."""
    for deal in range(3):
        random, game = Random(deal), hockey.Game(rules, deal=deal)
        while not game.over:
            if len(game.moves) % 7 == deal:
                yield game
            view = game.view(game.turn)
            if view.can_check and random.random() < 0.3:
                game.check()
            else:
                game.play(random.choice(view.legal))


def reshuffled(game, seat, random):
    """The same moves under another deal number, with all that `seat` has not seen moved
    about: the other hands, the stock, later packs, and what others saw by checking."""
    view = game.view(seat)
    seen = {*view.played, *view.hand, *(card for _, card in view.shown)}
    if game.view(game.turn).legal == (game.rules.opening,):
        # Everyone knows where a forced lead lies.
        seen.add(game.rules.opening)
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
    checks, card = wants_to_check(who, view), who.choose(view)
    assert card in view.legal
    return checks, card


def views_differ(rules):
    random = Random(1)
    return any(
        reshuffled(game, seat, random).view(seat) != game.view(seat)
        for game in moments(rules)
        for seat in range(game.rules.seats)
    )


def decisions_differ(who, double, rules):
    random = Random(1)
    return any(
        decision(who, game) != decision(double, reshuffled(game, game.turn, random))
        for game in moments(rules)
    )


@pytest.mark.parametrize("rules", RULES)
def test_every_seats_view_is_the_same(rules):
    assert not views_differ(rules)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", PLAYERS)
def test_the_check_and_the_card_are_the_same(name, rules):
    assert not decisions_differ(hockey.player(name, seed=7), hockey.player(name, seed=7), rules)


LEAKS = {
    "the next hand": lambda game, seat: game.hands[(seat + 1) % game.rules.seats],
    "the deal number": lambda game, seat: game.deal,
    "the next pack": lambda game, seat: game.pack(game.period + 1),
}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("leak", LEAKS)
def test_a_view_that_leaks_is_caught(monkeypatch, leak, rules):
    honest = hockey.Game.view

    def leaky(game, seat):
        return honest(game, seat)._replace(checks=LEAKS[leak](game, seat))

    monkeypatch.setattr(hockey.Game, "view", leaky)
    assert views_differ(rules)


class Peeker:
    """Reaches round its view to the caller's game, and avoids the ranks in the next hand."""

    def choose(self, view):
        game = inspect.currentframe().f_back.f_locals["game"]
        theirs = {card.rank for card in game.hands[(view.seat + 1) % view.rules.seats]}
        return min(view.legal, key=lambda card: card.rank in theirs)


@pytest.mark.parametrize("rules", RULES)
def test_a_player_that_peeks_is_caught(rules):
    assert decisions_differ(Peeker(), Peeker(), rules)

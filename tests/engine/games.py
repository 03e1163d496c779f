"""Games to test with."""

import random

from hockey import Game
from hockey.engine.cards import PACK
from hockey.engine.rules import RULES


def random_game(rules, deal, moves=None, **options):
    """Random legal moves, checks included, to the end or for so many moves."""
    game, rng = Game(rules, deal=deal, **options), random.Random(deal)
    while not game.over and (moves is None or len(game.moves) < moves):
        view = game.view(game.turn)
        if view.can_check and rng.random() < 0.3:
            game.check()
        else:
            game.play(rng.choice(view.legal))
    return game


def stacked(ranks):
    """A pack that deals these ranks first, so that they can be played in this order."""
    rest = list(PACK)
    chosen = [rest.pop([card.rank for card in rest].index(rank)) for rank in ranks.split()]
    return chosen + rest


def played_out(rules, ranks):
    """Seat 0 leads, and the ranks are played in order. Returns the game and each play's events."""
    pack = stacked(ranks)
    game = Game(rules, deal=1, dealer=RULES[rules].seats - 1, packs=[pack])
    return game, [game.play(card) for card in pack[: len(ranks.split())]]

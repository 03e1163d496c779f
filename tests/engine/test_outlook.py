import random

import pytest

from hockey.engine.gear import Does, Effect, Gear, When, Whose
from hockey.engine.outlook import replies
from hockey.engine.view import unseen
from hockey.game import Game
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import PIECES
from hockey.trip.trip import RULES

EYES = {
    "none": (),
    "lowest": (Effect(Does.SEE, count=3),),
    "red": (Effect(Does.SEE, suits="DH", count=6),),
    "two ways": (Effect(Does.SEE, suits="DH", count=2), Effect(Does.SEE, whose=Whose.BOTH)),
    "when behind": (Effect(Does.SEE, count=2, when=(When.BEHIND,)),),
}


def as_seen(game):
    view = game.view(0)
    return view._replace(shown=frozenset(view.shown))


def could_score(game, card):
    """By brute force: the cards that score in some game that looks the same to seat 0."""
    pack, scorers = game.pack(1), set()
    (after := game.rewound(len(game.moves))).play(card)
    if after.over or after.period > 1:
        return scorers
    shown = [each for _, each in game.view(0).shown]
    hidden = [each for each in after.hands[1] if each not in shown][:1]
    for answer in unseen(game.view(0)):
        if answer not in after.hands[1] and not hidden:
            continue
        swap = {} if answer in after.hands[1] else {answer: hidden[0], hidden[0]: answer}
        twin = Game(game.rules, dealer=game.first_dealer, packs=[[swap.get(c, c) for c in pack]])
        for move in game.moves:
            twin.play(move)
        if as_seen(twin) == as_seen(game):
            twin.play(card)
            twin.play(answer)
            scorers |= {answer} if twin.score[1] > game.score[1] else set()
    return scorers


def risky_turns(eyes, seed):
    """The turns of a random game at which the host has the pass, or has gear that needs none."""
    chance, pieces = random.Random(seed), [*PIECES.values()]
    rule = chance.choice([rule for host in HOSTS for rule in host.rules])
    bag = [Gear("Eyes", "", EYES[eyes]), *chance.sample(pieces, 2)]
    game = Game(RULES.with_gear(bag, [rule, chance.choice(pieces)]), deal=seed + 1)
    while not game.over and game.period == 1:
        view = game.view(game.turn)
        card = chance.choice(view.legal)
        if game.turn == 0 and (view.pass_holder == 1 or replies(view, card).goals):
            yield game, card
        game.play(card)


@pytest.mark.parametrize("eyes", EYES)
def test_the_risk_is_the_cards_that_could_really_score(eyes):
    for seed in (2, 3):
        for game, card in risky_turns(eyes, seed):
            assert set(replies(game.view(0), card).goals) == could_score(game, card)

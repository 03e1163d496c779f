"""The computers, under gear."""

from random import Random

import pytest

from hockey import Card, Game, player
from hockey.coach.analysis import Reviewer
from hockey.engine.errors import HockeyError
from hockey.engine.view import wild_and_matching
from hockey.players import PLAYERS, gear_endgame
from hockey.players.ruthless.policy import win_chance
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import PIECES
from tests.trip.test_pieces import after, geared

CAREFUL = ("quill", "ruthless")


def holding(view, cards):
    hand = tuple(map(Card.parse, cards.split()))
    return view._replace(hand=hand, legal=hand)


@pytest.mark.parametrize("host", HOSTS, ids=lambda host: host.name)
def test_it_plays_whole_games_by_its_own_rules(host):
    random = Random(host.name)
    for deal, rule in enumerate(host.rules * 2):
        game = Game(geared(rule.name, *random.sample(list(PIECES), 4)), deal=deal)
        who = player(host.name, deal)
        while not game.over:
            game.play(who.choose(game.view(game.turn)))
        assert game.winner is not None


@pytest.mark.parametrize("name", PLAYERS)
def test_it_takes_a_goal_that_only_its_house_rule_gives(name):
    view = holding(after("Multitasking", "5C JS 9D")[0].view(1), "3D 4C 8S KH")
    assert {str(player(name, seed).choose(view)) for seed in range(20)} == {"3D"}


@pytest.mark.parametrize("name", CAREFUL)
@pytest.mark.parametrize(("piece", "safe"), [("Checking Line", "KH"), ("Top Line", "4C")])
def test_it_defends_against_your_gear(name, piece, safe):
    view = holding(after(piece, "JC")[0].view(1), "4C 5D 3S KH" if safe == "KH" else "4C QD AS KH")
    view = view._replace(shown=())
    assert {str(player(name, seed).choose(view)) for seed in range(10)} == {safe}


def test_turbo_burns_a_card_that_gear_makes_wild():
    view = holding(after("Pond Rules", "5C")[0].view(1), "3D 4C AS KH")
    assert wild_and_matching(view) == ([Card.parse("AS")], [])
    assert {str(player("turbo", seed).choose(view)) for seed in range(20)} == {"AS"}


def test_the_last_cards_are_solved():
    def result(game, card):
        seat, game = game.turn, game.rewound(len(game.moves))
        game.play(card)
        if len(game.moves) == 52:
            return (game.score[seat] > game.score[1 - seat]) - (
                game.score[seat] < game.score[1 - seat]
            )
        return -max(result(game, answer) for answer in game.hands[game.turn])

    mattered = 0
    for deal in range(14):
        game, random = (
            Game(geared("Knit One", "Penalty Shot", "Red Light"), deal=deal),
            Random(deal),
        )
        while len(game.moves) < 47:
            game.play(random.choice(game.hands[game.turn]))
        view = game.view(game.turn)
        results = {card: result(game, card) for card in view.legal}
        best = [card for card in view.legal if results[card] == max(results.values())]
        assert gear_endgame.best_cards(view) == best
        mattered += len(best) < len(view.legal)
    assert mattered


def test_the_coach_stays_out():
    game = Game(geared("Scout"), deal=1)
    for ask in (
        lambda: win_chance(game.view(game.turn)),
        lambda: Reviewer(game).feed([game.hands[game.turn][0]]),
    ):
        with pytest.raises(HockeyError, match="does not know gear"):
            ask()

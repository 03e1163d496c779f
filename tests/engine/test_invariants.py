import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hockey import Game, IllegalPlay
from hockey.engine.boxscore import box_score
from hockey.engine.cards import PACK
from hockey.engine.rules import PERIODS, RULES
from hockey.engine.view import hand_number
from tests.engine.games import random_game

deals = st.integers(0, 2**63 - 1)
every_rule_set = pytest.mark.parametrize("rules", RULES)


@every_rule_set
@given(deal=deals, moves=st.integers(0, 200))
def test_every_card_is_in_exactly_one_place(rules, deal, moves):
    game = random_game(rules, deal, moves)
    views = [game.view(seat) for seat in range(game.rules.seats)]
    held = [card for view in views for card in view.hand]
    assert sorted([*held, *views[0].played, *game.stock]) == list(PACK)
    for view in views:
        assert list(view.hand) == sorted(view.hand)
        assert view.hand_sizes == tuple(len(other.hand) for other in views)
        assert bool(view.legal) == (view.seat == game.turn and not game.over)
        assert all(card in views[seat].hand for seat, card in view.shown)
        assert all(seat == (view.seat + 1) % len(views) for seat, _ in view.shown)


@every_rule_set
@given(deal=deals)
def test_a_game_ends_as_its_rules_say(rules, deal):
    game = random_game(rules, deal)
    goals = [event.seat % 2 for event in game.events if event.kind == "goal"]
    assert game.score == (goals.count(0), goals.count(1))
    assert [event.kind for event in game.events].index("over") == len(game.events) - 1
    by_period = box_score(game.events).goals_by_period
    assert len(by_period) == game.period >= PERIODS
    regulation = [sum(side) for side in zip(*by_period[:PERIODS], strict=True)]
    if game.period > PERIODS:
        assert regulation[0] == regulation[1]
        assert sum(game.score) - sum(regulation) == (game.winner is not None)
    if game.winner is None:
        assert game.period == {"canadian": 4, "1961": 4, "partners": 3}[rules]
    else:
        assert game.score[game.winner] > game.score[1 - game.winner]


@every_rule_set
@given(deal=deals, moves=st.integers(0, 200))
def test_an_illegal_play_changes_nothing(rules, deal, moves):
    game = random_game(rules, deal, moves)
    view, record = game.view(game.turn), game.record()
    wrong = random.Random(deal).choice([card for card in PACK if card not in view.legal])
    for card in (wrong, "11X", None):
        with pytest.raises(IllegalPlay):
            game.play(card)
    assert (game.view(game.turn), game.record()) == (view, record)


@every_rule_set
@given(deal=deals)
def test_the_deal_rotates_and_the_right_seat_leads(rules, deal):
    whole = random_game(rules, deal)
    game, seats = whole.rewound(), whole.rules.seats
    for move in whole.moves:
        view = game.view(game.turn)
        assert view.dealer == (whole.first_dealer + game.period - 1) % seats
        if seats == 2 and len(view.played) == view.hand_start:
            assert game.turn != view.dealer
            assert len(view.hand) == game.rules.hands_in(game.period)[hand_number(view) - 1]
        if not view.played:
            assert (view.top, view.pass_holder, view.shown and view.checks) in (
                (None, None, ()),
                (None, None, ((game.turn, 0),)),
            )
        if seats == 4 and not view.played and game.score[0] == game.score[1]:
            assert [str(card) for card in view.legal] == ["4C"]
        elif seats == 4 and not view.played:
            assert game.score[game.turn % 2] < game.score[1 - game.turn % 2]
            assert (game.turn - view.dealer) % seats in (1, 2)
        game.apply(move)


@pytest.mark.parametrize(("rules", "size"), [("amiga", 5), ("canadian", 4), ("1961", 4)], ids=str)
def test_overtime_hands(rules, size):
    game = next(g for deal in range(99) if (g := random_game(rules, deal)).period > PERIODS)
    assert game.rewound(PERIODS * len(PACK)).view(0).hand_sizes == (size, size)


def test_a_check_shows_one_card_each_way_and_only_once_a_turn():
    game = Game("partners", deal=1987)
    seat = game.turn
    assert [(event.kind, event.seat, event.card) for event in game.check()] == [
        ("check", seat, None)
    ]
    shown = [[owner for owner, _ in game.view((seat + step) % 4).shown] for step in range(4)]
    assert shown == [[(seat + 1) % 4], [], [], [seat]]
    with pytest.raises(IllegalPlay):
        game.check()


@pytest.mark.parametrize("game", [Game("amiga"), Game("partners", checking=False)])
def test_no_check_where_there_is_no_checking(game):
    assert not game.view(game.turn).can_check
    with pytest.raises(IllegalPlay):
        game.check()


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "poker"},
        {"deal": -1},
        {"deal": 2**63},
        {"deal": "7"},
        {"dealer": 2},
        {"packs": [PACK[1:]]},
        {"packs": [[PACK[0]] * 52]},
    ],
)
def test_a_game_that_cannot_be_is_refused(options):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        Game(**options)

"""A View that is stepped with no game behind it."""

import random

import pytest

from hockey import Game
from hockey.engine.cards import PACK
from hockey.engine.errors import IllegalPlay
from hockey.engine.rules import PERIODS, RULES
from hockey.engine.stepping import first_view, step_check, step_play
from hockey.engine.view import unseen


def begun(game, seat, **lies):
    told = {"dealer": game.dealer, "lead": game.turn, "hand": game.view(seat).hand} | lies
    return first_view(game.rules, game.checking, seat, **told)


@pytest.mark.parametrize(
    ("rules", "checking"), [*((name, True) for name in RULES), ("partners", False)]
)
def test_every_seats_stepped_view_and_events_are_the_games(rules, checking):
    chance, periods = random.Random(1), set()
    for deal in range(20):
        game = Game(rules, deal=deal, checking=checking)
        seats = range(game.rules.seats)
        views = [begun(game, seat) for seat in seats]
        assert views == [game.view(seat) for seat in seats]
        while not game.over:
            asked = views[game.turn]
            card = None if asked.can_check and chance.random() < 0.6 else chance.choice(asked.legal)
            events = game.play(card) if card else game.check()
            for seat, view in enumerate(views):
                now = game.view(seat)
                if card:
                    stepped = step_play(view, game.checking, card, now.hand, now.turn)
                else:
                    shown = next((pair[1] for pair in now.shown if pair not in view.shown), None)
                    exposed = next((own for own in now.exposed if own not in view.exposed), None)
                    stepped = step_check(view, game.checking, shown, exposed)
                assert stepped == (now, events)
                views[seat] = stepped[0]
        periods.add(game.period)
        for view in views:
            with pytest.raises(IllegalPlay):
                step_play(view, game.checking, (*game.hands[game.turn], *PACK)[0])
    assert (max(periods) > PERIODS) == (game.rules.overtimes != 0)


@pytest.mark.parametrize("rules", RULES)
def test_a_wrong_leader_or_hand_is_refused(rules):
    game = Game(rules, deal=1)
    seat, hand = game.turn, game.view(game.turn).hand
    other = (seat + 1) % game.rules.seats
    for lie in {"lead": other}, {"hand": hand[1:]}, {"hand": (*hand[1:], hand[1])}:
        with pytest.raises(IllegalPlay):
            begun(game, seat, **lie)


def test_another_seat_too_must_make_the_forced_lead():
    game = Game("partners", deal=1)
    view = game.view((game.turn + 1) % 4)
    with pytest.raises(IllegalPlay):
        step_play(view, True, next(card for card in unseen(view) if card != game.rules.opening))


def test_a_check_comes_once_a_turn_and_shows_a_card_that_could_be_there():
    game = Game("partners", deal=1)
    view, seen = game.view(game.turn), game.next_check().seen
    checked, _ = step_check(view, True, seen)
    other = next(card for card in unseen(view) if card != seen)
    for lie in (
        (view, False, seen),
        (view, True, None),
        (view, True, view.hand[0]),
        (checked, True, other),
        (view, True, seen, other),
    ):
        with pytest.raises(IllegalPlay):
            step_check(*lie)

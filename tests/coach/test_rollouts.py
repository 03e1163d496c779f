from random import Random

import numpy as np
import pytest

from hockey import Game
from hockey.coach import hint, judge, review
from hockey.coach.analysis import firming_up
from hockey.coach.judge_card import appraise
from hockey.coach.rollouts import likely_tables, roll_out
from hockey.engine.cards import RANKS
from hockey.engine.rules import RULES
from hockey.players.counting import by_rank
from tests.engine.games import random_game, stacked
from tests.players.test_no_peeking import reshuffled


def after(pack, moves):
    game = Game("amiga", dealer=1, packs=[stacked(pack)])
    for card in game.pack(1)[:moves]:
        game.play(card)
    return game.view(game.turn)


def test_a_hand_that_let_a_goal_go_by_is_unlikely_to_hold_the_rank():
    view = after("3 J 9 4 5 6 7 8 K Q", 4)
    theirs = likely_tables(view, 500, np.random.default_rng(0)).hands[:, 1]
    assert (theirs.sum(1) == 3).all()
    nines, tens = ((theirs[:, RANKS.index(rank)] > 0).mean() for rank in "9T")
    assert nines < 0.02 and 0.2 < tens < 0.4


@pytest.mark.parametrize("rules", RULES)
def test_imagined_hands_fit_the_view_and_owe_nothing_to_the_real_ones(rules):
    game = random_game(rules, 3, 23)
    view, twin = game.view(game.turn), reshuffled(game, game.turn, Random(1))
    tables = likely_tables(view, 50, np.random.default_rng(0))
    assert (tables.hands[:, 0] == by_rank(view.hand)).all()
    assert (tables.hands.sum(1) <= 4 - np.array(by_rank(view.played))).all()
    assert (tables.hands.sum(2) == np.roll(view.hand_sizes, -view.seat)).all()
    assert appraise(view, 20) == appraise(twin.view(twin.turn), 20)


def test_rollouts_of_an_open_last_hand_give_the_solvers_figures():
    for deal in range(4):
        game = random_game("amiga", deal, 42)
        view = game.view(game.turn)
        for card, chance in roll_out(view, 3).chances.items():
            assert chance == pytest.approx(appraise(view).chances[card], abs=1e-3)


def test_a_goal_in_overtime_ends_every_rollout():
    view = after("J 9 5 4 9 6 7 8 K Q", 2)._replace(period=4)
    chances = hint(view, 50).appraisal.by_rank
    assert chances["9"] == 1 and 0.2 < chances["5"] < 0.8


def test_two_like_cards_cannot_be_told_apart():
    view = after("9 3 K 4 5 6 7 8 Q A", 0)
    other = next(card for card in view.legal if card != hint(view).card)
    found = judge(view, other, 300)
    assert (found.loss, found.kind) == (0, None)
    assert found.reason.endswith("cannot be told apart.")


@pytest.mark.parametrize("start", [("amiga", 0, 60), ("partners", 6, 12)])
def test_a_deep_review_plays_out_each_error_and_explains_where_a_hint_differs(start):
    game = random_game(*start)
    first = review(game)
    *steps, deep = firming_up(game, first, 100)
    assert deep.deep and not any(step.deep for step in steps)
    assert (deep.luck, deep.curve) == (first.luck, first.curve) and deep.error != first.error
    overruled = 0
    for was, now in zip(first.plays, deep.plays, strict=True):
        if was.grade and not was.appraisal.exact:
            assert now.deals == 100
        chances = now.appraisal.chances
        assert chances[now.best] == max(chances.values())
        assert now.loss == pytest.approx(100 * (chances[now.best] - chances[now.card]), abs=0.01)
        assert ("A hint" in now.reason) == (now.best.rank != was.best.rank)
        overruled += now.best.rank != was.best.rank
    assert overruled

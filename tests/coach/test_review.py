import re
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256
from random import Random

import numpy as np
import pytest

import hockey
from hockey import Card, Game
from hockey.coach import EVALUATOR, Grade, hint, review
from hockey.engine.errors import HockeyError
from hockey.engine.rules import RULES
from hockey.engine.sides import Side
from hockey.match.games import Match, play_game
from hockey.resources import asset
from tests.engine.games import random_game, stacked
from tests.players.test_no_peeking import reshuffled

every_rule_set = pytest.mark.parametrize("rules", RULES)


def without_deal(game):
    return Game.from_record(re.sub(r"Deal: \d+\n", "", game.record()))


def judgement(play):
    return play.best.rank, play.loss, round(play.win_chance, 4), play.reason


@every_rule_set
def test_a_review_covers_the_whole_game(rules):
    game = random_game(rules, 1)
    found, record = review(game), game.record()
    cards = [(index, move) for index, move in enumerate(game.moves) if isinstance(move, Card)]
    assert [(play.index, play.card) for play in found.plays] == cards
    assert len(found.curve) == len(game.moves) + 1
    assert all(0 <= chance <= 1 for chance in found.curve)
    assert found.curve[-1] == {0: 1, 1: 0, None: 0.5}[game.winner]
    assert sum(found.luck) == 0
    for side in (0, 1):
        losses = [play.loss for play in found.plays if Side.of(play.seat) == side]
        assert found.error[side] == pytest.approx(sum(losses))
        assert [play.loss for play in found.costliest([side, side + 2])] == sorted(losses)[:-4:-1]
        assert sum(goal.side == side for goal in found.goals) == game.score[side]
    for goal in found.goals:
        before, after = game.rewound(goal.index), game.rewound(goal.index + 1)
        assert after.score[goal.side] == before.score[goal.side] + 1
    assert {play.seat for play in found.costliest([1])} == {1}
    assert (review(game), game.record()) == (found, record)


@every_rule_set
def test_a_review_says_what_a_hint_would_have_said(rules):
    game = random_game(rules, 2)
    for play in review(game).plays[::7]:
        advice = hint(game.rewound(play.index).view(play.seat))
        assert advice.card.rank == play.best.rank
        assert advice.win_chance == pytest.approx(play.win_chance, abs=1e-5)
        assert not play.loss or play.best.rank != play.card.rank


@every_rule_set
def test_a_play_is_judged_only_on_what_its_seat_could_know(rules):
    for moves in (9, 23, 66):
        game = random_game(rules, 3, moves)
        twin = reshuffled(game, game.turn, Random(moves))
        card = game.view(game.turn).legal[0]
        for each in (game, twin):
            each.play(card)
        assert review(game).curve != review(twin).curve
        assert judgement(review(game).plays[-1]) == judgement(review(twin).plays[-1])


@every_rule_set
def test_a_sound_mixed_choice_is_no_error(rules):
    found = review(play_game(Match(("ruthless", "rookie"), 1, 1, rules), 0))
    assert any(play.card != play.best for play in found.plays if play.seat == 0)
    assert {play.seat % 2 for play in found.plays if play.grade} == {1}


def test_passing_up_a_goal_is_very_bad_and_says_why():
    game = Game("amiga", dealer=1, packs=[stacked("J 9 5 4 9 6 7 8 K Q")])
    for card in game.pack(1)[:3]:
        game.play(card)
    play = review(game).plays[-1]
    assert (play.best.rank, play.grade) == ("9", Grade.VERY_BAD)
    assert play.reason == "The 9 would score at once."


@pytest.mark.parametrize(
    ("loss", "grade"), [(0, None), (1.49, None), (1.5, "doubtful"), (3, "bad"), (6, "very bad")]
)
def test_grades(loss, grade):
    assert replace(review(random_game("amiga", 1, 1)).plays[0], loss=loss).grade == grade


def test_luck_explains_most_of_a_result_between_equals():
    found = [review(play_game(Match(("ruthless",) * 2, 40, 1), 2 * number)) for number in range(16)]
    results, luck = np.array([(100 * each.curve[-1], each.luck[0]) for each in found]).T
    assert (results - luck).var() < results.var() / 2


@every_rule_set
@pytest.mark.parametrize("moves", [0, 1, 10, 47, 52, 75, None])
def test_a_typed_record_is_judged_as_far_as_its_hands_are_known(rules, moves):
    game = random_game(rules, 4, moves, checking=False)
    typed = without_deal(game)
    found, real = review(typed), review(game)
    assert (found.score, len(found.curve)) == (real.score, len(real.curve))
    for play, same in zip(found.plays, real.plays, strict=True):
        assert play.judged == (play.index < typed.guessed_from)
        assert judgement(play) == judgement(same) if play.judged else not play.loss
    if typed.guessed_from == len(game.moves) and game.over:
        assert found.luck == real.luck


def test_a_hint_off_turn_is_refused():
    game = hockey.Game(deal=1)
    with pytest.raises(HockeyError, match="whose turn it is"):
        hint(game.view(1 - game.turn))


def test_the_evaluator_names_the_shipped_weights():
    content = b"".join(file.read_bytes() for file in sorted(asset("weights").glob("*.npz")))
    assert EVALUATOR.partition("-")[2] == sha256(content).hexdigest()[:8]


def test_importing_the_coach_loads_no_numpy():
    code = "import hockey.coach, sys; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)

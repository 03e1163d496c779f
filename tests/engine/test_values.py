"""What outside programs and hockey fans expect of the values that a game gives."""

import json
import pickle

import pytest

from hockey.engine.boxscore import box_score
from hockey.engine.events import EventKind
from hockey.engine.rules import RULES, period_name
from hockey.engine.seats import Seat, SeatKind
from tests.engine.games import played_out, random_game


@pytest.mark.parametrize("rules", RULES)
def test_scores_and_seats_are_plain(rules):
    game = random_game(rules, 2)
    for score in (game.score, game.view(0).score):
        assert pickle.dumps(score) == pickle.dumps(tuple(json.loads(json.dumps(score))))
    seats = [game.winner, game.turn, game.view(True).seat, *(event.seat for event in game.events)]
    assert {type(seat) for seat in seats if seat is not None} == {int}


def test_a_kind_is_an_enum_that_passes_for_its_string():
    kind = played_out("amiga", "4 4 9 9")[0].events[-1].kind
    assert kind is EventKind.GOAL
    assert (f"{[kind]} {kind}", json.dumps(kind), {"goal": 1}[kind]) == (
        "['goal'] goal",
        '"goal"',
        1,
    )


def test_a_game_is_reseated_by_rewinding_it():
    seats = (Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.COMPUTER, "amiga"))
    game = random_game("amiga", 1, 9)
    retry = game.rewound(5, seats=seats)
    assert (game.seats, retry.rewound().seats, retry.moves) == ((), seats, game.moves[:5])


def test_a_shot_is_a_goal_or_a_save_and_an_attack_cut_short_is_neither():
    # Seat 1 is saved, then scores, then keeps the pass with a Jack instead of shooting.
    game, _ = played_out("amiga", "4 4 9 8 5 5 6 6 7 7 K J")
    box = box_score(game.events)
    assert (game.score, box.figures(game.rules)[:2]) == (
        (0, 1),
        [("Shots", (0, 2)), ("Saves", (1, 0))],
    )
    assert box.shots == (0, 2)


def test_periods_have_a_long_name_and_a_short_one():
    names = [(period_name(period), period_name(period, short=True)) for period in (3, 4, 5)]
    assert names == [("Period 3", "3"), ("Overtime", "OT"), ("Overtime 2", "2OT")]

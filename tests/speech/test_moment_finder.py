"""Seat 0 leads, and seat 1 is the speaker."""

import pytest

from hockey.speech.moment_finder import MomentFinder
from hockey.speech.rivalry import Rivalry
from tests.engine.games import played_out
from tests.trip.test_pieces import after


def last_moments(rules, ranks):
    finished, _ = played_out(rules, ranks)
    game, finder = finished.rewound(), MomentFinder(1)
    return [finder.follow(game.view(1), game.apply(move)) for move in finished.moves][-1]


@pytest.mark.parametrize(
    ("rules", "ranks", "moment"),
    [
        ("amiga", "K K", "my_pass"),
        ("amiga", "9 4 4 4", "my_lure"),
        ("amiga", "4 4 4", "your_lure"),
        ("amiga", "4 4 4 4", "my_fourth"),
        ("amiga", "J 2 J 2", "scramble"),
        ("amiga", "J 5 9", "your_wasted_wild"),
        ("amiga", "4 4 9 8", "my_post"),
        ("amiga", "4 4 9 5", "my_miss"),
        ("amiga", "4 4 9 9", "my_first_goal"),
        ("amiga", "4 4 9 9 J 5 5", "your_equaliser"),
        ("1961", "4 4 5 5 6 6 7 7", "my_hat_trick"),
        ("1961", "4 4 5 5 6 6 6 7 7 8 8", "your_comeback"),
        ("partners", "4 4", "my_match"),
        ("partners", "4 5 5", "my_gift"),
        ("partners", "4 5 6 2", "partner_two"),
        ("partners", "4 3 3", "your_save"),
    ],
)
def test_a_play_is_known_for_what_it_is(rules, ranks, moment):
    assert last_moments(rules, ranks)[0] == moment


@pytest.mark.parametrize(
    ("rules", "ranks"),
    [
        pytest.param("1961", "4 4 9 9 9", id="the bait was scored on"),
        pytest.param("amiga", "A 3 5 7 9 K 3 5 7 4 4 4", id="the pair came from two hands"),
    ],
)
def test_not_every_steal_is_a_lure(rules, ranks):
    (moment,) = last_moments(rules, ranks)
    assert moment.endswith("_steal")


def test_there_is_no_small_talk_before_a_shot():
    assert last_moments("amiga", "A 3 5 7 9 K 3 5 7 4") == ["lull"]
    assert last_moments("amiga", "A 3 5 7 9 K 3 5 J 4") == []


def test_a_first_goal_after_the_first_period_is_overdue():
    finished, _ = played_out("amiga", "4 4 9 9")
    game = finished.rewound(3)
    before = game.view(1)._replace(period=2)
    assert MomentFinder(1).follow(before, game.apply(finished.moves[3]))[0] == "my_overdue_goal"


@pytest.mark.parametrize(
    ("history", "moment"),
    [
        (Rivalry(), "first_game"),
        (Rivalry(1, 0, 1, (2, 1)), "your_last_game"),
        (Rivalry(0, 1, -1, (1, 2)), "my_last_game"),
        (Rivalry(0, 3, -3, (1, 2)), "my_streak"),
        (Rivalry(1, 1, 0, (2, 2)), "tied_last"),
        (Rivalry(1, 0, 1, (2, 1), resumed=True), "resumed"),
        (Rivalry(1, 0, 1, (2, 1), same_deal=True), "same_deal"),
        (Rivalry(1, 0, 1, (2, 1), resumed=True, scores_vanished=True), "vanished"),
    ],
)
def test_the_greeting_recalls_what_happened(history, moment):
    assert history.greetings()[0] == moment


def test_the_record_is_brought_up_only_as_it_stands():
    assert Rivalry(wins=1, losses=2).asides() == []
    assert Rivalry(wins=1, losses=5).asides() == ["my_record"]
    assert Rivalry(losses=3, streak=-3).endings("your") == ["your_first_win", "your_streak_breaker"]
    assert Rivalry(losses=3, streak=-3).endings("my") == []


def test_one_goal_that_counts_three_is_no_hat_trick():
    finished, _ = after("Red Light", "JC 7C 7D")
    game, finder = finished.rewound(), MomentFinder(1)
    *_, moments = [finder.follow(game.view(1), game.apply(move)) for move in finished.moves]
    assert finder.score == (0, 3) and "your_goal" in moments and "your_hat_trick" not in moments

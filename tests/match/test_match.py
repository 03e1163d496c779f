import multiprocessing
import os
import sys
from dataclasses import replace

import pytest

from hockey.engine.rules import RULES
from hockey.engine.win_rate import Tally
from hockey.match.games import Match, MatchScore, play_game
from hockey.match.pool import play_match, worker_count

MATCH = Match(("amiga", "rookie"), games=7, seed=1)


@pytest.mark.parametrize("rules", RULES)
def test_each_deal_is_played_twice_and_the_sides_swap_cards(rules):
    first, second, third = (play_game(replace(MATCH, rules=rules), n).rewound() for n in range(3))
    assert first.deal == second.deal != third.deal
    assert second.hands == [first.hands[-1], *first.hands[:-1]]
    assert [seat.name for seat in second.seats] == ["amiga", "rookie"] * (len(first.seats) // 2)


def test_another_seed_plays_other_deals():
    assert play_game(MATCH, 0).deal != play_game(replace(MATCH, seed=2), 0).deal


@pytest.mark.parametrize("checking", [True, False])
def test_players_check_unless_checking_is_off(checking):
    game = play_game(replace(MATCH, rules="partners", checking=checking), 0)
    assert any(event.kind == "check" for event in game.events) == checking


def test_a_tie_counts_as_half():
    score = MatchScore().after((3, 1)).after((2, 2)).after((1, 0)).after((0, 4))
    assert score == MatchScore(Tally(wins=2, losses=1, ties=1), goals=(6, 7))
    assert (score.tally.games, score.tally.rate) == (4, 0.625)
    assert score.tally.interval == pytest.approx((0.2194, 0.9081), abs=1e-3)


@pytest.mark.parametrize("cores", [1, 3])
def test_the_games_are_the_same_on_any_number_of_cores(cores):
    results = play_match(MATCH, whole_games=True, cores=cores)
    expected = sorted(play_game(MATCH, number).record() for number in range(MATCH.games))
    assert sorted(result.game.record() for result in results) == expected


@pytest.mark.parametrize(("system", "workers"), [("win32", 60), ("darwin", 128)])
def test_windows_is_never_asked_to_wait_on_more_than_63_pipes(monkeypatch, system, workers):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(sys, "platform", system)
    assert (worker_count(), worker_count(128), worker_count(4)) == (workers, workers, 4)


def test_stopping_early_leaves_no_process_and_the_environment_as_it_was(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    environment, children = dict(os.environ), multiprocessing.active_children()
    results = play_match(replace(MATCH, games=10**12), cores=2)
    next(results)
    assert len(multiprocessing.active_children()) == len(children) + 2
    results.close()
    assert (dict(os.environ), multiprocessing.active_children()) == (environment, children)

import random
import subprocess
import sys

import pytest

import hockey
from hockey.engine.errors import HockeyError
from hockey.engine.rules import RULES
from hockey.match.games import Match, MatchScore, play_game
from hockey.players import PLAYERS

LIGHT = ["rookie", "amiga"]


def record(name, seed):
    game, who = hockey.Game(deal=1987), hockey.player(name, seed)
    while not game.over:
        random.seed()
        game.play(who.choose(game.view(game.turn)))
    return game.record()


@pytest.mark.parametrize("name", LIGHT)
def test_randomness_comes_from_the_seed_alone(name):
    assert record(name, 1) == record(name, 1) != record(name, 2)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(HockeyError, match=", ".join(PLAYERS)):
        hockey.player("gretzky")


def test_the_light_players_load_neither_numpy_nor_pygame():
    code = f"""import hockey, sys
for name in {LIGHT}: hockey.player(name).choose((game := hockey.Game()).view(game.turn))
assert not {{"numpy", "pygame"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("rules", RULES)
def test_amiga_beats_rookie(rules):
    match, standings = Match(("amiga", "rookie"), 100, 1, rules), MatchScore()
    for number in range(match.games):
        standings = standings.after(play_game(match, number).score)
    assert standings.interval[0] > 0.5

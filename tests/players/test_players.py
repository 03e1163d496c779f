import json
import random
import subprocess
import sys

import pytest

import hockey
from hockey.cli import main
from hockey.engine.errors import HockeyError
from hockey.engine.rules import RULES
from hockey.match.games import Match, MatchScore, play_game
from hockey.players import PLAYERS
from tools.followers import TIPS

LIGHT = [name for name in PLAYERS if name != "ruthless"]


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
    match, score = Match(("amiga", "rookie"), 100, 1, rules), MatchScore()
    for number in range(match.games):
        score = score.after(play_game(match, number).score)
    assert score.tally.interval[0] > 0.5


def test_the_command_lists_eight_weakest_first_each_with_a_tip_that_can_be_measured(capsys):
    assert main(["players", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    ladder = ["rookie", "purl", "chomp", "quill", "turbo", "amiga", "gumshoe", "ruthless"]
    assert [each["name"] for each in listed] == ladder == list(TIPS)
    assert listed == sorted(listed, key=lambda each: each["strength"])
    assert main(["players"]) == 0
    text = capsys.readouterr().out
    assert all(each["style"] in text and each["tip"] in text for each in listed)

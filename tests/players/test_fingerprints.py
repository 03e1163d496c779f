"""Players' records and ratings mean something only while their opponents play the same cards."""

from hashlib import sha256

import pytest

import hockey
from hockey.engine.rules import RULES
from hockey.players import wants_to_check

# Ten games of each against itself, two of `ruthless`, under each of RULES in turn.
FINGERPRINTS = {
    "rookie": (10, "8c296027f40d b3c882babc67 3012b794dffc a22661053289"),
    "amiga": (10, "ec7cebb7cf28 49adc7a445a5 d72d8ed82d92 e7d830b36990"),
    "ruthless": (2, "746658a8ae29 f50e8c85fd31 bb409ec29704 d256e684de45"),
}


def fingerprint(name, rules, games):
    moves = []
    for deal in range(games):
        game, who = hockey.Game(rules, deal=deal), hockey.player(name, deal)
        while not game.over:
            if wants_to_check(who, game.view(game.turn)):
                game.check()
                moves.append("?")
            moves.append(str(who.choose(game.view(game.turn))))
            game.play(moves[-1])
    return sha256("".join(moves).encode()).hexdigest()[:12]


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_the_same_seeds_play_the_same_cards(name):
    games, expected = FINGERPRINTS[name]
    assert [fingerprint(name, rules, games) for rules in RULES] == expected.split()

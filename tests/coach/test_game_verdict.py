import re
from dataclasses import replace
from random import Random

import pytest

from hockey.coach import review
from hockey.coach.game_verdict import audience, verdict
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.sides import BySide
from hockey.match.games import Match, play_game
from tests.engine.games import random_game

ANN, AMIGA = Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.COMPUTER, "amiga")
# What each phrase of a verdict says of luck, guesses and play.
CLAIMS = {
    "won": lambda *three: sum(three) == 50,
    "lost": lambda *three: sum(three) == -50,
    "won on merit": lambda *three: three[2] == max(three) > 0,
    "won on luck": lambda *three: three[0] == max(three) > 0,
    "won on good guesses": lambda *three: three[1] == max(three) > 0,
    "lost on errors": lambda *three: three[2] == min(three) < 0,
    "lost on luck": lambda *three: three[0] == min(three) < 0,
    "lost on unlucky guesses": lambda *three: three[1] == min(three) < 0,
    "against the cards": lambda *three: three[0] < 0,
    "had the luck": lambda *three: three[0] > 0,
    "though outplayed": lambda *three: three[2] < 0,
    "played better": lambda *three: three[2] > 0,
}


@pytest.fixture(scope="module")
def said():
    """The verdict on one game, given the seats, luck and errors, each with the winner's first."""
    game = random_game("amiga", 1)
    found, turned = review(game), -1 if game.winner else 1

    def said(seats, luck, errors):
        seated = game.rewound(len(game.moves), seats=seats[::turned])
        plays = [replace(found.plays[0], seat=n, loss=e) for n, e in enumerate(errors[::turned])]
        told = dict(zip(("pupils", "side", "personal"), audience(seated, None), strict=True))
        lucks = BySide(*(luck, -luck)[::turned])
        return verdict(seated, replace(found, luck=lucks, plays=plays, **told))

    return said


def test_a_verdict_takes_the_persons_side(said):
    assert said((ANN, AMIGA), -29, (24, 20)) == (
        "You won on good guesses, though outplayed: luck -29, guesses +83, play -4."
    )
    assert said((AMIGA, ANN), 60, (30, 20)) == (
        "You played better, and lost on luck: luck -60, guesses +0, play +10."
    )
    assert said((Seat(SeatKind.PERSON, "\x1b[2J" + "W" * 99), ANN), 5, (0, 40)) == (
        "?[2JWWWWWWWWWW.. won on merit: luck +5, guesses +5, play +40."
    )


def test_a_verdict_never_contradicts_its_numbers(said):
    rng, used = Random(1), set()
    for _ in range(400):
        seats = rng.choice([(ANN, AMIGA), (AMIGA, ANN)])
        line = said(seats, rng.gauss(20, 50), (rng.expovariate(0.04), rng.expovariate(0.04)))
        story, figures = line.removeprefix("You ").split(":")
        three = [int(figure) for figure in re.findall(r"[+-]\d+", figures)]
        phrases = {story.split(" on ")[0].split()[-1], *re.split(", (?:and )?", story)}
        assert all(CLAIMS[phrase](*three) for phrase in phrases), line
        used |= phrases
    assert used == set(CLAIMS)


@pytest.mark.parametrize("rules", RULES)
def test_the_account_adds_up(rules):
    game = random_game(rules, 5)
    found = review(game)
    for side in (0, 1):
        result = {side: 100, None: 50}.get(game.winner, 0)
        play = found.error[1 - side] - found.error[side]
        assert 50 + found.luck[side] + found.guesses[side] + play == pytest.approx(result, abs=0.02)


def test_nothing_is_a_guess_in_an_open_last_hand():
    game = random_game("amiga", 1, 51)
    before, after = review(game.rewound(40)), review(game)
    assert after.error != before.error
    assert after.guesses == pytest.approx(before.guesses, abs=0.1)


def test_a_seat_is_not_charged_with_its_partners_errors():
    game = play_game(Match(("ruthless", "rookie"), 1, 1, "partners"), 0)
    found = review(game)
    for seat in (1, 3):
        own = sum(play.loss for play in found.plays if play.seat == seat)
        assert 0 < found.seat_errors[seat] == pytest.approx(own)
    assert found.error[1] == pytest.approx(found.seat_errors[1] + found.seat_errors[3])
    game = game.rewound(len(game.moves), seats=(AMIGA, ANN, AMIGA, AMIGA))
    assert review(game).verdict.startswith("Your side ")

from dataclasses import replace
from random import Random

import pytest

from hockey.coach import Goal, review
from hockey.coach.game_verdict import Account, account_in_words, audience
from hockey.coach.story import story
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.match.games import Match, play_game
from tests.engine.games import random_game

ANN, AMIGA = Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.COMPUTER, "amiga")
# What each phrase of a story says of the luck, the play and the accuracy.
CLAIMS = {
    "played the better game": lambda luck, play, own: play > 0 and own >= 60,
    "Better play made": lambda luck, play, own: play >= luck and own >= 60,
    "the other side's cost more": lambda luck, play, own: play >= luck,
    "had the luck": lambda luck, play, own: luck > 0 and own >= 60,
    "took good luck": lambda luck, play, own: luck > play and (play < 0 or own < 60),
    "had bad luck": lambda luck, play, own: luck < 0 and play > -10 and own >= 60,
    "partly bad luck": lambda luck, play, own: luck < 0 and (play < 0 or own < 60),
    "about even": lambda luck, play, own: abs(play) < 10,
    "were kind": lambda luck, play, own: luck > 0 > play,
    "were unkind": lambda luck, play, own: luck < 0 < play,
    "Mistakes made": lambda luck, play, own: play <= luck,
    "there to be won": lambda luck, play, own: own < 60,
}


@pytest.fixture(scope="module")
def told():
    """One game's story and review, given the seats and errors, each with the winner's first."""
    game = random_game("amiga", 1)
    found, turned = review(game), -1 if game.winner else 1

    def told(seats, errors):
        seated = game.rewound(len(game.moves), seats=seats[::turned])
        plays = [replace(play, loss=0) for play in found.plays]
        plays[:2] = [replace(play, loss=errors[::turned][play.seat]) for play in plays[:2]]
        whom = dict(zip(("pupils", "side", "personal"), audience(seated, None), strict=True))
        changed = replace(found, plays=plays, **whom)
        return story(seated, changed), changed

    return told


def test_a_story_takes_the_persons_side(told):
    assert told((ANN, AMIGA), (0, 40))[0].startswith("You ")
    assert told((AMIGA, ANN), (30, 10))[0].endswith("You played the better game, but had bad luck.")
    odd = Seat(SeatKind.PERSON, "\x1b[2J{0}" + "W" * 99)
    assert told((odd, ANN), (0, 40))[0].startswith("?[2J{0}WWWWWWW.. ")


def test_a_story_never_contradicts_its_numbers(told):
    rng, used = Random(1), set()
    for _ in range(400):
        errors = rng.expovariate(0.015), rng.expovariate(0.015)
        line, found = told(rng.choice([(ANN, AMIGA), (AMIGA, ANN)]), errors)
        figures = *Account.of(found, found.side), found.accuracy(found.side)
        phrases = {phrase for phrase in CLAIMS if phrase in line}
        assert phrases and all(CLAIMS[phrase](*figures) for phrase in phrases), line
        used |= phrases
    assert used == set(CLAIMS)


@pytest.mark.parametrize(
    ("goals", "course"),
    [
        ("WWL", "won 2-1."),
        ("LWW", "won 2-1 from behind."),
        ("LLWWW", "came back from 0-2 to win 3-2."),
        ("LLL", "lost 0-3."),
        ("WWLLL", "led 2-0, but lost 2-3."),
    ],
)
def test_a_story_tells_how_the_score_went(goals, course):
    game = next(g for n in range(9) if (g := random_game("amiga", n)).view(0).period == 3)
    side = game.winner if goals.count("W") > goals.count("L") else 1 - game.winner
    scored = tuple(Goal(0, side if each == "W" else 1 - side) for each in goals)
    assert story(game, replace(review(game, side), goals=scored)).startswith(f"You {course} ")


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


def test_the_account_rounds_each_sides_error_as_stats_does(told):
    found = told((ANN, AMIGA), (32.41, 58.52))[1]
    _, _, (_, play, errors), _ = account_in_words(random_game("amiga", 1), found)
    assert (play, errors) == (27, "Errors: the other side gave away 59, and this side 32.")

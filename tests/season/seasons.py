"""Seasons made to order. Among the computers the stronger always wins, 2-1."""

from dataclasses import replace
from itertools import repeat

from hockey.match.games import Match, play_game
from hockey.season.divisions import LONG_LOWER, LOWER
from hockey.season.results import YOU, Result
from hockey.season.season import Season
from hockey.season.setup import SeasonSetup
from hockey.storage.rows import Marks, finished_row

SCORES = {"W": (3, 1), "L": (1, 2), "T": (2, 2)}


def form_holds(teams):
    return repeat(Result(teams, (1, 2)))


def setup(division=LOWER, seed=7, rules="amiga", begun="1987-10-01T20:00:00Z"):
    own = SeasonSetup(seed, rules, division, begun, {})
    own = replace(own, format=1) if division == LONG_LOWER else own
    return own.after(own.unplayed, form_holds)


def random_setup(division, luck, rules="canadian"):
    def at_random(teams):
        while True:
            yield Result(teams, (luck.randrange(5), luck.randrange(5)))

    own = replace(setup(division, rules=rules), meetings={})
    return own.after(own.unplayed, at_random)


def after(season, goals, **more):
    game = Result((YOU, season.next.opponent), goals, **more)
    return replace(season, played={**season.played, season.next.tag: game})


def after_a_real_game(season, deal):
    """The person's cards are played by Purl."""
    fixture = season.next
    game = play_game(Match(("purl", "rookie"), 1, deal, season.setup.rules), 0)
    result = Result.of(finished_row(game, Marks()), (YOU, fixture.opponent))
    return replace(season, played={**season.played, fixture.tag: result}), game


def season(letters="", division=LOWER, name="Ann"):
    """After the person's wins, losses and ties."""
    so_far = Season(name, 1, setup(division), {})
    for letter in letters:
        so_far = after(so_far, SCORES[letter])
    return so_far

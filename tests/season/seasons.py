"""Seasons made to order. Among the computers the stronger always wins, 2-1."""

from itertools import repeat

from hockey.season.divisions import LOWER
from hockey.season.results import YOU, Result
from hockey.season.season import Season
from hockey.season.setup import make_setup

SCORES = {"W": (3, 1), "L": (1, 2), "T": (2, 2)}


def form_holds(teams):
    return repeat(Result(teams, (1, 2)))


def setup(division=LOWER, seed=7, rules="amiga", begun="1987-10-01T20:00:00Z"):
    own = make_setup(seed, rules, division, begun, form_holds)
    return own.after(own.unplayed, form_holds)


def after(season, goals, **more):
    game = Result((YOU, season.next.opponent), goals, **more)
    return Season(
        season.person, season.number, season.setup, {**season.played, season.next.tag: game}
    )


def season(letters="", division=LOWER, name="Ann"):
    """After the person's wins, losses and ties."""
    so_far = Season(name, 1, setup(division), {})
    for letter in letters:
        so_far = after(so_far, SCORES[letter])
    return so_far

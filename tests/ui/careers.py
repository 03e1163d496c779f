"""A past for the people at a window."""

import random

from hockey import Game
from hockey.coach import EVALUATOR
from hockey.engine.seats import Seat, SeatKind
from hockey.practice.progress import PracticeFact, Progress
from hockey.season.divisions import LOWER
from hockey.season.league import League, keep
from hockey.storage.rows import Marks
from hockey.ui.navigator import Place
from tests.season.seasons import setup
from tests.season.test_league import record


def played_out(driver, tag, name, computer, seed):
    autosave, luck = driver.app.session.autosave, random.Random(seed)
    seats = autosave.roster.named(name).seat, Seat(SeatKind.COMPUTER, computer)
    game = Game(deal=seed, seats=seats)
    while not game.over:
        game.play(luck.choice(game.view(game.turn).legal))
    autosave.playing.begin(seats, tag).finish(game, Marks())
    return game


def in_a_season(driver, wins, name="You", division=LOWER, seed=7):
    """They win so many games, or as many as the cup takes."""
    autosave = driver.app.session.autosave
    person = autosave.roster.named(name)
    keep(autosave, person, setup(division, seed))
    for _ in range(wins):
        if not (fixture := League(autosave).with_seed(person, seed).next):
            break
        record(autosave, fixture.tag, 1, name, fixture.opponent)


def with_mistakes(driver, name="You"):
    autosave = driver.app.session.autosave
    history, faultless = driver.app.session.history(), [{"stake": 80, "errors": []}] * 2
    for game in history.unreviewed(EVALUATOR):
        history.store_review(game.number, EVALUATOR, (0, 0), (0, 0), (0, 0), faultless)
    for key in "ab":
        Progress(autosave.documents, autosave.roster.named(name)).add(
            PracticeFact.MISTAKE_KEPT, key, Game(deal=1).record()
        )


def at_home(driver):
    """With no game in play."""
    driver.app.session.abandon()
    driver.app.nav.go(Place.HOME)
    driver.frame()
    return driver

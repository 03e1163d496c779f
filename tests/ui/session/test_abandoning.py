"""An abandoned game is in no list or score, but it spares no one a rated loss."""

from datetime import UTC, datetime, timedelta

import pytest

from hockey.coach.rating import ratings_after
from hockey.coach.stored import stored_rating
from hockey.game import Game
from hockey.storage.queries import walkouts
from hockey.ui.screens import exhibition
from hockey.ui.session.lineup import Wishes
from tests.engine.games import random_game
from tests.ui.playing import finish, recorded, sit_down

LOSS = "Only your rating counts it, as a loss."


def sit(driver, cards, lead, periods=3):
    """Down to a game of so many cards, in which the person is to play and has this lead."""
    seats = driver.app.session.household.lineup.seats
    for deal in range(999):
        game = Game(deal=deal, dealer=1, seats=seats, periods=periods)
        for card in random_game("amiga", deal, dealer=1).moves[:cards]:
            game.play(card)
        if game.score[0] - game.score[1] == lead:
            sit_down(driver, game)
            return driver
    raise AssertionError("no such game")


def rating(driver):
    session = driver.app.session
    assert session.autosave.written(10)
    return stored_rating(session.history(), session.person.name)


@pytest.mark.parametrize(
    ("cards", "lead", "lost"),
    [(2, 0, False), (8, 0, False), (8, -1, True), (12, 0, True), (40, -2, True), (40, 1, False)],
)
def test_a_new_game_costs_a_rated_loss_unless_ahead_or_barely_begun(play, cards, lead, lost):
    driver = sit(play(), cards, lead)
    driver.press("n")
    assert (LOSS in driver.app.nav.top.spoken()) == lost
    driver.press("enter")
    assert rating(driver) == (ratings_after([("amiga", 0)])[0] if lost else None)
    session = driver.app.session
    assert recorded() == [] and not session.autosave.results.between(driver.game.seats).versus.games


@pytest.mark.parametrize(("key", "lost"), [("y", True), ("l", False)])
def test_quit_costs_the_same_and_saving_costs_nothing(play, key, lost):
    driver = sit(play(), 40, -2)
    driver.press("q")
    assert LOSS in driver.app.nav.top.spoken()
    driver.press(key)
    assert bool(rating(play(deal=None))) == lost


def test_so_does_asking_for_another_game_at_launch(play):
    driver = sit(play(), 40, -2)
    exhibition.begin(driver.app, Wishes(deal=5))
    assert LOSS in driver.app.nav.top.spoken()
    driver.press("y")
    assert rating(driver).games == 1


@pytest.mark.parametrize("periods", [1, 3])
def test_a_game_that_would_not_be_rated_costs_nothing(play, periods):
    driver = sit(play(), 40, -2, periods)
    driver.app.session.live.mark(chosen_deal=periods == 3)
    driver.press("n")
    assert "Nothing of it is recorded" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert rating(driver) is None


@pytest.mark.parametrize(("days", "counted"), [(-1, True), (365, False)])
def test_it_takes_its_turn_among_the_games_once_its_time_has_come(play, monkeypatch, days, counted):
    time = datetime.now(UTC) + timedelta(days)
    monkeypatch.setattr(walkouts, "now", time.isoformat)
    driver = sit(play(), 40, -2)
    driver.press("n", "enter")
    won = finish(driver).winner == 0
    assert rating(driver) == ratings_after([("amiga", 0)] * counted + [("amiga", won)])[-1]

"""Who is playing? Each change is looked for again in a new window."""

import pytest

from hockey.ui.navigator import Place
from tests.ui.playing import TWO_PEOPLE, finish, press_button, recorded, top


@pytest.fixture
def driver(play):
    """Ann and then Bob have each played a game. Bob is here, and the list is open at him."""
    driver = play(bare=True)
    driver.press(*"Ann", "enter")
    finish(driver)
    driver.press("home", "y", "y", *"Bob", "enter")
    finish(driver)
    driver.press("home", "y")
    return driver


def listed(driver):
    driver.app.nav.go(Place.HOUSEHOLD)
    return [line for line in driver.app.nav.top.layout().sayings if line[0].isdigit()]


def players():
    return sorted(game.seats[0].name for game in recorded())


AS_IT_WAS = ["1: Ann. 1 game.", "2: Bob. playing now, 1 game."]


def test_someone_added_comes_last_and_is_playing(driver, play):
    press_button(driver, "Add")
    driver.press(*"Cy", "enter")
    assert driver.game.seats[0].name == "Cy"
    driver.take_turn()
    expected = ["1: Ann. 1 game.", "2: Bob. 1 game.", "3: Cy. playing now, 0 games."]
    assert listed(play(bare=True)) == expected


def test_adding_a_name_that_is_there_chooses_that_person(driver):
    driver.press("y", *"ANN", "enter")
    assert listed(driver) == ["1: Ann. playing now, 1 game.", "2: Bob. 1 game."]


def test_a_new_name_keeps_the_games_and_the_seat(driver, play):
    driver.press("r", "delete", *"Rob", "enter")
    assert top(driver) == "Household"
    driver = play(bare=True)
    assert listed(driver) == [AS_IT_WAS[0], "2: Rob. playing now, 1 game."]
    assert (players(), driver.app.session.person.name) == (["Ann", "Rob"], "Rob")


@pytest.mark.parametrize(("name", "why"), [("ann", "Someone else has"), ("", "at least one")])
def test_a_name_that_is_taken_or_empty_is_refused(driver, name, why):
    driver.press("r", "delete", *name, "enter")
    assert top(driver) == "Rename" and why in driver.app.nav.top.spoken()
    driver.press("escape")
    assert listed(driver) == AS_IT_WAS


def test_joining_gives_one_person_all_the_games(driver, play):
    driver.press("j", "enter")
    assert "All that Bob has goes to Ann" in driver.app.nav.top.spoken()
    driver.press("y")
    assert top(driver) == "Household"
    assert listed(play(bare=True)) == ["1: Ann. playing now, 2 games."]
    assert players() == ["Ann", "Ann"]


@pytest.mark.parametrize("keys", [("j", "enter", "enter"), ("up", "x", "enter")])
def test_enter_alone_joins_and_removes_no_one(driver, keys):
    driver.press(*keys)
    assert listed(driver) == AS_IT_WAS


def test_two_who_have_played_each_other_cannot_be_joined(play):
    driver = play(**TWO_PEOPLE)
    finish(driver)
    before = listed(driver)
    driver.press("j", "enter", "y")
    assert top(driver) == "JoinTo" and "Bob" in driver.app.notices.showing
    assert listed(driver) == before


def test_someone_removed_keeps_their_games_and_comes_back_by_name(driver, play):
    driver.press("up", "x", "y")
    driver = play(bare=True)
    assert listed(driver) == ["1: Bob. playing now, 1 game."]
    assert players() == ["Ann", "Bob"]
    driver.press("y", *"Ann", "enter")
    assert listed(driver) == ["1: Ann. playing now, 1 game.", "2: Bob. 1 game."]


def test_whoever_is_playing_cannot_be_removed(driver):
    driver.press("x")
    assert top(driver) == "Household" and "Remove, not now" in driver.app.nav.top.spoken()

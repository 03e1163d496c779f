"""A job's answer belongs to its scene. The worker is stepped by hand, to make each one late."""

import pytest

from hockey.ui.loading import Loading
from hockey.ui.navigator import Place
from hockey.ui.screens.about import About
from tests.ui.playing import top


@pytest.fixture
def driver(play):
    (driver := play()).settle()
    driver.worker.held = True
    return driver


def test_an_answer_dies_with_its_scene(driver):
    driver.app.nav.go(Place.ABOUT)
    (about := driver.app.nav.top).jobs.start(lambda: 1, (answers := []).append)
    driver.press("escape")
    driver.worker.release()
    driver.app.nav.open(about)
    driver.frame()
    assert answers == []


def test_an_answer_waits_while_its_scene_is_covered(driver):
    driver.table.jobs.start(lambda: 1, (answers := []).append)
    driver.press("a")
    driver.worker.release()
    driver.frame()
    assert answers == []
    driver.press("escape")
    assert answers == [1]


def test_a_later_job_for_the_same_purpose_replaces_an_earlier(driver):
    answers = []
    for number in (1, 2):
        driver.table.jobs.start(lambda number=number: number, answers.append)
    driver.worker.release()
    driver.frame()
    assert answers == [2]


def test_a_hint_that_comes_after_the_card_is_played_is_not_shown(driver):
    driver.press("h")
    driver.take_turn()
    driver.worker.release()
    driver.settle()
    assert (driver.stage.advised, driver.stage.chances) == (None, {})


def test_the_tutor_plays_only_the_card_that_was_clicked_last(driver):
    driver.app.remember(tutor=True)
    first, *_, last = driver.stage.position.view.legal
    for card in (first, last):
        driver.click(driver.spot(card))
    driver.worker.release()
    driver.frame()
    if top(driver) == "Dialog":
        driver.press("y")
    driver.settle()
    assert last in driver.game.moves and first not in driver.game.moves


def test_keys_typed_ahead_reach_a_screen_that_loads_and_escape_gives_up_on_it(driver):
    for keys, reached in (["k"], "Keys"), (["escape"], "Table"):
        driver.worker.held = True
        driver.app.nav.begin(driver.table)
        driver.app.nav.open(Loading(driver.app, "Wait…", lambda: driver.app, About))
        driver.press(*keys)
        driver.worker.release()
        driver.frame()
        assert top(driver) == reached


def test_letters_typed_ahead_reach_the_form_but_not_the_one_that_asked_for_it(driver):
    driver.press("w", "j", "o")
    driver.worker.release()
    driver.frame()
    assert "Name: jo." in driver.app.nav.top.spoken()

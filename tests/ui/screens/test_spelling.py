"""A name in Chinese characters is shown as its owner spells it, or not at all."""

import pytest

from hockey.names import use_spellings
from hockey.speech.accents import speakable
from hockey.ui.art.font import drawable
from hockey.ui.navigator import Place
from tests.ui.playing import TWO_PEOPLE, finish, recorded, top

TANAKA = {"names": ("田中", "", "", "")}


@pytest.fixture(autouse=True)
def forget_spellings():
    yield
    use_spellings(())


def test_it_is_asked_once_then_drawn_and_spoken_and_the_name_is_stored_whole(play):
    driver = play(**TANAKA)
    assert top(driver) == "Spelling"
    driver.press(*"Tana中ka", "enter")
    assert driver.app.nav.top.title == "All time: Tanaka 0  Amiga 0"
    driver = play(deal=None, **TANAKA)
    assert (top(driver), driver.stage.names.labels[0]) == ("Table", "Tanaka")
    assert speakable("田中 wins") == drawable("田中 wins") == "Tanaka wins"
    assert drawable("田中山") == "□□□"
    finish(driver)
    assert recorded()[0].seats[0].name == "田中"


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_with_no_answer_no_reading_is_guessed(play, key):
    driver = play(**TANAKA)
    driver.press(key)
    driver.wait(0.1)
    assert (top(driver), driver.stage.names.labels[0]) == ("Table", "□□")


def test_the_question_waits_until_the_table_is_on_top(play):
    driver = play(**TANAKA)
    driver.worker.held = True
    driver.app.nav.go(Place.TABLE)
    driver.press("a")
    driver.worker.release()
    driver.frame()
    assert top(driver) == "About"
    driver.press("escape")
    assert top(driver) == "Spelling"


def test_each_person_at_the_table_is_asked(play):
    driver = play(**TWO_PEOPLE | {"names": ("田中", "李", "", "")})
    for seat, spelling in enumerate(["Tanaka", "Lee"], 1):
        driver.wait(0.1)
        assert f"the name in seat {seat}" in driver.app.nav.top.spoken()
        driver.press(*spelling, "enter")
    assert driver.stage.names.labels == ["Tanaka", "Lee"]

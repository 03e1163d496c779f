"""The setting by which a card's key is its rank."""

import pytest

from hockey.engine.cards import Card
from hockey.ui.navigator import Place
from tests.ui.playing import stacked, top

HANDS = "7C 7H TC QC AC", "3D 5D 6D 8D 9D"


@pytest.mark.parametrize(("key", "rank"), [("7", "7"), ("0", "T"), ("q", "Q"), ("a", "A")])
def test_a_key_plays_its_rank(play, key, rank):
    game = stacked(driver := play(keys_by_rank=True), *HANDS)
    driver.settle()
    driver.press(key)
    assert (top(driver), game.moves[0].rank) == ("Table", rank)


def test_a_rank_that_is_not_held_does_nothing_and_other_keys_keep_their_meaning(play):
    game = stacked(driver := play(keys_by_rank=True), *HANDS)
    driver.settle()
    driver.press("1", "4", "j", "k")
    assert (top(driver), len(game.moves)) == ("Table", 0)
    driver.press("n")
    assert top(driver) == "NewGame"


def test_it_holds_at_once_and_the_spoken_table_names_the_real_keys(play):
    stacked(driver := play(), *HANDS)
    driver.settle()
    assert "Keys 1 and 2: 7." in driver.table.spoken()
    driver.app.nav.go(Place.SETTINGS)
    driver.app.nav.top.focus = "Card keys"
    driver.press("right", "escape")
    assert "Key 7: 7. Key 0: 10. Key Q: Queen." in driver.table.spoken()


def test_of_four_4s_it_leads_the_one_that_must_be_led(play):
    driver = play(keys_by_rank=True, rules="partners", seats=("person",) * 4)
    driver.take_turn()
    driver.settle()
    driver.press("4")
    assert [*driver.game.moves] == [Card("4", "C")]


@pytest.mark.parametrize("by_rank", [False, True])
def test_the_key_that_a_lesson_names_plays_the_starred_card(play, by_rank):
    driver = play(keys_by_rank=by_rank)
    driver.app.nav.go(Place.FIRST_LESSON)
    driver.frame()
    driver.press("enter")
    driver.settle()
    card, key = driver.stage.advised, driver.stage.prompt.text.rpartition("(Key ")[2][0]
    driver.press(key.lower())
    assert card in driver.stage.position.view.played

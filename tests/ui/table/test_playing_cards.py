import pytest

from hockey import Card, Game, cut
from hockey.ui.session.controllers import Computer
from hockey.ui.table.draw import layout
from tests.ui.playing import TWO_PEOPLE, stacked, top

YOURS, THEIRS = "JS 9H 4C 9D KS", "3C 5C 6C 7C 8C"


def played(game):
    return [str(card) for card in game.moves[::2]]


def test_the_hand_is_sorted_with_pairs_together_and_wild_cards_last(play):
    driver = play()
    stacked(driver, YOURS, THEIRS)
    assert [str(card) for card in driver.stage.position.slots] == ["4C", "9D", "9H", "KS", "JS"]


def test_a_click_a_number_and_the_arrows_each_play_a_card_and_cards_keep_their_keys(play):
    driver = play()
    game = stacked(driver, YOURS, THEIRS)
    driver.click(driver.spot(Card.parse("9D")))
    driver.settle()
    driver.press("2")
    assert played(game) == ["9D"]
    driver.press("4")
    driver.settle()
    driver.press("right", "right", "enter")
    assert played(game) == ["9D", "KS", "9H"]


def test_enter_does_not_play_the_card_that_the_pointer_rests_on(play):
    driver = play()
    game = stacked(driver, YOURS, THEIRS)
    driver.point(driver.spot(Card.parse("KS")))
    driver.press("enter", "space")
    assert (driver.stage.cursor, game.moves) == (Card.parse("KS"), [])


def test_three_quick_clicks_play_one_card_even_where_cards_overlap(play):
    driver = play(rules="partners")
    driver.take_turn()
    driver.settle()
    game, hand = driver.game, driver.stage.position.held
    spot = driver.spot(hand[-1][1])
    driver.click(spot)
    for _ in range(2):
        driver.wait(0.15)
        driver.click(spot, after=0.06)
    driver.settle()
    assert len(game.hands[0]) == len(hand) - 1


@pytest.mark.parametrize("how", ["enter", "space", "click"])
def test_moving_on_from_a_pause_plays_no_card(play, how):
    driver = play(pace="relaxed")
    game = stacked(driver, YOURS, THEIRS)
    assert not driver.stage.asking
    if how == "click":
        driver.click(driver.spot(Card.parse("KS")))
    else:
        driver.press(how)
    assert driver.stage.asking
    assert game.moves == []


def test_the_forced_lead_refuses_any_other_card_and_says_why(play):
    driver = play(deal=next(n for n in range(99) if leads(n) == 0), rules="partners")
    driver.settle()
    game = driver.game
    driver.click(driver.spot(next(c for c in game.hands[0] if str(c) != "4C")))
    assert game.moves == []
    assert "4♣" in driver.app.notices.showing


def leads(deal):
    return Game("partners", deal=deal).turn


def test_a_person_checks_once_a_turn_by_button_or_key(play):
    driver = play(rules="partners")
    driver.settle()
    game = driver.game
    driver.click(layout.CHECK.center)
    driver.press("c")
    assert [seat for seat, _ in game.view(0).checks].count(0) == 1
    driver.take_turn()
    driver.settle()
    driver.press("c")
    assert [seat for seat, _ in game.view(0).checks].count(0) == 2


def test_the_winner_of_the_cut_chooses_who_deals(play):
    deal = next(n for n in range(99) if cut("canadian", n).winner == 0)
    for key, dealer in (("d", 0), ("l", 1)):
        driver = play(deal=deal, rules="canadian")
        assert top(driver) == "Dialog"
        driver.press(key)
        assert (driver.game.first_dealer, driver.game.deal) == (dealer, deal)
        driver.press("q", "y")


def test_people_hand_the_screen_over_even_at_the_instant_pace(play):
    driver = play(**TWO_PEOPLE)
    game = stacked(driver, YOURS, THEIRS)
    driver.press("enter", "1")
    driver.wait(1)
    driver.press("1")
    assert (driver.stage.awaited, len(game.moves)) == (1, 1)
    driver.press("enter", "1")
    assert [str(card) for card in game.moves] == ["4C", "3C"]


def test_a_key_meant_for_the_last_pause_does_not_end_the_hand_over(play):
    driver = play(pace="quick", **TWO_PEOPLE)
    stacked(driver, YOURS, THEIRS)
    driver.wait(1.2)
    driver.press("enter", "1")
    driver.wait(0.3)
    driver.press("enter", "enter")
    assert (driver.stage.awaited, driver.stage.looking) == (1, False)
    driver.wait(0.6)
    driver.press("enter")
    assert (driver.stage.near, driver.stage.looking) == (1, True)


def test_the_cut_waits_for_its_answer_through_help_and_a_restart(play):
    deal = next(n for n in range(99) if cut("canadian", n).winner == 0)
    driver = play(deal=deal, rules="canadian")
    driver.table.count(True)
    driver.press("escape", "f1")
    assert top(driver) == "Help"
    driver.press("escape", "escape", "q", "escape")
    assert top(driver) == "Dialog"
    assert play(deal=None).game.deal != deal


def test_a_computer_that_cannot_play_says_so_and_the_game_can_be_left(play, monkeypatch):
    def broken(*_):
        raise OSError("the weights are missing")

    monkeypatch.setattr(Computer, "think", broken)
    driver = play()
    driver.take_turn()
    driver.wait(0.1)
    assert "the weights are missing" in driver.app.notices.showing
    driver.press("n", "enter")
    assert driver.game.deal != 1987

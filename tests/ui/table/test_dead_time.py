"""The cut, the plays that make themselves, and conceding."""

from functools import partial

import pytest

from hockey.engine.deals import cut
from hockey.engine.win_rate import Tally
from hockey.ui.menu_bar import heading_area, item_area
from hockey.ui.screens import exhibition
from hockey.ui.screens.season.series import begin_series
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.draw.layout import HAND, KEYS
from hockey.ui.table.forced_plays import LATE_SECONDS, forced_card
from tests.ui.playing import TWO_PEOPLE, finish, recorded, stacked, top
from tools.bench.waiting import measured


def at_the_cut(play, **settings):
    driver = play(pace="quick", **settings)
    driver.cuts = False
    exhibition.start(driver.app, Lineup.chosen(driver.app.settings), 1987)
    driver.settle()
    return driver


def concede_item(driver):
    actions = driver.app.menus()["Game"]
    return next((n, action) for n, action in enumerate(actions) if action.label == "Concede…")


def concede(driver, key="y"):
    driver.click(heading_area(0).center)
    driver.click(item_area(0, concede_item(driver)[0]).center)
    driver.press(key)


@pytest.mark.parametrize("how", [HAND.midleft, HAND.center, ["right", "enter"], ["3"]])
def test_the_cut_waits_for_a_pick_and_any_pick_turns_up_the_deals_card(play, how):
    driver = at_the_cut(play)
    driver.wait(1)
    assert driver.table.cutting
    assert not driver.stage.cut
    driver.press(*how) if isinstance(how, list) else driver.click(how)
    assert driver.stage.cut == cut("amiga", 1987).draws[:1]
    assert not driver.game.moves


def test_at_the_instant_pace_the_cut_makes_itself(play):
    driver = at_the_cut(play)
    driver.app.remember(pace="instant")
    driver.wait(0.2)
    assert driver.stage.asking


def test_in_a_rematch_and_in_a_series_the_cut_makes_itself(play):
    finish(driver := play())
    driver.app.remember(pace="quick")
    driver.cuts = False
    series = partial(begin_series, driver.app, Lineup.chosen(driver.app.settings), 3)
    for begin in (partial(driver.press, "enter"), series):
        begin()
        driver.frame()
        assert driver.stage.cut
        driver.settle()
        assert driver.stage.asking


def test_under_a_quarter_of_a_game_is_waiting_by_the_games_own_clock(play):
    assert measured(play(pace="quick"), games=4).share < 0.25


def test_a_reply_can_be_answered_while_it_is_in_the_air(play):
    driver = play(pace="quick")
    stacked(driver, "3C 4C 5C 9C", "6D 7D 8D TD")
    driver.take_turn()
    driver.settle()
    assert driver.stage.flight and len(driver.stage.position.trail) == 2
    driver.press("2")
    driver.settle()
    driver.wait(0.5)
    assert (len(driver.stage.position.trail), driver.stage.flight) == (4, None)


def test_a_whole_game_asks_only_where_there_is_a_choice_of_rank(play):
    driver, asked = play(forced_plays=True), []

    def pick(stage):
        asked.append(len({card.rank for card in stage.position.view.legal}))
        driver.table.director.vacated = None
        return stage.position.view.legal[0]

    driver.play_out(pick)
    assert min(asked) == 2
    assert len(asked) < len(driver.game.moves) / 2


def test_a_key_meant_for_a_card_that_played_itself_plays_no_other(play):
    driver = play(forced_plays=True)
    while not driver.table.director.vacated:
        driver.take_turn()
        driver.settle()
    key, moves = KEYS[driver.table.director.vacated.position.held[0][0]], len(driver.game.moves)
    assert int(key) - 1 in dict(driver.stage.position.held)
    driver.press(key)
    assert len(driver.game.moves) == moves
    driver.wait(LATE_SECONDS)
    driver.press(key)
    assert len(driver.game.moves) > moves


def test_with_another_person_playing_a_pair_is_not_given_away(play):
    driver = play(forced_plays=True, **TWO_PEOPLE)
    game = stacked(driver, "3C 4C 5C 9C 9D", "KD 6D 7D 8D TD", "3C KD 4C 6D 5C 7D")
    driver.wait(0.5)
    assert (len(game.moves), driver.stage.awaited) == (6, 0)
    assert forced_card(game.view(0), watched=False).rank == "9"
    for _ in range(4):
        driver.take_turn()
    driver.settle()
    assert len(game.moves) == 10


def test_a_chance_to_check_is_never_skipped(play):
    view = play(rules="partners").game.view(0)
    last = view._replace(hand=view.hand[:1], legal=view.hand[:1])
    assert forced_card(last._replace(can_check=True), watched=False) is None
    assert forced_card(last._replace(can_check=False), watched=False) == view.hand[0]


def test_conceding_records_a_loss_whatever_the_score(play):
    driver = play()
    assert not concede_item(driver)[1].enabled
    game = stacked(driver, "4C 5C 9C 9D", "4D 5D 8D TD", "9C 4D 4C 5D 5C")
    driver.settle()
    assert game.score == (1, 0)
    concede(driver, "enter")
    assert top(driver) == "Table"
    concede(driver)
    assert "You 1, Amiga 0. You concede." in driver.app.nav.top.spoken()
    assert [(each.winner, each.marks.conceded) for each in recorded()] == [(1, True)]
    assert driver.app.session.tonight.tally(game.seats) == Tally(losses=1)
    driver.press("r")
    driver.until(lambda: top(driver) == "ReviewPage")
    assert driver.app.nav.top.title == "Review: You 1, Amiga 0, given up"
    assert top(play(bare=True)) == "FrontPage"


def test_either_side_of_a_shared_screen_may_concede(play):
    driver = play(**TWO_PEOPLE)
    stacked(driver, "4C 5C 9C 9D", "6D 7D 8D TD", "4C 6D")
    concede(driver, "b")
    assert [each.winner for each in recorded()] == [0]


def test_a_conceded_fixture_is_a_loss_in_the_season(play):
    driver = play()
    driver.press("w")
    while top(driver) != "Table":
        driver.press("enter")
    driver.take_turn()
    concede(driver)
    assert "Points: 0. Games left:" in driver.app.nav.top.spoken()
    assert [(each.winner, bool(each.event)) for each in recorded()] == [(1, True)]

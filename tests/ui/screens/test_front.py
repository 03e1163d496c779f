import re

import pytest

from hockey.resources import data_dir
from hockey.ui.screens.front.marquee import SECONDS
from hockey.ui.session.settings import FILE_NAME
from tests.ui.playing import finish, picture, press_button, recorded, top


def seated(driver):
    return [seat.name for seat in driver.app.session.live.seats]


def front(play, **settings):
    data_dir().mkdir(parents=True, exist_ok=True)
    (data_dir() / FILE_NAME).write_text("{}")
    return play(bare=True, **settings)


def test_enter_alone_starts_a_newcomer_against_rookie_and_the_game_then_resumes(play):
    driver = play(bare=True)
    assert top(driver) == "Welcome"
    driver.press("enter")
    assert (top(driver), seated(driver)) == ("Table", ["You", "rookie"])
    driver.take_turn()
    moves = [*driver.game.moves]
    driver = play(bare=True)
    assert (top(driver), driver.game.moves[: len(moves)]) == ("Table", moves)


def test_a_name_runs_no_command_and_someone_who_knows_the_game_meets_the_amiga(play):
    driver = play(bare=True)
    driver.press(*"quinn s", "left", "enter")
    assert top(driver) == "FrontPage"
    driver = play(bare=True)
    assert top(driver) == "FrontPage"
    driver.press("space")
    assert seated(driver) == ["quinn s", "amiga"]


def test_the_first_lesson_lies_over_the_first_game(play):
    driver = play(bare=True)
    driver.press("right", "enter")
    assert type(driver.table).__name__ == "LessonTable"
    while len(driver.app.nav.scenes) > 1:
        driver.app.nav.back()
    assert (top(driver), seated(driver)) == ("Table", ["You", "rookie"])


def test_someone_with_games_and_no_settings_is_no_newcomer(play):
    finish(play())
    play.close()
    (data_dir() / FILE_NAME).unlink(missing_ok=True)
    assert top(play(bare=True)) == "FrontPage"


@pytest.mark.parametrize(
    ("label", "key", "screen"),
    [
        ("Season", "w", "SignUp"),
        ("Friend", "j", "Friends"),
        ("Practice", "g", "Practice"),
        ("STATS", "s", "Stats"),
        ("Deal of the day", "d", "DailyPage"),
        ("New game", "n", "NewGame"),
    ],
)
def test_each_way_in_opens_by_mouse_and_by_key_and_leads_back(play, label, key, screen):
    driver = front(play)
    for go in (lambda: press_button(driver, label), lambda: driver.press(key)):
        go()
        assert top(driver) == screen
        driver.press("escape")
        assert top(driver) == "FrontPage"


def test_the_arrows_choose_what_enter_opens(play):
    driver = front(play)
    driver.press(*["down"] * 4, "right", "enter")
    assert top(driver) == "Stats"


def test_the_arrows_and_enter_reach_the_menus_and_enter_then_plays_again(play):
    driver = front(play)
    driver.press("up", "left", "enter")
    assert top(driver) == "OpenMenu"
    driver.press("escape", "enter")
    assert top(driver) == "Table"


def test_the_demo_comes_to_rest(play):
    driver = front(play, pace="quick")
    first = picture(driver)
    driver.app.update(SECONDS)
    assert picture(driver) != first
    driver.app.update(1)
    assert not driver.app.changed


def test_the_game_in_play_waits_behind_the_front_page(play):
    driver = play()
    driver.take_turn()
    driver.settle()
    game, moves = driver.game, len(driver.game.moves)
    driver.press("home")
    press_button(driver, "Go on")
    driver.settle()
    assert driver.game is game
    assert len(game.moves) == moves


def test_each_of_a_household_keeps_their_opponent_and_the_first_takes_the_games_along(play):
    driver = play()
    finish(driver)
    driver.press("escape", "y", "y", *"ann", "left", "enter", "y")
    assert [game.seats[0].name for game in recorded(driver)] == ["ann"]
    driver.press("y", "y", *"bo", "enter")
    assert seated(driver) == ["bo", "rookie"]
    driver.press("home", "y", "1", "enter")
    assert seated(driver) == ["ann", "amiga"]
    driver.press("home", "y", "2", "enter")
    assert seated(driver) == ["bo", "rookie"]


def test_a_game_in_play_waits_for_its_own_person_through_a_restart(play):
    driver = play(bare=True)
    driver.press(*"ann", "enter")
    driver.take_turn()
    driver.settle()
    record = driver.game.record()
    driver.press("home", "y", "y", *"bo", "enter")
    assert (top(driver), seated(driver)) == ("Table", ["bo", "rookie"])
    driver.take_turn()
    driver.press("n", "enter", "q", "y")
    driver = play(bare=True)
    assert "Enter: Play." in driver.app.nav.top.spoken()
    driver.press("y", "up", "enter")
    press_button(driver, "Go on")
    assert driver.game.record() == record


def test_the_front_page_names_the_game_that_enter_goes_on_with(play):
    driver = play(rules="canadian")
    driver.take_turn()
    driver.settle()
    record = driver.game.record()
    driver.press("d", "enter")
    driver.take_turn()
    driver.press("home")
    assert re.search(r"Enter: Go on. You v \w+, deal of the day.", driver.app.nav.top.spoken())
    driver.app.session.forfeit()
    driver.press("home")
    assert "Enter: Go on. You v Amiga, Canadian rules." in driver.app.nav.top.spoken()
    driver.press("enter")
    assert driver.game.record() == record


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Margaret Atkinson", "The Magnificent"), ["Margaret", "The Magnif…"]),
        (("John Atkinson", "John Featherstone"), ["John Atkin…", "John Feath…"]),
    ],
)
def test_a_long_name_loses_whole_words_unless_it_would_be_mistaken(play, names, labels):
    assert play(seats=("person",) * 4, names=(*names, "", "")).stage.names.labels == labels

from itertools import chain

import pygame
import pytest

from hockey.resources import data_dir
from hockey.ui.core.inputs import Key
from hockey.ui.menu_bar import HEADINGS, heading_area, item_area
from hockey.ui.screens.keys import AFTER_A_GAME
from hockey.ui.session.settings import FILE_NAME, SettingsFile
from hockey.ui.table.draw.layout import KEYS, RINK
from tests.ui.playing import finish, top
from tools.driving import in_window

SPEECH = HEADINGS.index("Speech")
ON, OFF = item_area(SPEECH, 0).center, item_area(SPEECH, 1).center


def right_button(driver, kind, at):
    driver.post(kind, pos=in_window(at), button=pygame.BUTTON_RIGHT)
    driver.frame()


def test_the_right_button_opens_the_menus_and_letting_go_picks(play):
    driver = play()
    right_button(driver, pygame.MOUSEBUTTONDOWN, RINK.center)
    driver.point(heading_area(SPEECH).center)
    driver.point(ON)
    right_button(driver, pygame.MOUSEBUTTONUP, ON)
    assert (top(driver), driver.app.settings.speech) == ("Table", True)


def test_letting_go_where_an_item_appeared_under_the_pointer_picks_nothing(play):
    driver = play()
    driver.click(item_area(0, 0).center, button=pygame.BUTTON_RIGHT)
    assert top(driver) == "OpenMenu"
    driver.click(RINK.midright)
    assert top(driver) == "Table"


def test_the_left_button_and_the_keys_work_too_and_the_choice_is_remembered(play):
    driver = play()
    driver.click(heading_area(SPEECH).center)
    driver.click(OFF)
    assert not SettingsFile(data_dir() / FILE_NAME).settings.speech
    driver.press("f10", "right", "enter")
    assert SettingsFile(data_dir() / FILE_NAME).settings.speech


def test_a_double_click_on_an_item_does_not_fall_through_to_what_it_opens(play):
    driver = play()
    driver.click(heading_area(0).center)
    on_a_rule_set = item_area(0, 0).right - 2, item_area(0, 0).bottom - 2
    driver.click((on_a_rule_set[0], on_a_rule_set[1]))
    driver.press("right")
    driver.click(on_a_rule_set, after=0.06)
    driver.press("enter")
    assert driver.game.rules.name == "canadian"


def test_no_key_has_two_meanings(play):
    keys = [action.key for action in chain(*play().app.menus().values()) if action.key]
    keys += [*KEYS.lower(), "c", "o", "e"]
    assert len(keys) == len(set(keys))


def test_every_page_opens_from_any_other_and_escape_leads_back(play):
    driver, pages = play(), {"f1": "Help", "k": "Keys", "a": "About", "s": "Stats", "n": "NewGame"}
    for key, page in [*pages.items()] * 2:
        driver.press(key)
        assert top(driver) == page
    driver.press(*["escape"] * len(pages))
    assert top(driver) == "Table"


@pytest.mark.parametrize(("key", "screen"), [("q", "Dialog"), ("n", "NewGame")])
def test_no_menu_key_acts_behind_a_dialog_or_a_form(play, key, screen):
    driver = play()
    driver.press(key)
    settings, scenes = driver.app.settings, [*driver.app.nav.scenes]
    for stray in "snpfvtmhurkaq+-":
        driver.press(stray)
        assert (driver.app.settings, driver.app.nav.scenes) == (settings, scenes), stray
    assert top(driver) == screen


def test_a_dialog_is_still_read_aloud(play, monkeypatch):
    driver, said = play(), []
    monkeypatch.setattr(driver.app.audio, "narrate", said.append)
    driver.press("q", "i")
    assert said[-1].startswith("Leave the rink?")


def test_an_unnamed_key_runs_no_command(play):
    driver = play(pace="quick")
    driver.app.handle(Key(""))
    assert driver.app.settings.pace == "quick"


def test_a_key_that_is_both_a_digit_and_softer_is_softer_only_away_from_the_table(play):
    driver, french_minus = play(volume=7), Key("6", also="-")
    driver.app.handle(french_minus)
    assert driver.app.settings.volume == 7
    driver.press("k")
    driver.app.handle(french_minus)
    assert driver.app.settings.volume == 6


def test_the_keys_after_a_game_are_those_of_the_final_screen(play):
    finish(driver := play())
    anywhere = {action.key_label for menu in driver.app.menus().values() for action in menu}
    assert "Challenge" in driver.buttons
    own = {action.key_label for action in driver.app.nav.top.actions()} - anywhere
    assert own | {"C"} <= {key for key, _ in AFTER_A_GAME}

import pygame
import pytest

from hockey.engine.seats import Seat
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.text import printable
from hockey.ui.art.faces import face
from tests.ui.playing import finish, press_button, recorded, top


def test_the_choices_start_a_game_and_are_remembered(play):
    driver = play()
    driver.take_turn()
    driver.press("n", "left", "down", "down", *"Zoë Ж q", "down", "left")
    driver.press("down", "down", "down", "right", "down", *"4x2", "enter")
    press_button(driver, "That was me")
    game = driver.game
    assert (game.rules.name, game.deal, game.checking) == ("partners", 42, False)
    assert [seat[:2] for seat in game.seats[:2]] == [("person", "Zoë Ж q"), ("computer", "turbo")]
    driver.press("q", "y")
    again = play(deal=None).game
    assert (again.rules, again.seats, again.checking) == (game.rules, game.seats, False)
    assert recorded() == []


def test_a_lone_person_takes_seat_0_and_the_name_is_stored_whole(play):
    name = "Иван 🏒 \x1b[2J'; --\x00 и ещё очень длинное имя"
    driver = play(seats=("amiga", "person", "amiga", "amiga"), names=("", name, "", ""))
    finish(driver)
    seats = [seat[:2] for seat in recorded()[0].seats]
    assert seats == [("person", printable(name)), ("computer", "amiga")]


def test_the_form_works_by_mouse_and_going_back_changes_nothing(play):
    driver = play()
    driver.press("n")
    cells = {cell.value: cell.area for cell in driver.app.nav.top.fields[0].cells()}
    driver.click(cells["1961"].center)
    press_button(driver, "Back")
    assert (top(driver), driver.app.settings.rules) == ("Table", "amiga")
    driver.press("n")
    driver.click(cells["1961"].center)
    press_button(driver, "Start")
    assert driver.game.rules.name == "1961"


@pytest.mark.parametrize(
    ("seats", "said"),
    [
        (("person", "amiga", "rookie", "amiga"), "Your partner is Rookie, in seat 3."),
        (("amiga", "rookie", "amiga", "person"), "Your partner is Rookie, in seat 2."),
        (("person", "person", "amiga", "amiga"), "Seats 1 and 3 are partners"),
    ],
)
def test_it_says_who_your_partner_is(play, seats, said):
    driver = play(rules="partners", seats=seats)
    driver.press("n")
    assert said in driver.app.nav.top.spoken()


@pytest.mark.parametrize("name", PLAYERS)
def test_a_portrait_seats_its_computer_and_the_scout_reports(play, name):
    driver = play(tips_seen=("start", "wild"))
    driver.press("n")
    driver.click(driver.app.nav.top.portraits()[name].center)
    assert PLAYERS[name].style in driver.app.nav.top.spoken()
    driver.press("enter")
    driver.settle()
    assert driver.game.seats[1] == Seat("computer", name)
    assert driver.stage.notes[-1].text == f"Scout's tip: {PLAYERS[name].tip}"
    assert len(driver.stage.notes[-1].text) < 80


def test_every_computer_has_its_own_face_for_every_mood():
    pictures = [face(entry.face, mood) for entry in PLAYERS.values() for mood in Mood]
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 8 * 6

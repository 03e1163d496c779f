import pygame
import pytest

from hockey.engine.seats import Seat
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.text import printable
from hockey.ui.art.faces import face
from hockey.ui.navigator import Place
from tests.ui.playing import TWO_PEOPLE, finish, press_button, recorded, top

ABANDONS = "Starting abandons the game in play. Nothing of it is recorded."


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
    rules, area = driver.app.nav.top.layout().controls["Rules"]
    cells = {cell.value: cell.area for cell in rules.cells(area)}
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
    press_button(driver, name.capitalize())
    assert PLAYERS[name].style in driver.app.nav.top.spoken()
    driver.press("enter")
    driver.settle()
    assert driver.game.seats[1] == Seat("computer", name)
    assert driver.stage.notes[-1].text == f"Scout's tip: {PLAYERS[name].tip}"
    assert len(driver.stage.notes[-1].text) < 80


def test_the_arrows_and_enter_pick_a_portrait_and_enter_then_starts(play):
    driver = play()
    driver.press("n", "up", "up", "left")
    first, *_ = PLAYERS.values()
    assert first.style in driver.app.nav.top.spoken()
    driver.press("enter", "enter")
    assert driver.game.seats[1] == Seat("computer", first.name)


def listened_to(driver, monkeypatch):
    driver.take_turn()
    driver.settle()
    driver.app.remember(spoken_table=True)
    monkeypatch.setattr(driver.app.audio, "narrate", (heard := []).append)
    return heard


def test_by_ear_the_first_news_is_that_starting_abandons_the_game_in_play(play, monkeypatch):
    heard = listened_to(driver := play(), monkeypatch)
    driver.press("n")
    assert heard[-1].startswith(f"New game. {ABANDONS}")


def test_a_game_that_no_one_has_played_in_needs_no_warning(play):
    (driver := play()).press("n")
    assert "game in play" not in driver.app.nav.top.spoken()


@pytest.mark.parametrize(
    ("keys", "lost"),
    [
        (("down", "down", "delete", *"cy"), False),
        (("down", "down", "delete", *"ANN"), True),
        (("down", "down", "delete", *"bob", "down", "right"), True),
        ((*["up"] * 4, "right"), False),
        ((*["up"] * 4, "right", *["up"] * 3, "right", "up", "up", "right"), True),
    ],
    ids=["another", "other capitals", "the other seat", "a series", "a series with no people"],
)
def test_it_warns_just_when_the_game_in_play_would_be_lost(play, keys, lost):
    driver = play(**TWO_PEOPLE)
    driver.until(lambda: driver.take_turn() or len(driver.game.moves) > 1)
    session, deal = driver.app.session, driver.game.deal
    ann = session.person
    driver.app.nav.go(Place.NEW_GAME)
    driver.press(*keys)
    assert (ABANDONS in driver.app.nav.top.spoken()) == lost
    press_button(driver, "Start")
    session.set_aside()
    saved = [session.autosave.playing.resume(g) for g in session.autosave.playing.unfinished(ann)]
    assert (deal not in [each.game.deal for each in saved if each]) == lost


def test_every_computer_has_its_own_face_for_every_mood():
    pictures = [face(entry.face, mood) for entry in PLAYERS.values() for mood in Mood]
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 8 * 6

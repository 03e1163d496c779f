"""The figures in the title bar and on the final screen."""

import pytest

from hockey import Game
from hockey.engine.seats import Seat
from hockey.ui.menu_bar import TITLE_LETTERS
from tests.engine.games import random_game
from tests.ui.playing import sit_down, top

ANN, BOB = Seat("person", "Ann"), Seat("person", "Bob")
AMIGA, ROOKIE = Seat("computer", "amiga"), Seat("computer", "rookie")


def ended(driver, seats, winner):
    """Plays the last card of a game that this side wins, and gives the final screen's words."""
    rules = "amiga" if len(seats) == 2 else "partners"
    game = next(g for g in map(random_game, [rules] * 99, range(99)) if g.winner == winner)
    sit_down(driver, game.rewound(len(game.moves) - 1, seats=seats))
    driver.play_out(lambda _: game.moves[-1])
    assert driver.game.winner == winner
    return driver.app.nav.top.spoken()


def title_for(driver, *seats):
    sit_down(driver, Game("amiga" if len(seats) == 2 else "partners", deal=1, seats=seats))
    return driver.app.nav.top.title


def test_the_title_bar_has_the_record_of_those_who_are_playing(play):
    driver = play()
    ended(driver, (ANN, AMIGA), 0)
    said = ended(driver, (BOB, ROOKIE), 1)
    assert "All time, Bob v Rookie: 0-1." in said
    assert driver.app.nav.top.title == "All time: Bob 0  Rookie 1"
    assert title_for(driver, ANN, AMIGA) == "All time: Ann 1  Amiga 0"
    assert title_for(driver, ANN, BOB) == "All time: Ann 0  Bob 0"
    assert "All time, Ann v Bob: 1-0." in ended(driver, (ANN, BOB), 0)
    assert "All time, Bob v Ann (lost 2 in a row): 0-2." in ended(driver, (BOB, ANN), 1)
    assert title_for(driver, BOB, ANN) == "All time: Bob 0  Ann 2"
    assert title_for(driver, AMIGA, ROOKIE) == "Amiga v Rookie"


def test_a_first_win_is_the_first_over_anyone(play):
    driver = play()

    def would_be_first():
        session = driver.app.session
        rivalry = session.rivalry(Game(seats=session.autosave.roster.seated((ANN, ROOKIE))))
        return "your_first_win" in rivalry.endings("your")

    ended(driver, (ANN, ROOKIE), 1)
    ended(driver, (ANN, BOB), 1)
    assert would_be_first()
    ended(driver, (ANN, AMIGA), 0)
    assert not would_be_first()


def test_long_names_leave_room_for_both_figures(play):
    seats = [Seat("person", f"{letter}lexandrina the Great") for letter in "ABCD"]
    title = title_for(play(), *seats)
    assert (len(title) <= TITLE_LETTERS, title.count(" 0")) == (True, 2)


def test_the_final_screen_has_one_record_and_a_watched_game_has_tonights(play):
    driver = play()
    said = ended(driver, (ANN, AMIGA), 0)
    assert "All time, Ann v Amiga: 1-0." in said and "Tonight" not in said
    assert "Tonight, Amiga v Rookie: 0-0" not in (said := watched(driver))
    assert "Tonight, Amiga v Rookie: " in said and "All time" not in said


def watched(driver):
    sit_down(driver, random_game("amiga", 1).rewound(154, seats=(AMIGA, ROOKIE)))
    driver.until(lambda: top(driver) == "Final")
    return driver.app.nav.top.spoken()


@pytest.mark.parametrize("reopened", [False, True])
def test_the_deal_from_the_other_seat_gets_a_total_and_is_not_offered_again(play, reopened):
    driver = play()
    assert "O: Other seat." in ended(driver, (ANN, AMIGA), 0)
    first = driver.game
    driver.press("o")
    driver.take_turn()
    if reopened:
        driver = play(deal=None)
    driver.play_out()
    ann, amiga = map(sum, zip(first.score, driver.game.score, strict=True))
    said = driver.app.nav.top.spoken()
    assert f"Deal {first.deal}, both games: Ann {ann}, Amiga {amiga}." in said
    driver.press("o")
    assert (top(driver), "Other seat" in said) == ("Final", False)

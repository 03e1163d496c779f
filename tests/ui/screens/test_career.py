from datetime import date, datetime, timedelta

import pytest
import time_machine

from hockey import coach
from hockey.challenge.ledger import Ledger
from hockey.challenge.line import line_of
from hockey.players import PLAYERS
from hockey.season.daily import Daily, first_tries, is_late, streak
from hockey.ui.screens.front.greeting import REMARKS, Deed, News, greetings
from hockey.ui.screens.stats.screen import Tab
from tests.challenge.games import attempt
from tests.ui.careers import at_home, in_a_season, played_out, with_mistakes
from tests.ui.gallery.challenges import todays
from tests.ui.playing import top
from tests.ui.screens.test_front import seated


@pytest.fixture(autouse=True)
def noon():
    with time_machine.travel(datetime(2027, 3, 6, 12).astimezone().timestamp()) as clock:
        yield clock


def said(driver):
    driver.frame()
    return driver.app.nav.top.spoken()


def today(days=0):
    return Daily(date.today()).later(days)


def to_the_calendar(driver):
    driver.wait(1)
    driver.press("enter")
    driver.until(lambda: top(driver) == "DailyPage")


def tries(driver):
    return first_tries(driver.app.session.person, driver.app.session.autosave.results)


def test_enter_plays_the_next_fixture_of_the_person_here(play):
    in_a_season(driver := play(), 1)
    in_a_season(driver, 2, "Bob", seed=8)
    assert "Enter: Play. Game 2 v Purl. You are 1st" in said(at_home(driver))
    assert "Purl: " in said(driver)
    driver.press("enter")
    assert driver.app.session.live.event == "season/7/purl/1"
    driver.take_turn()
    game = driver.game
    driver.press("home")
    assert "Enter: Go on. Game 2 v Purl." in said(driver)
    driver.press("enter")
    assert driver.game is game


@pytest.mark.parametrize("early", [True, False])
def test_nothing_is_promised_until_it_is_known_and_then_nothing_moves(play, early):
    in_a_season(driver := play(), 1)
    driver.worker.held = True
    places = at_home(driver).buttons
    assert " v " not in said(driver)
    driver.press(*["enter"] * early)
    assert top(driver) == "FrontPage"
    driver.worker.release()
    driver.frame()
    if early:
        assert driver.app.session.live.event == "season/7/purl/1"
    else:
        assert driver.buttons == places and "Game 2 v Purl" in said(driver)


def test_a_champion_is_offered_a_new_season_until_they_go_back_to_plain_games(play):
    in_a_season(driver := play(), 99)
    words = said(at_home(driver))
    assert "Your Floppy Cups: 1" in words and "Silicon" not in words
    assert "Floppy Cup" in words.partition("Amiga: ")[2]
    driver.press("enter")
    assert top(driver) == "SignUp"
    played_out(driver, None, "You", "amiga", 1)
    assert "Enter: Play. You v Amiga" in said(at_home(driver))


def test_the_cabinet_holds_each_persons_cups(play):
    in_a_season(driver := play(), 99, "Ann")
    played_out(driver, None, "Bob", "amiga", 1)
    driver.press("s", *["right"] * [*Tab].index(Tab.FEATS))
    assert "Floppy Cups won: 1. Silicon Cups won: 0" in said(driver)
    driver.press("p")
    assert "P: Bob" in said(driver) and "Floppy Cups won: 0" in said(driver)


def test_what_waits_is_shown_and_the_page_sets_the_coach_no_work(play, monkeypatch):
    with_mistakes(driver := play())
    session = driver.app.session
    Ledger(session.autosave, session.person).receive(line_of(attempt("Bob")))
    assert "From Bob" in said(at_home(driver)) and "2 mistakes due" in said(driver)
    played_out(driver, today().tag, "You", "quill", 1)
    monkeypatch.setattr(coach, "review", lambda game: pytest.fail("it reviewed a game"))
    assert "mistakes due" not in said(at_home(driver))


def test_the_puzzle_is_one_key_away(play):
    at_home(driver := play()).press("z")
    assert top(driver) == "PuzzleTable"


def test_the_1987_game_loses_no_other_and_leaves_the_usual_one(play):
    (driver := play(rules="canadian", seats=("person", "purl", "amiga", "amiga"))).take_turn()
    driver.settle()
    record = driver.game.record()
    driver.press("home", "1")
    assert (driver.game.rules.name, seated(driver)) == ("amiga", ["You", "amiga"])
    driver.take_turn()
    game = driver.game
    driver.press("home", "1")
    assert driver.game is game and driver.app.settings.rules == "canadian"
    driver.play_out()
    driver.press("home", "enter")
    assert driver.game.record() == record


def test_two_players_are_picked_from_the_household_or_named(play):
    at_home(driver := play(names=("Ann", "", "", ""))).press("2", *"ann", "enter")
    assert "That is you" in said(driver)
    driver.press("escape", "2", *"bo", "enter")
    assert seated(driver) == ["Ann", "bo"] and len(driver.app.session.live.people) == 2
    at_home(driver).press("2", "enter")
    assert seated(driver) == ["Ann", "bo"]


@pytest.mark.parametrize("seed", range(6))
def test_the_greeting_tells_the_last_game_truly(play, seed):
    ours, theirs = played_out(driver := play(), None, "You", "amiga", seed).score
    deed = at_home(driver).app.nav.top._career.deed
    assert (deed.won, deed.score) == (ours > theirs, f"{ours}-{theirs}")
    lines = [line for line, _ in greetings(PLAYERS["amiga"], deed)]
    assert any(line in said(driver) for line in lines) and "Amiga" not in " ".join(lines)


def test_every_greeting_fits_its_bubble_and_there_are_several():
    assert REMARKS.keys() == PLAYERS.keys()
    for speaker in PLAYERS.values():
        for news in News:
            for won in (True, False):
                deed = Deed(news, won, "W" * 10, None, "12-10", 1000, "Silicon Cup")
                lines = {line for line, _ in greetings(speaker, deed)}
                assert len(lines) > 1 and max(map(len, lines)) <= 76, max(lines, key=len)


def test_a_housemates_daily_is_hidden_until_you_have_played_it(play):
    game = played_out(driver := play(), today().tag, "Bob", today().opponent, 2)
    score = "{}-{}".format(*game.score)
    driver.press("d")
    assert "Bob. Has played" in said(driver) and score not in said(driver)
    driver.press("enter")
    driver.play_out()
    assert "Bob" in said(driver) and score in said(driver)
    to_the_calendar(driver)
    assert score in said(driver).partition("Bob. ")[2][:10]


def test_a_missed_day_is_played_late_once_and_mends_no_streak(play):
    driver = play()
    for back in (0, -2, -3):
        played_out(driver, today(back).tag, "You", "quill", 1)
    driver.press("d", "left")
    assert "Streak: 1 day." in said(driver) and "Play it late" in said(driver)
    driver.press("enter")
    assert driver.game.deal == today(-1).deal
    driver.play_out()
    to_the_calendar(driver)
    assert "Streak: 1 day." in said(driver) and ", late" in said(driver)
    assert "Play it late" not in said(driver)


def test_a_streak_lasts_through_the_next_day_and_a_game_past_midnight_is_on_time(play, noon):
    played_out(driver := play(), today(-1).tag, "You", "quill", 1)
    driver.press("d", "enter")
    driver.take_turn()
    noon.shift(timedelta(1))
    driver.press("d", "enter")
    driver.play_out()
    assert not any(map(is_late, tries(driver).values()))
    assert [streak(tries(driver), today(days).day) for days in (-1, 0, 1)] == [2, 2, 0]


def test_a_friends_old_daily_is_played_late_too(play, noon):
    session, sent = play().app.session, attempt("Bob", todays(), day=date.today())
    ledger = Ledger(session.autosave, session.person)
    assert ledger.receive(line_of(sent)).tag == "daily/2027-03-06"
    noon.shift(timedelta(1))
    assert ledger.waiting()[0].tag == "daily/2027-03-06/LATE"


def test_the_list_of_games_says_what_each_was_for(play):
    in_a_season(driver := play(), 99)
    played_out(driver, today(-1).tag_on(date.today()), "You", "purl", 1)
    played_out(driver, None, "You", "amiga", 1)
    driver.press("s", *["right"] * [*Tab].index(Tab.GAMES))
    rows = said(driver).split("Game ")[1:]
    assert "amiga rules" in rows[0] and "daily" not in rows[0]
    assert "daily" in rows[1] and ", final" in rows[2]
    assert any("semi" in row for row in rows) and not all(", final" in row for row in rows[2:])


def test_the_front_page_gives_the_record_against_whoever_is_next(play):
    in_a_season(driver := play(), 4)
    assert "Game 5 v Purl" in said(at_home(driver))
    assert driver.app.nav.top.title.endswith(" 1  Purl 0")

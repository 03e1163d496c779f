import re
import textwrap
from datetime import date

import pygame
import pytest

from hockey import coach
from hockey.challenge.attempt import Edge
from hockey.challenge.ledger import Ledger
from hockey.challenge.line import attempts_in, line_of
from hockey.cli import main
from hockey.coach.stored import keep
from hockey.season.daily import Daily
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Key
from hockey.ui.loop import Loop
from hockey.ui.navigator import Place
from tests.challenge.games import attempt
from tests.ui.gallery.challenges import SHORT, own, todays
from tests.ui.playing import TWO_PEOPLE, finish, paste, recorded, top

SENT = attempt("Cy", SHORT)
LINE = line_of(SENT)


def said(driver):
    return driver.app.nav.top.spoken()


def copied(driver, key="c"):
    clipboard.copy("")
    driver.press(key)
    driver.wait(0.1)
    return clipboard.paste()


def challenges(driver):
    return Ledger(driver.app.session.autosave, driver.app.session.person).challenges()


def play_out(driver, place=0):
    driver.play_out(lambda stage: stage.position.view.legal[place])
    driver.wait(0.6)
    return driver.game


def test_two_people_on_two_machines(play, monkeypatch, tmp_path, home):
    anns = play_out(ann := play(deal=None, name="Ann"))
    line = copied(ann)
    play.close()
    monkeypatch.setenv("HOCKEY_HOME", str(tmp_path))
    bob = paste(play(bare=True, name="Bob"), line)
    assert "Ann challenges you" in said(bob) and not re.search(rf"\d-\d|{anns.deal}", said(bob))
    bob.press("enter")
    bobs = play_out(bob, -1)
    assert (bobs.deal, bobs.first_dealer) == (anns.deal, anns.first_dealer)
    bob.press("enter")
    bob.wait(0.1)
    at_bobs, reply = said(bob), copied(bob)
    bob.press("enter")
    assert top(bob) == "Replay"
    play.close()
    monkeypatch.setenv("HOCKEY_HOME", str(home))
    ann = paste(play(bare=True, name="Ann"), f"{reply}\n\n> {line}")
    history = ann.app.session.history()
    keep(history, history.game()[0], coach.review(anns))
    for page in (at_bobs, said(ann)):
        assert all("{}-{}".format(*game.score) in page for game in (anns, bobs))
        assert f"Error {history.game()[0].review.error[0]:.0f}," in page
    where = re.compile(r"You parted at card \d+ of period \d")
    assert where.search(at_bobs)[0] == where.search(said(ann))[0]
    assert "your own challenge" in said(paste(ann, line))


@pytest.mark.parametrize("keys", [(), ("f10",), ("q",), ("n",), ("j", "j"), ("s",), ("home",)])
def test_a_paste_works_anywhere_and_never_costs_the_game_in_play(play, keys):
    (driver := play()).take_turn()
    driver.settle()
    moves = [*driver.game.moves]
    for key in keys:
        driver.press(key)
        driver.wait(0.1)
    assert top(paste(driver, LINE)) == "Offer"
    driver.press("enter")
    assert (play_out(driver).deal, driver.game.periods) == (SHORT.deal, 1)
    driver.press("escape", "enter")
    assert driver.game.moves == moves


def test_dropped_text_comes_a_line_at_a_time(play):
    driver = play()
    for part in textwrap.wrap(LINE, 30):
        driver.post(pygame.DROPTEXT, text=part)
    driver.wait(0.1)
    assert top(driver) == "Offer"


def test_other_text_changes_nothing(play):
    driver = paste(play(), "See you on Sunday")
    assert top(driver) == "Table" and challenges(driver) == []


def test_closing_the_window_or_leaving_gives_no_second_try(play):
    (driver := paste(play(), LINE)).press("enter")
    driver.take_turn()
    driver.settle()
    moves = [*driver.game.moves]
    driver.app.session.abandon()
    driver = paste(play(), LINE)
    assert "Go on with the game" in driver.buttons
    driver.press("enter")
    assert driver.game.moves == moves
    play_out(driver)
    assert top(paste(driver, LINE)) == "SideBySide"
    assert [each.ours.edge for each in challenges(driver)] == [Edge.NONE]


@pytest.mark.parametrize("begun", [False, True])
def test_a_look_at_the_deal_in_an_abandoned_game_is_marked(play, begun):
    if begun:
        (driver := paste(play(), LINE)).press("enter")
        driver.take_turn()
        driver.app.session.abandon()
    play(deal=SHORT.deal).app.session.abandon()
    driver = paste(play(), LINE)
    assert "second try" in said(driver)
    driver.press("enter")
    play_out(driver)
    assert next(attempts_in(copied(driver))).edge == Edge.SECOND_TRY
    assert recorded()[-1].marks.chosen_deal and challenges(driver)[0].lead is None


def test_a_friends_deal_of_the_day_is_played_as_your_own(play):
    daily = Daily(date.today())
    (driver := paste(play(), line_of(attempt("Cy", todays(), day=daily.day)))).press("enter")
    game = play_out(driver)
    assert "Side by side" in driver.buttons and recorded()[-1].event == daily.tag
    driver.press("d")
    driver.wait(0.1)
    result, hidden = copied(driver), copied(driver, "x")
    assert result.startswith(f"Hockey {daily.day}: ") and not re.search(r"\d-\d", hidden)
    for line in (result, hidden):
        (sent,) = attempts_in(line)
        assert len(line) <= 200 and (sent.day, sent.game.moves) == (daily.day, game.moves)


def test_the_record_opens_declines_and_keeps_up_with_a_paste(play):
    own(driver := play(), SHORT, 1)
    paste(driver, LINE)
    for key in "jc":
        driver.app.nav.go(Place.FRIEND) if key == "j" else driver.press(key)
        driver.wait(0.1)
    assert "Your record with Cy" in said(driver)
    paste(driver, line_of(attempt("Di"))).press("escape")
    driver.wait(0.1)
    assert "yet to finish a challenge with Di" in said(driver)
    driver.press("x", "x", "enter")
    driver.wait(0.1)
    assert top(driver) == "SideBySide" and [each.friend for each in challenges(driver)] == ["Cy"]


def test_the_list_of_games_copies_one(play):
    own(driver := play(), SHORT, 0)
    driver.press("s")
    driver.wait(0.1)
    while "Challenge" not in driver.buttons:
        driver.press("right")
    driver.wait(0.1)
    assert next(attempts_in(copied(driver))).game.moves == SENT.game.moves


def test_a_game_between_people_offers_none(play):
    finish(driver := play(**TWO_PEOPLE))
    assert "Challenge" not in driver.buttons


def test_the_command_opens_at_it_and_enter_starts_it(monkeypatch):
    games = []

    def run(loop):
        app = loop._app
        app.worker.submit(int).result()
        loop.frame(0), loop.frame(0.1)
        app.handle(Key("enter"))
        games.append(app.session.live.game)

    monkeypatch.setattr(Loop, "run", run)
    assert main(["challenge", "--no-speech", "--name", "Bob", ">", *LINE.split()]) == 0
    assert (games[0].deal, [seat.name for seat in games[0].seats]) == (7, ["Bob", "gumshoe"])


def test_a_challenge_has_one_title_from_the_offer_to_the_final_screen(play):
    driver = paste(play(deal=1, name="Ann"), LINE)
    assert driver.app.nav.top.title == "Cy challenges Ann"
    driver.press("enter")
    assert driver.table.title == "Cy challenges Ann"
    play_out(driver)
    assert driver.app.nav.top.title == "Cy challenges Ann"


def test_a_first_challenge_tells_the_friend_from_the_computer(play):
    page = said(paste(play(deal=1), LINE))
    assert "You have yet to finish a challenge with Cy." in page
    assert "You have never played Gumshoe." in page


def test_the_deal_of_the_day_gives_its_date_in_words_but_copies_it_in_figures(play):
    driver, today = play(deal=1), date.today()
    pages = [said(paste(driver, line_of(attempt("Cy", todays(), day=today))))]
    play.close()
    other = play(deal=1, name="Di")
    other.app.nav.go(Place.DAILY)
    other.wait(0.1)
    pages.append(said(other))
    other.press("enter")
    play_out(other)
    pages.append(said(other))
    assert copied(other).startswith(f"Hockey {today}: ")
    other.press("enter")
    other.wait(0.1)
    for page in (*pages, said(other)):
        assert f"{today.day} {today:%B}" in page and str(today) not in page


def test_the_table_names_the_sender_whose_challenge_is_played(play):
    driver = play(deal=None, name="Ann")
    ledger = Ledger(driver.app.session.autosave, driver.app.session.person)
    lines = [
        line_of(attempt(each, SHORT, seed)._replace(name="Bob")) for seed, each in enumerate("xyz")
    ]
    for line in lines:
        ledger.receive(line)
    paste(driver, lines[1])
    driver.wait(0.1)
    driver.press("enter")
    driver.wait(0.1)
    assert driver.table.title == "Other Bob challenges Ann"


def test_a_newcomer_who_begins_with_a_challenge_can_sign_their_reply(play):
    driver = paste(play(bare=True), LINE)
    assert driver.app.nav.top.title == "Cy challenges you"
    driver.press("b", "o", "enter")
    play_out(driver)
    assert driver.game.seats[0].name == driver.app.session.person.name == "bo"
    assert [each.name for each in attempts_in(copied(driver))] == ["bo"]

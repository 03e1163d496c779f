import pytest

from hockey import Game, coach
from hockey.cli import main
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.storage import find_scores, recording
from hockey.ui.screens.coach.replay import judgement
from tests.engine.games import random_game
from tests.ui.playing import finish, press_button, recorded, top


@pytest.mark.parametrize("rules", RULES)
def test_the_review_opens_its_costliest_play_with_the_same_verdict(play, rules):
    driver = play(rules=rules)
    game = finish(driver)
    driver.press("r", "space", "enter")
    worst, replay = coach.review(game).costliest([0])[0], driver.app.nav.top
    assert replay._stage.prompt.text == judgement(worst, driver.stage.names)
    assert (replay._stage.cursor, replay._stage.advised) == (worst.card, worst.best)
    assert replay._stage.all_open


def test_a_computer_partners_plays_are_not_listed_as_yours(play):
    driver = play(rules="partners", seats=("person", "amiga", "rookie", "amiga"))
    game = finish(driver)
    driver.press("r", "space")
    assert coach.review(game).costliest([2])
    assert {play.seat for play in driver.app.nav.top._costliest} == {0}


def test_the_coachs_sheet_fills_in_when_a_review_arrives(play, monkeypatch):
    driver = play()
    finish(driver)
    driver.press("s", "space", "left", "left")
    with monkeypatch.context() as patch:
        summaries = []
        patch.setattr("hockey.stats.history.summarise", lambda *args: summaries.append(args))
        driver.wait(5)
        assert not summaries
    assert "None is ready yet" in driver.app.nav.top.spoken()
    assert main(["review"]) == 0
    driver.wait(3)
    assert "Error" in driver.app.nav.top.spoken()


def test_a_retry_is_practice_and_leaves_the_game_in_play_alone(play):
    driver = play()
    game = finish(driver)
    driver.press("enter")
    driver.take_turn()
    driver.settle()
    in_play = driver.game.record()
    driver.press("r", "space", "right", *["page down"] * 25, "left", "left", "enter")
    assert top(driver) == "Table"
    assert driver.app.nav.top.title.startswith("PRACTICE")
    assert driver.game.moves[: len(game.moves) - 2] == game.moves[:-2]
    driver.play_out()
    press_button(driver, "Back to the review")
    assert (top(driver), len(recorded())) == ("Replay", 1)
    assert play(deal=None).game.record() == in_play


def test_a_game_exports_as_a_record_that_reads_back(play, home):
    driver = play()
    game = finish(driver)
    driver.press("r", "space", "e", "e")
    (file,) = (home / "records").iterdir()
    assert Game.from_record(file.read_text("utf-8")).moves == game.moves


def test_with_no_games_the_review_and_stats_say_so(play):
    driver = play()
    driver.press("r", "space")
    assert "Finish a game" in driver.app.nav.top.spoken()
    driver.press("s", "space")
    assert "No games yet" in driver.app.nav.top.spoken()


def test_any_game_in_stats_opens_its_review_even_one_by_outside_players(play):
    with recording(find_scores()) as record:
        for number in range(12):
            game = random_game("amiga", number, seats=(Seat("computer", "mine:Bot"),) * 2)
            record(game)
    driver = play()
    driver.press("s", "space", "left", "page down", "down", "enter", "space")
    assert driver.app.nav.top._found[0].moves == random_game("amiga", 0).moves
    driver.press("enter", "enter")
    driver.take_turn()
    assert top(driver) == "Table"
    assert driver.app.nav.top.title.startswith("PRACTICE")


def test_reviewing_the_deal_that_is_in_play_marks_it_hinted(play):
    driver = play()
    finish(driver)
    driver.press("o", "r", "space")
    assert driver.app.session.live.marks.hinted


def test_the_open_count_in_a_retry_does_not_mark_the_next_game(play):
    driver = play()
    finish(driver)
    driver.press("r", "space", "enter", "enter", "u")
    assert driver.stage.counting
    driver.press("escape", "escape", "escape", "enter")
    assert (top(driver), driver.table.source.marks.words) == ("Table", ())


def test_each_tab_of_stats_is_read_out_in_its_own_words(play):
    driver, said = play(), []
    finish(driver)
    driver.press("s", "space")
    for _ in range(5):
        driver.press("right")
        said.append(driver.app.nav.top.spoken().partition(". ")[2])
    assert len(set(said)) == 5

import re

import pytest

from hockey import Game, coach
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.storage.paths import find_scores
from hockey.storage.recording import recording
from tests.engine.games import random_game
from tests.ui.playing import finish, press_button, recorded, top


@pytest.mark.parametrize("rules", RULES)
def test_the_review_opens_its_costliest_play_with_the_same_verdict(play, rules):
    driver = play(rules=rules)
    game = finish(driver)
    driver.press("r")
    reviewed = driver.app.nav.top.reviewed
    driver.press("enter")
    worst, replay = reviewed.review.costliest([0])[0], driver.app.nav.top
    assert reviewed.review.curve == coach.review(game).curve
    assert replay.stage.prompt.text == reviewed.judgement(worst)
    assert replay.stage.chances == worst.appraisal.chances
    assert (replay.stage.cursor, replay.stage.advised) == (worst.card, worst.best)
    assert replay.stage.all_open


def test_a_computer_partners_plays_are_not_listed_as_yours(play):
    driver = play(rules="partners", seats=("person", "amiga", "rookie", "amiga"))
    game = finish(driver)
    driver.press("r")
    assert coach.review(game).costliest([2])
    assert {play.seat for play in driver.app.nav.top.costliest} == {0}


def test_a_retry_is_practice_and_leaves_the_game_in_play_alone(play):
    driver = play()
    game = finish(driver)
    driver.press("enter")
    driver.take_turn()
    driver.settle()
    in_play = driver.game.record()
    driver.press("r", "right", *["page down"] * 25, "left", "left", "enter")
    assert top(driver) == "Retry"
    assert driver.app.nav.top.title.startswith("PRACTICE")
    assert driver.game.moves[: len(game.moves) - 2] == game.moves[:-2]
    driver.take_turn()
    driver.until(lambda: top(driver) == "Dialog")
    press_button(driver, "Play on")
    driver.play_out()
    press_button(driver, "Back to the review")
    assert (top(driver), len(recorded())) == ("Replay", 1)
    assert play(deal=None).game.record() == in_play


def test_a_game_exports_as_a_record_that_reads_back(play, home):
    driver = play()
    game = finish(driver)
    driver.press("r", "e", "e")
    (file,) = (home / "records").iterdir()
    assert Game.from_record(file.read_text("utf-8")).moves == game.moves


def test_with_no_games_the_review_and_stats_say_so(play):
    driver = play()
    driver.press("r")
    assert "Finish a game" in driver.app.nav.top.spoken()
    driver.press("s", "space")
    assert "No games yet" in driver.app.nav.top.spoken()


def test_any_game_in_stats_opens_its_review_even_one_by_outside_players(play):
    with recording(find_scores()) as record:
        for number in range(12):
            game = random_game("amiga", number, seats=(Seat("computer", "mine:Bot"),) * 2)
            record(game)
    driver = play()
    driver.press("s", "left", "left", "down", "page down", "down", "down", "enter")
    assert driver.app.nav.top.reviewed.game.moves == random_game("amiga", 0).moves
    driver.press("enter", "enter")
    assert top(driver) == "Retry"
    assert driver.app.nav.top.title.startswith("PRACTICE")
    driver.take_turn()
    driver.until(lambda: top(driver) == "Dialog")
    assert "Try again" in driver.buttons


def test_reviewing_the_deal_that_is_in_play_marks_it_hinted(play):
    driver = play()
    finish(driver)
    driver.press("o", "r")
    assert driver.app.session.live.marks.hinted


def test_the_open_count_in_a_retry_does_not_mark_the_next_game(play):
    driver = play()
    finish(driver)
    driver.press("r", "enter", "enter", "u")
    assert driver.stage.counting
    driver.press("escape", "escape", "escape", "enter")
    assert (top(driver), driver.table.source.marks.words) == ("Table", ())


def test_the_account_is_explained_and_adds_up(play):
    driver = play()
    game = finish(driver)
    driver.press("r", "x")
    said = driver.app.nav.top.spoken()
    *parts, result = map(int, re.findall(r"(?:Start|Luck|Guesses|Play|A \w+), ([-+]?\d+)", said))
    assert len(parts) == 4 and sum(parts) == result == 100 * (game.winner == 0)


def test_the_better_card_is_kept_back_until_the_play_is_seen(play):
    driver = play()
    finish(driver)
    driver.press("r")
    page = driver.app.nav.top
    assert "Better" not in page.spoken()
    driver.press("enter", "escape")
    assert page.costliest[0].reason in page.spoken()


def test_a_review_that_was_not_waited_for_never_opens_or_marks_the_game(play):
    finish(driver := play())
    driver.press("o")
    driver.worker.held = True
    driver.press("r", "escape")
    driver.worker.release()
    driver.wait(0.1)
    assert (top(driver), driver.app.session.live.marks.hinted) == ("Table", False)


def test_the_arrows_step_by_play_and_by_error_and_reach_the_buttons_past_the_last(play):
    finish(driver := play())
    driver.press("r")
    plays = driver.app.nav.top.reviewed.review.plays
    errors = [n + 1 for n, each in enumerate(plays) if each.grade]
    driver.press("right", "left", "up")
    replay = driver.app.nav.top
    assert replay.title.startswith("Review: play 1 of") and not replay.focus
    driver.press("right", "page down")
    assert replay.title.startswith("Review: play 12 of")
    for step in (later := [n for n in errors if n > 12]):
        driver.press("down")
        assert replay.title.startswith(f"Review: play {step} of")
    driver.press("up")
    assert replay.title.startswith(f"Review: play {later[-2]} of")
    driver.press("down", "down")
    assert replay.focus == "y"
    driver.press("enter")
    assert top(driver) == "Retry"


def test_a_hint_shows_every_cards_chance_until_a_card_is_played(play):
    driver = play()
    driver.settle()
    driver.press("h", "space")
    assert driver.stage.chances == coach.hint(driver.game.view(0), "amiga").appraisal.chances
    driver.take_turn()
    assert not driver.stage.chances

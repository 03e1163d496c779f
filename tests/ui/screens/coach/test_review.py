import json
import re
from dataclasses import replace

import pytest

from hockey import Game, coach
from hockey.cli import main
from hockey.coach.analysis import Reviewer
from hockey.coach.stored import recent_performances, stored_habits
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.match.games import Match, play_game
from hockey.practice.mistakes import mistakes_in
from hockey.storage.paths import find_scores
from hockey.storage.recording import recording
from hockey.ui.loading import Loading, Meter
from hockey.ui.navigator import Place
from hockey.ui.screens.coach.replay import Replay
from hockey.ui.screens.coach.review import ReviewPage
from hockey.ui.screens.coach.reviewed_game import ReviewedGame, turned
from hockey.ui.table.draw import hands, layout
from tests.engine.games import random_game
from tests.recorded_games import record_games
from tests.ui.playing import TWO_PEOPLE, finish, press_button, recorded, sit_down, top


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


@pytest.mark.parametrize("table", [{}, TWO_PEOPLE], ids=["computer", "hot seat"])
def test_every_play_is_judged_by_the_horn_and_as_it_would_be_afresh(play, monkeypatch, table):
    (driver := play(**table)).play_out()
    afresh = coach.review(driver.game)
    monkeypatch.delattr(Reviewer, "feed")
    driver.press("r")
    found = driver.app.nav.top.reviewed.review
    assert [(p.loss, p.best) for p in found.plays] == [(p.loss, p.best) for p in afresh.plays]
    assert (found.verdict, found.luck) == (afresh.verdict, afresh.luck)


def test_a_wait_for_a_review_shows_its_progress(play):
    driver, meter, shares = play(), Meter(), []
    driver.app.session.running_review.review(random_game("amiga", 1), None, shares.append)
    assert len(shares) > 4 and shares == sorted({*shares}) and shares[0] == 0 < shares[-1] < 1
    driver.worker.held = True
    driver.app.nav.open(Loading(driver.app, "Wait", list, list, meter))
    driver.wait(0.5)
    before = driver.loop.window.canvas.get_buffer().raw
    meter(0.5)
    driver.frame()
    assert driver.loop.window.canvas.get_buffer().raw != before


def test_one_play_has_one_figure_everywhere(play, capsys):
    driver = play(tutor=True)
    seats = driver.game.seats
    game = play_game(Match(("rookie", "amiga"), 2, 1), 0)
    game = game.rewound(len(game.moves), seats=seats)
    record_games(find_scores(), game)
    driver.press("r")
    page = driver.app.nav.top
    worst, own = page.costliest[0], page.reviewed.review.accuracy(0)
    figure, error = f"{worst.loss:.1f}", page.reviewed.review.seat_errors[0]
    said = {"review": page.spoken()}
    driver.press("y")
    driver.app.remember(tutor=False)
    driver.take_turn(lambda stage: worst.card)
    driver.until(lambda: top(driver) == "Dialog")
    said["retry"] = driver.app.nav.top.spoken()

    driver.app.remember(tutor=True)
    sit_down(driver, game.rewound(worst.index))
    driver.settle()
    driver.press("h", "space")
    assert driver.stage.advised == worst.best
    assert driver.stage.chances == pytest.approx(worst.appraisal.chances, abs=1e-5)
    driver.take_turn(lambda stage: worst.card)
    driver.until(lambda: top(driver) == "Dialog")
    said["tutor"] = driver.app.nav.top.spoken()

    for words in (["review"], ["review", "--deep"], ["habits"]):
        assert main(words) == 0
        said[" ".join(words)] = capsys.readouterr().out
    assert [place for place, text in said.items() if figure not in text] == []
    history, name = driver.app.session.history(), seats[0].name
    then, card = next(mistakes_in(recent_performances(history, name))).position()
    assert coach.judge_at(then, len(then.moves), card).loss == worst.loss
    assert stored_habits(history, name).error == pytest.approx(error)
    assert main(["stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["reviews"]["error"][0] == error
    driver.app.nav.go(Place.STATS)
    driver.press("left", "left", "left")
    driver.wait(0.1)
    assert f"accuracy {own}%" in driver.app.nav.top.spoken()
    assert f"{own}%" in said["review"]


def test_the_review_opens_on_the_story_and_asks_no_retry_of_a_slight_loss(play):
    driver = play()
    game = play_game(Match(("ruthless", "amiga"), 2, 1), 0)
    game = game.rewound(len(game.moves), seats=driver.game.seats)
    record_games(find_scores(), game)
    driver.press("r")
    reviewed = driver.app.nav.top.reviewed
    plays = [replace(each, loss=1.4 * (each.index < 4)) for each in reviewed.review.plays]
    reviewed.review = replace(reviewed.review, plays=plays)
    driver.app.nav.open(ReviewPage(driver.app, reviewed, (), from_file=False))
    said = driver.app.nav.top.spoken()
    assert reviewed.review.verdict in said and "The best play of the game" in said
    assert not re.search("Guesses|Luck|played like|better card", said)
    driver.press("y")
    assert top(driver) == "ReviewPage"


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
    driver.press("s", "left", "left", "left", "down", "page down", "down", "down", "enter")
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
    *parts, result = map(int, re.findall(r"(?:Start|Luck|Play|A \w+), ([-+]?\d+)", said))
    assert len(parts) == 3 and sum(parts) == result == 100 * (game.winner == 0)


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


@pytest.mark.parametrize("rules", RULES)
def test_a_game_turned_to_another_seat_is_the_same_game(rules):
    game = random_game(rules, 1)
    seat = game.rules.seats - 1
    same = turned(game, seat)
    assert same.over and same.score == game.score[::-1]
    assert [(each.kind, each.card) for each in same.events] == [
        (each.kind, each.card) for each in game.events
    ]
    assert same.rewound(9).view(0).hand == game.rewound(9).view(seat).hand


def test_the_chance_beside_a_play_is_that_of_the_side_named(play):
    driver = play(**TWO_PEOPLE)
    game = random_game("amiga", 1, seats=driver.game.seats)
    reviewed = ReviewedGame(game, coach.review(game))
    assert game.winner == reviewed.review.side == 1
    replay = Replay(driver.app, reviewed, len(game.moves))
    assert f"{game.seats[1].name} 100%" in replay.spoken()


def test_no_card_on_the_ice_can_cover_the_marks_on_the_far_hand(play, monkeypatch):
    driver, tags, tag = play(), {}, hands.tag
    game = random_game("amiga", 1, seats=driver.game.seats).rewound(30)
    reviewed = ReviewedGame(game, coach.review(game))
    slip = next(each for each in reviewed.review.plays if each.seat == 1 and each.loss)
    monkeypatch.setattr(hands, "tag", lambda *a, **k: tags.setdefault(a[1], tag(*a, **k)))
    driver.app.nav.open(Replay(driver.app, reviewed, slip.index))
    driver.frame()
    assert max(area.bottom for area in tags.values()) <= layout.trail_slot(0, 1, game.rules)[1]
    assert {"▶", "★"} <= {text[0] for text in tags}

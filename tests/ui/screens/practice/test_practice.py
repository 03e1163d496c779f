"""Practice, played through the window."""

import re
from datetime import date

import pytest

from hockey import coach
from hockey.engine.cards import rank_name
from hockey.engine.rules import RULES
from hockey.practice import last_hand, mistakes
from hockey.practice.counting import levels_passed
from hockey.practice.lessons import LESSONS
from hockey.practice.progress import PracticeFact, local_now
from hockey.practice.puzzles import puzzle_of_the_day, puzzles
from hockey.ui.art.font import CELL, wrapped
from hockey.ui.navigator import Place
from hockey.ui.screens.practice.exercise import Exercise, progress_of
from hockey.ui.screens.practice.puzzles import open_puzzle
from hockey.ui.screens.practice.retry import retry
from hockey.ui.table.draw.layout import BUBBLE, FAR, HAND, KEYS, PANEL, PROMPT
from tests.engine.games import random_game
from tests.ui.playing import press_button, recorded, stacked, top


def said(driver):
    """The words of a box. In an exercise it must leave both hands and the count in sight."""
    driver.until(lambda: top(driver) == "Dialog")
    if isinstance(driver.table, Exercise):
        covered = [area for _, area in driver.app.nav.top.layout().placed]
        assert covered and all(each.collidelist(covered) < 0 for each in (HAND, FAR, PANEL))
    return driver.app.nav.top.spoken()


def press_card(driver, wanted):
    driver.settle()
    driver.press(next(KEYS[n] for n, card in driver.stage.position.held if wanted(card)).lower())


def best(stage):
    return coach.hint(stage.position.view, "amiga").card


def worst(stage):
    chances = coach.hint(stage.position.view, "amiga").appraisal.chances
    return min(chances, key=chances.get)


def test_every_lesson_plays_by_keys_and_leaves_the_game_in_play_alone(play):
    driver = play()
    driver.take_turn()
    driver.settle()
    in_play = driver.game.record()
    driver.press("g", "1", "enter")
    for lesson in LESSONS:
        assert lesson.introduction in said(driver)
        for example in lesson.examples:
            driver.press("enter")
            for turn in example.turns:
                driver.settle()
                assert not driver.stage.position.seen(1)
                if key := re.search(r"Key (\d)", driver.stage.prompt.text):
                    assert driver.stage.position.slots[int(key[1]) - 1].rank in turn.wanted
                assert bool(key) == isinstance(turn.wanted, str)
                assert turn.said in driver.table.spoken()
                press_card(driver, lambda c, t=turn: c.rank in t.ranks(driver.stage.position.view))
            assert example.moral in said(driver)
        driver.press("escape" if lesson is LESSONS[-1] else "n")
    driver.press("escape")
    assert "7 of 7 learnt" in driver.app.nav.top.spoken()
    driver.press("escape")
    assert (driver.game.record(), driver.table.source.marks.hinted) == (in_play, False)
    assert play(deal=None).game.record() == in_play
    assert not recorded()


def test_every_line_of_a_lesson_fits_its_place():
    for turn in (t for lesson in LESSONS for example in lesson.examples for t in example.turns):
        assert len(turn.prompt + " (Key 1)" * isinstance(turn.wanted, str)) <= PROMPT.width // CELL
        for line in (turn.said, turn.otherwise):
            assert len(wrapped(line, BUBBLE.width // CELL - 1)) <= 2, line


def test_a_lesson_keeps_a_wrong_card_in_the_hand_and_says_so(play):
    driver = play()
    driver.app.nav.go(Place.FIRST_LESSON)
    said(driver)
    press_button(driver, "Begin")
    driver.take_turn(lambda stage: stage.position.view.hand[0])
    assert len(driver.game.moves) == 1
    assert driver.table.opponent.caption.startswith("Not that one")
    press_button(driver, "Back")
    assert driver.table.source is driver.app.session.live


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("right", [True, False])
def test_a_puzzle_is_judged_and_remembered(play, exact, right):
    driver, puzzle = play(), next(each for each in puzzles() if each.exact == exact)
    open_puzzle(driver.app, puzzle, puzzles())
    period = driver.game.period
    press_card(driver, lambda card: (card.rank == puzzle.answer) == right)
    driver.settle()
    while top(driver) != "Dialog":
        driver.take_turn(lambda stage: last_hand.perfect_card(stage.position.view))
        driver.settle()
    assert said(driver).startswith("Solved" if right else "Missed")
    view = driver.stage.position.view
    assert (view.period, not view.hand) == (period, exact and right)
    fact = PracticeFact.PUZZLE_SOLVED if right else PracticeFact.PUZZLE_MISSED
    assert [*progress_of(play().app).known(fact)] == [puzzle.id]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_second_try_with_the_answer_known_solves_nothing(play, leaves):
    driver, puzzle = play(), puzzles()[-1]
    open_puzzle(driver.app, puzzle, puzzles())
    press_card(driver, lambda card: card.rank != puzzle.answer)
    said(driver)
    if leaves:
        driver = play()
        open_puzzle(driver.app, puzzle, puzzles())
    else:
        press_button(driver, "Try again")
    press_card(driver, lambda card: card.rank == puzzle.answer)
    assert said(driver).startswith("Right this time")
    assert not progress_of(driver.app).known(PracticeFact.PUZZLE_SOLVED)


def test_the_puzzle_of_the_day_is_a_click_away_and_gives_no_hint(play):
    driver = play()
    driver.press("g")
    driver.click(driver.app.nav.top.layout().controls["list"][0].areas[1].center)
    driver.settle()
    driver.press("h")
    driver.wait(0.2)
    assert (driver.table.puzzle, driver.stage.advised) == (puzzle_of_the_day(date.today()), None)


def test_a_bad_play_comes_back_and_then_waits_for_its_day(play):
    driver = play()
    driver.play_out(worst)
    driver.until(recorded)
    driver.press("g", "4")
    driver.until(lambda: top(driver) == "MistakeTable")
    driver.take_turn(best)
    assert said(driver).startswith("Put right") and "back in 3 days" in said(driver)
    (day,) = mistakes.schedule(progress_of(driver.app), (), local_now()).values()
    assert (day.date() - date.today()).days == 3
    press_button(driver, "Back")
    driver.press("escape", "b")
    press_button(driver, "Puzzles")
    assert top(driver) == "PuzzleTable"
    assert len(recorded()) == 1


def test_a_mistake_that_was_not_waited_for_never_opens(play):
    driver = play()
    driver.play_out(worst)
    driver.until(recorded)
    driver.press("g")
    driver.worker.held = True
    driver.press("4")
    assert top(driver) == "Loading"
    driver.press("escape")
    driver.worker.release()
    driver.wait(0.1)
    assert top(driver) == "Practice"


@pytest.mark.parametrize("rules", RULES)
def test_a_retry_shows_no_answer_until_the_card_is_down(play, rules):
    driver = play(rules=rules)
    game = random_game(rules, 3, seats=driver.game.seats)
    slip = coach.review(game).costliest(range(4))[0]
    retry(driver.app, game, slip.index)
    driver.settle()
    stage = driver.stage
    assert (stage.near, stage.advised, stage.chances, stage.all_open) == (
        slip.seat,
        None,
        {},
        False,
    )
    driver.take_turn(lambda stage: slip.card)
    assert said(driver).startswith("Very bad play") and "same card" in said(driver)
    press_button(driver, "Try again")
    driver.take_turn(best)
    assert said(driver).startswith("Good play") and "In the game, the" in said(driver)


def test_the_drill_grows_with_a_right_answer_and_eases_after_a_wrong_one(play):
    driver = play()
    driver.press("g", "5")
    for level, right in (1, True), (2, False):
        shown = driver.game
        while top(driver) != "Question":
            assert top(driver) == "Drill"  # No box comes over the cards.
            driver.frame(0.2)
        drawn = driver.app.nav.top.round
        assert (drawn.number, shown.moves) == (level, [*drawn.cards])
        for rank in drawn.answer if right else drawn.answer ^ {"2", "3"} or {"4"}:
            press_button(driver, rank_name(rank))
        driver.press("enter")
        assert driver.app.nav.top.layout().sayings[0] == ("Right!" if right else "Not quite.")
        driver.press("enter")
    assert (driver.table.round.number, levels_passed(progress_of(driver.app))) == (1, 1)
    driver.press("escape", "5")
    assert driver.table.round.number == 2


def goal_on_offer(driver):
    stacked(driver, "2C 9C 4C 5C 6C", "9D KC QC TC 8C", "2C 9D")


def test_the_tutor_is_off_until_it_is_asked_for(play):
    goal_on_offer(driver := play())
    press_card(driver, lambda card: card.rank == "4")
    assert (str(driver.game.moves[2]), driver.table.source.marks.hinted) == ("4C", False)


def test_the_tutor_asks_before_a_very_bad_play_and_marks_the_game(play):
    goal_on_offer(driver := play(tutor=True))
    press_card(driver, lambda card: card.rank == "4")
    assert "The 4 would cost" in said(driver)
    press_button(driver, "Think again")
    assert (len(driver.game.moves), driver.table.source.marks.hinted) == (2, True)
    press_card(driver, lambda card: card.rank == "5")
    said(driver)
    press_button(driver, "Play the 5")
    driver.settle()
    assert str(driver.game.moves[2]) == "5C"


def test_the_tutor_lets_a_good_card_go_by(play):
    goal_on_offer(driver := play(tutor=True))
    press_card(driver, lambda card: card.rank == "9")
    driver.until(lambda: driver.game.score == (1, 0))
    assert top(driver) == "Table"


def test_the_tutor_takes_no_side_between_two_people(play):
    driver = play(tutor=True, seats=("person",) * 4)
    for _ in range(8):
        driver.take_turn(worst)
    assert driver.game.moves and not driver.table.source.marks.hinted


def test_progress_stays_with_a_nameless_person_when_another_sits_down(play):
    driver = play()
    alone = progress_of(driver.app).person
    driver.app.remember(seats=("person",) * 4)
    assert progress_of(driver.app).person == alone and alone.name == "You"

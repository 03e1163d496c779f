from random import Random

from hockey.practice.counting import LEVELS, new_round
from hockey.practice.lessons import LAST_HAND
from hockey.practice.progress import PracticeFact
from hockey.practice.puzzles import puzzles
from hockey.ui.navigator import Place
from hockey.ui.screens.practice.counting import Drill, Question
from hockey.ui.screens.practice.exercise import progress_of
from hockey.ui.screens.practice.lessons import open_lesson
from hockey.ui.screens.practice.puzzles import open_puzzle
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot


@shot
def practice(play, cast):
    progress = progress_of((driver := play()).app)
    progress.add(PracticeFact.LESSON_DONE, "first")
    for puzzle in puzzles()[: None if cast.most else 2]:
        progress.add(PracticeFact.PUZZLE_SOLVED, puzzle.id)
    return at(Place.PRACTICE, driver)


@shot
def lessons(play, cast):
    (driver := practice(play, cast)).press("1")
    return driver


@shot
def puzzle_kinds(play, cast):
    (driver := practice(play, cast)).press("3")
    return driver


@shot
def lesson_introduction(play, cast):
    return at(Place.FIRST_LESSON, play())


@shot
def puzzle(play, cast):
    open_puzzle((driver := play()).app, puzzles()[-1], puzzles())
    driver.settle()
    return driver


@shot
def puzzle_result(play, cast):
    (driver := puzzle(play, cast)).take_turn()
    driver.settle()
    return driver


@shot
def last_hand_missed(play, cast):
    open_puzzle((driver := play()).app, hand := puzzles()[100], puzzles())
    driver.take_turn(lambda s: next(c for c in s.position.view.legal if c.rank != hand.answer))
    driver.settle()
    return driver


@shot
def solution(play, cast):
    (driver := last_hand_missed(play, cast)).press("x", "enter", "enter", "enter")
    driver.wait(0.5)
    return driver


@shot
def last_hand_lesson(play, cast):
    open_lesson((driver := play()).app, LAST_HAND, 1)
    driver.settle()
    return driver


@shot
def drill(play, cast):
    (driver := play()).app.nav.open(Drill(driver.app, new_round(1, Random(1))))
    return driver


def question(play, level, *keys):
    (driver := play()).app.nav.open(Question(driver.app, new_round(level, Random(1))))
    driver.press(*keys)
    return driver


@shot
def drill_question(play, cast):
    return question(play, len(LEVELS), "0", "k", "right")


@shot
def drill_answer(play, cast):
    return question(play, 2, "2", "k", "enter")

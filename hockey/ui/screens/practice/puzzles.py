"""A puzzle at the table."""

import random
from collections.abc import Sequence
from datetime import date
from functools import partial

from hockey.engine.cards import PACK, Card
from hockey.practice import feedback, last_hand
from hockey.practice.progress import local_now
from hockey.practice.puzzles import (
    DAMAGED,
    KINDS,
    Puzzle,
    keep_try,
    next_puzzle,
    puzzle_of_the_day,
    puzzles,
)
from hockey.ui.app import App
from hockey.ui.core.scene import Action
from hockey.ui.loading import Loading
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, progress_of

# What Ruthless says of a puzzle that was solved, and of one that was not.
QUIPS = {
    True: (
        "A lucky guess, no doubt.",
        "Correct. I saw it first.",
        "Adequate.",
        "I shall set a harder one.",
        "Who told you?",
    ),
    False: (
        "As I calculated.",
        "The Amiga would have let that pass.",
        "Noted, and filed.",
        "Take all the time you need. It will not help.",
    ),
}


def open_next_puzzle(app: App, among: Sequence[Puzzle], after: Puzzle | None = None) -> None:
    choose = partial(next_puzzle, among, progress_of(app), after)
    app.nav.open(Loading(app, "Choosing a puzzle…", choose, partial(PuzzleTable, app, among=among)))


def open_puzzle(app: App, puzzle: Puzzle, among: Sequence[Puzzle]) -> None:
    app.nav.open(PuzzleTable(app, puzzle, among))


def open_todays_puzzle(app: App) -> None:
    if puzzles():
        open_puzzle(app, puzzle_of_the_day(date.today()), puzzles())
    else:
        app.warn(DAMAGED)


class PuzzleTable(Exercise):
    """Next leads to another from `among`."""

    def __init__(self, app: App, puzzle: Puzzle, among: Sequence[Puzzle]) -> None:
        self.puzzle, self._among = puzzle, among
        self._progress = progress_of(app)
        game = puzzle.game(self._progress.person.name)
        end = len(PACK) * game.period if puzzle.exact else len(game.moves) + 1
        self._start = len(game.moves)
        self._excerpt = excerpt = Excerpt.for_person(game, 0, end, last_hand.perfect_card)
        excerpt.counting = True
        task = "One rank is well ahead of the rest. I doubt that you will find it."
        if puzzle.exact:
            target = feedback.target(game.view(0))
            task = f"By the count, you know my cards. Play the hand out, and {target}."
        title = f"Puzzle: {KINDS[puzzle.kind].title}, {puzzle.difficulty.word}"
        super().__init__(app, excerpt, title, task)

    def play(self, card: Card) -> None:
        """No later card can make up for a wrong one, so it ends the puzzle."""
        if self.puzzle.exact and card.rank not in last_hand.perfect_ranks(self.stage.position.view):
            self._excerpt.end = len(self.game.moves) + 1
        super().play(card)

    def finish(self) -> None:
        app, puzzle, among = self.app, self.puzzle, self._among
        right, text = feedback.on_a_puzzle(puzzle, self.game)
        heading = "Solved!" if right else "Missed"
        if not keep_try(self._progress, puzzle, right, local_now()) and right:
            heading, text = "Right this time", f"{text} Come back tomorrow, and it counts."
        quip = random.choice(QUIPS[right])
        app.audio.play("win" if right else "refuse")
        onward = Action("Next puzzle", partial(open_next_puzzle, app, among, puzzle), "n")
        again = Action("Try again", partial(open_puzzle, app, puzzle, among), "t")
        move = self._start if right else len(self.game.moves) - 1
        solution = self.solution("Show solution", move)
        answers = [onward, *solution] if right else [again, *solution, onward]
        self.show_result(heading, text, [*answers, self.back], quip)

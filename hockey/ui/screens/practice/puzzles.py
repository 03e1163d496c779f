"""A puzzle at the table."""

import random
from collections.abc import Sequence
from functools import partial

from hockey.engine.cards import PACK
from hockey.practice import feedback
from hockey.practice.progress import PracticeFact
from hockey.practice.puzzles import KINDS, Puzzle, next_puzzle
from hockey.ui.app import App
from hockey.ui.core.scene import Action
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
    open_puzzle(app, next_puzzle(among, progress_of(app), after), among)


def open_puzzle(app: App, puzzle: Puzzle, among: Sequence[Puzzle], again: bool = False) -> None:
    app.nav.open(PuzzleTable(app, puzzle, among, again))


class PuzzleTable(Exercise):
    """Next leads to another from `among`. Played `again`, with the answer known, it is not kept."""

    def __init__(self, app: App, puzzle: Puzzle, among: Sequence[Puzzle], again: bool) -> None:
        self.puzzle, self._among, self._again = puzzle, among, again
        self._progress = progress_of(app)
        game = puzzle.game(self._progress.person)
        end = len(PACK) * game.period if puzzle.exact else len(game.moves) + 1
        excerpt = Excerpt.for_person(game, 0, end, feedback.best_defence)
        excerpt.counting = True
        task = "One rank is well ahead of the rest. I doubt that you will find it."
        if puzzle.exact:
            target = feedback.target(game.view(0))
            task = f"By the count, you know my cards. Play the hand out, and {target}."
        title = f"Puzzle: {KINDS[puzzle.kind].title}, {puzzle.difficulty.word}"
        super().__init__(app, excerpt, title, task)

    def finish(self) -> None:
        app, puzzle, among = self.app, self.puzzle, self._among
        right, text = feedback.on_a_puzzle(puzzle, self.game)
        if not self._again:
            self._progress.add(
                PracticeFact.PUZZLE_SOLVED if right else PracticeFact.PUZZLE_MISSED, puzzle.id
            )
        quip = random.choice(QUIPS[right])
        app.audio.play("win" if right else "refuse")
        onward = Action("Next puzzle", partial(open_next_puzzle, app, among, puzzle), "n")
        again = Action("Try again", partial(open_puzzle, app, puzzle, among, True), "t")
        answers = [onward] if right else [again, onward]
        self.show_result(
            "Solved!" if right else "Missed", text, [*answers, *self.buttons.actions], quip
        )

"""The puzzles that ship with the game. tools/make_puzzles.py finds them in real games."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum
from functools import cache, cached_property
from hashlib import sha256
from typing import NamedTuple

from hockey.coach import ErrorKind
from hockey.engine.seats import Seat, SeatKind
from hockey.game import Game
from hockey.practice.progress import PracticeFact, Progress, days_after
from hockey.resources import asset

FILE_NAME = "puzzles.json"
DAMAGED = "The file of puzzles is damaged. Install the game again; SCORES is safe."
log = logging.getLogger(__name__)


class Theme(NamedTuple):
    title: str
    about: str


# A pair alone seldom decides a position, so those few share a theme.
_COUNTING = Theme("Counts and pairs", "Which card is the safest, or sets the best trap?")
KINDS = {
    ErrorKind.LAST_HAND: Theme("The last hand", "Both hands are known. Play it out perfectly."),
    ErrorKind.WILD: Theme("Wild cards", "Spend it now, or keep it?"),
    ErrorKind.MATCH: Theme("Matches", "Take the match, or let it go by?"),
    ErrorKind.COUNT: _COUNTING,
    ErrorKind.LURE: _COUNTING,
    ErrorKind.LAST_CARD: Theme("The last card", "Two cards left. Which goes first?"),
}


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3

    @property
    def word(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Puzzle:
    """A game under the Amiga's rules, stopped with seat 0 to play."""

    deal: int
    dealer: int
    cards: str
    kind: ErrorKind
    difficulty: Difficulty
    # Each rank's win chance.
    chances: Mapping[str, float]

    @cached_property
    def id(self) -> str:
        """It follows from the position, so progress outlasts a new set of puzzles."""
        return sha256(f"{self.deal}/{self.dealer}/{self.cards}".encode()).hexdigest()[:6]

    @property
    def answer(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def exact(self) -> bool:
        return self.kind is ErrorKind.LAST_HAND

    def game(self, person: str = "You", opponent: str = "ruthless") -> Game:
        seats = Seat(SeatKind.PERSON, person), Seat(SeatKind.COMPUTER, opponent)
        game = Game(deal=self.deal, dealer=self.dealer, seats=seats)
        for card in self.cards.split():
            game.play(card)
        return game


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """By kind, and the easiest of a kind first. There are none if their file is damaged."""
    try:
        return tuple(
            Puzzle(**e | {"kind": ErrorKind(e["kind"]), "difficulty": Difficulty(e["difficulty"])})
            for e in json.loads(asset(FILE_NAME).read_text(encoding="utf-8"))
        )
    except (OSError, ValueError, TypeError, KeyError) as error:
        log.warning("The puzzles cannot be read: %r", error)
        return ()


def of_kind(kind: ErrorKind) -> list[Puzzle]:
    """Those of its theme, if it has one."""
    return [puzzle for puzzle in puzzles() if KINDS[puzzle.kind] == KINDS.get(kind)]


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone. None comes back until all have had their day."""
    shuffled = sorted(puzzles(), key=lambda puzzle: puzzle.id)
    return shuffled[day.toordinal() % len(shuffled)]


def keep_try(progress: Progress, puzzle: Puzzle, right: bool, now: datetime) -> bool:
    """Whether it solves the puzzle. A miss shows the answer, so then none does until tomorrow."""
    misses = progress.moments(PracticeFact.PUZZLE_MISSED, now, puzzle.id).get(puzzle.id, ())
    if solves := right and all(days_after(miss, 1) <= now for miss in misses):
        progress.add(PracticeFact.PUZZLE_SOLVED, puzzle.id)
    elif not right:
        progress.add_moment(PracticeFact.PUZZLE_MISSED, puzzle.id, now)
    return solves


def next_puzzle(among: Sequence[Puzzle], progress: Progress, after: Puzzle | None = None) -> Puzzle:
    """The easiest that is untried; then those that were missed; then round again."""
    solved = progress.known(PracticeFact.PUZZLE_SOLVED)
    unmended = progress.known(PracticeFact.PUZZLE_MISSED).keys() - solved
    ordered = sorted(among, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
    start = ordered.index(after) + 1 if after in ordered else 0
    turned = ordered[start:] + ordered[:start]
    return min(turned, key=lambda puzzle: (puzzle.id in solved, puzzle.id in unmended))

"""The counting drill: cards go by, and then comes one question about them."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from hockey.engine.cards import RANKS, Card
from hockey.engine.deals import FRESH_DEALS
from hockey.engine.view import View, unseen
from hockey.game import Game
from hockey.players.counting import ranks_held
from hockey.players.rookie import Rookie
from hockey.practice.progress import PracticeFact, Progress

# With so many of a rank gone, the next cannot be matched.
DEAD = 3
LAST_HAND = 40
MOST_DEAD = 6


class Level(NamedTuple):
    cards: int
    seconds_a_card: float

    @property
    def names_the_hand(self) -> bool:
        return self.cards == LAST_HAND


LEVELS = (
    Level(8, 1.4),
    Level(12, 1.4),
    Level(16, 1.3),
    Level(20, 1.3),
    Level(24, 1.2),
    Level(28, 1.2),
    Level(LAST_HAND, 1.4),
    Level(LAST_HAND, 0.7),
)


@dataclass(frozen=True)
class Round:
    """`game` stands where the question is asked, of seat 0. Levels are numbered from 1."""

    number: int
    game: Game

    @property
    def level(self) -> Level:
        return LEVELS[self.number - 1]

    @property
    def view(self) -> View:
        return self.game.view(0)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.view.played

    @property
    def answer(self) -> set[str]:
        if self.level.names_the_hand:
            return {card.rank for card in unseen(self.view)}
        return {rank for rank in RANKS if ranks_held(self.cards)[rank] >= DEAD}


def new_round(number: int, random: Random) -> Round:
    """There is always something to name, and never so much that guessing them all would do."""
    while True:
        game = Game(deal=random.randrange(FRESH_DEALS), dealer=1)
        rookie = Rookie(random.getrandbits(32))
        for _ in range(LEVELS[number - 1].cards):
            game.play(rookie.choose(game.view(game.turn)))
        if 0 < len((drawn := Round(number, game)).answer) <= MOST_DEAD:
            return drawn


def levels_passed(progress: Progress) -> int:
    passed = progress.known(PracticeFact.LEVEL_PASSED)
    return max((n for n in range(1, len(LEVELS) + 1) if str(n) in passed), default=0)


def level_after(number: int, right: bool) -> int:
    return max(1, min(number + (1 if right else -1), len(LEVELS)))

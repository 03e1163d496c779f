"""Gear and house rules, as data. A house rule is a piece of gear that the host wears.

Stored trips hold these values, so a word keeps its meaning for good. Add a new one instead.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hockey.engine.cards import RANKS, SUITS
from hockey.engine.errors import HockeyError

MOST_COUNT = 6


class Does(StrEnum):
    """The kinds of effect. Where two disagree, the one that forbids wins."""

    MATCH = "match"
    NO_MATCH = "no match"
    # It wins or keeps the pass on any card. Unlike a Jack, it can still score by matching.
    WILD = "wild"
    NOT_WILD = "not wild"
    # A match scores with no pass.
    SCORE = "score"
    # A goal does not count. A shooter who held the pass loses it, and any other wins it.
    STOP = "stop"
    # A goal counts `count` more.
    BONUS = "bonus"
    # The scorer has the pass afterwards.
    REBOUND = "rebound"
    # These two act as a hand is dealt: a pass that nobody holds is given, and the `count` lowest
    # cards of the other hand are seen, Aces being high.
    FREE_PASS = "free pass"
    SEE = "see"


class When(StrEnum):
    """Conditions, as the seat that an effect bears on finds them."""

    # The card against the top card. Aces are high, but add one.
    ONE_UP = "one up"
    ONE_DOWN = "one down"
    ONE_AWAY = "one away"
    SAME_SUIT = "same suit"
    SAME_COLOUR = "same colour"
    MAKES_TEN = "makes ten"
    # It has the rank of this seat's card before, or the other three of its rank have been played.
    REPEAT = "repeat"
    FOURTH = "fourth"

    OWN_PASS = "own pass"
    THEIR_PASS = "their pass"
    NO_PASS = "no pass"
    AHEAD = "ahead"
    LEVEL = "level"
    BEHIND = "behind"
    FIRST_CARD = "first card"
    LAST_CARD = "last card"
    LAST_HAND = "last hand"


class Whose(StrEnum):
    """Whose cards, pass or eyes an effect bears on."""

    OWNER = "owner"
    RIVAL = "rival"
    BOTH = "both"


@dataclass(frozen=True)
class Effect:
    """It bears on cards of these ranks and suits, played on those, when all of `when` hold."""

    does: Does
    ranks: str = RANKS
    suits: str = SUITS
    on_ranks: str = RANKS
    on_suits: str = SUITS
    when: tuple[When, ...] = ()
    whose: Whose = Whose.OWNER
    count: int = 1
    # It acts only once in a game.
    once: bool = False
    # It is what its owner pays for the rest of the piece. Play takes no notice of this.
    price: bool = False

    def __post_init__(self) -> None:
        if {*self.ranks, *self.on_ranks} - {*RANKS} or {*self.suits, *self.on_suits} - {*SUITS}:
            raise HockeyError(f"an effect has ranks from {RANKS} and suits from {SUITS}")
        if not 1 <= self.count <= MOST_COUNT:
            raise HockeyError(f"an effect's count is from 1 to {MOST_COUNT}")

    def bears_on(self, seat: int, owner: int) -> bool:
        return self.whose is Whose.BOTH or (seat == owner) == (self.whose is Whose.OWNER)


@dataclass(frozen=True)
class Gear:
    name: str
    text: str
    effects: tuple[Effect, ...]


class Act(NamedTuple):
    """An effect that made a difference to `seat`: to its card, its pass or what it sees."""

    gear: Gear
    owner: int
    effect: Effect
    seat: int

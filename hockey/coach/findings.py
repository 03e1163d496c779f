"""What the coach has to say.

A win chance runs from 0 to 1, a tie being half a win. It is the chance between equal players,
whoever is playing. Loss, error and luck are in points of win chance, 100 to a game.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import fsum
from typing import NamedTuple

from hockey.coach.accuracy import accuracy
from hockey.coach.phrases import Tense, in_words
from hockey.coach.reasons import ErrorKind, Reason, ReasonKind
from hockey.engine.cards import Card
from hockey.engine.sides import BySide, Side

# What to call the graph.
CURVE_NAME = "Chance between equals"


class Grade(StrEnum):
    DOUBTFUL = "doubtful"
    BAD = "bad"
    VERY_BAD = "very bad"


# The least loss that earns each grade, as in GNU Backgammon.
GRADES = {Grade.VERY_BAD: 6.0, Grade.BAD: 3.0, Grade.DOUBTFUL: 1.5}


class Appraisal(NamedTuple):
    """Every legal card's win chance. Cards that cannot be told from the best share its chance."""

    best: Card
    chances: Mapping[Card, float]
    # By rank: what it would cost, and the advice that lets it off, if any does.
    losses: Mapping[str, float]
    advised: Mapping[str, ReasonKind]
    # An open last hand, solved.
    exact: bool = False

    @property
    def win_chance(self) -> float:
        return self.chances[self.best]

    @property
    def by_rank(self) -> dict[str, float]:
        return {card.rank: chance for card, chance in self.chances.items()}

    @property
    def stake(self) -> float:
        """What a card picked at random would lose."""
        return fsum(map(self.loss, self.chances)) / len(self.chances)

    def loss(self, card: Card) -> float:
        return self.losses[card.rank]

    def in_goals(self, card: Card) -> bool:
        """Whether its loss is a charge for goals, in a game too far gone for it to cost as much."""
        return self.loss(card) > 100 * (self.win_chance - self.chances[card]) + 0.01


class Hint(NamedTuple):
    appraisal: Appraisal
    why: Reason

    @property
    def card(self) -> Card:
        return self.appraisal.best

    @property
    def win_chance(self) -> float:
        return self.appraisal.win_chance

    @property
    def reason(self) -> str:
        return in_words(self.why, Tense.NOW)


@dataclass(frozen=True)
class Judgement:
    """One card, judged on what its seat could know."""

    card: Card
    # None, as is `appraisal`, where a typed record does not give the hand away.
    best: Card | None
    loss: float
    # For this seat's side, before the play.
    win_chance: float
    # Why `best` was better; with no loss, what speaks for the card.
    why: Reason
    # None with no loss.
    kind: ErrorKind | None = None
    appraisal: Appraisal | None = None

    @property
    def judged(self) -> bool:
        return self.best is not None

    @property
    def grade(self) -> Grade | None:
        """Every screen takes its verdict on a play from here."""
        return next((grade for grade, least in GRADES.items() if self.loss >= least), None)

    @property
    def reason(self) -> str:
        return in_words(self.why, Tense.THEN)


@dataclass(frozen=True, kw_only=True)
class JudgedPlay(Judgement):
    """`index` is the card's place in `game.moves`."""

    index: int
    period: int
    seat: int


@dataclass(frozen=True)
class Goal:
    """`index` is the scoring card's place in `game.moves`."""

    index: int
    side: Side


@dataclass(frozen=True)
class Review:
    score: tuple[int, int]
    plays: tuple[JudgedPlay, ...]
    # Side 0's chance, with all hands known, after none of the moves, after one, and so on.
    curve: tuple[float, ...]
    goals: tuple[Goal, ...]
    luck: BySide[float]
    seats: int
    # Whom it is told for: the seats whose plays are picked out, and the side whose story it is.
    pupils: tuple[int, ...]
    side: Side
    # Whether that side is the reader's own, and so is called "you".
    personal: bool
    verdict: str = ""

    @property
    def own_curve(self) -> tuple[float, ...]:
        """The curve of the side whose story it is."""
        return tuple(1 - chance for chance in self.curve) if self.side else self.curve

    @property
    def has_judged(self) -> bool:
        return any(play.judged for play in self.plays)

    @property
    def seat_errors(self) -> tuple[float, ...]:
        """Each seat's own losses, summed."""
        return tuple(
            round(fsum(play.loss for play in self.plays if play.seat == seat), 2)
            for seat in range(self.seats)
        )

    @property
    def error(self) -> BySide[float]:
        return BySide.each(lambda side: round(fsum(side.members(self.seat_errors)), 2))

    @property
    def play(self) -> BySide[float]:
        """The other side's error, less a side's own."""
        return _opposed(self.error.away - self.error.home)

    @property
    def result(self) -> BySide[float]:
        """100 for a win and 50 for a tie; in an unfinished game, the chance as it stands."""
        return BySide(100 * self.curve[-1], 100 * (1 - self.curve[-1]))

    @property
    def guesses(self) -> BySide[float]:
        """How choices made without seeing the other hands fell, beyond what they were worth.

        The curve moves only at a deal or at a play. Luck has the deals, and error has what each
        play was known to cost, so this is what remains.
        """
        return _opposed(self.result.home - 50 - self.luck.home - self.play.home)

    def stake(self, seat: int) -> float:
        """What that seat would have lost by picking each of its cards at random."""
        return fsum(p.appraisal.stake for p in self.plays if p.appraisal and p.seat == seat)

    def accuracy(self, seat: int) -> int | None:
        """None where too little was at stake to tell."""
        return accuracy(self.seat_errors[seat], self.stake(seat))

    def costliest(self, seats: Container[int]) -> list[JudgedPlay]:
        """The three plays by these seats that lost most, worst first."""
        plays = [play for play in self.plays if play.loss and play.seat in seats]
        return sorted(plays, key=lambda play: -play.loss)[:3]


def _opposed(home: float) -> BySide[float]:
    return BySide(round(home, 2) + 0.0, 0.0 - round(home, 2))

"""A person's habits: every loss over their recent games, totalled by kind."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from math import fsum, sqrt
from statistics import fmean, mode, variance
from typing import NamedTuple

from hockey import coach
from hockey.coach.accuracy import Standard, standard
from hockey.coach.findings import Review
from hockey.coach.phrases import Tense, in_words
from hockey.coach.reasons import ErrorKind, contrast
from hockey.engine.cards import Card, rank_name
from hockey.engine.rules import PERIODS
from hockey.game import Game
from hockey.text import counted

# A trend sets the later half of the games against the earlier. It needs this many in each, and a
# change of this many standard errors.
FEWEST_FOR_TREND, CLEAR_CHANGE = 4, 1.65
# How many habits get advice.
TOP = 3
# Fewer games swing too much for anyone to be likened to a computer.
FEWEST_FOR_LIKENESS = 5


class Trend(StrEnum):
    SHRINKING = "shrinking"
    GROWING = "growing"
    STEADY = "no clear change"
    TOO_SOON = "too soon to tell"


class Remedy(NamedTuple):
    habit: str
    instead: str


REMEDIES = {
    ErrorKind.WILD: Remedy(
        "Wild cards", "Keep a wild card to stop a shot, or for the last card of a hand."
    ),
    ErrorKind.MATCH: Remedy(
        "Matches", "Look for a match first, and take it unless it hands over a better one."
    ),
    ErrorKind.COUNT: Remedy(
        "Counting", "Before a plain card, ask which of your ranks has the fewest still out."
    ),
    ErrorKind.SAFE_CARD: Remedy(
        "Safe cards", "Shed risky ranks while no goal is threatened; keep safe ones for a shot."
    ),
    ErrorKind.LURE: Remedy(
        "Pairs", "Play from a pair: if it is matched, you have the other to match back."
    ),
    ErrorKind.LAST_CARD: Remedy(
        "The last card", "With two cards left, plan both: the last one meets a fresh hand."
    ),
    ErrorKind.LAST_HAND: Remedy(
        "The last hand", "Every unseen card is in the other hand. Name them, then plan it all."
    ),
    ErrorKind.READING: Remedy(
        "Reading the table", "Note which ranks the next player has led, passed up or shown."
    ),
    ErrorKind.OTHER: Remedy(
        "Close calls", "No rule of thumb covers these. Step through a review and compare."
    ),
}


class Slip(NamedTuple):
    """A play that lost something. `move` is its place in `game.moves`, and `best` is a rank."""

    move: int
    kind: ErrorKind
    loss: float
    best: str


class Performance(NamedTuple):
    """How one seat played one game. `game` fetches it, since only an example needs the cards."""

    title: str
    rules: str
    stake: float
    slips: Sequence[Slip]
    game: Callable[[], Game]
    # In SCORES, if that is where it is.
    number: int | None = None
    short: bool = False

    def cost(self, kind: ErrorKind) -> float:
        return fsum(slip.loss for slip in self.slips if slip.kind == kind)


class HabitExample(NamedTuple):
    performance: Performance
    slip: Slip

    def __str__(self) -> str:
        game = self.performance.game()
        card, then = game.moves[self.slip.move], game.rewound(self.slip.move)
        assert isinstance(card, Card)
        view = then.view(then.turn)
        best = next(held for held in view.legal if held.rank == self.slip.best)
        better = f"the {rank_name(best.rank)} was {self.slip.loss:.1f} points better"
        why = contrast(view, best, [card])
        reason = f" {in_words(why, Tense.THEN)}" if why else ""
        return f"{self.performance.title}: {better} than the {rank_name(card.rank)}.{reason}"


class Habit(NamedTuple):
    kind: ErrorKind
    # In points a game.
    cost: float
    times: int
    trend: Trend
    example: HabitExample

    @property
    def remedy(self) -> Remedy:
        return REMEDIES[self.kind]

    @property
    def heading(self) -> str:
        times = "once" if self.times == 1 else f"{self.times:,} times"
        return f"{self.remedy.habit}: {self.cost:.1f} points a game, {times}"


class Habits(NamedTuple):
    player: str
    games: int
    # Costliest first.
    habits: Sequence[Habit]
    standard: Standard | None
    # Whether they were all short games.
    short: bool

    @property
    def error(self) -> float:
        return fsum(habit.cost for habit in self.habits)

    @property
    def summary(self) -> str:
        if not self.games:
            return "There is no game to go by yet."
        games = counted(self.games, "short game" if self.short else "game")
        if not self.habits:
            return f"In {games} the coach finds nothing to fault."
        lost = f"In {games}, errors cost {self.error:.1f} points of win chance a game."
        if not self.standard:
            return lost
        own, like = self.standard
        if self.games < FEWEST_FOR_LIKENESS:
            return f"{lost} Accuracy was {own}%."
        return f"{lost} Accuracy was {own}%, which is like {like.capitalize()}'s."


def slips_in(review: Review, seat: int) -> list[Slip]:
    return [
        Slip(play.index, play.kind, play.loss, play.best.rank)
        for play in review.plays
        if play.seat == seat and play.kind and play.best
    ]


def performance_of(title: str, game: Game, seat: int) -> Performance:
    found = coach.review(game)
    stake, slips, short = found.stake(seat), slips_in(found, seat), game.periods < PERIODS
    return Performance(title, game.rules.name, stake, slips, lambda: game, short=short)


def habits_of(player: str, performances: Sequence[Performance]) -> Habits:
    """The games are oldest first. The standard is that under the rules played most."""
    kinds = dict.fromkeys(slip.kind for performance in performances for slip in performance.slips)
    habits = sorted((_habit(kind, performances) for kind in kinds), key=lambda habit: -habit.cost)
    rules = mode([performance.rules for performance in reversed(performances)] or [""])
    alike = [performance for performance in performances if performance.rules == rules]
    error = fsum(slip.loss for performance in alike for slip in performance.slips)
    stake = fsum(performance.stake for performance in alike)
    short = {performance.short for performance in performances} == {True}
    return Habits(player, len(performances), habits, standard(rules, error, stake), short)


def _habit(kind: ErrorKind, performances: Sequence[Performance]) -> Habit:
    costs = [performance.cost(kind) for performance in performances]
    slips = [(slip, each) for each in performances for slip in each.slips if slip.kind == kind]
    worst, performance = max(slips, key=lambda pair: pair[0].loss)
    return Habit(kind, fmean(costs), len(slips), _trend(costs), HabitExample(performance, worst))


def _trend(costs: Sequence[float]) -> Trend:
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    if len(earlier) < FEWEST_FOR_TREND:
        return Trend.TOO_SOON
    change = fmean(later) - fmean(earlier)
    noise = sqrt(variance(earlier) / len(earlier) + variance(later) / len(later))
    if abs(change) <= CLEAR_CHANGE * noise:
        return Trend.STEADY
    return Trend.GROWING if change > 0 else Trend.SHRINKING

"""A game's goals, found in its events, and the one that won it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hockey.engine.cards import PACK, Card
from hockey.engine.events import Event, EventKind
from hockey.engine.sides import Side


class Goal(NamedTuple):
    seat: int
    card: Card
    period: int
    # With this goal counted.
    score: tuple[int, int]
    # In the period, after this one.
    cards_left: int
    # The card with which the scorer took the pass from the other side, if that is how it came.
    steal: Card | None = None

    @property
    def side(self) -> Side:
        return Side.of(self.seat)


def goals(events: Iterable[Event]) -> list[Goal]:
    found, score = list[Goal](), [0, 0]
    period, left, card, steal = 1, len(PACK), None, None
    for event in events:
        match event.kind:
            case EventKind.PLAY:
                card, left = event.card, left - 1
            case EventKind.STEAL:
                steal = card
            case EventKind.LOST:
                steal = None
            case EventKind.PERIOD:
                period, left, steal = period + 1, len(PACK), None
            case EventKind.GOAL if card and event.seat is not None:
                score[Side.of(event.seat)] += event.goals
                found.append(Goal(event.seat, card, period, (score[0], score[1]), left, steal))
                steal = None
    return found


def winning_goal(scored: Sequence[Goal]) -> Goal | None:
    """As hockey counts it: the one that took the winner past the loser's total. A tie has none."""
    home, away = scored[-1].score if scored else (0, 0)
    return next((goal for goal in scored if goal.score[away > home] > min(home, away)), None)

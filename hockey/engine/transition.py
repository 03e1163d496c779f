"""What a card changes as it lands. A game and a view of it both move by this one step."""

from typing import NamedTuple

from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.referee import Ruling
from hockey.engine.rules import Rules
from hockey.engine.sides import Side


class PublicState(NamedTuple):
    """The part of a period that every seat sees. A `View` has the same fields, and more."""

    turn: int
    score: tuple[int, int]
    played: tuple[Card, ...] = ()
    played_by: tuple[int, ...] = ()
    top: Card | None = None
    pass_holder: int | None = None


def advance(rules: Rules, state: PublicState, card: Card) -> tuple[EventKind | None, PublicState]:
    """What `card` does for the seat to play, if anything, and how things stand after it."""
    seat, score, played, played_by, top, holder = state
    kind, holder = rules.outcome(card.rank, top.rank if top else None, seat, holder)
    if kind and kind is EventKind.GOAL:
        home, away = score
        score = (home, away + 1) if Side.of(seat) else (home + 1, away)
    turn, top = (seat + 1) % rules.seats, rules.top_after(card, kind)
    # Every simulation's inner loop: `+` beats unpacking, and `__new__` beats calling the class.
    after = turn, score, played + (card,), played_by + (seat,), top, holder  # noqa: RUF005
    return kind, tuple.__new__(PublicState, after)


def with_goals(score: tuple[int, int], side: int, goals: int) -> tuple[int, int]:
    return (score[0], score[1] + goals) if side else (score[0] + goals, score[1])


def advance_by(ruling: Ruling, state: PublicState, card: Card) -> PublicState:
    """The same step under gear, where a referee has said what the card does."""
    seat, score, played, played_by, _, _ = state
    score = with_goals(score, seat, ruling.goals)
    return PublicState(1 - seat, score, (*played, card), (*played_by, seat), card, ruling.holder)

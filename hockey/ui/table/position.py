"""A game as the table shows it.

A Game deals the next hand the moment that it is due. The table must linger on the last card, so
it draws from a snapshot, which can be moved on by one play alone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from hockey.engine.boxscore import BoxScore, box_score
from hockey.engine.cards import ACES_HIGH, Card
from hockey.engine.events import Event
from hockey.engine.rules import Rules
from hockey.engine.view import View, after_play, hand_number
from hockey.game import Game

OUTCOMES = ("pass", "steal", "lost", "goal", "save")


class Played(NamedTuple):
    seat: int
    card: Card
    outcome: str | None


@dataclass(frozen=True)
class Position:
    views: tuple[View, ...]
    # Each seat's hand as it was dealt: a card keeps its place until the next deal.
    slots: tuple[tuple[Card, ...], ...]
    # This hand's cards, after the one carried over, if any.
    trail: tuple[Played, ...]
    events: tuple[Event, ...]

    @staticmethod
    def of(game: Game) -> Position:
        views = tuple(game.view(seat) for seat in range(game.rules.seats))
        played, start = views[0].played, views[0].hand_start
        plays = _plays(game.events)
        this_hand = plays[len(plays) - len(played) + start :]
        slots = (
            _arranged([*hand, *(p.card for p in this_hand if p.seat == seat)], game.rules)
            for seat, hand in enumerate(game.hands)
        )
        trail = plays[len(plays) - len(this_hand) - (start > 0) :]
        return Position(views, tuple(slots), tuple(trail), tuple(game.events))

    def after(self, events: Sequence[Event]) -> Position:
        """With the play that these events tell of, but without the deal that may follow it."""
        play = _plays(events)[0]
        views = (after_play(view, play.card) for view in self.views)
        happened = (*self.events, *events[: 2 if play.outcome else 1])
        return replace(self, views=tuple(views), trail=(*self.trail, play), events=happened)

    def awaiting(self, after: Position) -> Position:
        """The card of `after` has left the hand, but the pass and the score are as they were."""
        was = self.public
        views = (v._replace(pass_holder=was.pass_holder, score=was.score) for v in after.views)
        trail = (*self.trail, after.trail[-1]._replace(outcome=None))
        return replace(self, views=tuple(views), trail=trail)

    def cleared(self) -> Position:
        """With the ice swept, as between periods."""
        views = (view._replace(pass_holder=None, hand=()) for view in self.views)
        return replace(self, views=tuple(views), trail=())

    @property
    def public(self) -> View:
        """For what every seat knows."""
        return self.views[0]

    @property
    def rules(self) -> Rules:
        return self.public.rules

    @cached_property
    def box(self) -> BoxScore:
        return box_score(self.rules, self.events)

    @property
    def hand_number(self) -> int:
        return hand_number(self.public)

    @property
    def plays_left(self) -> int:
        """In this hand."""
        return sum(len(view.hand) for view in self.views)

    @property
    def attacker(self) -> int | None:
        """The side that holds the pass."""
        holder = self.public.pass_holder
        return None if holder is None else holder % 2

    def held(self, seat: int) -> list[tuple[int, Card]]:
        """The cards still in a hand, each with its slot."""
        hand = self.views[seat].hand
        return [(slot, card) for slot, card in enumerate(self.slots[seat]) if card in hand]


def _plays(events: Sequence[Event]) -> list[Played]:
    return [
        Played(event.seat or 0, event.card, then.kind if then and then.kind in OUTCOMES else None)
        for event, then in zip_longest(events, events[1:])
        if event.kind == "play" and event.card
    ]


def _arranged(cards: list[Card], rules: Rules) -> tuple[Card, ...]:
    """Pairs together, and the cards with a power at the right."""
    return tuple(sorted(cards, key=lambda c: (rules.power(c.rank), ACES_HIGH.index(c.rank), c)))

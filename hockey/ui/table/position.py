"""A game as the table shows it: one seat's View, and the events that every seat saw.

A Game deals the next hand the moment that it is due. The table must linger on the last card, so
it draws from a snapshot, which can be moved on by one play alone.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from hockey.engine.boxscore import BoxScore, box_score
from hockey.engine.cards import Card, low_to_high
from hockey.engine.events import Event, EventKind
from hockey.engine.gear import Act, Does
from hockey.engine.outlook import could_concede, usually_wild
from hockey.engine.rules import Rules
from hockey.engine.sides import Side
from hockey.engine.view import View, after_play, hand_number, ruling

WINS_PASS = (EventKind.PASS, EventKind.STEAL)
MISSES = (EventKind.LOST, EventKind.SAVE)
SHOTS = (EventKind.GOAL, *MISSES)


class Played(NamedTuple):
    seat: int
    card: Card
    outcome: EventKind | None
    acts: tuple[Act, ...] = ()
    goals: int = 1

    def was_wild(self, rules: Rules) -> bool:
        did = {act.effect.does for act in self.acts}
        wild = Does.WILD in did or usually_wild(rules, self.seat, self.card)
        return wild and Does.NOT_WILD not in did


@dataclass(frozen=True)
class Position:
    view: View
    events: tuple[Event, ...]
    # The view's hand as it was dealt: a card keeps its place until the next deal.
    slots: tuple[Card, ...]
    # This hand's cards, after the one carried over, if any.
    trail: tuple[Played, ...]
    # Every seat's hand, when a game is only watched or reviewed. Otherwise empty.
    open_hands: tuple[tuple[Card, ...], ...] = ()

    @staticmethod
    def of(view: View, events: Sequence[Event], hands: Sequence[Sequence[Card]] = ()) -> Position:
        plays = _plays(events)
        first = len(plays) - len(view.played) + view.hand_start
        gone = [play.card for play in plays[first:] if play.seat == view.seat]
        slots = _arranged([*view.hand, *gone], view.rules)
        trail = tuple(plays[first - (view.hand_start > 0) :])
        return Position(view, tuple(events), slots, trail, tuple(map(tuple, hands)))

    def after(self, card: Card) -> Position:
        """With this card played, but without the deal that may follow it."""
        seat = self.view.turn
        ruled = ruling(self.view._replace(seat=seat), card)
        play = Played(seat, card, ruled.kind, ruled.acts, ruled.goals or 1)
        events = [Event(EventKind.PLAY, seat, card, play.acts)]
        if play.outcome:
            events.append(Event(play.outcome, seat, card, goals=play.goals))
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.open_hands)
        view = after_play(self.view, card)
        return Position(view, (*self.events, *events), self.slots, (*self.trail, play), hands)

    def awaiting(self, after: Position) -> Position:
        """The card of `after` has left the hand, but the pass and the score are as they were."""
        view = after.view._replace(pass_holder=self.view.pass_holder, score=self.view.score)
        trail = (*self.trail, after.trail[-1]._replace(outcome=None, acts=()))
        return replace(after, view=view, trail=trail, events=self.events)

    def cleared(self) -> Position:
        """With the ice swept, as between periods."""
        view = self.view._replace(pass_holder=None, hand=(), hand_sizes=(0,) * self.rules.seats)
        return replace(self, view=view, trail=(), open_hands=((),) * len(self.open_hands))

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def over(self) -> bool:
        return bool(self.events) and self.events[-1].kind == EventKind.OVER

    @cached_property
    def box(self) -> BoxScore:
        return box_score(self.events, self.rules.periods)

    @property
    def hand_number(self) -> int:
        return hand_number(self.view)

    @property
    def plays_left(self) -> int:
        """In this hand."""
        return sum(self.view.hand_sizes)

    @property
    def attacker(self) -> Side | None:
        """The side that holds the pass."""
        holder = self.view.pass_holder
        return None if holder is None else Side.of(holder)

    @property
    def pass_is_dead(self) -> bool:
        """Whether its holder won it with their last card of the period, and so cannot shoot."""
        holder = self.view.pass_holder
        if holder is None or self.view.stock or self.view.hand_sizes[holder]:
            return False
        # A card that is still in the air has no outcome, and may yet be a shot.
        return [play.outcome for play in self.trail if play.seat == holder][-1] is not None

    @cached_property
    def threatened(self) -> bool:
        """Whether the pass is held against this view's seat, and could be scored with."""
        if self.attacker != Side.of(self.view.seat).other or self.pass_is_dead:
            return False
        return not self.rules.gear or could_concede(self.view)

    @property
    def acting(self) -> list[Act]:
        """What gear has done with each seat's latest card, and at a deal that is as recent."""
        fresh = self.trail and len(self.view.played) - self.view.hand_start < self.rules.seats
        dealt = self.view.dealt if fresh or not self.view.played else ()
        return [*dealt, *(act for play in self.trail[-self.rules.seats :] for act in play.acts)]

    @property
    def held(self) -> list[tuple[int, Card]]:
        """The cards still in the view's hand, each with its slot."""
        return [(slot, card) for slot, card in enumerate(self.slots) if card in self.view.hand]

    def seen(self, seat: int) -> tuple[Card, ...]:
        """Those cards of another seat that are open, or that a check has shown."""
        shown = [card for owner, card in self.view.shown if owner == seat]
        return _arranged(self.open_hands[seat] if self.open_hands else shown, self.rules)


def _plays(events: Sequence[Event]) -> list[Played]:
    outcomes = (*WINS_PASS, *SHOTS)
    return [
        Played(event.seat or 0, event.card, then.kind, event.acts, then.goals)
        if then and then.kind in outcomes
        else Played(event.seat or 0, event.card, None, event.acts)
        for event, then in zip_longest(events, events[1:])
        if event.kind == EventKind.PLAY and event.card
    ]


def _arranged(cards: Iterable[Card], rules: Rules) -> tuple[Card, ...]:
    """Pairs together, and the cards with a power at the right."""
    return tuple(sorted(low_to_high(cards), key=lambda card: rules.power(card.rank) or ""))

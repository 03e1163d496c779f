"""Many tables at once, as arrays: the form in which the nets read, train on and play out games.

Suits are dropped, and a rank is its index in RANKS. Seats are counted clockwise from the seat to
play, so every array turns by one seat with each card.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hockey.engine.cards import PACK, RANKS, SUITS
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS, Rules
from hockey.players.endgame import MINE, NOBODYS, THEIRS, ending, margin

Array = NDArray[Any]

NONE = -1
EVERY_RANK = np.arange(len(RANKS), dtype=np.int8)
# How many of the latest plays are kept in order.
RECALL = 7
# The pass holder as a seat number.
HOLDER_SEAT = {MINE: 0, THEIRS: 1, NOBODYS: None}
HOLDER = {seat: holder for holder, seat in HOLDER_SEAT.items()}


@dataclass
class Tables:
    rules: Rules
    # By table, seat and rank. All but `hands` start afresh with each hand.
    hands: Array
    shown: Array  # Cards that checking has shown to the seat on their holder's right.
    played: Array
    declined: Array  # 1: let a match go by. 2: did so with a goal at stake.
    # By table and rank.
    unplayed: Array
    # By table and age, the latest first: each play's rank, and the pass as its player found it.
    recent: Array
    recent_holders: Array
    # By table.
    top: Array
    holder: Array
    lead: Array
    period: Array
    dealt: Array  # Cards to a seat in this hand; 0 between hands.
    plays: Array  # Cards played in this hand.

    @staticmethod
    def before_period(rules: Rules, period: int, lead: Array) -> Tables:
        def filled(value: int, *shape: int) -> Array:
            return np.full((len(lead), *shape), value, np.int8)

        by_seat = (rules.seats, len(RANKS))
        return Tables(
            rules,
            hands=filled(0, *by_seat),
            shown=filled(0, *by_seat),
            played=filled(0, *by_seat),
            declined=filled(0, *by_seat),
            unplayed=filled(len(SUITS), len(RANKS)),
            recent=filled(NONE, RECALL),
            recent_holders=filled(NOBODYS, RECALL),
            top=filled(NONE),
            holder=filled(NOBODYS),
            lead=lead.astype(np.int8),
            period=filled(period),
            dealt=filled(0),
            plays=filled(0),
        )

    @staticmethod
    def joined(parts: Sequence[Tables]) -> Tables:
        columns = zip(*(part._arrays() for part in parts), strict=True)
        return Tables(parts[0].rules, *map(np.concatenate, columns))

    def __len__(self) -> int:
        return len(self.top)

    def __getitem__(self, rows: Array) -> Tables:
        """A copy of the tables that an array of indices, or a mask, picks."""
        return Tables(self.rules, *(array[rows] for array in self._arrays()))

    def repeated(self, times: int) -> Tables:
        return Tables(self.rules, *(array.repeat(times, axis=0) for array in self._arrays()))

    def cards_held(self, seat: int) -> Array:
        held: Array = self.dealt - (self.plays + seat) // self.rules.seats
        return held

    def must_open(self) -> Array:
        """Where the rules' opening card has to be led."""
        level_start = (self.lead == 0) & (self.unplayed.sum(1) == len(PACK))
        forced: Array = level_start & (self.rules.opening is not None)
        return forced

    def margins(self) -> Array:
        """Where the last hand has been dealt: the goals that perfect play gains."""
        columns = (self.period > PERIODS, self.holder, self.top, *self.hands.swapaxes(0, 1))
        rows = zip(*(column.tolist() for column in columns), strict=True)
        return np.array([margin(ending(self.rules, *row)) for row in rows], np.int8)

    def gather(self) -> None:
        """Ends a hand. Only the pile and the pass carry over."""
        for array in (self.hands, self.shown, self.played, self.declined, self.recent_holders):
            array.fill(0)
        self.recent.fill(NONE)
        self.dealt.fill(0)
        self.plays.fill(0)

    def deal(self, ranks: Array) -> None:
        """Deals each table its row of ranks, one at a time, starting with the seat to play."""
        seats = self.rules.seats
        for seat in range(seats):
            self.hands[:, seat] = (ranks[:, seat::seats, None] == EVERY_RANK).sum(1)
        self.dealt.fill(ranks.shape[1] // seats)

    def play(self, ranks: Array) -> Array:
        """Plays a card at every table and passes the turn. Returns where it was a goal."""
        rows = np.arange(len(self))
        goals, holders = _outcomes(self.rules)
        goal = goals[ranks, self.top, self.holder]
        holder = holders[ranks, self.top, self.holder]
        self._note_declined(ranks, holder)
        self.hands[rows, 0, ranks] -= 1
        self.played[rows, 0, ranks] += 1
        self.unplayed[rows, ranks] -= 1
        self.recent = _pushed(self.recent, ranks)
        self.recent_holders = _pushed(self.recent_holders, self.holder)
        self.top = np.where(goal & (not self.rules.passes), NONE, ranks).astype(np.int8)
        self.holder, self.lead = -holder, -(self.lead + goal)
        self.plays += 1
        turned = [*range(1, self.rules.seats), 0]
        self.hands, self.shown, self.played, self.declined = (
            array.take(turned, 1) for array in (self.hands, self.shown, self.played, self.declined)
        )
        return np.asarray(goal)

    def _note_declined(self, ranks: Array, holder_after: Array) -> None:
        rows = np.flatnonzero((self.top != NONE) & (ranks != self.top))
        top, holder = self.top[rows], self.holder[rows]
        missed_goal = _outcomes(self.rules)[0][top, top, holder]
        at_stake = missed_goal | (holder_after[rows] == THEIRS)
        self.declined[rows, 0, top] = np.maximum(self.declined[rows, 0, top], 1 + at_stake)
        # A seat that leaves the pass with its opponent has declined to play a wild card, too.
        for wild in self.rules.wild:
            self.declined[holder_after == THEIRS, 0, RANKS.index(wild)] = 1

    def _arrays(self) -> list[Array]:
        return list(vars(self).values())[1:]


def _pushed(latest_first: Array, latest: Array) -> Array:
    return np.concatenate([latest[:, None].astype(np.int8), latest_first[:, :-1]], axis=1)


@cache
def _outcomes(rules: Rules) -> tuple[Array, Array]:
    """The engine's ruling on every rank, top card and pass: is it a goal, and whose is the pass?"""
    shape = (len(RANKS), len(RANKS) + 1, len(HOLDER))
    goals, holders = np.zeros(shape, bool), np.zeros(shape, np.int8)
    for rank, top, holder in product(range(len(RANKS)), range(NONE, len(RANKS)), HOLDER_SEAT):
        on_top = None if top == NONE else RANKS[top]
        kind, seat = rules.outcome(RANKS[rank], on_top, 0, HOLDER_SEAT[holder])
        goals[rank, top, holder], holders[rank, top, holder] = kind == EventKind.GOAL, HOLDER[seat]
    return goals, holders

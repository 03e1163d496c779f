"""What cards do under gear. It needs only what every seat knows.

A set of cards is an int with a bit for each, so that a whole pack is judged as quickly as one card.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hockey.engine.cards import ACES_HIGH, PACK, RANKS, Card, low_to_high
from hockey.engine.events import EventKind
from hockey.engine.gear import Act, Does, Effect, Gear, When

Cards = int
EVERY_CARD = (1 << len(PACK)) - 1
# In place of a top card's index.
EMPTY_PILE = len(PACK)


def set_of(cards: Iterable[Card]) -> Cards:
    return sum([1 << card.index for card in cards])


_OF_RANK = {rank: set_of(card for card in PACK if card.rank == rank) for rank in RANKS}
_SAME_RANK = (*(_OF_RANK[card.rank] for card in PACK), 0)
_PIPS = {rank: pips for pips, rank in enumerate(RANKS, start=1)}


def _step(card: Card, top: Card) -> int:
    return ACES_HIGH.index(card.rank) - ACES_HIGH.index(top.rank)


_RELATIONS: dict[When, Callable[[Card, Card], bool]] = {
    When.ONE_UP: lambda card, top: _step(card, top) == 1,
    When.ONE_DOWN: lambda card, top: _step(card, top) == -1,
    When.ONE_AWAY: lambda card, top: abs(_step(card, top)) == 1,
    When.SAME_SUIT: lambda card, top: card.suit == top.suit,
    When.SAME_COLOUR: lambda card, top: (card.suit in "DH") == (top.suit in "DH"),
    When.MAKES_TEN: lambda card, top: _PIPS[card.rank] + _PIPS[top.rank] == 10,
}
# The other conditions, but for REPEAT and FOURTH, hold for every card or for none.
_FACTS = {
    when: 1 << place
    for place, when in enumerate(When)
    if when not in (*_RELATIONS, When.REPEAT, When.FOURTH)
}
_OWN_PASS, _THEIR_PASS, _NO_PASS = (
    _FACTS[when] for when in (When.OWN_PASS, When.THEIR_PASS, When.NO_PASS)
)
_AHEAD, _LEVEL, _BEHIND = (_FACTS[when] for when in (When.AHEAD, When.LEVEL, When.BEHIND))
_AT_THE_DEAL = (Does.FREE_PASS, Does.SEE)
_BONUS = Does.BONUS
_FORBIDDING = (Does.NO_MATCH, Does.NOT_WILD, Does.STOP)


class Moment(NamedTuple):
    """All that effects ask about a turn, apart from the pass and the top card."""

    seat: int
    facts: int
    repeats: Cards
    fourths: Cards


class Reach(NamedTuple):
    """The cards that do each thing. A match that is no goal wins the pass, unless it is saved."""

    wild: Cards
    match: Cards
    goal: Cards
    saved: Cards
    rebound: Cards
    # One for each goal that is added.
    bonuses: tuple[Cards, ...]


class Ruling(NamedTuple):
    """What one card does, who then holds the pass, and the gear that made it so."""

    kind: EventKind | None
    holder: int | None
    goals: int = 0
    acts: tuple[Act, ...] = ()


class _Clause(NamedTuple):
    """An effect, made ready for one seat."""

    act: Act
    does: Does
    needs: int
    cards_by_top: Sequence[Cards]
    tops_by_card: Sequence[Cards]
    repeat: bool
    fourth: bool


class Referee:
    def __init__(self, gear: Sequence[Sequence[Gear]], wild: str, scorer_keeps_pass: bool) -> None:
        """`gear` is by seat. The rest is what holds without it."""
        self._wild = sum(_OF_RANK[rank] for rank in wild)
        self._rebound = EVERY_CARD if scorer_keeps_pass else 0
        self._in_play: list[list[_Clause]] = [[], []]
        self._at_deal: list[_Clause] = []
        # An effect that acts once has a fact of its own, which holds until it has.
        self._unspent: list[tuple[int, Gear, int, Effect]] = []
        for owner, pieces in enumerate(gear):
            for piece in pieces:
                for effect in piece.effects:
                    self._add(piece, owner, effect)
        clauses = [*self._in_play[0], *self._in_play[1], *self._at_deal]
        self._asked = 0
        for clause in clauses:
            self._asked |= clause.needs
        self._repeats = any(clause.repeat for clause in clauses)
        self._fourths = any(clause.fourth for clause in clauses)
        self._last_resorts = sum(f for f, *_, effect in self._unspent if effect.does is Does.STOP)
        self._known: dict[tuple[Moment, int | None, int], Reach] = {}

    def _add(self, piece: Gear, owner: int, effect: Effect) -> None:
        needs = sum(_FACTS.get(when, 0) for when in {*effect.when})
        if effect.once:
            fact = 1 << len(When) + len(self._unspent)
            self._unspent.append((fact, piece, owner, effect))
            needs |= fact
        asks = When.REPEAT in effect.when, When.FOURTH in effect.when
        for seat in (0, 1):
            if effect.bears_on(seat, owner):
                act = Act(piece, owner, effect, seat)
                clauses = self._at_deal if effect.does in _AT_THE_DEAL else self._in_play[seat]
                clauses.append(_Clause(act, effect.does, needs, *_tables(effect), *asks))

    def moment(
        self,
        seat: int,
        score: tuple[int, int],
        hands: tuple[int, ...],
        played: tuple[Card, ...],
        acts: tuple[Act, ...],
        later: int = 0,
    ) -> Moment:
        """The turn of `seat`, after `played` and so many `later` cards that are not yet known."""
        lead, count = score[seat] - score[1 - seat], len(played) + later
        facts = _clock(hands)[count] | (_AHEAD if lead > 0 else _BEHIND if lead else _LEVEL)
        for fact, piece, owner, effect in self._unspent:
            if not any(a.effect is effect and a.gear is piece and a.owner == owner for a in acts):
                facts |= fact
        repeats = fourths = 0
        if self._repeats and 0 <= count - 2 < len(played):
            repeats = _SAME_RANK[played[count - 2].index]
        if self._fourths:
            fourths = _fourths(set_of(played))
        return tuple.__new__(Moment, (seat, facts & self._asked, repeats, fourths))

    def on_last_card(self, moment: Moment) -> Moment:
        """The same turn, were it the seat's last of the hand."""
        facts = moment.facts & ~_FACTS[When.FIRST_CARD] | _FACTS[When.LAST_CARD]
        return Moment(moment.seat, facts & self._asked, 0, moment.fourths)

    def without_last_resorts(self, moment: Moment) -> Moment:
        """The same turn, had every save that can be made only once been made."""
        if not self._last_resorts:
            return moment
        return moment._replace(facts=moment.facts & ~self._last_resorts)

    def cards_on(self, moment: Moment, holder: int | None, top: int) -> Reach:
        """What each card of the pack would do on the card with the index `top`."""
        if not (reach := self._known.get(key := (moment, holder, top))):
            found = self._found(moment, holder, top)
            reach = self._reach(found, _SAME_RANK[top], self._wild, holder == moment.seat)
            self._known[key] = reach
        return reach

    def tops_under(self, moment: Moment, holder: int | None, card: int) -> Reach:
        """The other way round: on which top cards the card with this index would do each thing."""
        if not (reach := self._known.get(key := (moment, holder, ~card))):
            seat, facts, repeats, fourths = moment
            facts |= _pass_fact(seat, holder)
            found = [
                (clause, clause.tops_by_card[card])
                for clause in self._in_play[seat]
                if facts & clause.needs == clause.needs
                and (not clause.repeat or repeats >> card & 1)
                and (not clause.fourth or fourths >> card & 1)
            ]
            wild = EVERY_CARD * (self._wild >> card & 1)
            reach = self._known[key] = self._reach(found, _SAME_RANK[card], wild, holder == seat)
        return reach

    def ruling(self, moment: Moment, holder: int | None, top: int, card: Card) -> Ruling:
        seat, index = moment.seat, card.index
        needed = [pair for pair in self._found(moment, holder, top) if pair[1] >> index & 1]

        def ruled(found: list[tuple[_Clause, Cards]]) -> Ruling:
            reach = self._reach(found, _SAME_RANK[top], self._wild, holder == seat)
            return ruling_in(reach, seat, holder, index)

        ruling = ruled(needed)
        if not needed:
            return ruling
        # An effect has acted if the card would do otherwise without it.
        for pair in sorted(needed, key=lambda pair: _turn_to_be_asked(pair[0].act.effect)):
            rest = [other for other in needed if other is not pair]
            if ruled(rest) == ruling:
                needed = rest
        return Ruling(*ruling[:3], tuple([clause.act for clause, _ in needed]))

    def at_deal(self, moment: Moment, holder: int | None) -> list[Act]:
        """The effects that may act for the moment's seat as a hand is dealt."""
        facts = moment.facts | _pass_fact(moment.seat, holder)
        return [
            clause.act
            for clause in self._at_deal
            if clause.act.seat == moment.seat and facts & clause.needs == clause.needs
        ]

    def _found(self, moment: Moment, holder: int | None, top: int) -> list[tuple[_Clause, Cards]]:
        seat, facts, repeats, fourths = moment
        facts |= _pass_fact(seat, holder)
        found = []
        for clause in self._in_play[seat]:
            if facts & clause.needs == clause.needs and (cards := clause.cards_by_top[top]):
                cards &= repeats if clause.repeat else EVERY_CARD
                found.append((clause, cards & fourths if clause.fourth else cards))
        return found

    def _reach(
        self, found: list[tuple[_Clause, Cards]], same_rank: Cards, wild: Cards, holds: bool
    ) -> Reach:
        if not found:
            match = same_rank & ~wild
            return tuple.__new__(Reach, (wild, match, match if holds else 0, 0, self._rebound, ()))
        sets = _NO_CARDS.copy()
        bonuses: tuple[Cards, ...] = ()
        for clause, cards in found:
            sets[clause.does] |= cards
            if clause.does is _BONUS:
                bonuses += (cards,) * clause.act.effect.count
        more, no_match, more_wild, not_wild, score, stop, _, rebound, _, _ = sets.values()
        wild &= ~not_wild
        match = (same_rank & ~wild | more) & ~no_match
        shots = match if holds else match & score
        saved, rebound = shots & stop if holds else 0, rebound | self._rebound
        reach = wild | more_wild & ~not_wild, match, shots & ~stop, saved, rebound, bonuses
        return tuple.__new__(Reach, reach)


_NO_CARDS = dict.fromkeys(Does, 0)


def ruling_in(reach: Reach, seat: int, holder: int | None, card: int) -> Ruling:
    """For the card with this index, without its acts."""
    bit = 1 << card
    if reach.goal & bit:
        goals = 1 + sum([cards >> card & 1 for cards in reach.bonuses])
        return Ruling(EventKind.GOAL, seat if reach.rebound & bit else None, goals)
    return _no_goal(bool(reach.saved & bit), bool((reach.wild | reach.match) & bit), seat, holder)


@cache
def _no_goal(saved: bool, takes: bool, seat: int, holder: int | None) -> Ruling:
    if saved:
        return Ruling(EventKind.SAVE, None)
    if takes:
        return Ruling(EventKind.PASS if holder in (None, seat) else EventKind.STEAL, seat)
    return Ruling(EventKind.LOST, None) if holder == seat else Ruling(None, holder)


def seen_by(effect: Effect, hand: Iterable[Card]) -> list[Card]:
    """The cards of a hand, as it was dealt, that a SEE effect shows."""
    fitting = [card for card in hand if card.rank in effect.ranks and card.suit in effect.suits]
    return low_to_high(fitting)[: effect.count]


@lru_cache(maxsize=64)
def _fourths(played: Cards) -> Cards:
    return sum([rank for rank in _OF_RANK.values() if (rank & ~played).bit_count() == 1])


def _turn_to_be_asked(effect: Effect) -> tuple[bool, bool]:
    """First what forbids, while all that it forbids stands. Then what acts once, to spare it."""
    return effect.does not in _FORBIDDING, not effect.once


def _pass_fact(seat: int, holder: int | None) -> int:
    return _NO_PASS if holder is None else _OWN_PASS if holder == seat else _THEIR_PASS


@cache
def _clock(hands: tuple[int, ...]) -> list[int]:
    """The facts of each turn of a period, and of two more for those who look ahead."""
    turns = [
        _FACTS[When.FIRST_CARD] * (card == 0)
        | _FACTS[When.LAST_CARD] * (card == size - 1)
        | _FACTS[When.LAST_HAND] * (number == len(hands))
        for number, size in enumerate(hands, start=1)
        for card in range(size)
        for _seat in range(2)
    ]
    return [*turns, 0, 0]


@lru_cache(maxsize=512)
def _tables(effect: Effect) -> tuple[list[Cards], list[Cards]]:
    """The cards that it bears on, by top card; and the top cards, by card."""
    cards = [card for card in PACK if card.rank in effect.ranks and card.suit in effect.suits]
    tops = [top for top in PACK if top.rank in effect.on_ranks and top.suit in effect.on_suits]
    relations = [_RELATIONS[when] for when in effect.when if when in _RELATIONS]
    cards_by_top, tops_by_card = [0] * (len(PACK) + 1), [0] * len(PACK)
    for top in tops:
        for card in cards:
            if all(relation(card, top) for relation in relations):
                cards_by_top[top.index] |= 1 << card.index
                tops_by_card[card.index] |= 1 << top.index
    if len(tops) == len(PACK) and not relations and effect.does is not Does.MATCH:
        cards_by_top[EMPTY_PILE] = set_of(cards)
    return cards_by_top, tops_by_card

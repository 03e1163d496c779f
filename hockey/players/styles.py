"""Players with one habit that they cannot break, which is both their style and their weakness.

A habit narrows the choice of cards. Among those left, a player chooses as `amiga` does at its
best, or on instinct as `rookie` does. How often it takes care sets its place on the ladder.
"""

from collections.abc import Callable
from random import Random

from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.view import View, outcome, wild_and_matching
from hockey.players import gear_tactics
from hockey.players.amiga import Amiga, Lapse
from hockey.players.counting import declined, ranks_held
from hockey.players.rookie import Rookie
from hockey.players.tactics import risks

# The cards that a habit allows. None at all means that it has no bearing on this turn.
StyleRule = Callable[[View], list[Card]]


class Stylist:
    """`care` is the share of turns on which it thinks."""

    def __init__(
        self, habit: StyleRule, seed: int | None, care: float, counts: bool = True
    ) -> None:
        self._habit, self._care, self._counts, self._random = habit, care, counts, Random(seed)
        self._thought = Amiga(self._random.getrandbits(32))
        self._instinct = Rookie(self._random.getrandbits(32))

    def choose(self, view: View) -> Card:
        if len(view.legal) == 1:
            return view.legal[0]
        if not any(outcome(view, card) == EventKind.GOAL for card in _matches(view)):
            view = view._replace(legal=tuple(self._habit(view)) or view.legal)
        if not self._takes_care():
            return self._instinct.choose(view)
        return self._thought.choose_with(view, None if self._counts else Lapse.LOSES_COUNT)

    def checks(self, view: View) -> bool:
        return (self._thought if self._takes_care() else self._instinct).checks(view)

    def _takes_care(self) -> bool:
        return self._random.random() < self._care


def knits_in_rows(view: View) -> list[Card]:
    """Its plain cards go from the lowest up, whatever has been played."""
    for_later = set(_plain(view)[1:]).difference(_matches(view))
    return [card for card in view.legal if card not in for_later]


def bites_every_bait(view: View) -> list[Card]:
    """It matches whatever it can. Matched back, it tilts, and plays its riskiest plain card."""
    if matches := _matches(view):
        return matches
    ranks = [card.rank for card in view.played[-3:]]
    return _riskiest(view) if ranks == ranks[:1] * 3 else []


def burns_wild_cards(view: View) -> list[Card]:
    """It plays a wild card as soon as it has one; in `partners`, a card that scores on any."""
    wild, _ = wild_and_matching(view)
    return wild or [card for card in view.legal if card.rank in view.rules.scorers]


def fluffs_the_ending(view: View) -> list[Card]:
    """It will not end a hand on a wild card, and gets rid of one in time.

    Nor can it face a blank page: attacked as a fresh hand opens, it plays its riskiest plain card.
    """
    if len(view.played) == view.hand_start and view.pass_holder not in (None, view.seat):
        return _riskiest(view)
    return burns_wild_cards(view) if len(view.hand) == 2 else []


def trusts_every_clue(view: View) -> list[Card]:
    """It leads from a pair. Attacked, it takes a rank that went unmatched to be safe."""
    attacker = (view.seat + 1) % view.rules.seats
    if not view.stock or _matches(view):
        return []
    if view.pass_holder == attacker:
        cleared = declined(view, attacker)
        cards = [card for card in view.legal if card.rank in cleared]
        if cards and view.rules.gear:
            risk = gear_tactics.risks(view)
            return [card for card in cards if not risk[card]]
        return cards
    held = ranks_held(view.hand)
    return [card for card in _plain(view) if held[card.rank] > 1]


def _plain(view: View) -> list[Card]:
    wild, _ = wild_and_matching(view)
    return [card for card in view.legal if card not in wild] if wild else list(view.legal)


def _riskiest(view: View) -> list[Card]:
    if view.rules.gear:
        return sorted(_plain(view), key=gear_tactics.risks(view).__getitem__)[-1:]
    risk = risks(view)
    return sorted(_plain(view), key=lambda card: risk[card.rank])[-1:]


def _matches(view: View) -> list[Card]:
    return wild_and_matching(view)[1]

"""All that one seat may know."""

from collections.abc import Iterable
from typing import NamedTuple

from hockey.engine.cards import PACK, Card
from hockey.engine.events import EventKind
from hockey.engine.flow import still_shown
from hockey.engine.gear import Act, Does
from hockey.engine.referee import EMPTY_PILE, Moment, Ruling, seen_by
from hockey.engine.rules import PERIODS, Rules
from hockey.engine.sides import BySide, Side
from hockey.engine.transition import PublicState, advance, advance_by


class View(NamedTuple):
    """A seat's knowledge of a game. Read it by name: fields may be added."""

    rules: Rules
    seat: int
    turn: int
    dealer: int
    hand: tuple[Card, ...]
    legal: tuple[Card, ...]
    played: tuple[Card, ...]
    played_by: tuple[int, ...]
    hand_start: int
    top: Card | None
    pass_holder: int | None
    score: tuple[int, int]
    period: int
    hand_sizes: tuple[int, ...]
    stock: int
    can_check: bool
    # The (seat, card) pairs that checking or gear has shown to this seat, until they are played.
    shown: tuple[tuple[int, Card], ...]
    # This period's checks, each as (seat, how many cards had been played).
    checks: tuple[tuple[int, int], ...]
    # All that gear has done in this game, in order.
    acts: tuple[Act, ...] = ()
    # Those of them that came with the deal of this hand.
    dealt: tuple[Act, ...] = ()
    # The cards in this hand that its own checks have shown to the seat on its right.
    exposed: tuple[Card, ...] = ()

    @property
    def periods(self) -> int:
        """How many there are before any overtime."""
        return self.rules.periods


def in_full_game(view: View) -> View:
    """The same position in a game of three periods. A short game is a third period at 0-0."""
    if view.periods == PERIODS:
        return view
    period = view.period + PERIODS - view.periods
    return view._replace(rules=view.rules.lasting(PERIODS), period=period)


def unseen(view: View) -> list[Card]:
    """The cards that this seat neither holds nor has seen played in this period."""
    seen = {*view.played, *view.hand}
    return [card for card in PACK if card not in seen]


def lead(view: View) -> int:
    """By how many goals this seat's side is ahead."""
    ours, theirs = BySide(*view.score).seen_from(Side.of(view.seat))
    return ours - theirs


def hand_number(view: View) -> int:
    """Which hand of the period is being played, from 1."""
    sizes = view.rules.hands_in(view.period)
    starts = [view.rules.seats * sum(sizes[:number]) for number in range(len(sizes))]
    return starts.index(view.hand_start) + 1


def outcome(view: View, card: Card) -> EventKind | None:
    """The kind of event that this seat would cause by playing `card` now."""
    if view.rules.gear:
        return ruling(view, card).kind
    top = view.top.rank if view.top else None
    return view.rules.outcome(card.rank, top, view.seat, view.pass_holder)[0]


def ruling(view: View, card: Card) -> Ruling:
    """All that this seat would do by playing `card` now, and the gear that would make it so."""
    if view.rules.gear:
        return view.rules.referee.ruling(moment(view), view.pass_holder, top_index(view), card)
    top = view.top.rank if view.top else None
    kind, holder = view.rules.outcome(card.rank, top, view.seat, view.pass_holder)
    return Ruling(kind, holder, int(kind is EventKind.GOAL))


def wild_and_matching(view: View) -> tuple[list[Card], list[Card]]:
    """The legal cards that are played as wild cards, and those that are played as matches."""
    if view.rules.gear:
        reach = view.rules.referee.cards_on(moment(view), view.pass_holder, top_index(view))
        match = reach.match & ~reach.saved & (reach.goal | ~reach.wild)
        wild = reach.wild & ~reach.saved & ~match
        return _among(view.legal, wild), _among(view.legal, match)
    ranks = view.rules.wild
    top = view.top.rank if view.top and view.top.rank not in ranks else None
    return [c for c in view.legal if c.rank in ranks], [c for c in view.legal if c.rank == top]


def answers(view: View, card: Card) -> dict[Card, Ruling]:
    """If this seat played `card`: each card that it has not seen played and that would match it."""
    after = after_play(view, card)
    theirs = after._replace(seat=after.turn)
    reach = view.rules.referee.cards_on(moment(theirs), after.pass_holder, card.index)
    return {answer: ruling(theirs, answer) for answer in _among(unseen(view), reach.match)}


def exposed(view: View) -> list[Card]:
    """The cards in this seat's hand that the seat on its right has seen, by a check or by gear."""
    if not view.rules.gear:
        return [*view.exposed]
    since = zip(view.played[view.hand_start :], view.played_by[view.hand_start :], strict=True)
    dealt = [*view.hand, *(card for card, seat in since if seat == view.seat)]
    looks = [act for act in view.dealt if act.effect.does is Does.SEE and act.seat != view.seat]
    return [card for card in view.hand if any(card in seen_by(act.effect, dealt) for act in looks)]


def moment(view: View, later: int = 0) -> Moment:
    """For the referee: this seat's turn."""
    hands = view.rules.hands_in(view.period)
    return view.rules.referee.moment(view.seat, view.score, hands, view.played, view.acts, later)


def top_index(view: View) -> int:
    return view.top.index if view.top else EMPTY_PILE


def _among(cards: Iterable[Card], chosen: int) -> list[Card]:
    return [card for card in cards if chosen >> card.index & 1]


def after_play(view: View, card: Card) -> View:
    """The view as the seat to play lays `card` down: before any deal, and with no one asked yet."""
    before = PublicState._make(getattr(view, field) for field in PublicState._fields)
    if view.rules.gear:
        ruled = ruling(view._replace(seat=view.turn), card)
        after, view = advance_by(ruled, before, card), view._replace(acts=view.acts + ruled.acts)
    else:
        _, after = advance(view.rules, before, card)
    return view._replace(
        **after._asdict(),
        hand=tuple(held for held in view.hand if held != card),
        legal=(),
        hand_sizes=tuple(size - (seat == view.turn) for seat, size in enumerate(view.hand_sizes)),
        can_check=False,
        shown=still_shown(view.shown, card),
        exposed=view.exposed and tuple(held for held in view.exposed if held != card),
    )

"""All that one seat may know."""

from typing import NamedTuple

from hockey.engine.cards import PACK, Card
from hockey.engine.events import EventKind
from hockey.engine.flow import still_shown
from hockey.engine.rules import PERIODS, Rules
from hockey.engine.sides import BySide, Side
from hockey.engine.transition import PublicState, advance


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
    # The (seat, card) pairs that checking has shown to this seat, until they are played.
    shown: tuple[tuple[int, Card], ...]
    # This period's checks, each as (seat, how many cards had been played).
    checks: tuple[tuple[int, int], ...]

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
    top = view.top.rank if view.top else None
    return view.rules.outcome(card.rank, top, view.seat, view.pass_holder)[0]


def after_play(view: View, card: Card) -> View:
    """The view as the seat to play lays `card` down: before any deal, and with no one asked yet."""
    before = PublicState._make(getattr(view, field) for field in PublicState._fields)
    _, after = advance(view.rules, before, card)
    return view._replace(
        **after._asdict(),
        hand=tuple(held for held in view.hand if held != card),
        legal=(),
        hand_sizes=tuple(size - (seat == view.turn) for seat, size in enumerate(view.hand_sizes)),
        can_check=False,
        shown=still_shown(view.shown, card),
    )

"""The order of play: who leads, who may check, and what follows a card.

All of it needs only what one seat knows, so a game and a view of it both go by these.
"""

from hockey.engine.cards import PACK, Card
from hockey.engine.events import Event, EventKind, event
from hockey.engine.rules import Rules
from hockey.engine.sides import Side

Score = tuple[int, int]
# As a View has them.
Shown = tuple[tuple[int, Card], ...]
Checks = tuple[tuple[int, int], ...]


def left_of(rules: Rules, seat: int) -> int:
    """Play and the deal both pass this way, and it is the seat that a check looks at."""
    return (seat + 1) % rules.seats


def next_hand_size(rules: Rules, period: int, stock: int) -> int:
    """How many cards each seat is dealt from a stock of so many."""
    undealt = len(PACK)
    for size in rules.hands_in(period):
        if undealt == stock:
            break
        undealt -= size * rules.seats
    return size


def forced_lead(rules: Rules, score: Score) -> Card | None:
    return rules.opening if score[0] == score[1] else None


def legal_leads(rules: Rules, score: Score, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    return (forced,) if (forced := forced_lead(rules, score)) else hand


def leader(rules: Rules, score: Score, dealer: int) -> int | None:
    """Who starts a period. None is whoever holds the forced lead."""
    if forced_lead(rules, score):
        return None
    first = left_of(rules, dealer)
    passed_over = rules.opening and Side.of(first) == ahead(score)
    return left_of(rules, first) if passed_over else first


def ahead(score: Score) -> int | None:
    """The side with more goals."""
    return None if score[0] == score[1] else int(score[1] > score[0])


def has_checked(checks: Checks, seat: int, played: int) -> bool:
    """Whether the seat to play has had this turn's one check."""
    return checks[-1:] == ((seat, played),)


def more_to_see(shown: Shown, cards_on_left: int) -> bool:
    return len(shown) < cards_on_left


def still_shown(shown: Shown, played: Card) -> Shown:
    return tuple(pair for pair in shown if pair[1] != played)


def what_follows(
    rules: Rules, period: int, score: Score, held: int, stock: int
) -> EventKind | None:
    """OVER, a new PERIOD, a new HAND or nothing. `held` counts the cards of the seat to play."""
    if period > rules.periods and ahead(score) is not None:
        return EventKind.OVER
    if held:
        return None
    if stock:
        return EventKind.HAND
    return EventKind.PERIOD if rules.has_period(period + 1, score) else EventKind.OVER


def events_of(sequel: EventKind, score: Score, dealer: int) -> list[Event]:
    """Those of whatever followed a card, once it is done."""
    if sequel is EventKind.OVER:
        return [event(sequel, ahead(score))]
    dealt = event(EventKind.HAND, dealer)
    return [event(sequel, dealer), dealt] if sequel is EventKind.PERIOD else [dealt]

"""A View taken from move to move with no game behind it, by what its seat is told.

Whatever could not have happened raises IllegalPlay.
"""

from hockey.engine import flow
from hockey.engine.cards import PACK, Card
from hockey.engine.errors import IllegalPlay
from hockey.engine.events import Event, EventKind, event
from hockey.engine.rules import Rules
from hockey.engine.view import View, after_play, outcome

Hand = tuple[Card, ...]


def undealt(rules: Rules, seat: int = 0) -> View:
    """What a seat knows during the cut."""
    sizes, stock = (0,) * rules.seats, len(PACK)
    return View(
        rules, seat, 0, 0, (), (), (), (), 0, None, None, (0, 0), 1, sizes, stock, False, (), ()
    )


def first_view(rules: Rules, checking: bool, seat: int, dealer: int, lead: int, hand: Hand) -> View:
    return _asked(_begun(undealt(rules, seat)._replace(dealer=dealer), lead, hand), checking)


def step_play(
    view: View, checking: bool, card: Card, hand: Hand = (), lead: int | None = None
) -> tuple[View, list[Event]]:
    """If the card ends a hand, `hand` is this seat's next. If a period, `lead` starts the next."""
    rules, seat = view.rules, view.turn
    _require(not _sequel(view) and _could_play(view, card))
    kind, view = outcome(view._replace(seat=seat), card), after_play(view, card)
    events = [event(each, seat, card) for each in (EventKind.PLAY, kind) if each]
    sequel = _sequel(view)
    if sequel is EventKind.HAND:
        view = _dealt(view, hand)
    elif sequel is EventKind.PERIOD:
        dealer, fresh = flow.left_of(rules, view.dealer), undealt(rules, view.seat)
        fresh = fresh._replace(dealer=dealer, score=view.score, period=view.period + 1)
        view = _begun(fresh, lead, hand)
    if sequel:
        events += flow.events_of(sequel, view.score, view.dealer)
    return view if sequel is EventKind.OVER else _asked(view, checking), events


def step_check(
    view: View, checking: bool, shown: Card | None, exposed: Card | None = None
) -> tuple[View, list[Event]]:
    """`shown` is the card on its left that the check shows this seat, and `exposed` its price."""
    seat, left = view.turn, flow.left_of(view.rules, view.seat)
    _require(not _sequel(view) and _could_check(view, checking))
    sees = seat in (view.seat, left) and flow.more_to_see(view.shown, view.hand_sizes[left])
    _require(sees == (shown is not None))
    if shown:
        _require(_could_hold(view, left, shown) and (left, shown) not in view.shown)
        view = view._replace(shown=(*view.shown, (left, shown)))
    if exposed:
        _require(seat == view.seat and exposed in view.hand and exposed not in view.exposed)
        view = view._replace(exposed=(*view.exposed, exposed))
    view = view._replace(checks=(*view.checks, (seat, len(view.played))))
    return _asked(view, checking), [event(EventKind.CHECK, seat)]


def _sequel(view: View) -> EventKind | None:
    held = view.hand_sizes[view.turn]
    return flow.what_follows(view.rules, view.period, view.score, held, view.stock)


def _begun(view: View, lead: int | None, hand: Hand) -> View:
    rules = view.rules
    if lead is None or flow.leader(rules, view.score, view.dealer) not in (None, lead):
        raise IllegalPlay("that seat does not lead")
    if forced := flow.forced_lead(rules, view.score):
        _require((forced in hand) == (lead == view.seat))
    return _dealt(view._replace(turn=lead), hand)


def _dealt(view: View, hand: Hand) -> View:
    seats, size = view.rules.seats, flow.next_hand_size(view.rules, view.period, view.stock)
    _require(len(hand) == len({*hand} - {*view.played}) == size)
    stock, start = view.stock - size * seats, len(view.played)
    return view._replace(hand=hand, hand_start=start, hand_sizes=(size,) * seats, stock=stock)


def _asked(view: View, checking: bool) -> View:
    if view.turn != view.seat:
        return view
    legal = view.hand if view.played else flow.legal_leads(view.rules, view.score, view.hand)
    return view._replace(legal=legal, can_check=_could_check(view, checking))


def _could_play(view: View, card: Card) -> bool:
    if view.turn == view.seat:
        return card in view.legal
    led_well = view.played or flow.forced_lead(view.rules, view.score) in (None, card)
    return bool(led_well) and _could_hold(view, view.turn, card)


def _could_check(view: View, checking: bool) -> bool:
    """Of another seat it is not known how much is left to see."""
    if not checking or flow.has_checked(view.checks, view.turn, len(view.played)):
        return False
    on_left = view.hand_sizes[flow.left_of(view.rules, view.turn)]
    return flow.more_to_see(view.shown if view.turn == view.seat else (), on_left)


def _could_hold(view: View, seat: int, card: Card) -> bool:
    elsewhere = [shown for owner, shown in view.shown if owner != seat]
    return card not in (*view.hand, *view.played, *elsewhere)


def _require(condition: bool) -> None:
    if not condition:
        raise IllegalPlay("no game could give this seat that view")

"""A game as one seat follows it, with no Game: its View and the events, move by move."""

from collections.abc import Sequence

from hockey.engine.cards import PACK, Card
from hockey.engine.events import Event, EventKind
from hockey.engine.rules import PERIODS, Rules
from hockey.engine.sides import Side
from hockey.engine.view import View, after_play, hand_number, outcome
from hockey.game import Game
from hockey.remote.messages import Deal, Step


class Impossible(Exception):
    """A well-formed message that no honest end would have sent."""


def require(condition: object) -> None:
    if not condition:
        raise Impossible


def opening(game: Game, number: int, seat: int) -> Deal:
    view = game.rewound().view(seat)
    return Deal(number, view.dealer, view.turn, view.hand)


def make_move(game: Game, card: Card | None) -> list[Step]:
    """Plays a card, or checks. Returns what each seat learns, which comes from its View alone."""
    seats = range(game.rules.seats)
    before = [game.view(seat) for seat in seats]
    kinds = {event.kind for event in (game.play(card) if card else game.check())}

    def step(then: View, now: View) -> Step:
        shown = next((pair[1] for pair in now.shown if pair not in then.shown), None)
        hand = now.hand if EventKind.HAND in kinds else ()
        return Step(card, shown, hand, now.turn if EventKind.PERIOD in kinds else None)

    return [step(before[seat], game.view(seat)) for seat in seats]


def undealt(rules: Rules) -> View:
    """What a seat knows during the cut."""
    empty = (0,) * rules.seats
    return View(
        rules, 0, 0, 0, (), (), (), (), 0, None, None, (0, 0), 1, empty, len(PACK), False, (), ()
    )


class SeatLog:
    """The table is turned so that this seat is seat 0, as a person's is against the computer.

    All that is public is worked out here by the rules, so a host cannot show an impossible table.
    """

    def __init__(self, rules: Rules, checking: bool, seat: int, deal: Deal) -> None:
        self._checking, self._seat = checking and rules.checking, seat
        require(deal.dealer < rules.seats)
        start = undealt(rules)._replace(dealer=(deal.dealer - seat) % rules.seats)
        # The view before each move and after the last; and each move's events.
        self.views = [self._asked(_dealt(self._led(start, deal.lead), 0, deal.hand))]
        self.moves: list[Sequence[Event]] = []

    @property
    def view(self) -> View:
        return self.views[-1]

    @property
    def over(self) -> bool:
        return bool(self.moves) and self.moves[-1][-1].kind is EventKind.OVER

    def allows(self, card: Card | None) -> bool:
        """Whether this seat may play that card now, or with None check."""
        return card in self.view.legal if card else self.view.can_check

    def follow(self, step: Step) -> None:
        """Raises Impossible, with nothing changed."""
        require(not self.over and (self.view.turn or self.allows(step.card)))
        view, events = self._play(step, step.card) if step.card else self._check(step)
        self.views.append(view if events[-1].kind is EventKind.OVER else self._asked(view))
        self.moves.append(events)

    def _play(self, step: Step, card: Card) -> tuple[View, list[Event]]:
        view, seat, rules = self.view, self.view.turn, self.view.rules
        require(seat == 0 or _could_hold(view, seat, card))
        kind, view = outcome(view._replace(seat=seat), card), after_play(view, card)
        events = [Event(each, seat, card) for each in (EventKind.PLAY, kind) if each]
        spent = not any(view.hand_sizes)
        last = spent and not view.stock and not rules.has_period(view.period + 1, view.score)
        if last or (view.period > PERIODS and kind is EventKind.GOAL):
            home, away = view.score
            winner = None if home == away else Side(away > home)
            return view, [*events, Event(EventKind.OVER, winner)]
        if not spent:
            return view, events
        if view.stock:
            view = _dealt(view, hand_number(view), step.hand)
        else:
            dealer = (view.dealer + 1) % rules.seats
            view = undealt(rules)._replace(dealer=dealer, score=view.score, period=view.period + 1)
            view = _dealt(self._led(view, step.lead), 0, step.hand)
            events.append(Event(EventKind.PERIOD, dealer))
        return view, [*events, Event(EventKind.HAND, view.dealer)]

    def _check(self, step: Step) -> tuple[View, list[Event]]:
        view, left = self.view, 1
        check = view.turn, len(view.played)
        require(self._checking and check not in view.checks)
        if step.shown:
            require(view.turn in (0, left) and _could_hold(view, left, step.shown))
            require((left, step.shown) not in view.shown)
            view = view._replace(shown=(*view.shown, (left, step.shown)))
        return view._replace(checks=(*view.checks, check)), [Event(EventKind.CHECK, check[0])]

    def _led(self, view: View, lead: int | None) -> View:
        if lead is None or lead >= view.rules.seats:
            raise Impossible
        return view._replace(turn=(lead - self._seat) % view.rules.seats)

    def _asked(self, view: View) -> View:
        if view.turn:
            return view
        forced = None if view.played or view.score[0] != view.score[1] else view.rules.opening
        require(not forced or forced in view.hand)
        checked = (0, len(view.played)) in view.checks
        can_check = self._checking and not checked and len(view.shown) < view.hand_sizes[1]
        return view._replace(legal=(forced,) if forced else view.hand, can_check=can_check)


def _dealt(view: View, hands_played: int, hand: tuple[Card, ...]) -> View:
    seats, size = view.rules.seats, view.rules.hands_in(view.period)[hands_played]
    require(len(hand) == len({*hand} - {*view.played}) == size)
    return view._replace(
        hand=hand,
        hand_start=len(view.played),
        hand_sizes=(size,) * seats,
        stock=view.stock - size * seats,
    )


def _could_hold(view: View, seat: int, card: Card) -> bool:
    elsewhere = [shown for owner, shown in view.shown if owner != seat]
    return card not in (*view.hand, *view.played, *elsewhere)

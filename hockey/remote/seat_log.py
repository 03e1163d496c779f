"""A game as one seat follows it, with no Game: its View and the events, move by move."""

from collections.abc import Sequence

from hockey.engine.cards import Card
from hockey.engine.errors import IllegalPlay
from hockey.engine.events import Event, EventKind
from hockey.engine.rules import Rules
from hockey.engine.stepping import first_view, step_check, step_play
from hockey.engine.view import View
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
        exposed = next((own for own in now.exposed if own not in then.exposed), None)
        return Step(card, shown, hand, now.turn if EventKind.PERIOD in kinds else None, exposed)

    return [step(before[seat], game.view(seat)) for seat in seats]


class SeatLog:
    """The table is turned so that this seat is seat 0, as a person's is against the computer.

    The engine works out all that is public, so a host cannot show an impossible table.
    """

    def __init__(self, rules: Rules, checking: bool, seat: int, deal: Deal) -> None:
        self._checking, self._seat, self._seats = checking and rules.checking, seat, rules.seats
        dealer, lead = self._turned(deal.dealer), self._turned(deal.lead)
        try:
            view = first_view(rules, self._checking, 0, dealer, lead, deal.hand)
        except IllegalPlay:
            raise Impossible from None
        # The view before each move and after the last; and each move's events.
        self.views = [view]
        self.moves: list[Sequence[Event]] = []

    @property
    def view(self) -> View:
        return self.views[-1]

    @property
    def over(self) -> bool:
        return bool(self.moves) and self.moves[-1][-1].kind is EventKind.OVER

    def follow(self, step: Step) -> None:
        """Raises Impossible, with nothing changed."""
        lead = None if step.lead is None else self._turned(step.lead)
        try:
            if step.card:
                view, events = step_play(self.view, self._checking, step.card, step.hand, lead)
            else:
                view, events = step_check(self.view, self._checking, step.shown, step.exposed)
        except IllegalPlay:
            raise Impossible from None
        self.views.append(view)
        self.moves.append(events)

    def _turned(self, seat: int) -> int:
        require(seat < self._seats)
        return (seat - self._seat) % self._seats

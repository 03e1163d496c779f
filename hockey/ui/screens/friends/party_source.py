"""One game of a party, as a Source for the table. Host and guest alike sit at seat 0 of it."""

from collections.abc import Sequence

from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.events import Event
from hockey.engine.sides import Side
from hockey.engine.stepping import undealt
from hockey.engine.view import View
from hockey.remote.guest import Guest
from hockey.remote.party import Party
from hockey.remote.seat_log import SeatLog
from hockey.ui.screens.friends.wording import hold_up
from hockey.ui.session.controllers import CHECK, Decision, Human


class PartySource:
    """The game runs on without it, and it shows the moves one by one at this table's pace."""

    open_hands = ()

    def __init__(self, party: Party, from_the_cut: bool) -> None:
        self._party, self._end = party, party.end
        self.number, self._seat_log, self._cut = party.end.number, party.end.seat_log, party.end.cut
        seats, near = party.saved.seats, self._end.seat
        self.seats = seats[near:] + seats[:near]
        self.people, self.counting = {0: Human()}, False
        self._begun = not from_the_cut and self._seat_log is not None
        self._shown = len(self._seat_log.moves) if self._seat_log and self._begun else 0

    @property
    def seat_log(self) -> SeatLog | None:
        """It stays this game's when the party goes on to the next."""
        if self._end.number == self.number:
            self._seat_log = self._end.seat_log
        return self._seat_log

    @property
    def cut(self) -> Cut | None:
        if not self._cut or (self._begun and self.seat_log):
            return None
        draws = tuple((self._turned(seat), card) for seat, card in self._cut.draws)
        return Cut(draws, self._turned(self._cut.winner))

    @property
    def events(self) -> Sequence[Event]:
        moves = self.seat_log.moves[: self._shown] if self.seat_log else ()
        return [event for move in moves for event in move]

    @property
    def status(self) -> str:
        turn = self.cut.winner if self.cut else self.view(0).turn
        return hold_up(self._party.status, self._unturned(turn))

    @property
    def decided(self) -> Decision | None:
        """This seat's move, if it was made before the table was, and is still on its way."""
        end, seat_log = self._end, self.seat_log
        if seat_log and self._shown < len(seat_log.moves):
            return seat_log.moves[self._shown][0].card or CHECK
        pending = end.state.pending if isinstance(end, Guest) else None
        return (pending.card or CHECK) if pending else None

    @property
    def conceded(self) -> Side | None:
        result = self._end.result if self._end.number == self.number else None
        if not result or result.conceder is None:
            return None
        return Side.of(self._turned(result.conceder))

    def skip_to_the_end(self) -> None:
        self._shown = len(self.seat_log.moves) if self.seat_log else 0

    def view(self, seat: int) -> View:
        return self.seat_log.views[self._shown] if self.seat_log else undealt(self._end.rules)

    def begin(self, dealer: int | None) -> None:
        self._begun = True
        if dealer is not None:
            self._end.choose_dealer(self._unturned(dealer))

    def ask(self) -> None:
        if (view := self.view(0)).legal:
            self.people[0].ask(view, self._play)

    def poll(self) -> Sequence[Event]:
        if not self.seat_log or self._shown == len(self.seat_log.moves):
            return ()
        self._shown += 1
        return self.seat_log.moves[self._shown - 1]

    def mark(self, **marks: bool) -> None:
        self._end.take_stance(**marks)

    def _play(self, choice: Decision) -> None:
        if not self.decided:
            self._end.play(choice if isinstance(choice, Card) else None)
            self._party.keep()

    def _turned(self, seat: int) -> int:
        return (seat - self._end.seat) % len(self.seats)

    def _unturned(self, seat: int) -> int:
        return (seat + self._end.seat) % len(self.seats)

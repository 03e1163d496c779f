"""The end that has only its own View, and that checks the whole game once the deal is revealed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hockey.engine import deals
from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.errors import HockeyError
from hockey.engine.rules import AMIGA, LENGTHS, RULES, Rules
from hockey.game import Game
from hockey.remote import fairness
from hockey.remote.endpoint import End, EndedGame, EndState, clean_name, receipt, with_item
from hockey.remote.messages import (
    HOST,
    ChooseDealer,
    Commit,
    Commitments,
    Deal,
    Draws,
    Gap,
    Heard,
    Hello,
    Leave,
    Memory,
    Message,
    Name,
    Offer,
    Play,
    Presence,
    Reveal,
    Room,
    SeatNumber,
    Share,
    Sitter,
    Step,
    Steps,
    Stop,
    Token,
)
from hockey.remote.seat_log import Impossible, SeatLog, make_move, opening, require
from hockey.storage.rows import Marks


class FalseDeal(Impossible):
    """The game that was played is not the one that the shares give."""


@dataclass(frozen=True, kw_only=True, repr=False)
class GuestState(EndState):
    # The invitation. It is spent at the first meeting, and then only tells this party from others.
    code: str
    # The secret that is to replace the present one, until the host is known to have it or not.
    next_secret: Token = ""
    host: Name = ""
    offer: Offer | None = None
    share: Token = ""
    commitments: Commitments | None = None
    draws: Draws | None = None
    dealer: SeatNumber | None = None
    deal: Deal | None = None
    steps: tuple[Step, ...] = ()
    # This seat's move, until the host has made it.
    pending: Play | None = None
    reveal: Reveal | None = None
    dismissal: Leave | None = None


class Guest(End[GuestState]):
    def __init__(self, state: GuestState) -> None:
        super().__init__(state)
        self._room = Room()
        # Whether the person here takes the host's word for their own moves, until its next `room`.
        self._trusting = False
        if state.deal:
            self.seat_log = self._logged(state.deal, state.steps)
        if state.reveal:
            self.result = self._verified(state.reveal)

    @property
    def seat(self) -> int:
        return self.state.offer.seat if self.state.offer else 1

    @property
    def rules(self) -> Rules:
        offer = self.state.offer
        return RULES[offer.rules].lasting(offer.periods) if offer else AMIGA

    @property
    def sitters(self) -> Sequence[Sitter]:
        state = self.state
        return state.offer.sitters if state.offer else (Sitter(state.host), Sitter(state.name))

    @property
    def peers(self) -> list[int]:
        return [] if self.state.dismissal else [HOST]

    @property
    def room(self) -> Room:
        """Without the host, nothing is known of the other guests."""
        everyone = (Presence.HERE,) * len(self.sitters)
        if self.state.dismissal or not self.connected:
            gone = Presence.LEFT if self.state.dismissal else Presence.ABSENT
            return replace(self._heeded, presence=with_item(everyone, HOST, gone))
        known = len(self._room.presence) == len(everyone)
        return replace(self._heeded, presence=self._room.presence if known else everyone)

    @property
    def cut(self) -> Cut | None:
        return self._cut_of(self.state.draws) if self.state.draws else None

    @property
    def settled(self) -> bool:
        state = self.state
        return bool(not state.commitments or state.stance.recorded or state.dismissal)

    @property
    def stop(self) -> Stop | None:
        return self.state.reveal.stop if self.state.reveal else None

    @property
    def undelivered(self) -> list[int]:
        return [HOST] if self.state.pending else []

    @property
    def memory(self) -> Memory | None:
        state, stance = self.state, self.state.stance
        if self._trusting:
            return None
        dealer = state.deal.dealer if state.deal else state.dealer
        moves = tuple(step.card for step in state.steps)
        stopping = self.given_up or stance.calls_off is not None
        return Memory(self.number, dealer, moves, state.pending, stopping, self.stop)

    def catch_up(self, peer: int) -> bool:
        if self.gaps.get(peer) == Gap(self.seat, mendable=True):
            self._trusting = True
            self.change(pending=None)
        return self._trusting

    def greet(self, peer: int, hello: Hello) -> None:
        if not self._trusting:
            self.gaps = {}
        if not self.state.host:
            self.change(host=clean_name(hello.name))

    def secrets_for(self, peer: int) -> list[str]:
        return [*filter(None, (self.state.next_secret, self.state.secrets[peer]))]

    def renew(self, peer: int, fresh: str, kept: str) -> None:
        for secret in fresh, *self.secrets_for(peer):
            if kept == receipt(fresh, secret):
                self.keep_secret(peer, secret)
                self.change(next_secret="" if secret == fresh else fresh)

    def receive(self, peer: int, message: Message) -> None:
        state = self.state
        match message:
            case Leave():
                self.change(dismissal=message)
            case Room():
                self._room, self._trusting, self.gaps = message, False, {}
            case Gap():
                self.gaps = {HOST: message}
            case Offer():
                self._consider(message)
            case Commitments() | Draws() | Deal() | Steps() | Reveal() if (
                message.game != self.number or not state.offer
            ):
                require(message.game < self.number)
            case _ if message in (state.commitments, state.draws, state.deal, state.reveal):
                pass
            case Commitments(_, by_seat) if not state.commitments:
                require([*map(bool, by_seat)] == [not each.computer for each in self.sitters])
                require(by_seat[self.seat] == fairness.commitment(state.share))
                self.change(commitments=message)
            case Draws() if state.commitments and not state.draws:
                self._cut_of(message)
                self.change(draws=message)
            case Deal() if state.draws and not state.deal:
                require(message.dealer in self._dealers)
                self.seat_log = self._logged(message, ())
                self.change(deal=message)
            case Steps():
                self._follow(message)
            case Reveal() if not state.reveal:
                self.result = self._verified(message)
                self.change(reveal=message, pending=None)
            case _:
                raise Impossible

    def statements(self, peer: int) -> list[Message]:
        state, number = self.state, self.number
        said: list[Message] = [state.stance]
        if state.offer:
            said.append(Commit(number, fairness.commitment(state.share)))
        # Not before everyone is bound, or the host could pick another seat's share to suit.
        if state.commitments:
            said.append(Share(number, state.share))
        if state.dealer is not None:
            said.append(ChooseDealer(number, state.dealer))
        if state.steps:
            said.append(Heard(number, len(state.steps)))
        return [*said, state.pending] if state.pending else said

    def choose_dealer(self, dealer: int) -> None:
        if self.state.dealer is None:
            self.change(dealer=dealer)

    def play(self, card: Card | None) -> None:
        if not (self.state.pending or self.given_up or self.stop or self._trusting):
            self.change(pending=Play(self.number, len(self.state.steps), card))

    @property
    def _moves_made(self) -> int:
        return len(self.state.steps) + bool(self.state.pending)

    @property
    def _heeded(self) -> Room:
        agreed = self._room.help_agreed and self.state.stance.allows_help
        again = tuple(seat for seat in self._room.again if seat < len(self.sitters))
        others = (seat for seat in self._room.calling_off if seat != self.seat)
        own = [self.seat] * (self.state.stance.calls_off == self._moves_made)
        calling_off = (*own, *(seat for seat in others if seat < len(self.sitters)))
        return Room(help_agreed=agreed, again=again, calling_off=calling_off)

    @property
    def _dealers(self) -> Sequence[int | None]:
        """Who may deal first, given the cut."""
        cut = self.cut
        assert cut
        if not self.rules.winner_chooses_dealer:
            return [cut.winner]
        own = cut.winner == self.seat and not self._trusting
        return [self.state.dealer] if own else range(self.rules.seats)

    def _consider(self, offer: Offer) -> None:
        old, sitters = self.state.offer, offer.sitters
        if old and (offer == old or offer.game < old.game):
            return
        require(offer.game and HOST < offer.seat < len(sitters) == RULES[offer.rules].seats)
        require(offer.periods in LENGTHS)
        require(not sitters[HOST].computer and not sitters[offer.seat].computer)
        if old:
            require(replace(offer, game=old.game, sitters=old.sitters) == old)
            pairs = zip(old.sitters, sitters, strict=True)
            require(all(a == b or (b.computer and not a.computer) for a, b in pairs))
        if old and offer.game == old.game:
            require(not self.state.reveal)
            self.change(offer=offer)
            return
        # Only the loss of a guest excuses a fresh start, or the host could fish for a good deal.
        excused = old and old.sitters != sitters and not self.state.draws
        require(not old or self.state.stance.again or excused)
        self._start_afresh(offer.game)
        self.change(offer=offer, share=fairness.fresh_share(), commitments=None, draws=None)
        self.change(dealer=None, deal=None, steps=(), pending=None, reveal=None)

    def _cut_of(self, draws: Draws) -> Cut:
        try:
            cut = deals.cut_from(self.rules, draws.cards)
        except HockeyError:
            raise Impossible from None
        require(len(cut.draws) == len(draws.cards))
        return cut

    def _logged(self, deal: Deal, steps: Sequence[Step]) -> SeatLog:
        offer = self.state.offer
        seat_log = SeatLog(self.rules, bool(offer and offer.checking), self.seat, deal)
        for step in steps:
            seat_log.follow(step)
        return seat_log

    def _follow(self, message: Steps) -> None:
        """The host may neither change the past nor play for this seat."""
        known, pending, seat_log = self.state.steps, self.state.pending, self.seat_log
        if not seat_log or message.start > len(known):
            raise Impossible
        repeated = known[message.start :][: len(message.steps)]
        require(message.steps[: len(repeated)] == repeated)
        fresh = message.steps[len(repeated) :]
        require(not (fresh and self.stop))
        try:
            for step in fresh:
                if seat_log.view.turn == 0 and not self._trusting:
                    require(pending == Play(self.number, len(seat_log.moves), step.card))
                    pending = None
                seat_log.follow(step)
        except Impossible:
            del seat_log.views[len(known) + 1 :], seat_log.moves[len(known) :]
            raise
        if fresh:
            self.change(steps=known + fresh, pending=pending)

    def _may_end(self, seat_log: SeatLog, stop: Stop | None) -> bool:
        """The host may not concede, close or call off the game for this seat."""
        stance = self.state.stance
        if not stop or seat_log.over:
            return seat_log.over and not stop
        # A reveal that is saved has passed this test, or was taken on trust.
        trusted = self._trusting or self.state.reveal is not None
        ender = stop.conceder if stop.closer is None else stop.closer
        if ender is None:
            return trusted or (stance.calls_off or -1) >= len(seat_log.moves)
        if stop.conceder not in (None, ender):
            return False
        if ender != self.seat:
            return ender < len(self.sitters) and not self.sitters[ender].computer
        if stop.closer is None:
            return trusted or stance.concedes
        return trusted or (stance.closes and (stance.behind or stop.conceder is None))

    def _verified(self, reveal: Reveal) -> EndedGame | None:
        """None for a game that is void."""
        state, rules = self.state, self.rules
        if not (
            state.offer
            and state.commitments
            and state.deal
            and self.seat_log
            and self._may_end(self.seat_log, reveal.stop)
        ):
            raise Impossible
        deal, commitments = fairness.deal_number(reveal.shares), state.commitments.by_seat
        dealer, checking = state.deal.dealer, state.offer.checking
        game = Game(rules, deal=deal, dealer=dealer, checking=checking, seats=self.seats)
        try:
            honest = (
                tuple(map(fairness.commitment, reveal.shares)) == commitments
                and deals.cut(rules, deal) == self.cut
                and opening(game, self.number, self.seat) == state.deal
                and all(
                    _agrees(step, make_move(game, step.card)[self.seat]) for step in state.steps
                )
            )
        except HockeyError:
            honest = False
        if not honest:
            raise FalseDeal
        marks = Marks(hinted=reveal.hinted, open_count=reveal.open_count, replaced=reveal.replaced)
        if reveal.stop and reveal.stop.conceder is None:
            return None
        conceder = reveal.stop.conceder if reveal.stop else None
        marks = marks._replace(conceded=conceder is not None)
        return EndedGame(game, marks, fairness.game_uuid(commitments), conceder)


def _agrees(told: Step, true: Step) -> bool:
    return told == true and told.exposed in (None, true.exposed)

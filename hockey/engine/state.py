"""A game in play: it is its deal and its moves, and all else follows from those."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, Self

from hockey.engine import deals, flow
from hockey.engine.cards import PACK, Card, as_card
from hockey.engine.errors import HockeyError, IllegalPlay
from hockey.engine.events import Event, EventKind, event
from hockey.engine.gear import Act, Does
from hockey.engine.referee import EMPTY_PILE, Moment, seen_by
from hockey.engine.rules import Rules, rules_named
from hockey.engine.seats import Seat
from hockey.engine.transition import PublicState, advance, advance_by
from hockey.engine.view import View


class Check(NamedTuple):
    """The card that a check saw, and the one that it showed, if any was left to show."""

    seen: Card
    shown: Card | None


Move = Card | Check
# By seat and card: every play needs one, and this is quicker than `event` finds it.
_PLAYS = [[Event(EventKind.PLAY, seat, card) for card in PACK] for seat in range(4)]


class GameState:
    """The rules at work. `hockey.Game` adds records, and is what outside programs use."""

    _public: PublicState

    def __init__(
        self,
        rules: str | Rules = "amiga",
        *,
        deal: int | None = None,
        dealer: int | None = None,
        packs: Iterable[Iterable[Card | str]] | None = None,
        checking: bool = True,
        periods: int | None = None,
        seats: Iterable[Seat] = (),
        guessed_from: int | None = None,
    ) -> None:
        self.rules = rules_named(rules)
        if periods is not None:
            self.rules = self.rules.lasting(periods)
        self.deal = deals.fresh_deal() if deal is None else deals.valid_deal(deal)
        if dealer is None:
            dealer = deals.cut(self.rules, self.deal).winner
        self.first_dealer = self._valid_seat(dealer)
        self.packs = _valid_packs(packs or ())
        self.checking = bool(checking) and self.rules.checking
        self._seats = tuple(seats)
        # From this index in `moves` on, no one knows the cards that were not played, and the
        # packs hold stand-ins for them. None: every card is the real one.
        self.guessed_from = guessed_from
        self.moves: list[Move] = []
        self.events: list[Event] = []
        self.over = False
        self.period = 0
        self._acts: tuple[Act, ...] = ()
        self._dealt: tuple[Act, ...] = ()
        self._start_period(self.first_dealer, (0, 0))
        if self.rules.gear:
            self._gear_at_deal()

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Empty if no one has said who is playing. `rewound` gives a game with other players."""
        return self._seats

    @property
    def periods(self) -> int:
        return self.rules.periods

    @property
    def turn(self) -> int:
        return self._public.turn

    @property
    def score(self) -> tuple[int, int]:
        return self._public.score

    @property
    def winner(self) -> int | None:
        return flow.ahead(self.score) if self.over else None

    def view(self, seat: int) -> View:
        """All that `seat` may know, and nothing else."""
        seat = self._valid_seat(seat)
        turn, score, played, played_by, top, pass_holder = self._public
        to_play = seat == turn and not self.over
        fields = (
            self.rules,
            seat,
            turn,
            self.dealer,
            self.hands[seat],
            (self.hands[seat] if played else self._legal_leads()) if to_play else (),
            played,
            played_by,
            self._hand_start,
            top,
            pass_holder,
            score,
            self.period,
            tuple(map(len, self.hands)),
            len(self.stock),
            to_play and self.checking and self._can_check(),
            self._shown[seat],
            self._checks,
            self._acts,
            self._dealt,
            self._exposed and tuple(card for card in self._exposed if card in self.hands[seat]),
        )
        return tuple.__new__(View, fields)  # As in `advance`, for speed.

    def play(self, card: Card | str) -> list[Event]:
        """Plays a card for the seat whose turn it is."""
        seat = self._public.turn
        card = self._take(seat, card)
        if self.rules.gear:
            return self._play_with_gear(seat, card)
        kind, self._public = advance(self.rules, self._public, card)
        self.moves.append(card)
        events = [_PLAYS[seat][card.index]]
        if kind:
            events.append(event(kind, seat, card))
        # Any other card leaves the score as it was, and the next seat with a card to play.
        if kind or not self.hands[self._public.turn]:
            events += self._move_on()
        self.events += events
        return events

    def check(self) -> list[Event]:
        """The seat to play looks at a card on its left, and shows one to its right."""
        if not self.checking:
            raise IllegalPlay("there is no checking in this game")
        if self.over or not self._can_check():
            raise IllegalPlay("a seat checks once a turn, and only while there is a card to see")
        return self.apply(self.next_check())

    def next_check(self) -> Check:
        """What the deal number turns up if the seat to play, which must be able to, checks."""
        seen = deals.checked_card(self.deal, self.period, self.hidden_from(self.turn))
        shown = deals.checked_card(self.deal, self.period, self.hidden_from(self.turn - 1))
        assert seen
        return Check(seen, shown)

    def apply(self, move: Move) -> list[Event]:
        """Repeats a move that is known to be legal, such as one from another game's `moves`."""
        if isinstance(move, Card):
            return self.play(move)
        seat = self.turn
        self._shown[seat] += ((flow.left_of(self.rules, seat), move.seen),)
        if move.shown:
            self._shown[seat - 1] += ((seat, move.shown),)
            self._exposed += (move.shown,)
        self._checks += ((seat, len(self._public.played)),)
        self.moves.append(move)
        self.events.append(event(EventKind.CHECK, seat))
        return self.events[-1:]

    def hidden_from(self, seat: int) -> list[Card]:
        """The cards on the left of `seat` that no check has shown it."""
        left = flow.left_of(self.rules, seat)
        return [card for card in self.hands[left] if (left, card) not in self._shown[seat]]

    def pack(self, period: int) -> tuple[Card, ...]:
        if period <= len(self.packs):
            return self.packs[period - 1]
        return deals.numbered_pack(self.deal, period)

    def rewound(self, moves: int = 0, *, seats: Iterable[Seat] | None = None) -> Self:
        """A new game: this one as it stood after so many moves, perhaps with other players."""
        game = type(self)(
            self.rules,
            deal=self.deal,
            dealer=self.first_dealer,
            packs=self.packs,
            checking=self.checking,
            seats=self.seats if seats is None else seats,
            guessed_from=self.guessed_from,
        )
        for move in self.moves[:moves]:
            game.apply(move)
        return game

    def _play_with_gear(self, seat: int, card: Card) -> list[Event]:
        public = self._public
        top = public.top.index if public.top else EMPTY_PILE
        ruling = self.rules.referee.ruling(self._moment(seat), public.pass_holder, top, card)
        self._public = advance_by(ruling, public, card)
        self._acts += ruling.acts
        self.moves.append(card)
        events = [Event(EventKind.PLAY, seat, card, ruling.acts)]
        if ruling.kind:
            events.append(Event(ruling.kind, seat, card, goals=ruling.goals or 1))
        events += self._move_on()
        if events[-1].kind is EventKind.HAND:
            self._gear_at_deal()
            events[-1] = Event(EventKind.HAND, self.dealer, acts=self._dealt)
        self.events += events
        return events

    def _gear_at_deal(self) -> None:
        """The dealer's gear is first, so it has the pass if both would be given it."""
        self._dealt = ()
        for seat in (self.dealer, 1 - self.dealer):
            for act in self.rules.referee.at_deal(self._moment(seat), self._public.pass_holder):
                if self._shows(act) if act.effect.does is Does.SEE else self._gives_pass(seat):
                    self._dealt += (act,)
                    self._acts += (act,)

    def _shows(self, act: Act) -> bool:
        seat, other = act.seat, 1 - act.seat
        seen = [(other, card) for card in seen_by(act.effect, self.hands[other])]
        fresh = tuple(pair for pair in seen if pair not in self._shown[seat])
        self._shown[seat] += fresh
        return bool(fresh)

    def _gives_pass(self, seat: int) -> bool:
        public = self._public
        # Whoever leads to an empty pile could only lose it.
        gives = public.pass_holder is None and bool(public.top or public.turn != seat)
        if gives:
            self._public = public._replace(pass_holder=seat)
        return gives

    def _moment(self, seat: int) -> Moment:
        hands, public = self.rules.hands_in(self.period), self._public
        return self.rules.referee.moment(seat, public.score, hands, public.played, self._acts)

    def _start_period(self, dealer: int, score: flow.Score) -> None:
        self.period += 1
        self.dealer, self.stock = dealer, self.pack(self.period)
        self._public = PublicState(dealer, score)
        self._checks: flow.Checks = ()
        self._shown: list[flow.Shown] = [()] * self.rules.seats
        self._exposed: tuple[Card, ...] = ()
        self._deal_hand()
        if (leader := flow.leader(self.rules, score, dealer)) is None:
            leader = next(s for s, hand in enumerate(self.hands) if self.rules.opening in hand)
        self._public = PublicState(leader, score)

    def _deal_hand(self) -> None:
        seats = self.rules.seats
        count = seats * flow.next_hand_size(self.rules, self.period, len(self.stock))
        dealt, self.stock = self.stock[:count], self.stock[count:]
        self.hands = [
            tuple(sorted(dealt[(seat - self.dealer - 1) % seats :: seats], key=attrgetter("index")))
            for seat in range(seats)
        ]
        self._hand_start = len(self._public.played)

    def _move_on(self) -> list[Event]:
        rules, score, held = self.rules, self._public.score, len(self.hands[self._public.turn])
        if not (sequel := flow.what_follows(rules, self.period, score, held, len(self.stock))):
            return []
        if sequel is EventKind.HAND:
            self._deal_hand()
        elif sequel is EventKind.PERIOD:
            self._start_period(flow.left_of(rules, self.dealer), score)
        else:
            self.over = True
        return flow.events_of(sequel, score, self.dealer)

    def _legal_leads(self) -> tuple[Card, ...]:
        return flow.legal_leads(self.rules, self.score, self.hands[self.turn])

    def _take(self, seat: int, wanted: Card | str) -> Card:
        """Removes a card from the hand to play, unless the play is illegal."""
        try:
            card = wanted if isinstance(wanted, Card) else Card.parse(wanted)
        except HockeyError as error:
            raise IllegalPlay(str(error)) from None
        if self.over:
            raise IllegalPlay("the game is over")
        hand, index = self.hands[seat], card.index
        for place, held in enumerate(hand):
            if held.index == index:
                rest = hand[:place] + hand[place + 1 :]
                break
        else:
            raise IllegalPlay(f"seat {seat} is to play, and does not hold {card}")
        if not self._public.played and card not in self._legal_leads():
            raise IllegalPlay(f"the score is level, so {self.rules.opening} must be led")
        self.hands[seat] = rest
        if seen := self._shown[seat - 1]:
            self._shown[seat - 1] = flow.still_shown(seen, card)
        return card

    def _can_check(self) -> bool:
        seat = self._public.turn
        if flow.has_checked(self._checks, seat, len(self._public.played)):
            return False
        return flow.more_to_see(self._shown[seat], len(self.hands[flow.left_of(self.rules, seat)]))

    def _valid_seat(self, seat: int) -> int:
        if not isinstance(seat, int) or not 0 <= seat < self.rules.seats:
            raise HockeyError(f"there is no seat {seat!r}: seats are 0 to {self.rules.seats - 1}")
        # True is seat 1, and must be written down as that.
        return int(seat)


def _valid_packs(packs: Iterable[Iterable[Card | str]]) -> tuple[tuple[Card, ...], ...]:
    try:
        valid = tuple(tuple(map(as_card, pack)) for pack in packs)
    except TypeError:
        raise HockeyError("packs is a list of packs, and a pack is a list of cards") from None
    if any(sorted(pack) != list(PACK) for pack in valid):
        raise HockeyError("a pack holds each of the 52 cards once")
    return valid

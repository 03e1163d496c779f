"""The end that runs the game. Nothing leaves it but what `statements` lists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hockey.engine import deals
from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.rules import RULES, Rules
from hockey.engine.view import View
from hockey.game import Game
from hockey.remote import fairness
from hockey.remote.codec import SentCard
from hockey.remote.endpoint import (
    NO_STANCE,
    End,
    EndedGame,
    EndState,
    clean_name,
    receipt,
    with_item,
)
from hockey.remote.messages import (
    HOST,
    ChooseDealer,
    Commit,
    Commitments,
    Deal,
    Draws,
    Leave,
    Message,
    Offer,
    Play,
    Presence,
    Reveal,
    Room,
    RulesName,
    SeatNumber,
    Share,
    Sitter,
    Stance,
    Step,
    Steps,
    Token,
)
from hockey.remote.seat_log import Impossible, SeatLog, make_move, opening, require
from hockey.storage.rows import Marks

STAND_IN = Sitter("amiga", computer=True)


@dataclass(frozen=True)
class Chair:
    """One seat. A person who has yet to arrive has no name."""

    sitter: Sitter
    stance: Stance = NO_STANCE
    commitment: Token = ""
    share: Token = ""
    left: bool = False


@dataclass(frozen=True, kw_only=True, repr=False)
class HostState(EndState):
    rules: RulesName
    checking: bool
    chairs: tuple[Chair, ...]
    dealer: SeatNumber | None = None
    # None is a check.
    moves: tuple[SentCard | None, ...] = ()
    hinted: bool = False
    open_count: bool = False
    replaced: bool = False


class Host(End[HostState]):
    def __init__(self, state: HostState) -> None:
        super().__init__(state)
        require(len(state.chairs) == self.rules.seats)
        self.game: Game | None = None
        self._openings: list[Deal] = []
        self._steps: list[list[Step]] = []
        self._advance()

    @property
    def seat(self) -> int:
        return HOST

    @property
    def rules(self) -> Rules:
        return RULES[self.state.rules]

    @property
    def sitters(self) -> Sequence[Sitter]:
        return [chair.sitter for chair in self.state.chairs]

    @property
    def peers(self) -> list[int]:
        """A guest who was replaced while absent is among them, so as to be told."""
        return [
            seat
            for seat, chair in enumerate(self.state.chairs)
            if seat != HOST and not chair.left
            if self.state.secrets[seat] or not chair.sitter.computer
        ]

    @property
    def room(self) -> Room:
        people = self._people
        return Room(
            tuple(map(self._presence, range(self.rules.seats))),
            all(chair.stance.allows_help for chair in people.values()),
            tuple(seat for seat, chair in people.items() if chair.stance.again),
        )

    @property
    def cut(self) -> Cut | None:
        return None if self._deal is None else deals.cut(self.rules, self._deal)

    @property
    def settled(self) -> bool:
        told = all(chair.stance.recorded or chair.left for chair in self._people.values())
        return self._deal is None or (self.result is not None and told)

    @property
    def replaceable(self) -> list[int]:
        gone = (Presence.ABSENT, Presence.LEFT)
        return [] if self.result else [s for s in self._people if self._presence(s) in gone]

    @property
    def computers_view(self) -> View | None:
        """If a computer is to play, its View. Its answer goes to `move`."""
        game = self.game
        due = game and not game.over and self.sitters[game.turn].computer
        return game.view(game.turn) if game and due else None

    def greet(self, peer: int, name: str) -> None:
        if not self.sitters[peer].name:
            self._seat(peer, sitter=Sitter(clean_name(name)))
            self._advance()

    def renew(self, peer: int, fresh: str, kept: str) -> None:
        if kept == receipt(fresh, fresh):
            self.keep_secret(peer, fresh)

    def receive(self, peer: int, message: Message) -> None:
        chair = self.state.chairs[peer]
        match message:
            case Leave() if not self.number:
                self.invite_again(peer)
            case Leave():
                self._seat(peer, left=True)
            case _ if chair.sitter.computer:
                pass
            case Stance(game) if game == self.number:
                self._seat(peer, stance=message)
            case Stance():
                self._seat(peer, stance=Stance(self.number, message.allows_help, message.away))
            case Commit(game) | Share(game) | ChooseDealer(game) | Play(game) if game < self.number:
                pass
            case Commit(game, commitment) if game == self.number > 0:
                require(commitment and chair.commitment in ("", commitment))
                self._seat(peer, commitment=commitment)
            case Share(game, share) if game == self.number:
                require(self._committed and fairness.commitment(share) == chair.commitment)
                self._seat(peer, share=share)
            case ChooseDealer(game, dealer) if game == self.number:
                require(self._chooser == peer and dealer < self.rules.seats)
                require(self.state.dealer in (None, dealer))
                self.change(dealer=dealer)
            case Play(game, index, card) if game == self.number:
                self.move(peer, index, card)
            case _:
                raise Impossible
        self._advance()

    def statements(self, peer: int) -> list[Message]:
        state, number = self.state, self.number
        if self.sitters[peer].computer:
            return [Leave(replaced=True)]
        if not number:
            return [self.room]
        said: list[Message] = [Offer(number, state.rules, state.checking, peer, (*self.sitters,))]
        if self._committed:
            said.append(Commitments(number, tuple(chair.commitment for chair in state.chairs)))
        if cut := self.cut:
            said.append(Draws(number, tuple(card for _, card in cut.draws)))
        if self.game:
            said += [self._openings[peer], Steps(number, 0, tuple(s[peer] for s in self._steps))]
        if self.result:
            shares = tuple(chair.share for chair in state.chairs)
            said.append(Reveal(number, shares, state.hinted, state.open_count, state.replaced))
        return [*said, self.room]

    def take_stance(self, **changes: Any) -> None:
        super().take_stance(**changes)
        self._advance()

    def choose_dealer(self, dealer: int) -> None:
        if self._chooser == HOST and self.state.dealer is None:
            self.change(dealer=dealer)
            self._advance()

    def play(self, card: Card | None) -> None:
        self.move(HOST, len(self.state.moves), card)

    def move(self, seat: int, index: int, card: Card | None) -> None:
        """A refusal is the same whatever the reason, and never depends on another seat's cards."""
        moves = self.state.moves
        if moves[index : index + 1] == (card,):
            return
        view = self.game and self.game.view(seat)
        require(view and index == len(moves) and (card in view.legal if card else view.can_check))
        self.change(moves=(*moves, card))
        self._advance()

    def invite_again(self, seat: int) -> None:
        """Before the first game, this frees a guest's seat."""
        self._seat(seat, sitter=Sitter(""), stance=NO_STANCE)
        self.keep_secret(seat, "")
        self.connected.discard(seat)

    def replace_guest(self, seat: int) -> None:
        if self.result:
            return
        drawn = self._deal is not None
        self._seat(seat, sitter=STAND_IN)
        if drawn:
            self.change(replaced=True)
        else:
            self._next_game()
        self._advance()

    @property
    def _people(self) -> dict[int, Chair]:
        return {n: chair for n, chair in enumerate(self.state.chairs) if not chair.sitter.computer}

    @property
    def _committed(self) -> bool:
        return all(chair.commitment for chair in self._people.values())

    @property
    def _deal(self) -> int | None:
        if not all(chair.share for chair in self._people.values()):
            return None
        return fairness.deal_number([chair.share for chair in self.state.chairs])

    @property
    def _chooser(self) -> int | None:
        """The person who won the cut, if the rules give them the choice of dealer."""
        cut = self.cut if self.rules.winner_chooses_dealer else None
        return cut.winner if cut and cut.winner in self._people else None

    def _presence(self, seat: int) -> Presence:
        chair = self.state.chairs[seat]
        if chair.sitter.computer:
            return Presence.HERE
        if chair.left or not chair.sitter.name:
            return Presence.LEFT if chair.left else Presence.INVITED
        if seat != HOST and seat not in self.connected:
            return Presence.ABSENT
        return Presence.AWAY if chair.stance.away else Presence.HERE

    def _seat(self, seat: int, **changes: Any) -> None:
        chairs = self.state.chairs
        if (chair := replace(chairs[seat], **changes)) != chairs[seat]:
            self.change(chairs=with_item(chairs, seat, chair))

    def _advance(self) -> None:
        """Does all that follows from the state, whether it has just changed or just been loaded."""
        self._seat(HOST, stance=self.state.stance)
        staying = [chair for chair in self._people.values() if not chair.left]
        first = not self.number and all(sitter.name for sitter in self.sitters)
        if first or (self.result and staying[1:] and all(c.stance.again for c in staying)):
            self._next_game()
        if not self.game and (deal := self._deal) is not None:
            self._deal_out(deal)
        if self.game and not self.result:
            self._catch_up(self.game)

    def _next_game(self) -> None:
        self._start_afresh(self.number + 1)
        self.game, self._steps = None, []
        chairs = tuple(
            Chair(
                STAND_IN if chair.left else chair.sitter,
                Stance(self.number, chair.stance.allows_help, chair.stance.away),
                left=chair.left,
            )
            for chair in self.state.chairs
        )
        self.change(chairs=chairs, dealer=None, moves=())
        self.change(hinted=False, open_count=False, replaced=False)
        share = fairness.fresh_share()
        self._seat(HOST, share=share, commitment=fairness.commitment(share))

    def _deal_out(self, deal: int) -> None:
        state = self.state
        if state.dealer is None and self._chooser is not None:
            return
        self.game = game = Game(self.rules, deal=deal, dealer=state.dealer, checking=state.checking)
        self._openings = [opening(game, self.number, seat) for seat in range(self.rules.seats)]
        self.seat_log = SeatLog(self.rules, state.checking, HOST, self._openings[HOST])

    def _catch_up(self, game: Game) -> None:
        assert self.seat_log
        for card in self.state.moves[len(game.moves) :]:
            self._steps.append(make_move(game, card))
            self.seat_log.follow(self._steps[-1][HOST])
        if game.over:
            state = self.state
            marks = Marks(hinted=state.hinted, open_count=state.open_count, replaced=state.replaced)
            uuid = fairness.game_uuid([chair.commitment for chair in state.chairs])
            self.result = EndedGame(game.rewound(len(game.moves), seats=self.seats), marks, uuid)
            return
        for mark in ("hinted", "open_count"):
            taken = any(getattr(chair.stance, mark) for chair in self.state.chairs)
            if taken and not getattr(self.state, mark):
                self.change(**{mark: True})

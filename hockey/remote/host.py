"""The end that runs the game. Nothing leaves it but what `statements` lists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hockey.engine import deals
from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS, RULES, Rules
from hockey.engine.sides import Side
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
    Count,
    Deal,
    Draws,
    Gap,
    Heard,
    Hello,
    Leave,
    Memory,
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
    Stop,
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
    # How many moves there were after the host's latest, until this guest has heard them.
    owed: Count = 0


@dataclass(frozen=True, kw_only=True, repr=False)
class HostState(EndState):
    rules: RulesName
    checking: bool
    periods: Count = PERIODS
    chairs: tuple[Chair, ...]
    dealer: SeatNumber | None = None
    # None is a check.
    moves: tuple[SentCard | None, ...] = ()
    hinted: bool = False
    open_count: bool = False
    replaced: bool = False
    stop: Stop | None = None


class Host(End[HostState]):
    def __init__(self, state: HostState) -> None:
        super().__init__(state)
        require(len(state.chairs) == self.rules.seats)
        self.game: Game | None = None
        self._openings: list[Deal] = []
        self._steps: list[list[Step]] = []
        self._memories: dict[int, Memory] = {}
        # The guests who have given their stance on this game at their latest meeting.
        self._heard_out: set[int] = set()
        self._advance()

    @property
    def seat(self) -> int:
        return HOST

    @property
    def rules(self) -> Rules:
        return RULES[self.state.rules].lasting(self.state.periods)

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
            tuple(self._calling_off),
        )

    @property
    def cut(self) -> Cut | None:
        return None if self._deal is None else deals.cut(self.rules, self._deal)

    @property
    def settled(self) -> bool:
        told = all(chair.stance.recorded or chair.left for chair in self._people.values())
        alone = all(chair.left for seat, chair in self._people.items() if seat != HOST)
        return self._deal is None or (self._ended and told) or (self.state.stance.closes and alone)

    @property
    def stop(self) -> Stop | None:
        return self.state.stop

    @property
    def undelivered(self) -> list[int]:
        return [seat for seat, chair in self._people.items() if chair.owed]

    @property
    def replaceable(self) -> list[int]:
        gone = (Presence.ABSENT, Presence.LEFT)
        return [] if self._ended else [s for s in self._people if self._presence(s) in gone]

    @property
    def computers_view(self) -> View | None:
        """If a computer is to play, its View. Its answer goes to `move`."""
        game = self.game
        due = game and not self._ended and self.sitters[game.turn].computer
        return game.view(game.turn) if game and due else None

    def greet(self, peer: int, hello: Hello) -> None:
        self.gaps.pop(peer, None)
        self._heard_out.discard(peer)
        memory = hello.memory
        if memory and peer in self._people and (gap := self._gap(peer, memory)):
            self.gaps[peer], self._memories[peer] = gap, memory
        if not self.sitters[peer].name:
            self._seat(peer, sitter=Sitter(clean_name(hello.name), badges=hello.badges))
            self._advance()

    def catch_up(self, peer: int) -> bool:
        if self.gaps.get(peer) != Gap(HOST, mendable=True) or self._ended:
            return False
        memory, state = self._memories[peer], self.state
        try:
            caught_up = Host(replace(state, moves=memory.moves, stop=memory.stop))
        except (HockeyError, Impossible):
            self.gaps[peer] = Gap(HOST, mendable=False)
            return False
        del self.gaps[peer]
        self.state, self.game, self._steps = caught_up.state, None, []
        for seat in self._people:
            self._seat(seat, owed=0)
        self._advance()
        return True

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
            case _ if chair.sitter.computer or peer in self.gaps:
                pass
            case Stance(game) if game == self.number:
                self._seat(peer, stance=message)
                self._heard_out.add(peer)
            case Stance():
                self._seat(peer, stance=Stance(self.number, message.allows_help, message.away))
            case Commit(game) | Share(game) | ChooseDealer(game) | Play(game) if game < self.number:
                pass
            case Heard(game, moves):
                if game == self.number and moves >= chair.owed:
                    self._seat(peer, owed=0)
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
        if peer in self.gaps:
            return [self.gaps[peer]]
        if not number:
            return [self.room]
        offer = Offer(number, state.rules, state.checking, peer, (*self.sitters,), state.periods)
        said: list[Message] = [offer]
        if self._committed:
            said.append(Commitments(number, tuple(chair.commitment for chair in state.chairs)))
        if cut := self.cut:
            said.append(Draws(number, tuple(card for _, card in cut.draws)))
        if self.game:
            said += [self._openings[peer], Steps(number, 0, tuple(s[peer] for s in self._steps))]
        if self._ended:
            shares = tuple(chair.share for chair in state.chairs)
            marks = state.hinted, state.open_count, state.replaced
            said.append(Reveal(number, shares, *marks, state.stop))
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
        for seat in () if self.stop else self._people.keys() - {HOST}:
            self._seat(seat, owed=len(self.state.moves))

    def move(self, seat: int, index: int, card: Card | None) -> None:
        """A refusal is the same whatever the reason, and never depends on another seat's cards."""
        moves = self.state.moves
        if moves[index : index + 1] == (card,) or self.stop:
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
        if self._ended:
            return
        self.gaps.pop(seat, None)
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
    def _ended(self) -> bool:
        return bool(self.result or self.stop)

    @property
    def _calling_off(self) -> list[int]:
        now = len(self.state.moves)
        return [seat for seat, chair in self._people.items() if chair.stance.calls_off == now]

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

    def _gap(self, peer: int, memory: Memory) -> Gap | None:
        """A guest may lack what others have done since, but neither end what it did itself."""
        state, game, known = self.state, self.game, len(memory.moves)
        if memory.game > self.number:
            return Gap(HOST, mendable=False)
        if memory.game < self.number:
            return Gap(peer, mendable=False) if state.chairs[peer].commitment else None
        if not game or not self.seat_log:
            chosen = memory.dealer is not None and self._chooser == HOST
            return Gap(HOST, mendable=False) if known or chosen else None
        if memory.dealer not in (None, game.first_dealer):
            return Gap(HOST, mendable=False)
        if state.moves[:known] != memory.moves or memory.stop not in (None, state.stop):
            return Gap(HOST, mendable=not self._ended)
        forgotten = (
            any(
                Play(self.number, index, state.moves[index]) != memory.pending
                for index in range(known, len(state.moves))
                if self.seat_log.views[index].turn == peer
            ),
            self._chooser == peer and memory.dealer is None,
            state.stop in (Stop(), Stop(peer), Stop(None, peer), Stop(peer, peer))
            and not (memory.stopping or memory.stop),
        )
        return Gap(peer, mendable=True) if any(forgotten) else None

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
        keen = all(chair.stance.again and chair.stance.recorded for chair in staying)
        if first or (self.result and staying[1:] and keen):
            self._next_game()
        if not self.game and (deal := self._deal) is not None:
            self._deal_out(deal)
        if self.game and not self.result:
            self._play_out(self.game)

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
        self.change(chairs=chairs, dealer=None, moves=(), stop=None)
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

    def _play_out(self, game: Game) -> None:
        assert self.seat_log
        for card in self.state.moves[len(game.moves) :]:
            self._steps.append(make_move(game, card))
            self.seat_log.follow(self._steps[-1][HOST])
        if not game.over and not self.stop:
            self._heed_stances()
        state = self.state
        require(not state.stop or (not game.over and state.stop.conceder in (None, *self._people)))
        if game.over or (state.stop and not self.void):
            conceder = state.stop.conceder if state.stop else None
            marks = Marks(hinted=state.hinted, open_count=state.open_count, replaced=state.replaced)
            self.result = EndedGame(
                game.rewound(len(game.moves), seats=self.seats),
                marks._replace(conceded=conceder is not None),
                fairness.game_uuid([chair.commitment for chair in state.chairs]),
                conceder,
            )

    def _heed_stances(self) -> None:
        """Of two who concede, the one whom the host hears first has lost."""
        for mark in ("hinted", "open_count"):
            taken = any(getattr(chair.stance, mark) for chair in self.state.chairs)
            if taken and not getattr(self.state, mark):
                self.change(**{mark: True})
        if conceders := [seat for seat, chair in self._people.items() if chair.stance.concedes]:
            self.change(stop=Stop(conceders[0]))
        elif self._calling_off == [*self._people]:
            self.change(stop=Stop())
        else:
            self._heed_closing()

    def _heed_closing(self) -> None:
        """Once a second person knows. One who was behind has lost, unless both sides closed."""
        closers = {seat: c.stance.behind for seat, c in self._people.items() if c.stance.closes}
        if closers and (closers.keys() - {HOST} or self._heard_out & self.connected):
            closer, one_side = min(closers), len({*map(Side.of, closers)}) == 1
            self.change(stop=Stop(closer if one_side and closers[closer] else None, closer))

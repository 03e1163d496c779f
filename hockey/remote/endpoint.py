"""What a host and a guest have in common. Neither knows the network, the disk or the clock."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.rules import Rules
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.names import NAME_LETTERS
from hockey.remote.messages import Gap, Hello, Memory, Message, Room, Sitter, Stance, Stop, Token
from hockey.remote.seat_log import SeatLog
from hockey.storage.people import namesakes
from hockey.storage.rows import Marks
from hockey.text import comparable, pasted

NO_STANCE = Stance()


@dataclass(frozen=True, kw_only=True, repr=False)
class EndState:
    """All that an end must remember, to go on after being killed."""

    name: str
    relay: str
    # Empty for the relay's usual one.
    transit: str = ""
    # By seat: what the two ends of a line derived at a meeting, to meet again by.
    secrets: tuple[Token, ...] = ("",) * 4
    stance: Stance = NO_STANCE
    # Whether its window was closed in good order, and not killed.
    closed: bool = False


S = TypeVar("S", bound=EndState)


class EndedGame(NamedTuple):
    game: Game
    marks: Marks
    uuid: str
    conceder: int | None = None

    @property
    def gave_up(self) -> Side | None:
        return None if self.conceder is None else Side.of(self.conceder)

    @property
    def winner(self) -> int | None:
        return self.game.winner if self.gave_up is None else self.gave_up.other


class End(ABC, Generic[S]):
    """An end does not send and answer. It says what holds, and the party sends what is new."""

    def __init__(self, state: S) -> None:
        self.state = state
        # The seats that there is a line to just now.
        self.connected: set[int] = set()
        self.seat_log: SeatLog | None = None
        self.result: EndedGame | None = None
        # By peer: what the latest meeting showed to be wrong. Nothing else passes on that line.
        self.gaps: dict[int, Gap] = {}

    @property
    @abstractmethod
    def seat(self) -> int: ...

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def sitters(self) -> Sequence[Sitter]: ...

    @property
    @abstractmethod
    def peers(self) -> list[int]:
        """The seats that this end keeps a line to."""

    @property
    @abstractmethod
    def room(self) -> Room: ...

    @property
    @abstractmethod
    def cut(self) -> Cut | None: ...

    @property
    @abstractmethod
    def settled(self) -> bool:
        """Whether no one would lose a game if this end were forgotten."""

    @property
    @abstractmethod
    def stop(self) -> Stop | None: ...

    @property
    @abstractmethod
    def undelivered(self) -> list[int]:
        """The peers who are not known to have this seat's latest move."""

    @property
    def memory(self) -> Memory | None:
        """What to say of this end's copy at a meeting. The host, who compares them, says none."""
        return None

    @abstractmethod
    def greet(self, peer: int, hello: Hello) -> None:
        """At the start of each meeting."""

    @abstractmethod
    def catch_up(self, peer: int) -> bool:
        """Takes the peer's word for what this end has forgotten, if it can. Then meet again."""

    @abstractmethod
    def renew(self, peer: int, fresh: str, kept: str) -> None:
        """Moves towards this meeting's secret, as far as the peer's receipt makes it safe to."""

    @abstractmethod
    def receive(self, peer: int, message: Message) -> None:
        """A repeat or a late message is ignored. One that cannot be right raises Impossible."""

    @abstractmethod
    def statements(self, peer: int) -> list[Message]:
        """All that this peer should know by now, in the order in which to tell it."""

    @abstractmethod
    def choose_dealer(self, dealer: int) -> None: ...

    @abstractmethod
    def play(self, card: Card | None) -> None:
        """The legal move of the person at this end. None is a check."""

    @property
    def number(self) -> int:
        return self.state.stance.game

    @property
    def called_off(self) -> bool:
        return self.stop == Stop()

    @property
    def void(self) -> bool:
        """Whether it has ended with no result: called off, or closed."""
        return self.stop is not None and self.stop.conceder is None

    @property
    def given_up(self) -> bool:
        """Whether the person here has conceded or closed it, whoever has heard."""
        return self.state.stance.concedes or self.state.stance.closes

    @property
    def behind(self) -> bool:
        own, other = self.seat_log.view.score if self.seat_log else (0, 0)
        return own < other

    @property
    def under_way(self) -> bool:
        """Whether this seat and the other side have both played, in a game that has not ended."""
        if not self.seat_log or self.result or self.stop:
            return False
        movers = {view.turn for view in self.seat_log.views[:-1]}
        return 0 in movers and any(Side.of(seat) is Side.AWAY for seat in movers)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """By the names that they gave, made to differ. `SavedEnd` knows who they are."""
        taken, seats = {"you", comparable(self.state.name)}, []
        for number, sitter in enumerate(self.sitters):
            name = self.state.name if number == self.seat else clean_name(sitter.name)
            if number != self.seat and not sitter.computer:
                name = next(n for n in chain([name], namesakes(name)) if comparable(n) not in taken)
                taken.add(comparable(name))
            seats.append(Seat(SeatKind.COMPUTER if sitter.computer else SeatKind.PERSON, name))
        return tuple(seats)

    def secrets_for(self, peer: int) -> list[str]:
        """Those at which the peer may be found, the newest first."""
        return [secret] if (secret := self.state.secrets[peer]) else []

    def keep_secret(self, peer: int, secret: str) -> None:
        if secret != self.state.secrets[peer]:
            self.change(secrets=with_item(self.state.secrets, peer, secret))

    def take_stance(self, **changes: Any) -> None:
        if (stance := replace(self.state.stance, **changes)) != self.state.stance:
            self.change(stance=stance)

    def concede(self) -> None:
        if self.under_way and not self.given_up:
            self.take_stance(concedes=True)

    def close_game(self) -> None:
        """For want of a friend. What comes of it is decided if they ever meet."""
        if self.under_way and not self.state.stance.closes:
            self.take_stance(closes=True, behind=self.behind)

    def call_off(self) -> None:
        """Offers to, or agrees to."""
        if self.under_way:
            self.take_stance(calls_off=self._moves_made)

    @property
    def _moves_made(self) -> int:
        return len(self.seat_log.moves) if self.seat_log else 0

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def _start_afresh(self, number: int) -> None:
        stance = self.state.stance
        self.change(stance=Stance(number, stance.allows_help, stance.away))
        self.seat_log = self.result = None


def receipt(fresh: str, secret: str) -> str:
    """Names a secret without giving it away, and only at the meeting that derived `fresh`."""
    return sha256(f"kept/{fresh}/{secret}".encode()).hexdigest()


def clean_name(name: str) -> str:
    return pasted(name)[:NAME_LETTERS].strip() or "Friend"


V = TypeVar("V")


def with_item(items: Sequence[V], index: int, item: V) -> tuple[V, ...]:
    return *items[:index], item, *items[index + 1 :]

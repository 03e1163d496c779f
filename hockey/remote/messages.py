"""All that two ends can say to each other. `game` counts the games of one party, from 1."""

import json
import re
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import Annotated, Any, get_args

from msgspec import Meta

from hockey.engine.rules import PERIODS, RULES
from hockey.names import NAME_LETTERS
from hockey.remote.codec import Malformed, SentCard, dumped, loaded

VERSION = 2
MOST_BYTES, MOST_DEPTH, MOST_STEPS, MOST_BADGES = 16_000, 4, 200, 8
# Messages a second, and in one burst.
RATE, BURST = 50, 200
HOST = 0
# Only the number travels, so no one can have words of their own spoken at the other end.
BANTER = (
    "Good luck!",
    "Nice shot!",
    "What a save!",
    "Lucky bounce.",
    "Is your goalie on holiday?",
    "The ice is melting. Any time now.",
    "Back in a minute.",
    "Good game!",
)

Count = Annotated[int, Meta(ge=0, lt=100_000)]
SeatNumber = Annotated[int, Meta(ge=0, lt=4)]
RulesName = Annotated[str, Meta(pattern=rf"^({'|'.join(RULES)})\Z")]
Name = Annotated[str, Meta(max_length=NAME_LETTERS)]
# A person has one for each of their ids: see `Person.badges`.
Badges = Annotated[
    tuple[Annotated[str, Meta(pattern=r"^[0-9a-f]{10}\Z")], ...], Meta(max_length=MOST_BADGES)
]
# 256 bits, or nothing.
Token = Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")]


class OtherVersion(Exception):
    def __init__(self, newer: bool) -> None:
        self.newer = newer


class Presence(StrEnum):
    INVITED = "invited"
    HERE = "here"
    # Connected, but busy with something else.
    AWAY = "away"
    ABSENT = "absent"
    LEFT = "left"


@dataclass(frozen=True)
class Sitter:
    name: Name
    computer: bool = False
    # A guest's, for the other guests.
    badges: Badges = ()


@dataclass(frozen=True)
class Step:
    """A move as one seat sees it: what is public, and what it adds to that seat's View."""

    # None is a check, which may show this seat a card.
    card: SentCard | None = None
    shown: SentCard | None = None
    # If the move ends a hand, this seat's next. If it ends a period, who leads in the next.
    hand: tuple[SentCard, ...] = ()
    lead: SeatNumber | None = None
    # The card that this seat's own check gave away. A game begun in an earlier release lacks it.
    exposed: SentCard | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Play:
    game: Count
    index: Count
    # None is a check.
    card: SentCard | None = None


@dataclass(frozen=True)
class Stop:
    """Why a game ended before its last card. With neither, everyone called it off."""

    conceder: SeatNumber | None = None
    # Who closed it for want of a friend. One who was behind is the conceder too.
    closer: SeatNumber | None = None


@dataclass(frozen=True)
class Memory:
    """How far a guest's saved game goes, as a meeting begins."""

    game: Count
    dealer: SeatNumber | None = None
    moves: tuple[SentCard | None, ...] = ()
    pending: Play | None = None
    # Whether it has conceded, closed, or offered to call off; and what came of anyone's doing so.
    stopping: bool = False
    stop: Stop | None = None


@dataclass(frozen=True)
class Hello:
    """Each end's first message, whenever they meet. It comes again when `kept` changes."""

    release: Annotated[str, Meta(pattern=r"^[0-9][0-9a-z.+]{0,30}\Z")]
    name: Name
    hosting: bool
    # The `receipt` for the newest secret that the sender has on disk.
    kept: Token = ""
    memory: Memory | None = None
    badges: Badges = ()
    # Whether the sender has conceded or closed the game, for a friend who comes for a new one.
    ended: bool = False


@dataclass(frozen=True)
class Wish:
    """In place of `Hello`, from someone who has chosen a kept friend for a new game."""

    name: Name
    # The `receipt` for each secret that the sender would meet by.
    kept: tuple[Token, ...]
    # Whether the sender made the code by which the two first met.
    invited: bool
    # Milliseconds, from the choice to this meeting.
    waited: Annotated[int, Meta(ge=0)]
    away: bool = False


@dataclass(frozen=True)
class Banter:
    seat: SeatNumber
    line: Annotated[int, Meta(ge=0, lt=len(BANTER))]


@dataclass(frozen=True)
class Leave:
    """The sender is gone for good; or, from a host, has given this seat to a computer."""

    replaced: bool = False


@dataclass(frozen=True)
class Stance:
    """What a person wants, and has done. From `hinted` on, it is about `game` alone."""

    game: Count = 0
    allows_help: bool = False
    away: bool = False
    hinted: bool = False
    open_count: bool = False
    recorded: bool = False
    again: bool = False
    concedes: bool = False
    # An offer to call the game off after so many moves. The next move ends it.
    calls_off: Count | None = None
    # Whether they have closed the game, and were behind as they saw it then.
    closes: bool = False
    behind: bool = False


@dataclass(frozen=True)
class Commit:
    game: Count
    commitment: Token


@dataclass(frozen=True)
class Share:
    game: Count
    share: Token


@dataclass(frozen=True)
class ChooseDealer:
    game: Count
    dealer: SeatNumber


@dataclass(frozen=True)
class Heard:
    game: Count
    moves: Count


@dataclass(frozen=True)
class Gap:
    """One end of a line has an older copy of the game, and has forgotten what it did."""

    older: SeatNumber
    mendable: bool


@dataclass(frozen=True)
class Offer:
    game: Count
    rules: RulesName
    checking: bool
    seat: SeatNumber
    sitters: tuple[Sitter, ...]
    periods: Count = PERIODS


@dataclass(frozen=True)
class Room:
    presence: tuple[Presence, ...] = ()
    help_agreed: bool = False
    again: tuple[SeatNumber, ...] = ()
    calling_off: tuple[SeatNumber, ...] = ()


@dataclass(frozen=True)
class Commitments:
    game: Count
    by_seat: tuple[Token, ...]


@dataclass(frozen=True)
class Draws:
    """The cards of the cut, in the order drawn."""

    game: Count
    cards: tuple[SentCard, ...]


@dataclass(frozen=True)
class Deal:
    game: Count
    dealer: SeatNumber
    lead: SeatNumber
    hand: tuple[SentCard, ...]


@dataclass(frozen=True)
class Steps:
    game: Count
    start: Count
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Reveal:
    game: Count
    shares: tuple[Token, ...]
    hinted: bool = False
    open_count: bool = False
    replaced: bool = False
    stop: Stop | None = None


FromGuest = Stance | Commit | Share | ChooseDealer | Play | Heard
FromHost = Gap | Offer | Room | Commitments | Draws | Deal | Steps | Reveal
Message = Hello | Wish | Banter | Leave | FromGuest | FromHost
_KINDS: dict[str, type[Message]] = {kind.__name__.lower(): kind for kind in get_args(Message)}
# The closing quote is optional, so that no text makes the search start over.
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_NESTING = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)


class RateLimit:
    def __init__(self) -> None:
        self._allowance, self._last = float(BURST), 0.0

    def allows(self, now: float) -> bool:
        """Whether one more message may come at this time."""
        allowance = min(BURST, self._allowance + (now - self._last) * RATE)
        self._allowance, self._last = max(0, allowance - 1), now
        return allowance >= 1


def encode(message: Message) -> bytes:
    head = {"v": VERSION, "is": type(message).__name__.lower()}
    return json.dumps(head | dumped(message), separators=(",", ":")).encode()


def decode(data: bytes) -> Message:
    """Raises Malformed or OtherVersion, and nothing else, whatever the bytes."""
    if len(data) > MOST_BYTES or _depth(data) > MOST_DEPTH:
        raise Malformed
    try:
        # msgspec's own parser refuses half a surrogate pair, which a name may hold.
        body = loaded(dict[str, Any], json.loads(data.decode()))
    except ValueError:
        raise Malformed from None
    if (version := loaded(int, body.get("v"))) != VERSION:
        raise OtherVersion(newer=version > VERSION)
    if not (kind := _KINDS.get(loaded(str, body.get("is")))):
        raise Malformed
    return loaded(kind, body)


def _depth(data: bytes) -> int:
    """Found before parsing, since the parser would recurse."""
    return max(accumulate(_NESTING.get(byte, 0) for byte in _STRING.sub(b"", data)), default=0)

"""How a game with friends stands, for screens to read. It holds no card in play and no secret."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hockey.engine.rules import Rules
from hockey.engine.seats import Seat
from hockey.remote.endpoint import EndedGame
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.remote.link import Signal
from hockey.remote.messages import HOST, Gap, Presence


class Fault(Enum):
    """What is amiss at the other end."""

    NONSENSE = auto()
    FALSE_DEAL = auto()
    TOO_OLD = auto()
    TOO_NEW = auto()
    # It has come to begin another game, and not for this one.
    NEW_GAME = auto()
    # These two can still play.
    OLDER = auto()
    NEWER = auto()


class Line(NamedTuple):
    """This end's line to a seat. It is blank where there is none."""

    code: str = ""
    signal: Signal | None = None
    fault: Fault | None = None
    # The relay's words, if it has refused.
    refusal: str = ""
    # Whether the other end has been found since this one was opened.
    found: bool = False


class SeatStatus(NamedTuple):
    # Empty until someone has come.
    name: str
    computer: bool
    presence: Presence
    wants_rematch: bool
    # Whether the two ends have ever met, and whether they are in touch now.
    met: bool
    connected: bool
    # Whether this end may give it to a computer.
    replaceable: bool
    line: Line
    calls_off: bool
    # Whether this end's latest move is waiting for them to come back.
    undelivered: bool
    gap: Gap | None


class Status(NamedTuple):
    seat: int
    seats: tuple[SeatStatus, ...]
    rules: Rules
    relay: str
    # Which game of the party it is: 0 until everyone has come.
    number: int
    result: EndedGame | None
    settled: bool
    allows_help: bool
    help_agreed: bool
    # For a guest: whether the host has sent it away, and whether for a computer.
    dismissed: bool
    replaced: bool
    # Whether both sides have played; and whether a concession from here awaits the host.
    under_way: bool
    conceding: bool
    # Whether it has been closed here, and no friend has heard.
    closing: bool
    behind: bool
    # Whether it has ended with no result.
    void: bool
    # Known only while there are lines: the transit relay, and the relay's greeting.
    transit: str = ""
    welcome: str = ""

    @property
    def hosting(self) -> bool:
        return self.seat == HOST

    @property
    def friends(self) -> list[int]:
        """The other seats that are for people."""
        return [n for n, each in enumerate(self.seats) if n != self.seat and not each.computer]

    @property
    def older(self) -> bool:
        """Whether this end's copy of the game is older than a friend's."""
        return any(each.gap and each.gap.older == self.seat for each in self.seats)

    @property
    def broken(self) -> bool:
        """Whether the ends could come to no common result, even if they met."""
        false = any(each.line.fault is Fault.FALSE_DEAL for each in self.seats)
        return self.dismissed or false or any(each.gap for each in self.seats)

    @property
    def stranded(self) -> bool:
        """Whether the game cannot go on for want of a friend, so that it may be closed."""
        gone = (Presence.ABSENT, Presence.LEFT)
        return any(
            each.presence in gone or each.gap or each.line.fault
            for each in (self.seats[seat] for seat in self.friends)
        )


def status_of(
    end: Host | Guest,
    people: Sequence[Seat],
    result: EndedGame | None,
    relay: str,
    lines: Mapping[int, Line],
) -> Status:
    """`people` and `result` are the end's, under the names that this machine has."""
    state, room = end.state, end.room
    dismissal = end.state.dismissal if isinstance(end, Guest) else None
    replaceable = end.replaceable if isinstance(end, Host) else []
    seats = tuple(
        SeatStatus(
            name=sitter.name and seat.name,
            computer=sitter.computer,
            presence=room.presence[number],
            wants_rematch=state.stance.again if number == end.seat else number in room.again,
            met=bool(state.secrets[number]),
            connected=number in end.connected,
            replaceable=number in replaceable,
            line=lines.get(number, Line()),
            calls_off=end.under_way and number in room.calling_off,
            undelivered=number in end.undelivered
            and (number not in end.connected or number in end.gaps),
            gap=end.gaps.get(number),
        )
        for number, (sitter, seat) in enumerate(zip(end.sitters, people, strict=True))
    )
    return Status(
        seat=end.seat,
        seats=seats,
        rules=end.rules,
        relay=relay,
        number=end.number,
        result=result,
        settled=end.settled,
        allows_help=state.stance.allows_help,
        help_agreed=room.help_agreed,
        dismissed=dismissal is not None,
        replaced=bool(dismissal and dismissal.replaced),
        under_way=end.under_way,
        conceding=end.under_way and state.stance.concedes,
        closing=end.under_way and state.stance.closes,
        behind=end.behind,
        void=end.void,
    )

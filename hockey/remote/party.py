"""One end at work: its lines, and its place in SCORES. Nothing is said until it is on disk."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from hockey import __version__
from hockey.remote.addresses import chosen_transit, usual_transit
from hockey.remote.codec import Malformed
from hockey.remote.endpoint import receipt
from hockey.remote.guest import FalseDeal, Guest
from hockey.remote.host import Host
from hockey.remote.link import Link, Order, Report, Signal
from hockey.remote.messages import (
    HOST,
    MOST_BADGES,
    MOST_STEPS,
    Banter,
    Hello,
    Leave,
    Memory,
    Message,
    OtherVersion,
    Steps,
    Wish,
    decode,
    encode,
)
from hockey.remote.saved import SavedEnd
from hockey.remote.seat_log import Impossible, require
from hockey.remote.status import Fault, Line, Status

# Seconds: between one seat's remarks; before a child that died is started again; for the disk.
BANTER_GAP, RESTART, LAST_WRITE = 2.0, 2.0, 2.0


class Complaint(NamedTuple):
    peer: int
    fault: Fault


class OpenLine(NamedTuple):
    """A link whose first line is at a meeting already, and the reports that say so."""

    link: Link
    reports: list[Report]


@dataclass
class Peer:
    """A line to another end."""

    line: int
    code: str = ""
    # None until the relay has answered or failed to.
    signal: Signal | None = None
    refusal: str = ""
    # The secret that the latest meeting derived, and those that the line has to meet again by.
    fresh: str = field(default="", repr=False)
    secrets: list[str] = field(default_factory=list, repr=False)
    # What holds the game up, until the next message that moves it on.
    fault: Fault | None = None
    # This end's, as the latest meeting began.
    memory: Memory | None = None
    # What it has been told at this meeting: the latest message of each kind.
    told: dict[type, Message] = field(default_factory=dict)


class Party:
    def __init__(self, saved: SavedEnd, relay: str, new_link: Callable[[str, str], Link]) -> None:
        self.saved, self.end, self.relay, self._new_link = saved, saved.end, relay, new_link
        # A game keeps the transit relay that was chosen for it, for as long as it keeps its relay.
        transit, state = chosen_transit(), self.end.state
        if relay == state.relay:
            transit = transit or state.transit
            self.end.change(transit=transit)
        self._transit, self._welcome = transit or usual_transit(relay), ""
        self.end.change(closed=False)
        self.peers: dict[int, Peer] = {}
        self._link: Link | None = None
        self._lines = count(1)
        self._next_start = 0.0
        self._untold = self._changed = True
        self._news: list[Banter | Complaint] = []
        self._complaints: set[Complaint] = set()
        self._bantered: dict[int, float] = {}

    @property
    def status(self) -> Status:
        lines = {
            seat: Line(peer.code, peer.signal, peer.fault, peer.refusal, bool(peer.fresh))
            for seat, peer in self.peers.items()
        }
        status = self.saved.status_over(self.relay, lines)
        return status._replace(transit=self._transit, welcome=self._welcome)

    def pump(self) -> bool:
        """Call it often, whatever is on the screen. Whether anything has changed."""
        reports = self._link.reports() if self._link else []
        for report in reports:
            self._take(report)
        self.keep()
        changed, self._changed = self._changed or bool(reports), False
        self._untold |= changed
        if self._untold and self.saved.written():
            self._tell()
        self._keep_lines()
        return changed

    def take_over(self, line: OpenLine) -> None:
        """In place of a call of its own, before the first pump."""
        self._link, self.peers[self.end.peers[0]] = line.link, Peer(next(self._lines))
        for report in line.reports:
            self._take(report)

    def keep(self) -> None:
        """Starts saving a change at once, so that the next pump can send it."""
        self._changed |= self.saved.save()

    def news(self) -> list[Banter | Complaint]:
        news, self._news = self._news, []
        return news

    def banter(self, line: int) -> bool:
        """False if it is too soon after the last."""
        return self._pass_on(Banter(self.end.seat, line), BANTER_GAP)

    def allow_help(self, allowed: bool) -> None:
        self.end.take_stance(allows_help=allowed)

    def ask_for_rematch(self) -> None:
        self.end.take_stance(again=True)

    def concede(self) -> None:
        self.end.concede()

    def close_game(self) -> None:
        self.end.close_game()

    def call_off(self) -> None:
        self.end.call_off()

    def catch_up(self, seat: int) -> None:
        """Both ends say everything again at a fresh meeting."""
        if self.end.catch_up(seat):
            self._drop(seat)

    def replace_guest(self, seat: int) -> None:
        assert isinstance(self.end, Host)
        self.end.replace_guest(seat)

    def new_code(self, seat: int) -> None:
        assert isinstance(self.end, Host)
        if seat in self.end.connected:
            self._send(seat, Leave())
        self.end.invite_again(seat)
        self._drop(seat)

    def close(self, for_good: bool = False) -> None:
        """A game that is not settled waits, unless this end is to forget it for good."""
        self.end.change(closed=True)
        self.saved.save()
        # A concession is recorded by the save after its own.
        if self.saved.written(LAST_WRITE) and (
            not self.saved.save() or self.saved.written(LAST_WRITE)
        ):
            self._tell()
        if for_good or self.end.settled:
            for seat in self.end.connected:
                self._send(seat, Leave())
            self.saved.remove()
        self.saved.release()
        if self._link:
            self._link.close()

    def _keep_lines(self) -> None:
        end, wanted = self.end, self.end.peers
        for seat in self.peers.keys() - wanted:
            self._drop(seat)
        for seat in wanted:
            if seat not in self.peers and time.monotonic() >= self._next_start:
                self.peers[seat] = Peer(next(self._lines))
                self._link = self._link or self._new_link(self.relay, self._transit)
                if end.state.secrets[seat]:
                    self._direct(seat)
                elif isinstance(end, Guest):
                    self._order(seat, Order.JOIN, end.state.code)
                else:
                    self._order(seat, Order.INVITE)

    def _direct(self, seat: int) -> None:
        """Tells a line where to meet, if that has changed."""
        peer, secrets = self.peers[seat], self.end.secrets_for(seat)
        if secrets and secrets != peer.secrets:
            peer.secrets = secrets
            self._order(seat, Order.MEET, " ".join(secrets))

    def _drop(self, seat: int) -> None:
        if seat in self.peers:
            self._order(seat, Order.CLOSE)
            del self.peers[seat]
        self.end.connected.discard(seat)

    def _take(self, report: Report) -> None:
        end = self.end
        if report.signal in (Signal.NOT_INSTALLED, Signal.ENDED):
            self._lose_link(report.signal)
        for seat, peer in [*self.peers.items()]:
            if peer.line != report.line:
                continue
            if report.signal is Signal.CODE:
                peer.code = report.text
            elif report.signal is Signal.WELCOME:
                self._welcome = report.text
            elif report.signal is Signal.MESSAGE:
                self._hear(seat, report.text.encode("latin-1"))
            else:
                peer.signal, peer.told = report.signal, {}
                peer.fault = None if peer.fault is Fault.NEW_GAME else peer.fault
                end.connected.discard(seat)
            if report.signal is Signal.REFUSED:
                peer.refusal = report.text
            if report.signal is Signal.TOO_OLD:
                peer.fault = Fault.TOO_OLD
                self._complain(seat, peer.fault)
            if report.signal in (Signal.MET, Signal.TOO_OLD):
                peer.fresh, peer.memory = report.text, end.memory
                if not end.state.secrets[seat]:
                    peer.secrets = [peer.fresh]
                    end.keep_secret(seat, peer.fresh)

    def _lose_link(self, signal: Signal) -> None:
        if link := self._link:
            self._link = None
            link.close()
            self.end.connected.clear()
            for peer in self.peers.values():
                peer.signal = signal
            if signal is Signal.ENDED:
                # An invitation dies with its child. The other lines get another.
                secrets, self._next_start = self.end.state.secrets, time.monotonic() + RESTART
                self.peers = {seat: peer for seat, peer in self.peers.items() if not secrets[seat]}

    def _hear(self, seat: int, data: bytes) -> None:
        end, peer, before = self.end, self.peers[seat], self.end.state
        try:
            message = decode(data)
            if isinstance(message, Hello):
                self._greet(seat, message)
            elif isinstance(message, Wish):
                # One that comes as a game is agreed is only late.
                peer.fault = Fault.NEW_GAME if end.number else None
            elif seat not in end.connected:
                return  # It was meant for the meeting before.
            elif isinstance(message, Banter):
                speaker = message.seat if seat == HOST else seat
                require(speaker != end.seat and speaker < len(end.sitters))
                # The network may bring two remarks closer together than they were made.
                self._pass_on(replace(message, seat=speaker), BANTER_GAP / 2)
            else:
                end.receive(seat, message)
        except OtherVersion as other:
            peer.fault = Fault.TOO_NEW if other.newer else Fault.TOO_OLD
        except FalseDeal:
            peer.fault = Fault.FALSE_DEAL
        except (Malformed, Impossible):
            peer.fault = peer.fault or Fault.NONSENSE
        if end.state != before:
            peer.fault = None
        if peer.fault:
            self._complain(seat, peer.fault)
        if seat != HOST and not end.state.secrets[seat]:
            self._drop(seat)

    def _greet(self, seat: int, hello: Hello) -> None:
        require(hello.hosting == (seat == HOST))
        self.peers[seat].fault = None
        if seat not in self.end.connected:
            self.end.connected.add(seat)
            self.end.greet(seat, hello)
            self.saved.meet(seat, hello.badges)
        self.end.renew(seat, self.peers[seat].fresh, hello.kept)
        if (theirs := _numbers(hello.release)) != (ours := _numbers(__version__)):
            self._complain(seat, Fault.NEWER if theirs > ours else Fault.OLDER)

    def _complain(self, seat: int, fault: Fault) -> None:
        if (complaint := Complaint(seat, fault)) not in self._complaints:
            self._complaints.add(complaint)
            self._news.append(complaint)

    def _pass_on(self, banter: Banter, gap: float) -> bool:
        now = time.monotonic()
        if now < self._bantered.get(banter.seat, -gap) + gap:
            return False
        self._bantered[banter.seat] = now
        self._news.append(banter)
        if self.end.seat in (HOST, banter.seat):
            for seat in self.end.connected - {banter.seat}:
                self._send(seat, banter)
        return True

    def _tell(self) -> None:
        end, self._untold = self.end, False
        for seat, peer in self.peers.items():
            self._direct(seat)
            if peer.signal is Signal.MET:
                kept = receipt(peer.fresh, end.secrets_for(seat)[0])
                hello = Hello(__version__, end.state.name, end.seat == HOST, kept, peer.memory)
                badges = self.saved.person.badges[:MOST_BADGES]
                hello = replace(hello, badges=badges, ended=end.given_up and not end.settled)
                for message in [hello, *(end.statements(seat) if seat in end.connected else ())]:
                    for part in _unsaid(message, peer.told.get(type(message))):
                        self._send(seat, part)
                    peer.told[type(message)] = message

    def _send(self, seat: int, message: Message) -> None:
        self._order(seat, Order.SEND, encode(message).decode("latin-1"))

    def _order(self, seat: int, order: Order, text: str = "") -> None:
        if self._link:
            self._link.order(self.peers[seat].line, order, text)


def _unsaid(message: Message, told: Message | None) -> list[Message]:
    if not isinstance(message, Steps):
        return [] if message == told else [message]
    done = len(told.steps) if isinstance(told, Steps) and told.game == message.game else 0
    starts = range(done, len(message.steps), MOST_STEPS)
    return [Steps(message.game, start, message.steps[start:][:MOST_STEPS]) for start in starts]


def _numbers(release: str) -> list[int]:
    return [*map(int, re.findall("[0-9]+", release))]

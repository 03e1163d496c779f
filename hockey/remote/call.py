"""Waiting for a kept friend, and agreeing with them on a new game, which then takes the line."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from hockey.engine.rules import PERIODS
from hockey.remote.addresses import chosen_transit, usual_transit
from hockey.remote.codec import Malformed
from hockey.remote.company import NO_ONE
from hockey.remote.endpoint import NO_STANCE, clean_name, receipt, with_item
from hockey.remote.friendships import Friend, Friendships
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import Chair, Host, HostState
from hockey.remote.link import Link, Order, Report, Signal
from hockey.remote.messages import Hello, OtherVersion, Sitter, Wish, decode, encode
from hockey.remote.party import RESTART, OpenLine
from hockey.remote.saved import SavedEnd
from hockey.remote.status import Fault, Line
from hockey.storage.autosave import Autosave

# A party gives this number to its first line.
LINE = 1


class Found(Enum):
    """Who is at the other end."""

    NO_ONE = auto()
    READY = auto()
    # The friend has chosen this end too, and is doing something else while they wait.
    AWAY = auto()
    # The friend is at the table of an earlier game.
    OLD_GAME = auto()
    # Another window of this same end.
    ONESELF = auto()


class Terms(NamedTuple):
    """The rules and the periods count only at the end that hosts."""

    rules: str
    allows_help: bool = False
    periods: int = PERIODS


class Call:
    """Whoever has waited longer hosts. Each end times its own wait, so no clocks are compared."""

    def __init__(
        self, friend: Friend, terms: Terms, relay: str, new_link: Callable[[str, str], Link]
    ) -> None:
        self.friend, self.terms, self.relay, self._new_link = friend, terms, relay, new_link
        kept = friend.friendship
        self._chosen_transit = chosen_transit() or (kept.transit if relay == kept.relay else "")
        self.transit = self._chosen_transit or usual_transit(relay)
        self.away, self.found, self.line, self.welcome = False, Found.NO_ONE, Line(), ""
        self.old_game_ended = False
        self._link: Link | None = None
        self._began, self._next_start = time.monotonic(), 0.0
        # Of the meeting in progress: its secret, the wait before it, and what each end has said.
        self._fresh, self._waited = "", 0
        self._told: Wish | None = None
        self._heard: Wish | None = None
        # What has come since the friend's wish, and so is for the game.
        self._early: list[Report] = []

    @property
    def agreed(self) -> bool:
        return self.found is Found.READY and self._told is not None and not self._told.away

    def pump(self) -> bool:
        """Call it often, until it is `agreed`. Whether anything has changed."""
        if not self._link and time.monotonic() >= self._next_start:
            self._link = self._new_link(self.relay, self.transit)
            self._link.order(LINE, Order.MEET, " ".join(self.friend.friendship.meeting_secrets))
        reports = self._link.reports() if self._link else []
        for report in reports:
            self._take(report)
        if self._link and self._fresh and (wish := self._wish) != self._told:
            self._told = wish
            self._link.order(LINE, Order.SEND, encode(wish).decode("latin-1"))
        return bool(reports)

    def begin(self, autosave: Autosave) -> tuple[SavedEnd, OpenLine]:
        """The game that was agreed, and the line for its party to `take_over`."""
        own, other, link = self._told, self._heard, self._link
        assert own and other and link
        friendships, friend, name = Friendships(autosave), self.friend, clean_name(other.name)
        friendships.follow_name(friend.person, name)
        end = self._end(own, hosting=(own.waited, own.invited) > (other.waited, other.invited))
        seat = end.peers[0]
        end.change(transit=self._chosen_transit)
        kept = with_item(NO_ONE, seat, friend.friendship.friend)
        saved = SavedEnd(autosave, end, person=friend.own.id, friends=kept)
        end.keep_secret(seat, self._fresh)
        moved = replace(
            friend.friendship, name=name, relay=self.relay, transit=self._chosen_transit
        )
        former = self._shared(other)
        friendships.put(replace(moved, game=saved.key, secrets=(self._fresh,), former=former))
        self._link = None
        return saved, OpenLine(link, [Report(LINE, Signal.MET, self._fresh), *self._early])

    def close(self) -> None:
        if link := self._link:
            self._link = None
            link.close()

    @property
    def _wish(self) -> Wish:
        kept = self.friend.friendship
        receipts = tuple(receipt(self._fresh, secret) for secret in kept.meeting_secrets)
        name = clean_name(self.friend.own.name)
        return Wish(name, receipts, kept.invited, self._waited, self.away)

    def _shared(self, wish: Wish) -> str:
        """The newest secret that both have. A wish from another meeting shows none."""
        secrets = self.friend.friendship.meeting_secrets
        return next((each for each in secrets if receipt(self._fresh, each) in wish.kept), "")

    def _end(self, own: Wish, hosting: bool) -> Host | Guest:
        name, relay, (rules, allows_help, periods) = own.name, self.relay, self.terms
        stance = replace(NO_STANCE, allows_help=allows_help)
        if not hosting:
            return Guest(GuestState(name=name, relay=relay, stance=stance, code=""))
        chairs = Chair(Sitter(name)), Chair(Sitter(""))
        state = HostState(name=name, relay=relay, rules=rules, checking=False, chairs=chairs)
        return Host(replace(state, stance=stance, periods=periods))

    def _take(self, report: Report) -> None:
        signal = report.signal
        if signal is Signal.WELCOME:
            self.welcome = report.text
        elif signal is Signal.MESSAGE:
            self._hear(report)
        elif self.line.signal is not Signal.NOT_INSTALLED:
            fault = Fault.TOO_OLD if signal is Signal.TOO_OLD else None
            self.line = Line("", signal, fault, report.text if signal is Signal.REFUSED else "")
            self.found, self._told, self._heard, self._early = Found.NO_ONE, None, None, []
            self._fresh = report.text if signal is Signal.MET else ""
            self._waited = int(1000 * (time.monotonic() - self._began))
            if signal is Signal.ENDED:
                self.close()
                self._next_start = time.monotonic() + RESTART

    def _hear(self, report: Report) -> None:
        try:
            with suppress(Malformed):
                message = decode(report.text.encode("latin-1"))
                if isinstance(message, Wish):
                    self._consider(message)
                elif self._heard and isinstance(message, Hello):
                    # The friend took this end's word that it was ready, and has begun.
                    self._early = [report]
                elif isinstance(message, Hello):
                    self.found, self.old_game_ended = Found.OLD_GAME, message.ended
        except OtherVersion as other:
            self.line = self.line._replace(fault=Fault.TOO_NEW if other.newer else Fault.TOO_OLD)

    def _consider(self, wish: Wish) -> None:
        if not self._shared(wish):
            return
        if wish.invited == self.friend.friendship.invited:
            self.found = Found.ONESELF
        else:
            self._heard, self.found = wish, Found.AWAY if wish.away else Found.READY

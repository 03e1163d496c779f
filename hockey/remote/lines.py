"""The child process behind a `Link`: when to call the relay, how long to wait, and when to stop.

A wormhole serves two living programs once. A `Line` outlasts it: when the other end falls silent,
both go to a long code made from their secret, and wait there, connected and quiet.
"""

import json
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from hockey.remote import wormholes
from hockey.remote.link import Order, Report, Signal
from hockey.remote.messages import MOST_BYTES, RateLimit
from hockey.remote.wormholes import GOODBYE, Event, Wormhole, reactor
from hockey.text import pasted

# Seconds: for a relay or a host to answer; for an end that has been found to prove that it is
# alive; between pings; of silence that counts as gone; before a second try.
ANSWER, CONFIRM, PING, SILENCE, RETRY = 7, 4, 3, 8, 2
# The longest pauses: after a call that no server took; between knocks at a crowded code, which the
# relay forgets in 11 minutes; and after a call that the relay had to work for.
UNANSWERED, KNOCK, COSTLY = 60, 600, 1200
RELAYS_LETTERS = 200
_PING, _BYE = ".", "!"


class Rung(NamedTuple):
    """A program that is killed as it waits spoils that code for some minutes, so there is a ladder.

    Both ends climb from the foot, past codes that are crowded, and wait at the first that is not.
    """

    secret: str
    height: int = 0
    # Protocol 1 has a ladder of its own, since it calls twice a minute.
    old: bool = False

    @property
    def code(self) -> str:
        seed = f"{'nameplate' if self.old else 'ladder'}/{self.height}/{self.secret}"
        return f"{10**17 + int(sha256(seed.encode()).hexdigest(), 16) % 10**17}-{self.secret}"


class Line:
    def __init__(self, relay: str, transit: str, haste: float, report: Callable[..., None]) -> None:
        self._relay, self._transit, self._haste, self._report = relay, transit, haste, report
        self._secrets: list[str] = []
        # Each with where it waits: a rung, a code to join, or "" to invite.
        self._holes: dict[Wormhole, Rung | str] = {}
        self._met: Wormhole | None = None
        self._welcomed = self._transit_answers = self._release_known = False
        self._timers: dict[object, Any] = {}
        # Tries in a row, by the longest pause that they lead to.
        self._tries = Counter[int]()
        self._limit = RateLimit()

    def obey(self, order: Order, text: str) -> None:
        if order is Order.SEND:
            self._send(text)
        elif order is Order.CLOSE:
            self._hang_up()
        elif order is Order.MEET:
            self._secrets = text.split()
            if not self._met and self not in self._timers:
                self._hang_up()
                self._meet()
        else:
            self._open(text)

    def _meet(self) -> None:
        for secret in self._secrets:
            self._open(Rung(secret))

    def _open(self, place: Rung | str) -> None:
        if place in self._holes.values():
            return
        try:
            hole = Wormhole(self._relay, self._transit, self._take)
        except ValueError:  # No host can have that name.
            self._fail(Signal.NO_RELAY)
        else:
            self._holes[hole] = place
            self._after(hole, ANSWER, self._fail, Signal.NO_RELAY)

    def _take(self, hole: Wormhole, event: Event, text: str) -> None:
        place = self._holes[hole]
        match event:
            case Event.WELCOMED:
                self._welcome(hole, _cleaned(text))
            case Event.TRANSIT_ANSWERS:
                self._begin(hole)
            case Event.NO_TRANSIT:
                self._lack_transit(hole)
            case Event.CODE:
                self._cancel(hole)
                self._report(Signal.CODE, text)
            case Event.FOUND if isinstance(place, Rung):
                self._after(hole, CONFIRM, self._try_again, hole)
            case Event.FOUND:
                self._after(hole, ANSWER, self._fail, Signal.NO_ANSWER)
            case Event.VERIFIED:
                self._drop_all(but=hole)
                self._after(hole, ANSWER, self._fail, Signal.NO_TRANSIT)
            case Event.JOINED:
                self._join(hole, text)
            case Event.HEARD:
                self._hear(hole, text)
            case Event.TOO_OLD:
                self._drop(hole)
                self._secrets, self._release_known = self._secrets or [text], True
                self._report(Signal.TOO_OLD, text)
                self._meet()
            case Event.MAILBOX_LOST if not self._secrets:
                # The library reconnects, and the code that was read out stays good.
                self._after("lost", ANSWER, self._fail, Signal.NO_RELAY)
            case Event.MAILBOX_LOST if not self._met:
                self._fail(Signal.NO_RELAY)
            case Event.MAILBOX_BACK:
                self._cancel("lost")
            case Event.CROWDED if isinstance(place, Rung) and not self._met:
                self._climb(hole, place)
            case Event.CUT | Event.CROWDED:
                self._fail(Signal.WAITING if self._secrets else Signal.NO_ANSWER)
            case Event.WRONG_CODE:
                self._fail(Signal.WAITING if self._secrets else Signal.WRONG_CODE)
            case Event.REFUSED:
                self._hang_up()
                self._report(Signal.REFUSED, _cleaned(text))
            case Event.UNTRUSTED:
                self._fail(Signal.UNTRUSTED)
            case Event.NO_RELAY:
                self._fail(Signal.NO_RELAY)

    def _welcome(self, hole: Wormhole, text: str) -> None:
        """The transit relay is tried first, so that its lack spends no code and stores nothing."""
        self._welcomed = True
        if text:
            self._report(Signal.WELCOME, text)
        if self._transit_answers:
            self._begin(hole)
        else:
            self._at_deadline(hole, self._lack_transit, hole)
            hole.try_transit()

    def _lack_transit(self, hole: Wormhole) -> None:
        if self._secrets:
            self._report(Signal.NO_TRANSIT)
            self._after(hole, RETRY + self._pause(UNANSWERED), hole.try_transit)
        else:
            self._fail(Signal.NO_TRANSIT)

    def _begin(self, hole: Wormhole) -> None:
        place = self._holes[hole]
        if not self._transit_answers:
            self._transit_answers, self._tries[UNANSWERED] = True, 0
            self._report(Signal.WAITING)
            self._after("steady", COSTLY, self._tries.pop, COSTLY, 0)
            if self._secrets and not self._release_known:
                self._after("old", CONFIRM, self._open, Rung(self._secrets[0], old=True))
        if isinstance(place, Rung):
            self._cancel(hole)
            hole.begin(place.code)
        else:
            self._at_deadline(hole, self._fail, Signal.NO_ANSWER if place else Signal.NO_RELAY)
            hole.begin(place)

    def _climb(self, hole: Wormhole, rung: Rung) -> None:
        self._drop(hole)
        above = rung._replace(height=rung.height + 1)
        self._after(above, rung.height / 50, self._open, above)
        if not (rung.height or rung.old):
            # A friend who comes later must find the same rungs crowded, or this end at the foot.
            self._after(rung, CONFIRM + self._pause(KNOCK, growth=4), self._open, rung)

    def _try_again(self, hole: Wormhole) -> None:
        place = self._holes[hole]
        self._drop(hole)
        self._after(place, GOODBYE + self._pause(COSTLY), self._open, place)

    def _join(self, hole: Wormhole, fresh: str) -> None:
        self._secrets, self._met, self._release_known = self._secrets or [fresh], hole, True
        self._cancel("lost")
        self._report(Signal.MET, fresh)
        self._after(hole, SILENCE, self._fail, Signal.WAITING)
        self._after("ping", PING, self._ping)

    def _ping(self) -> None:
        self._send(_PING)
        self._after("ping", PING, self._ping)

    def _send(self, text: str) -> None:
        if self._met:
            # One byte too many is enough for the decoder to refuse it.
            self._met.send(text[: MOST_BYTES + 1])

    def _hear(self, hole: Wormhole, text: str) -> None:
        if text in (_PING, _BYE):  # The meeting has held, or was ended on purpose.
            self._tries.clear()
        if not self._limit.allows(time.monotonic()):
            self._fail(Signal.FLOODED)
        elif text == _BYE:
            self._fail(Signal.WAITING)
        else:
            self._after(hole, SILENCE, self._fail, Signal.WAITING)
            if text != _PING:
                self._report(Signal.MESSAGE, text)

    def _fail(self, signal: Signal) -> None:
        pause = self._pause(COSTLY if self._welcomed else UNANSWERED)
        least = {Signal.WAITING: 0, Signal.FLOODED: SILENCE}.get(signal, RETRY)
        self._hang_up()
        self._report(signal)
        if self._secrets:
            self._after(self, least + pause, self._meet)

    def _pause(self, most: int, growth: int = 2) -> int:
        """None the first time, and then longer and longer."""
        pause: int = min(most, growth ** self._tries[most] - 1)
        self._tries[most] += pause < most
        return pause

    def _hang_up(self) -> None:
        self._send(_BYE)
        self._drop_all()
        self._met, self._welcomed, self._transit_answers = None, False, False
        self._tries[KNOCK] = 0

    def _drop_all(self, but: Wormhole | None = None) -> None:
        for name in [*self._timers]:
            self._cancel(name)
        for hole in self._holes.keys() - {but}:
            self._drop(hole)

    def _drop(self, hole: Wormhole) -> None:
        self._cancel(hole)
        del self._holes[hole]
        hole.close()

    def _after(
        self, name: object, seconds: float, then: Callable[..., object], *given: Any
    ) -> None:
        """A wormhole names its deadline, a rung the next call there, and the line its pause."""

        def ring() -> None:
            del self._timers[name]
            then(*given)

        self._cancel(name)
        self._timers[name] = reactor.callLater(seconds / self._haste, ring)

    def _at_deadline(self, hole: Wormhole, then: Callable[..., object], *given: Any) -> None:
        """The steps of a call share one deadline, so that any failure is soon told."""
        left = self._timers[hole].getTime() - reactor.seconds()
        self._after(hole, max(0, left) * self._haste, then, *given)

    def _cancel(self, name: object) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()


def _cleaned(text: str) -> str:
    text = pasted(text[: 10 * RELAYS_LETTERS])
    return text if len(text) <= RELAYS_LETTERS else f"{text[: RELAYS_LETTERS - 1]}…"


def serve(relay: str, transit: str, haste: float) -> None:
    """Until the parent closes the pipe, or dies."""
    lines: dict[int, Line] = {}
    # The library prints when a relay misbehaves.
    pipe, sys.stdout = sys.stdout, sys.stderr
    wormholes.set_up_tls()

    def report(line: int, signal: Signal, text: str = "") -> None:
        with suppress(OSError):
            print(Report(line, signal, text).row(), file=pipe, flush=True)

    def obey(number: int, order: str, text: str) -> None:
        if number not in lines:
            lines[number] = Line(relay, transit, haste, partial(report, number))
        lines[number].obey(Order(order), text)

    def finish(deadline: float) -> None:
        for line in lines.values():
            line.obey(Order.CLOSE, "")
        if reactor.seconds() < deadline and wormholes.closing:
            reactor.callLater(0.02, finish, deadline)
        else:
            reactor.stop()

    def read() -> None:
        try:
            with suppress(ValueError):  # A parent that is killed may leave half a row.
                for row in sys.stdin:
                    reactor.callFromThread(obey, *json.loads(row))
        finally:
            reactor.callFromThread(finish, reactor.seconds() + GOODBYE)

    reactor.callWhenRunning(threading.Thread(target=read).start)
    reactor.run(installSignalHandlers=False)

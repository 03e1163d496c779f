"""The child process behind a `Link`, and the only module that knows magic-wormhole.

A wormhole serves two living programs once. A `Line` outlasts it: when the other end falls silent,
both go to a long code made from their secret, and open another.
"""

import json
import random
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any

import wormhole
from twisted.internet import reactor as _reactor
from wormhole import errors

from hockey.remote.link import Order, Report, Signal
from hockey.remote.messages import MOST_BYTES, RateLimit

APP_ID = "hockey-card-game/friends"
# Seconds: for the relay to answer; for a host to be found at a code; for an end that has been
# found to prove that it is alive; between pings; of silence that counts as gone; between tries;
# after which a wait starts over; for the goodbyes.
CONNECT, FIND, CONFIRM, PING, SILENCE, RETRY, RENEW, GOODBYE = 7, 10, 4, 3, 8, 2, 30, 1
_PING, _BYE = b".", b"!"

reactor: Any = _reactor
Reporter = Callable[..., None]


def meeting_code(secret: str, rung: int) -> str:
    """A program that is killed as it waits spoils that code for some minutes, so there is a ladder.

    Both ends climb from the foot, past codes that are crowded, and wait at the first that is not.
    """
    number = int(sha256(f"nameplate/{rung}/{secret}".encode()).hexdigest(), 16)
    return f"{10**17 + number % 10**17}-{secret}"


class Line:
    def __init__(self, relay: str, haste: float, report: Reporter) -> None:
        self._relay, self._haste, self._report = relay, haste, report
        # The first is the one being tried.
        self._secrets: list[str] = []
        self._rung = 0
        self._hole: Any = None
        self._connected = self._met = False
        self._timers: dict[str, Any] = {}
        self._limit = RateLimit()
        self.closing: set[Any] = set()

    def obey(self, order: Order, text: str) -> None:
        if order is Order.SEND:
            self._send(text.encode("latin-1"))
        elif order is Order.CLOSE:
            self._hang_up()
        elif order is Order.MEET:
            self._secrets = text.split()
            pausing = self._timers and not self._hole
            if not self._met and not pausing:
                self._hang_up()
                self._meet(0)
        else:
            self._open(text)

    def _meet(self, rung: int) -> None:
        self._rung = rung
        self._open(meeting_code(self._secrets[0], rung))

    def _start_over(self) -> None:
        self._secrets.append(self._secrets.pop(0))
        self._fail(Signal.WAITING, 0)

    def _open(self, code: str) -> None:
        def current(handle: Callable[[Any], object]) -> Callable[[Any], object]:
            """A wormhole goes on reporting after it is closed, and is not to be re-entered."""
            return lambda value: reactor.callLater(0, lambda: self._hole is hole and handle(value))

        status = current(partial(self._status, bool(code)))
        hole = wormhole.create(APP_ID, self._relay, reactor, on_status_update=status)
        self._hole = hole
        self._after("deadline", CONNECT, self._fail, Signal.NO_RELAY)
        if code:
            hole.set_code(code)
        else:
            hole.allocate_code()
            hole.get_code().addCallbacks(current(partial(self._report, Signal.CODE)), _ignore)
        hole.get_unverified_key().addCallbacks(current(self._found), _ignore)
        hole.get_verifier().addCallbacks(current(self._verified), _ignore)
        heard, failed = current(self._heard), current(self._failed)

        def listen(data: bytes | None = None) -> None:
            if data is not None:
                heard(data)
            hole.get_message().addCallbacks(listen, failed)

        listen()

    def _status(self, has_code: bool, status: Any) -> None:
        # The library does not export the classes of its states.
        state = type(status.mailbox_connection).__name__
        was, self._connected = self._connected, state == "Connected"
        if was and state == "Connecting":
            if self._secrets:
                self._fail(Signal.NO_RELAY)
            else:  # The library reconnects, and the code that was read out stays good.
                self._after("deadline", CONNECT, self._fail, Signal.NO_RELAY)
        elif self._connected and not was:
            self._report(Signal.WAITING)
            if self._secrets:
                # A lower rung may have come free. The two ends must not start over in step.
                wait = RENEW * random.uniform(0.5, 1) / len(self._secrets)
                self._after("deadline", wait, self._start_over)
            elif has_code:
                self._after("deadline", FIND, self._fail, Signal.NO_ANSWER)
            else:
                self._cancel("deadline")

    def _found(self, key: bytes) -> None:
        if self._secrets:
            self._after("deadline", CONFIRM, self._fail, Signal.WAITING, 0)
        else:
            self._after("deadline", FIND, self._fail, Signal.NO_ANSWER)

    def _verified(self, verifier: bytes) -> None:
        fresh = self._hole.derive_key(f"{APP_ID}/again", 32).hex()
        self._secrets, self._met = self._secrets or [fresh], True
        self._report(Signal.MET, fresh)
        self._after("deadline", SILENCE, self._fail, Signal.WAITING, 0)
        self._after("ping", PING, self._send, _PING)

    def _send(self, data: bytes) -> None:
        if self._met:
            self._hole.send_message(data)
            self._after("ping", PING, self._send, _PING)

    def _heard(self, data: bytes) -> None:
        if not self._limit.allows(time.monotonic()):
            self._fail(Signal.FLOODED, SILENCE)
        elif data == _BYE:
            self._fail(Signal.WAITING, 0)
        else:
            self._after("deadline", SILENCE, self._fail, Signal.WAITING, 0)
            if data != _PING:
                # One byte too many is enough for the decoder to refuse it.
                self._report(Signal.MESSAGE, data[: MOST_BYTES + 1].decode("latin-1"))

    def _failed(self, failure: Any) -> None:
        crowded = failure.check(errors.ServerError) and "crowded" in failure.value.args
        if crowded and self._secrets and not self._met:
            self._hang_up()
            self._after("deadline", self._rung / 50, self._meet, self._rung + 1)
        elif failure.check(errors.WrongPasswordError):
            self._fail(Signal.WAITING if self._secrets else Signal.WRONG_CODE)
        else:
            self._fail(Signal.NO_ANSWER if crowded else Signal.NO_RELAY)

    def _fail(self, signal: Signal, pause: float = RETRY) -> None:
        self._hang_up()
        self._report(signal)
        if self._secrets:
            self._after("deadline", pause, self._meet, 0)

    def _hang_up(self) -> None:
        # The library raises if the connection is going down at this very moment.
        with suppress(Exception):
            self._send(_BYE)
        for name in [*self._timers]:
            self._cancel(name)
        hole, self._hole = self._hole, None
        self._connected = self._met = False
        if hole:
            self.closing.add(hole)
            with suppress(Exception):
                hole.close().addBoth(lambda _: self.closing.discard(hole))

    def _after(self, name: str, seconds: float, then: Callable[..., None], *given: object) -> None:
        self._cancel(name)
        self._timers[name] = reactor.callLater(seconds / self._haste, then, *given)

    def _cancel(self, name: str) -> None:
        if (timer := self._timers.pop(name, None)) and timer.active():
            timer.cancel()


def _ignore(failure: object) -> None:
    """Every error also reaches whoever waits for a message."""


def serve(relay: str, haste: float) -> None:
    """Until the parent closes the pipe, or dies."""
    lines: dict[int, Line] = {}
    # The library prints when a relay misbehaves.
    pipe, sys.stdout = sys.stdout, sys.stderr

    def report(line: int, signal: Signal, text: str = "") -> None:
        with suppress(OSError):
            print(Report(line, signal, text).row(), file=pipe, flush=True)

    def obey(number: int, order: str, text: str) -> None:
        if number not in lines:
            lines[number] = Line(relay, haste, partial(report, number))
        lines[number].obey(Order(order), text)

    def finish(deadline: float) -> None:
        for line in lines.values():
            line.obey(Order.CLOSE, "")
        if reactor.seconds() < deadline and any(line.closing for line in lines.values()):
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

"""The window's side of the child process that holds the wormholes. Nothing here waits for it.

A child, because Twisted is slow to import, and its reactor can run only once in a process.
"""

import json
import threading
from contextlib import suppress
from enum import StrEnum
from importlib.util import find_spec
from queue import Queue, SimpleQueue
from typing import NamedTuple

from hockey import processes

HOW_TO_INSTALL = (
    "To play a friend, first run: pip install magic-wormhole==0.24.0 noiseprotocol certifi"
)
MOST_WAITING = 1000


class Order(StrEnum):
    INVITE = "invite"
    # With the code.
    JOIN = "join"
    # With the secrets to meet by from now on, between spaces. A meeting in progress goes on.
    MEET = "meet"
    SEND = "send"
    CLOSE = "close"


class Signal(StrEnum):
    CODE = "code"
    # The other end is there, with a fresh secret. It comes at every meeting.
    MET = "met"
    MESSAGE = "message"
    # In place of MET. The other end is told to upgrade, and the line waits for it to.
    TOO_OLD = "too old"
    # With the relay's words, as one clean line. After a refusal the line makes no more calls.
    WELCOME = "welcome"
    REFUSED = "refused"
    # The relay answers, and the other end has yet to.
    WAITING = "waiting"
    # These end an invitation. A line that has a secret tries again by itself.
    NO_RELAY = "no relay"
    NO_TRANSIT = "no transit"
    UNTRUSTED = "untrusted"
    WRONG_CODE = "wrong code"
    NO_ANSWER = "no answer"
    FLOODED = "flooded"
    # These two are about the child, and so about every line.
    NOT_INSTALLED = "not installed"
    ENDED = "ended"


class Report(NamedTuple):
    line: int
    signal: Signal
    # A message's bytes are carried as Latin-1.
    text: str = ""

    def row(self) -> str:
        return json.dumps(self)


def installed() -> bool:
    return all(map(find_spec, ("wormhole", "noise", "certifi")))


class Link:
    """`haste` divides every timeout. Secrets go down the pipe, never on a command line."""

    def __init__(self, relay: str, transit: str, haste: float = 1) -> None:
        self._child = processes.start("link", relay, transit, str(haste))
        self._orders: SimpleQueue[bytes] = SimpleQueue()
        self._reports: Queue[Report] = Queue(MOST_WAITING)
        self._writer = threading.Thread(target=self._write, name="link orders", daemon=True)
        self._writer.start()
        threading.Thread(target=self._read, name="link reports", daemon=True).start()

    def order(self, line: int, order: Order, text: str = "") -> None:
        self._orders.put(json.dumps([line, order, text]).encode() + b"\n")

    def reports(self) -> list[Report]:
        return [self._reports.get() for _ in range(self._reports.qsize())]

    def close(self) -> None:
        """The child sends what it was given, says goodbye on every line, and ends."""
        self._orders.put(b"")
        self._writer.join(1)
        self.reports()

    def _write(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:
            while order := self._orders.get():
                pipe.write(order)
                pipe.flush()

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            for row in pipe:
                with suppress(ValueError):  # A child that is killed may leave half a row.
                    line, signal, text = json.loads(row)
                    self._reports.put(Report(line, Signal(signal), text))
        self._child.wait()
        self._reports.put(Report(0, Signal.ENDED))

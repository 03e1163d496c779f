"""A relay in memory, for trying play with a friend where there must be no network."""

import secrets
from itertools import count

from hockey.remote.link import Order, Report, Signal

# A link, and one of its lines.
Port = tuple["FakeLink", int]


class Switchboard:
    """Does for its links what the child processes and the relay would."""

    def __init__(self) -> None:
        self.links: list[FakeLink] = []
        self.waiting: dict[str, Port] = {}
        self.joined: dict[Port, Port] = {}
        self.secrets: dict[Port, list[str]] = {}
        self.numbers = count(7)
        # The relay's words to each caller.
        self.welcome = self.refusal = ""
        # The text of every message, with the link that it was sent to.
        self.heard: list[tuple[FakeLink, str]] = []

    def link(self, *_: object) -> "FakeLink":
        self.links.append(FakeLink(self))
        return self.links[-1]

    def obey(self, port: Port, order: Order, text: str) -> None:
        if order in (Order.INVITE, Order.JOIN, Order.MEET) and port not in self.joined:
            if self.refusal:
                tell(port, Signal.REFUSED, self.refusal)
                return
            if self.welcome:
                tell(port, Signal.WELCOME, self.welcome)
        if order is Order.SEND and (other := self.joined.get(port)):
            self.heard.append((other[0], text))
            tell(other, Signal.MESSAGE, text)
        elif order is Order.CLOSE:
            self.secrets.pop(port, None)
            self.stop_waiting(port)
            self.cut(port)
        elif order is Order.INVITE:
            self.waiting[code := f"{next(self.numbers)}-guitarist-revenge"] = port
            tell(port, Signal.WAITING)
            tell(port, Signal.CODE, code)
        elif order is Order.JOIN:
            alike = [code for code in self.waiting if code.split("-")[0] == text.split("-")[0]]
            if text in alike:
                self.connect(port, self.waiting.pop(text))
            else:
                tell(port, Signal.WRONG_CODE if alike else Signal.NO_ANSWER)
                for code in alike:
                    tell(self.waiting.pop(code), Signal.WRONG_CODE)
        elif order is Order.MEET:
            self.secrets[port] = text.split()
            if port not in self.joined:
                self.seek(port)

    def seek(self, port: Port) -> None:
        self.stop_waiting(port)
        if found := [self.waiting[each] for each in self.secrets[port] if each in self.waiting]:
            self.connect(port, found[0])
        else:
            self.waiting |= dict.fromkeys(self.secrets[port], port)
            tell(port, Signal.WAITING)

    def stop_waiting(self, port: Port) -> None:
        self.waiting = {code: each for code, each in self.waiting.items() if each != port}

    def connect(self, one: Port, other: Port) -> None:
        self.joined |= {one: other, other: one}
        fresh = secrets.token_hex(32)
        for port in one, other:
            self.stop_waiting(port)
            self.secrets.setdefault(port, [fresh])
            tell(port, Signal.MET, fresh)

    def cut(self, port: Port, losing: bool = False) -> None:
        if other := self.joined.pop(port, None):
            del self.joined[other]
            for link, line in port, other:
                if losing:
                    lost = (line, Signal.MESSAGE)
                    link.queue = [report for report in link.queue if report[:2] != lost]
                if (link, line) in self.secrets:
                    self.seek((link, line))


def tell(port: Port, signal: Signal, text: str = "") -> None:
    port[0].queue.append(Report(port[1], signal, text))


class FakeLink:
    def __init__(self, board: Switchboard) -> None:
        self.board = board
        self.queue: list[Report] = []
        self.lines: set[int] = set()

    def order(self, line: int, order: Order, text: str = "") -> None:
        self.lines.add(line)
        self.board.obey((self, line), order, text)

    def reports(self) -> list[Report]:
        reports, self.queue = self.queue, []
        return reports

    def close(self) -> None:
        for line in [*self.lines]:
            self.order(line, Order.CLOSE)

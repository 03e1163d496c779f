"""Parties with no network and no disk, which can be killed between any two steps."""

import json
import random
import secrets
from itertools import count

from hockey.engine.rules import RULES
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import STAND_IN, Chair, Host, HostState
from hockey.remote.link import Order, Report, Signal
from hockey.remote.messages import Sitter
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd

RELAY = "ws://127.0.0.1:9/v1"
NAMES = ("Ann", "Bob", "Cy", "Di")


class Switchboard:
    """Does for its links what the child processes and the relay would."""

    def __init__(self):
        self.links, self.waiting, self.joined, self.secrets = [], {}, {}, {}
        self.numbers = count(7)
        # The text of every message, with the link that it was sent to.
        self.heard = []

    def link(self, *_):
        self.links.append(FakeLink(self))
        return self.links[-1]

    def obey(self, port, order, text):
        if order is Order.SEND and (other := self.joined.get(port)):
            self.heard.append((other[0], text))
            tell(other, Signal.MESSAGE, text)
        elif order is Order.CLOSE:
            self.secrets.pop(port, None)
            self.waiting = {code: each for code, each in self.waiting.items() if each != port}
            self.cut(port)
        elif order is Order.INVITE:
            self.waiting[code := f"{next(self.numbers)}-guitarist-revenge"] = port
            tell(port, Signal.WAITING)
            tell(port, Signal.CODE, code)
        elif order is Order.JOIN:
            alike = [code for code in self.waiting if code.split("-")[0] == text.split("-")[0]]
            if text in alike:
                self.connect(port, self.waiting.pop(text), secrets.token_hex(32))
            else:
                tell(port, Signal.WRONG_CODE if alike else Signal.NO_ANSWER)
                for code in alike:
                    tell(self.waiting.pop(code), Signal.WRONG_CODE)
        elif order is Order.MEET and text in self.waiting:
            self.connect(port, self.waiting.pop(text), text)
        elif order is Order.MEET:
            self.waiting[text] = port
            tell(port, Signal.WAITING)

    def connect(self, one, other, secret):
        self.joined |= {one: other, other: one}
        for port in one, other:
            self.secrets[port] = secret
            tell(port, Signal.MET, secret)

    def cut(self, port, losing=False):
        if other := self.joined.pop(port, None):
            del self.joined[other]
            for link, line in port, other:
                if losing:
                    lost = (line, Signal.MESSAGE)
                    link.queue = [report for report in link.queue if report[:2] != lost]
                if (link, line) in self.secrets:
                    self.obey((link, line), Order.MEET, self.secrets[link, line])


def tell(port, signal, text=""):
    port[0].queue.append(Report(port[1], signal, text))


class FakeLink:
    def __init__(self, board):
        self.board, self.queue, self.lines = board, [], set()

    def order(self, line, order, text=""):
        self.lines.add(line)
        self.board.obey((self, line), order, text)

    def reports(self):
        reports, self.queue = self.queue, []
        return reports

    def close(self):
        for line in [*self.lines]:
            self.order(line, Order.CLOSE)


class SlowDisk:
    """Stands for an Autosave. What was not yet `written` is lost in a `crash`."""

    def __init__(self):
        self.documents, self.bodies, self.games, self.behind = self, {}, {}, False
        self.written()

    def all(self, kind):
        return {key: json.loads(body) for key, body in self.bodies.items()}

    def put(self, kind, key, body, private):
        assert private
        self.bodies[key] = json.dumps(body)

    def remove(self, kind, key):
        self.bodies.pop(key, None)

    def claim(self, kind, key):
        return True

    release = claim

    def record(self, game, marks, uuid, seat):
        self.games.setdefault(uuid, (game.record(), marks))

    def written(self, patience=0):
        if not self.behind:
            self.safe = {**self.bodies}, {**self.games}
        return not self.behind

    def crash(self):
        self.bodies, self.games = map(dict, self.safe)


class Player:
    """One person's program."""

    def __init__(self, board, end):
        self.board, self.disk, self.link = board, SlowDisk(), None
        self.party = Party(SavedEnd(self.disk, end), RELAY, self.new_link)

    def new_link(self, relay):
        self.link = self.board.link()
        return self.link

    @property
    def end(self):
        return self.party.end

    def kill(self):
        self.link.close()
        self.disk.crash()
        (saved,) = SavedEnd.waiting(self.disk)
        self.party = Party(saved, RELAY, self.new_link)
        self.party.pump()

    def act(self, chance):
        """Does whatever the game waits for at this end, a computer's move included."""
        end = self.end
        if end.cut and not end.seat_log and end.cut.winner == end.seat:
            end.choose_dealer(chance.randrange(2))
        elif end.seat_log and end.seat_log.view.legal:
            end.play(any_move(end.seat_log.view, chance))
        elif isinstance(end, Host) and (view := end.computers_view):
            end.move(view.seat, len(end.state.moves), any_move(view, chance))


def any_move(view, chance):
    return None if view.can_check and chance.random() < 0.3 else chance.choice(view.legal)


def new_host(rules="amiga", guests=1, name="Ann"):
    sitters = [Sitter(name), *[Sitter("")] * guests, *[STAND_IN] * 2][: RULES[rules].seats]
    chairs = tuple(map(Chair, sitters))
    return Host(HostState(name=name, relay=RELAY, rules=rules, checking=True, chairs=chairs))


def new_guest(code, name="Bob"):
    return Guest(GuestState(name=name, relay=RELAY, code=code))


class Friends:
    """A host, and guests who have just typed their codes."""

    def __init__(self, rules="amiga", guests=1, names=NAMES, seed=1):
        self.board, self.chance = Switchboard(), random.Random(seed)
        self.host = Player(self.board, new_host(rules, guests, names[0]))
        self.players = [self.host]
        self.settle()
        codes = [peer.code for peer in self.host.party.peers.values()]
        self.guests = [Player(self.board, each) for each in map(new_guest, codes, names[1:])]
        self.guest = self.guests[0]
        self.players += self.guests

    def pump(self):
        return [player.party.pump() for player in self.players]

    def settle(self):
        while any(self.pump() + self.pump()):
            pass
        return self

    def play(self, until=None):
        for _ in range(2000):
            self.settle()
            if until() if until else all(player.end.result for player in self.players):
                return self
            for player in self.players:
                player.act(self.chance)
        raise TimeoutError("the game is stuck")

    def inject(self, player, data, peer=None):
        """As if the other end had sent these bytes."""
        peers = player.party.peers
        line = peers[min(peers) if peer is None else peer].line
        tell((player.link, line), Signal.MESSAGE, data.decode("latin-1"))
        player.party.pump()

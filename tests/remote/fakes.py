"""Parties with no network and no disk, which can be killed between any two steps."""

import json
import random

from hockey.engine.rules import RULES
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import STAND_IN, Chair, Host, HostState
from hockey.remote.link import Signal
from hockey.remote.messages import Sitter
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.storage.people import People, newcomer
from tools.switchboard import Switchboard, tell

RELAY = "ws://127.0.0.1:9/v1"
NAMES = ("Ann", "Bob", "Cy", "Di")


class SlowDisk:
    """Stands for an Autosave. What was not yet `written` is lost in a `crash`."""

    def __init__(self):
        self.secrets = self.results = self.roster = self
        self.bodies, self.games, self.people, self.behind = {}, {}, People(), False
        self.written()

    def named(self, name, distant=False):
        if not self.people.once_called(name, distant=distant):
            self.people = People([*self.people.rows, newcomer(name, distant)])
        return self.people.once_called(name, distant=distant)

    def all(self):
        return {key: json.loads(body) for key, body in self.bodies.items()}

    def put(self, key, body):
        self.bodies.pop(key, None)
        if body is not None:
            self.bodies[key] = json.dumps(body)

    def claim(self, key):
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

    def new_link(self, relay, transit):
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
        won = end.cut and not end.seat_log and end.cut.winner == end.seat
        if won and end.rules.winner_chooses_dealer:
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

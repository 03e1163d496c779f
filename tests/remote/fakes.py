"""Parties with no network and no disk, which can be killed between any two steps."""

import json
import random
from types import SimpleNamespace

from hockey.engine.rules import RULES
from hockey.remote.call import Call, Terms
from hockey.remote.friendships import Friendships
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import STAND_IN, Chair, Host, HostState
from hockey.remote.link import Signal
from hockey.remote.messages import Sitter
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.storage.autosave.roster import Roster
from hockey.storage.people import People
from hockey.storage.tallies import RunningScore, RunningScores
from tools.switchboard import Switchboard, tell

RELAY = "ws://127.0.0.1:9/v1"
NAMES = ("Ann", "Bob", "Cy", "Di")


class SlowDisk:
    """Stands for an Autosave. What was not yet `written` is lost in a `crash`."""

    def __init__(self):
        self.secrets = self.results = self.snapshot = self
        self.roster, self.scores = Roster(self), RunningScores()
        self.bodies, self.games, self.people, self.behind = {}, {}, People(), False
        self.losers, self.closed = {}, {}
        self.documents = SimpleNamespace(put=self._mark, get=lambda *key: self.closed.get(key[2]))
        self.written()

    def _mark(self, kind, person, key, body):
        self.closed = {k: each for k, each in (self.closed | {key: body}).items() if each}

    def all(self):
        return {key: json.loads(body) for key, body in self.bodies.items() if "-" not in key}

    def friends(self):
        return {key: json.loads(body) for key, body in self.bodies.items() if "-" in key}

    def note(self, row):
        self.people = People([*self.people.rows, row])

    def send(self, key, write):
        assert write.row() in self.people.rows

    def between(self, seats):
        return RunningScore()

    def put(self, key, body):
        self.bodies.pop(key, None)
        if body is not None:
            self.bodies[key] = json.dumps(body)

    def claim(self, key):
        return True

    release = claim

    def record(self, game, marks, uuid, seat, gave_up=None):
        self.games.setdefault(uuid, (game.record(), marks))
        self.losers.setdefault(uuid, gave_up)

    def written(self, patience=0):
        if not self.behind:
            self.safe = {**self.bodies}, {**self.games}
        return not self.behind

    def crash(self):
        self.bodies, self.games = map(dict, self.safe)
        self.losers = {uuid: self.losers[uuid] for uuid in self.games}


class Player:
    """One person's program."""

    def __init__(self, board, end, disk=None):
        self.board, self.disk, self.link = board, disk or SlowDisk(), None
        self.party = Party(SavedEnd(self.disk, end), RELAY, self.new_link)

    def new_link(self, relay, transit):
        self.link = self.board.link()
        return self.link

    @property
    def end(self):
        return self.party.end

    def pump(self):
        return self.party.pump()

    def kill(self):
        self.link.close()
        self.disk.crash()
        (saved,) = SavedEnd.waiting(self.disk)
        self.party = Party(saved, RELAY, self.new_link)
        self.party.pump()

    def act(self, chance):
        """Does whatever the game waits for at this end, a computer's move included."""
        end = self.end
        # To draw on `chance` while waiting would make the game depend on the disk's speed.
        if isinstance(end, Guest) and end.state.pending:
            return
        won = end.cut and not end.seat_log and end.cut.winner == end.seat
        if won and end.rules.winner_chooses_dealer:
            end.choose_dealer(chance.randrange(2))
        elif end.seat_log and end.seat_log.view.legal:
            end.play(any_move(end.seat_log.view, chance))
        elif isinstance(end, Host) and (view := end.computers_view):
            end.move(view.seat, len(end.state.moves), any_move(view, chance))


class Chooser(Player):
    """A program whose person has chosen their latest friend. It has no party until they agree."""

    def __init__(self, board, disk, rules="amiga"):
        self.board, self.disk, self.link, self.party = board, disk, None, None
        friend = Friendships(disk).all()[0]
        self.call = Call(friend, Terms(rules), RELAY, self.new_link)

    def pump(self):
        if self.party:
            return self.party.pump()
        changed = self.call.pump()
        if self.call.agreed:
            saved, line = self.call.begin(self.disk)
            self.party = Party(saved, RELAY, self.new_link)
            self.party.take_over(line)
        return changed


def any_move(view, chance):
    return None if view.can_check and chance.random() < 0.3 else chance.choice(view.legal)


def new_host(rules="amiga", guests=1, name="Ann", periods=3):
    sitters = [Sitter(name), *[Sitter("")] * guests, *[STAND_IN] * 2][: RULES[rules].seats]
    chairs = tuple(map(Chair, sitters))
    return Host(
        HostState(
            name=name, relay=RELAY, rules=rules, checking=True, chairs=chairs, periods=periods
        )
    )


def new_guest(code, name="Bob"):
    return Guest(GuestState(name=name, relay=RELAY, code=code))


class Friends:
    """A host, and guests who have just typed their codes."""

    def __init__(self, rules="amiga", guests=1, names=NAMES, seed=1, periods=3, disks=()):
        self.board, self.chance, disks = Switchboard(), random.Random(seed), iter(disks)
        host = new_host(rules, guests, names[0], periods)
        self.host = Player(self.board, host, next(disks, None))
        self.players = [self.host]
        self.settle()
        codes = [peer.code for peer in self.host.party.peers.values()]
        ends = map(new_guest, codes, names[1:])
        self.guests = [Player(self.board, each, next(disks, None)) for each in ends]
        self.guest = self.guests[0]
        self.players += self.guests

    def pump(self):
        return [player.pump() for player in self.players]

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


def parted(**options):
    """Two who have met by a code, and have only their `disks` left."""
    friends = Friends(**options).settle()
    for player in friends.players:
        player.party.close(for_good=True)
        player.disk.written()
    friends.disks, friends.players = [player.disk for player in friends.players], []
    return friends

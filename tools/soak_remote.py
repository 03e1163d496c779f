"""Plays games between real processes, through relays on 127.0.0.1, with random kills and cuts.

python -m tools.soak_remote [--games N] [--seed N]
"""

import argparse
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from hockey import processes
from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.rules import RULES
from hockey.engine.view import View
from hockey.game import Game
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import STAND_IN, Chair, Host, HostState
from hockey.remote.link import Link
from hockey.remote.messages import Sitter
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.storage.autosave import Autosave
from tools.relay import Relay, Wire

# Rules, and how many guests.
TABLES = [("amiga", 1), ("canadian", 1), ("1961", 1), ("partners", 1), ("partners", 3)]
MISHAPS = (
    "window killed",
    "machine killed",
    "cut",
    "silent cut",
    "relay killed",
    "relay wiped",
    "transit killed",
)
STUCK_SECONDS, GAMES_A_PARTY = 300, 5


def say(*news: object) -> None:
    print(json.dumps(news), flush=True)


def any_move(view: View) -> Card | None:
    return None if view.can_check and random.random() < 0.1 else random.choice(view.legal)


def be_an_end(home: str, relay: str, rules: str, guests: int, games: int, code: str) -> None:
    """A window's part, with no window. It says each move that it would show."""
    start = processes.start

    def start_and_tell(*words: Any, **options: Any) -> "subprocess.Popen[bytes]":
        say("child", (child := start(*words, **options)).pid)
        return child

    processes.start = start_and_tell
    autosave, name = Autosave(Path(home, "SCORES")), Path(home).name
    sitters = [Sitter(name), *[Sitter("")] * guests, STAND_IN, STAND_IN][: RULES[rules].seats]
    chairs = tuple(map(Chair, sitters))
    fresh = (
        Guest(GuestState(name=name, relay=relay, code=code))
        if code
        else Host(HostState(name=name, relay=relay, rules=rules, checking=True, chairs=chairs))
    )
    saved = next(iter(SavedEnd.waiting(autosave)), SavedEnd(autosave, fresh))
    party, end, shown = Party(saved, relay, Link), saved.end, (0, 0)
    while True:
        if party.pump() and isinstance(end, Host) and not end.number:
            say("codes", [peer.code for peer in party.peers.values()])
        seat_log = end.seat_log
        if (
            at := (end.number, len(seat_log.moves) if seat_log else 0)
        ) != shown and saved.written():
            cards = [move[0].card for move in seat_log.moves] if seat_log else []
            say(
                "at",
                end.number,
                "".join(str(card or "") for card in cards),
                seat_log and seat_log.over,
            )
            shown = at
        if end.state.stance.recorded:
            if end.number == games and end.settled and saved.written():
                say("done")
                time.sleep(0.2)
            end.take_stance(again=end.number < games)
        elif seat_log and seat_log.view.legal:
            end.play(any_move(seat_log.view))
        elif not seat_log and end.cut and end.cut.winner == end.seat:
            end.choose_dealer(random.randrange(2))
        elif isinstance(end, Host) and (view := end.computers_view):
            end.move(view.seat, len(end.state.moves), any_move(view))
        time.sleep(1 / 60)


class Machine:
    def __init__(self, news: "SimpleQueue[Any]", home: Path, wire: Wire, *setup: object) -> None:
        self.home, self.wire, self._news, self._child = home, wire, news, 0
        self._setup = json.dumps([str(home), wire.url, *setup])
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "tools.soak_remote", "--end", self._setup]
        env = os.environ | {"HOCKEY_HOME": str(self.home)} | self.wire.variables
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, env=env)
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def close(self, with_child: bool = False) -> None:
        child, self._child = self._child, 0
        if with_child and child:
            with suppress(OSError):
                os.kill(child, getattr(signal, "SIGKILL", signal.SIGTERM))
        self._process.kill()
        self._process.wait()

    def games(self) -> list[tuple[str, str]]:
        with closing(sqlite3.connect(self.home / "SCORES")) as scores:
            return scores.execute("SELECT uuid, record FROM games ORDER BY number").fetchall()

    def _listen(self, pipe: Any) -> None:
        with pipe, suppress(ValueError):
            for kind, *news in map(json.loads, pipe):
                if kind == "child":
                    self._child = news[0]
                else:
                    self._news.put((self, kind, news))


def strike(mishap: str, machine: Machine, relay: Relay) -> None:
    if "relay" in mishap:
        relay.restart(forgetful="wiped" in mishap)
    elif "transit" in mishap:
        relay.restart_transit()
    elif "cut" in mishap:
        machine.wire.cut(silently="silent" in mishap)
    else:
        machine.close(with_child="machine" in mishap)
        machine.start()


def soak(seed: int, party: int) -> Counter[str]:
    games, table = GAMES_A_PARTY, TABLES[party % len(TABLES)]
    chance, tally = random.Random(f"{seed}/{party}"), Counter[str]()
    news: SimpleQueue[Any] = SimpleQueue()
    # Two mishaps a game, each after so many cards. A quarter come at its end, a tenth at its start.
    due = sorted(
        (game, chance.choices([chance.randrange(156), 0, 999], [65, 10, 25])[0])
        for game in [*range(1, games + 1)] * 2
    )
    shown: set[tuple[int, str]] = set()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        relay = stack.enter_context(closing(Relay(folder)))

        def machine(name: str, code: str = "") -> Machine:
            wire = stack.enter_context(closing(Wire(relay)))
            made = Machine(news, folder / name, wire, *table, games, code)
            return stack.enter_context(closing(made))

        machines, done = [machine("Ann")], set[Machine]()
        while len(done) <= table[1]:
            try:
                who, kind, told = news.get(timeout=STUCK_SECONDS)
            except Empty:
                print(table, "is stuck, with", len(due), "mishaps to go", file=sys.stderr)
                return Counter({"stuck": 1})
            if kind == "codes" and len(machines) == 1 and all(told[0]):
                machines += map(machine, ("Bob", "Cy", "Di"), told[0])
            elif kind == "done":
                done.add(who)
            elif kind == "at":
                shown.add((told[0], told[1]))
                if due and (told[0], 999 if told[2] else len(told[1]) // 2) >= due[0]:
                    del due[0]
                    tally[mishap := chance.choices(MISHAPS, [3, 3, 2, 2, 1, 1, 2])[0]] += 1
                    strike(mishap, chance.choice(machines), relay)
        for each in machines:
            each.close()
        lists = [each.games() for each in machines]
    played = [
        "".join(str(e.card) for e in Game.from_record(record).events if e.kind is EventKind.PLAY)
        for _, record in lists[0]
    ]
    tally.update(
        games=len(played),
        lost=sum(max(0, games - len(each)) for each in lists),
        doubled=sum(len(each) - len({record for _, record in each}) for each in lists),
        different=sum(len({*copies}) > 1 for copies in zip(*lists, strict=False)),
        taken_back=sum(not played[game - 1].startswith(cards) for game, cards in shown if game),
    )
    print(table, dict(tally), file=sys.stderr)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--end", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.end:
        be_an_end(*json.loads(args.end))
        return
    total = Counter[str]()
    with ThreadPoolExecutor(2 * len(TABLES)) as pool:
        for tally in pool.map(partial(soak, args.seed), range(args.games // GAMES_A_PARTY)):
            total.update(tally)
    for name, count in sorted(total.items()):
        print(f"{name:16}{count:5}")


if __name__ == "__main__":
    main()

"""Alters the messages of real games, and feeds them to the decoder and to the end they were for.

python -m tools.fuzz_remote [--messages N] [--seed N]
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any

from hockey.engine.cards import PACK
from hockey.engine.rules import RULES
from hockey.remote.codec import Malformed
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import Chair, Host, HostState
from hockey.remote.messages import HOST, OtherVersion, Sitter, Steps, decode, encode
from hockey.remote.seat_log import Impossible

ODD: list[Any] = [None, True, False, -1, 0, 1, 2, 3, 4, 10**30, 1.0, float("nan"), [], {}, [[]]]
ODD += ["", "\ud800", "a" * 64, "x" * 5000, "partners", "leave", "steps", "left", *map(str, PACK)]
# An end as it stood, who spoke to it, and what was said.
Moment = tuple[HostState | GuestState, int, bytes]


def moments(rules: str, chance: random.Random, stopping: bool) -> Iterator[Moment]:
    chairs = tuple(Chair(Sitter(name)) for name in "ABCD"[: RULES[rules].seats])
    host = Host(HostState(name="A", relay="", rules=rules, checking=True, chairs=chairs))
    guests = {seat: Guest(GuestState(name="B", relay="", code="")) for seat in host.peers}
    ends: list[Host | Guest] = [host, *guests.values()]
    said: set[tuple[int, bytes]] = set()
    while not all(guest.state.reveal for guest in guests.values()):
        for seat, guest in guests.items():
            for speaker, hearer, peer in (host, guest, HOST), (guest, host, seat):
                for message in speaker.statements(seat):
                    if isinstance(message, Steps):
                        start = len(guest.state.steps)
                        message = Steps(message.game, start, message.steps[start:])
                    if (seat, data := encode(message)) not in said:
                        said.add((seat, data))
                        yield hearer.state, peer, data
                        hearer.receive(peer, message)
        if stopping and all(end.under_way for end in ends):
            for end in ends:
                chance.choice([end.concede, *[end.call_off] * 3])()
            continue
        for end in ends:
            if end.seat_log and (view := end.seat_log.view).legal:
                end.play(chance.choice([*view.legal, *[None] * 3 * view.can_check]))
            elif end.cut and not end.seat_log and end.cut.winner == end.seat:
                end.choose_dealer(0)


def altered(value: Any, chance: random.Random) -> Any:
    if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
        near = isinstance(value, int) and chance.random() < 0.5
        return value + chance.choice([-1, 1]) if near else chance.choice(ODD)
    key = chance.choice([*value] if isinstance(value, dict) else range(len(value)))
    copy = value.copy()
    if chance.random() < 0.2:
        del copy[key]
    elif isinstance(copy, list) and chance.random() < 0.2:
        copy.append(copy[key])
    else:
        copy[key] = altered(copy[key], chance)
    return copy


def spoilt(data: bytes, chance: random.Random) -> bytes:
    if chance.random() < 0.7:
        return json.dumps(altered(json.loads(data), chance)).encode()
    start, junk = chance.randrange(len(data)), chance.choice([b"[", b'"', b"\\", b"9", b'{"a":'])
    junk = chance.choice([junk * chance.choice([1, 9, 5000]), chance.randbytes(2), b""])
    return data[:start] + junk + data[start + chance.randrange(4) :]


def fuzz(chance: random.Random, messages: int) -> Counter[str]:
    """Raises if a message causes any other error, or changes an end that refused it."""
    by_kind: dict[str, list[Moment]] = {}
    for rules, stopping in product(RULES, (False, True)):
        for moment in moments(rules, chance, stopping):
            by_kind.setdefault(json.loads(moment[2])["is"], []).append(moment)
    pools, outcomes = [*by_kind.values()], Counter[str]()
    for _ in range(messages):
        state, peer, data = chance.choice(chance.choice(pools))
        out_of_place = chance.random() < 0.1
        try:
            message = decode(
                chance.choice(chance.choice(pools))[2] if out_of_place else spoilt(data, chance)
            )
        except (Malformed, OtherVersion):
            outcomes["malformed"] += 1
            continue
        end = Host(state) if isinstance(state, HostState) else Guest(state)
        before = end.state, end.seat_log and [*end.seat_log.views]
        try:
            end.receive(peer, message)
            outcomes["ignored" if end.state == before[0] else "taken"] += 1
        except Impossible:
            outcomes["impossible"] += 1
            assert (end.state, end.seat_log and end.seat_log.views) == before, message
        assert len(end.seats) == len(end.room.presence) and end.statements(peer)
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    print(dict(fuzz(random.Random(args.seed), args.messages)))


if __name__ == "__main__":
    main()

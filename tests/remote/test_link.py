"""The real child process, and a real relay on 127.0.0.1."""

import random
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from hockey import processes
from hockey.remote.addresses import PUBLIC_RELAY, PUBLIC_TRANSIT
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.remote.link import Link, Order, Signal
from hockey.remote.messages import BURST, MOST_BYTES, RATE, RateLimit
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from tests.remote.callers import Caller
from tests.remote.fakes import Chooser, SlowDisk, new_guest, new_host, parted
from tools.desktop import eventually
from tools.relay import Relay

pytest.importorskip("wormhole_mailbox_server")


@pytest.fixture(scope="module")
def relay(tmp_path_factory):
    with closing(Relay(tmp_path_factory.mktemp("relay"))) as started:
        yield started


@pytest.fixture(scope="module")
def both(relay):
    """Its rate is one that a slow machine can exceed."""
    setup = "messages.RATE, messages.BURST = 1, 5"
    with closing(Caller(relay.url, relay.transit, setup=setup)) as caller:
        yield caller


def test_kept_friends_meet_with_no_code_and_the_game_takes_over_their_line(relay):
    def new_link(*_):
        return Link(relay.url, relay.transit)

    disks, stored = parted().disks, relay.stored()
    players = [Chooser(SimpleNamespace(link=new_link), disk) for disk in disks]
    chance = random.Random(1)

    def over():
        for player in players * 50:
            player.pump()
            if player.party:
                player.act(chance)
        return all(disk.games for disk in disks)

    try:
        eventually(over, "the game")
    finally:
        for player in players:
            player.link.close()
    assert disks[0].games == disks[1].games and relay.stored() - stored <= 12


def test_the_public_relay_is_the_librarys_own():
    from wormhole.cli.public_relay import RENDEZVOUS_RELAY, TRANSIT_RELAY

    assert (PUBLIC_RELAY, PUBLIC_TRANSIT) == (RENDEZVOUS_RELAY, TRANSIT_RELAY)


def test_a_code_gives_both_ends_one_secret_and_size_and_rate_are_limited(both):
    both.order(1, Order.INVITE)
    both.order(2, Order.JOIN, both.expect(1, Signal.CODE))
    assert len(secret := both.expect(1, Signal.MET)) == 64 and both.expect(2, Signal.MET) == secret
    both.order(1, Order.SEND, "\xff" * 2 * MOST_BYTES)
    assert both.expect(2, Signal.MESSAGE) == "\xff" * (MOST_BYTES + 1)
    for _ in range(40):
        both.order(1, Order.SEND, "{}")
    assert both.expect(2, Signal.FLOODED) == ""
    for line in 1, 2:
        both.order(line, Order.CLOSE)


def test_a_mistyped_code_is_reported_at_both_ends(both):
    both.order(3, Order.INVITE)
    both.order(4, Order.JOIN, both.expect(3, Signal.CODE) + "s")
    assert both.expect(3, Signal.WRONG_CODE) == both.expect(4, Signal.WRONG_CODE) == ""


def test_ends_meet_again_at_a_code_that_a_killed_program_has_spoilt(relay, both, monkeypatch):
    children, start, secret = [], processes.start, "ab" * 32
    monkeypatch.setattr(processes, "start", lambda *w: children.append(start(*w)) or children[0])
    with closing(Caller(relay.url, relay.transit)) as doomed:
        doomed.order(1, Order.MEET, secret)
        # Once a later line has its code, the relay has heard the first.
        doomed.order(2, Order.INVITE)
        doomed.expect(2, Signal.CODE)
        children[0].kill()
        doomed.expect(0, Signal.ENDED)
    for line in 5, 6:
        both.order(line, Order.MEET, secret)
    assert both.expect(5, Signal.MET) == both.expect(6, Signal.MET) != secret


def test_a_line_with_two_secrets_tries_both(relay):
    with closing(Caller(relay.url, relay.transit)) as caller:
        caller.order(1, Order.MEET, "cd" * 32)
        caller.order(2, Order.MEET, f"{'ef' * 32} {'cd' * 32}")
        assert caller.expect(1, Signal.MET) == caller.expect(2, Signal.MET)


def test_copies_made_before_a_meeting_find_each_other_and_neither_of_the_true_ends(
    relay, monkeypatch
):
    monkeypatch.setenv("HOCKEY_TRANSIT", relay.transit)
    with ExitStack() as stack:
        running = []

        def start(end):
            running.append(party := Party(SavedEnd(SlowDisk(), end), relay.url, Link))
            stack.callback(party.close)
            return party

        def stop(party):
            running.remove(party)
            party.close()

        def until(condition):
            eventually(lambda: [party.pump() for party in running] and condition(), "the ends")

        def meet(one, other):
            until(lambda: one.end.connected and other.end.connected)

        host = start(new_host())
        until(lambda: host.peers[1].code)
        guest = start(new_guest(host.peers[1].code))
        until(lambda: guest.end.seat_log)
        old_host, old_guest = host.end.state, guest.end.state
        stop(guest)
        guest = start(Guest(old_guest))
        until(lambda: old_guest.secrets[0] not in guest.end.secrets_for(0))
        # The host's child has run throughout, and must have left the old code.
        stop(guest)
        until(lambda: not host.end.connected)
        copy = start(Guest(old_guest))
        until(lambda: copy.peers[0].signal)
        meet(copy, start(Host(old_host)))
        assert not host.end.connected
        meet(host, start(Guest(guest.end.state)))


def test_a_burst_is_allowed_and_a_flood_is_not():
    limit = RateLimit()
    assert [limit.allows(0) for _ in range(BURST + 1)] == [True] * BURST + [False]
    assert all(limit.allows(1 + number / RATE) for number in range(1000))

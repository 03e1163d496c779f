"""Every meeting replaces the secret, so that a copy of a saved end goes stale."""

import json
import re
from copy import deepcopy

import pytest

from hockey.remote.link import Order
from hockey.remote.saved import SavedEnd
from tests.remote.fakes import Friends, Player
from tools.switchboard import Switchboard

ROLES = ("host", "guest")


def on_disk(player):
    """The end that would be found after a kill."""
    disk = deepcopy(player.disk)
    disk.crash()
    (saved,) = SavedEnd.waiting(disk)
    return saved.end


def cut(friends, losing=False):
    guest = friends.guest
    friends.board.cut((guest.link, guest.party.peers[0].line), losing)
    return friends


def hear(player):
    player.disk.behind = True
    player.party.pump()


def write(player):
    player.disk.behind = False
    player.disk.written()


def speak(player):
    player.party.pump()


MISHAPS = {
    "host killed": lambda friends: friends.host.kill(),
    "guest killed": lambda friends: friends.guest.kill(),
    "both killed": lambda friends: [player.kill() for player in friends.players],
    "cut": cut,
    "cut, with messages lost": lambda friends: cut(friends, losing=True),
}


def recover(friends):
    """The two must meet, and end with one and the same secret, which is returned."""
    for player in friends.players:
        write(player)
    friends.settle()
    assert (friends.host.end.connected, friends.guest.end.connected) == ({1}, {0})
    assert not friends.host.party.news() and not friends.guest.party.news()
    (secret,) = on_disk(friends.guest).secrets_for(0)
    assert on_disk(friends.host).secrets_for(1) == [secret]
    return secret


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("stale", [False, True])
def test_a_copy_can_take_the_seat_only_until_the_two_ends_next_meet(role, stale):
    friends = Friends().settle()
    owner = getattr(friends, role)
    copy = Player(friends.board, on_disk(owner))
    if stale:
        cut(friends).settle()
    owner.link.close()
    friends.players[friends.players.index(owner)] = copy
    assert [bool(player.end.connected) for player in friends.settle().players] == [not stale] * 2


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("roles", [ROLES, ROLES[::-1]])
def test_the_exchange_survives_a_mishap_after_any_of_its_steps(mishap, roles):
    steps = [(step, role) for role in roles for step in (hear, write, speak)] * 3
    stages = set()
    for done in range(len(steps) + 1):
        friends = Friends()
        old = recover(friends)
        cut(friends)
        for step, role in steps[:done]:
            step(getattr(friends, role))
        at_host, at_guest = on_disk(friends.host), on_disk(friends.guest)
        stages.add((old in at_host.secrets_for(1), len(at_guest.secrets_for(0))))
        MISHAPS[mishap](friends)
        assert recover(friends) != old
    assert stages == {(True, 1), (True, 2), (False, 2), (False, 1)}


def test_whatever_befalls_them_the_guest_has_on_disk_the_secret_that_the_host_has():
    friends = Friends().settle()
    chance, seen = friends.chance, set()
    for _ in range(2500):
        if chance.random() < 0.12:
            chance.choice([*MISHAPS.values()])(friends)
        else:
            chance.choice([hear, write, speak])(chance.choice(friends.players))
        (secret,) = on_disk(friends.host).secrets_for(1)
        assert secret in on_disk(friends.guest).secrets_for(0)
        seen.add(secret)
    recover(friends)
    assert len(seen) > 20 and friends.play().guest.disk.games == friends.host.disk.games


@pytest.mark.parametrize("role", ROLES)
def test_a_hello_that_was_meant_for_the_meeting_before_changes_no_secret(role):
    friends = cut(Friends().settle())
    player, heard = getattr(friends, role), friends.board.heard
    heard.clear()
    while len(friends.guest.end.secrets_for(0)) == 1:
        friends.pump()
    late = [text for link, text in heard if link is player.link and '"hello"' in text]
    cut(friends, losing=True)
    player.party.pump()
    before = player.end.state
    friends.inject(player, late[-1].encode())
    assert player.end.state == before


def test_each_guest_has_a_secret_of_its_own_renewed():
    friends = Friends("partners", 3).settle()
    before = friends.host.end.state.secrets[1:]
    friends.host.kill()
    after = friends.settle().host.end.state.secrets[1:]
    assert len({*before, *after}) == 6
    assert [guest.end.secrets_for(0) for guest in friends.guests] == [[each] for each in after]


def test_a_renewal_takes_at_most_one_more_hello_each_way_and_no_secret_is_sent():
    friends = Friends()

    def hellos():
        secret = recover(friends)
        texts = [text for _, text in friends.board.heard]
        friends.board.heard.clear()
        assert not any(secret in text for text in texts)
        return sum(json.loads(text)["is"] == "hello" for text in texts)

    assert hellos() == 2
    cut(friends)
    assert hellos() <= 4


def test_an_end_that_knows_nothing_of_renewal_plays_on_with_the_first_secret(monkeypatch):
    obey = Switchboard.obey

    def without_the_field(board, port, order, text):
        obey(
            board, port, order, re.sub(r',"kept":"\w+"', "", text) if order is Order.SEND else text
        )

    monkeypatch.setattr(Switchboard, "obey", without_the_field)
    friends = Friends()
    first = recover(friends)
    for mishap in MISHAPS.values():
        mishap(friends)
        assert recover(friends) == first
    assert friends.play().guest.disk.games == friends.host.disk.games

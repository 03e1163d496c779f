"""Friends who have met once meet again with no code."""

from copy import deepcopy
from itertools import count
from types import SimpleNamespace

import pytest

from hockey.remote import call
from hockey.remote.call import Found
from hockey.remote.friendships import Friendships
from hockey.remote.saved import SavedEnd
from hockey.remote.status import Fault
from tests.remote.fakes import Chooser, Friends, parted


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(call, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def choose(friends, disk, rules="amiga"):
    friends.players.append(Chooser(friends.board, disk, rules))
    return friends.players[-1]


def secrets(disk):
    (friend,) = Friendships(disk).all()
    return {*friend.friendship.meeting_secrets}


@pytest.mark.parametrize("gap", [0, 5])
@pytest.mark.parametrize("first", [0, 1])
def test_the_first_to_choose_hosts_under_their_rules_and_a_tie_has_one_host(clock, first, gap):
    friends = parted()
    old = secrets(friends.disks[0])
    early = choose(friends, friends.disks[first], "1961")
    clock.now += gap
    late = choose(friends, friends.disks[not first], "canadian")
    friends.play()
    host, rules = (early, "1961") if gap or not first else (late, "canadian")
    assert (host.end.seat, early.end.rules.name, late.end.rules.name) == (0, rules, rules)
    assert len(early.disk.games) == 1 and early.disk.games == late.disk.games
    assert secrets(early.disk) == secrets(late.disk) != old and len(secrets(late.disk)) == 1
    assert len(friends.board.links) == 4 and not early.party.news() + late.party.news()


def test_no_game_begins_until_both_are_at_hand_even_if_their_words_cross():
    for steps in range(4):
        friends = parted()
        ann, bob = (choose(friends, disk) for disk in friends.disks)
        bob.call.away = True
        friends.settle()
        assert (ann.call.found, bob.call.found, ann.party) == (Found.AWAY, Found.READY, None)
        bob.call.away = False
        for _ in range(steps + 1):
            bob.pump()
        ann.call.away = True
        ann.call._link.queue, late = [], ann.call._link.queue
        ann.pump()
        ann.call._link.queue += late
        friends.settle()
        ann.call.away = False
        assert friends.play().disks[0].games == friends.disks[1].games != {}


@pytest.mark.parametrize("order", [1, -1])
def test_a_kill_after_any_step_of_the_agreement_loses_no_friend(order):
    for steps in count():
        friends = parted()
        players = [choose(friends, disk) for disk in friends.disks[::order]]
        for step in range(steps):
            players[step % 2].pump()
        dealt = all(player.party and player.end.cut for player in players)
        for player in players:
            if player.link:
                player.link.close()
            player.disk.crash()
        friends.players = []
        again = [choose(friends, disk) for disk in friends.disks]
        assert friends.settle() and all(player.end.cut for player in again)
        if dealt:
            break
    assert steps > 4


def test_a_copy_goes_stale_when_a_waiting_game_goes_on():
    friends = Friends().settle()
    copy = deepcopy(friends.guest.disk)
    friends.guest.kill()
    friends.settle()
    assert secrets(friends.host.disk) == secrets(friends.guest.disk) != secrets(copy)


def test_one_at_an_old_game_and_one_who_wants_a_new_one_both_hear_of_it():
    friends = Friends().settle()
    friends.guest.party.close()
    friends.players.remove(friends.guest)
    bob = choose(friends, friends.guest.disk)
    friends.settle()
    assert bob.call.found is Found.OLD_GAME
    assert [news.fault for news in friends.host.party.news()] == [Fault.NEW_GAME]
    friends.players.pop().call.close()
    assert friends.settle().host.party.status.seats[1].line.fault is None


def test_an_earlier_game_that_goes_on_leaves_the_friendship_with_the_later():
    friends = Friends().settle()
    old, friends.players = friends.players, []
    for player in old:
        player.party.close()
    new = [choose(friends, player.disk) for player in old]
    friends.settle()
    kept = secrets(old[0].disk)
    for player in new:
        player.party.close(for_good=True)
    for player in old:
        player.disk.written()
        player.kill()
    friends.players = old
    assert friends.play() and secrets(old[0].disk) == secrets(old[1].disk) == kept


def test_two_windows_of_one_person_do_not_play_each_other():
    friends = parted()
    twins = [choose(friends, friends.disks[0]) for _ in range(2)]
    friends.settle()
    assert [(twin.call.found, twin.party) for twin in twins] == [(Found.ONESELF, None)] * 2


def test_a_removed_friend_does_not_come_back_with_their_game():
    friends = Friends("partners", 2).settle()
    kept = Friendships(friends.host.disk)
    assert [friend.person.name for friend in kept.all()] == ["Cy", "Bob"]
    kept.remove(kept.all()[0])
    friends.host.disk.written()
    friends.host.kill()
    friends.settle()
    assert [friend.person.name for friend in kept.all()] == ["Bob"]
    assert len(SavedEnd.waiting(friends.host.disk)) == 1

"""A friend is the same person under any name, and no one else of that name is."""

from copy import deepcopy
from dataclasses import replace

from hockey.remote.friendships import Friendships
from hockey.storage.people import People
from tests.remote.fakes import Chooser, Friends, Player, SlowDisk, new_guest, parted


def pair(ann, bob, name="Bob"):
    parted(names=("Ann", name), disks=(ann, bob))


def kept(disk):
    return {each.person.name: each for each in Friendships(disk).all()}


def meet_with_no_code(ann, name, bob):
    friends = parted()
    friendship = kept(ann)[name].friendship
    Friendships(ann).put(friendship)  # The latest is the one that is chosen.
    friends.players = [Chooser(friends.board, disk) for disk in (ann, bob)]
    return all(each.party and each.end.cut for each in friends.settle().players)


def names(player):
    return [seat.name for seat in player.party.status.seats]


def test_each_bob_is_kept_with_his_own_secret():
    ann, bobs = SlowDisk(), {name: SlowDisk() for name in ("Bob", "Other Bob", "3rd Bob")}
    for bob in bobs.values():
        pair(ann, bob)
    assert kept(ann).keys() == bobs.keys()
    assert all(meet_with_no_code(ann, name, bob) for name, bob in bobs.items())


def test_a_guest_tells_two_hosts_of_one_name_apart():
    bob = SlowDisk()
    pair(SlowDisk(), bob), pair(SlowDisk(), bob)
    assert [*kept(bob)] == ["Other Ann", "Ann"]


def test_a_new_code_a_new_name_or_a_removal_leaves_him_the_same_person():
    ann, bob, other = SlowDisk(), SlowDisk(), SlowDisk()
    pair(ann, other), pair(ann, bob)
    first = kept(ann)["Other Bob"].person.id
    pair(ann, bob)
    assert len(ann.friends()) == 2
    Friendships(ann).remove(kept(ann)["Other Bob"])
    bob.roster.change(bob.people.renaming(bob.people.called("Bob"), "Robert"))
    pair(ann, bob, "Robert")
    assert (kept(ann).keys(), kept(ann)["Robert"].person.id) == ({"Bob", "Robert"}, first)


def test_a_name_that_was_given_here_outlasts_a_new_code():
    ann, bob = parted().disks
    ann.roster.change(ann.people.renaming(ann.people.called("Bob"), "Dad"))
    assert names(Friends(disks=(ann, bob)).settle().host) == ["Ann", "Dad"]


def test_a_guest_knows_another_guest_whom_he_has_never_had_a_line_to():
    cy, bob = SlowDisk(), SlowDisk()
    parted(names=("Cy", "Bob"), disks=(cy, SlowDisk()))
    table = Friends("partners", 2, ("Ann", "Cy", "Bob"), disks=(SlowDisk(), cy, bob)).settle()
    assert names(table.guest) == ["Ann", "Cy", "Other Bob", "amiga"]
    parted(names=("Cy", "Bob"), disks=(cy, bob))
    assert kept(cy).keys() == {"Ann", "Bob", "Other Bob"}


def test_two_who_share_an_id_are_two_at_one_table():
    (bob := SlowDisk()).roster.named("Bob")
    disks = SlowDisk(), bob, deepcopy(bob)
    host = Friends("partners", 2, ("Ann", "Bob", "Bob"), disks=disks).settle().host
    host.kill()
    assert names(host) == ["Ann", "Bob", "Other Bob", "amiga"] and len(kept(host.disk)) == 2


def test_someone_known_only_by_name_is_the_first_of_that_name_to_come():
    ann = SlowDisk()
    of_old = ann.roster.named("Bob", distant=True)
    pair(ann, SlowDisk()), pair(ann, SlowDisk())
    assert kept(ann)["Bob"].person.id == of_old.id != kept(ann)["Other Bob"].person.id


def test_a_kept_friend_known_only_by_name_is_proved_by_his_secret_alone():
    ann, bob = parted().disks
    (friend,) = Friendships(ann).all()
    Friendships(ann).remove(friend)
    ann.people = People(row for row in ann.people.rows if not row.distant)
    of_old = ann.roster.named("Bob", distant=True)
    Friendships(ann).put(replace(friend.friendship, friend=of_old.id))
    pair(ann, SlowDisk())
    assert meet_with_no_code(ann, "Bob", bob)
    pair(ann, bob)
    assert len(ann.friends()) == 2 and kept(ann)["Bob"].person.id == of_old.id


def test_a_friends_folder_with_no_scores_still_has_both():
    ann = SlowDisk()
    pair(ann, SlowDisk()), pair(ann, SlowDisk())
    ann.people = People()
    assert len(kept(ann)) == 2


def test_a_stranger_who_is_given_a_friends_seat_does_not_take_his_secret():
    friends = parted()
    ann, bob = friends.players = [Chooser(friends.board, disk) for disk in friends.disks]
    while not ann.party:
        bob.call.pump(), ann.pump()
    bob.call.close()
    friends.players.remove(bob)
    friends.settle()
    ann.party.new_code(1)
    code = friends.settle().players[0].party.peers[1].code
    friends.players.append(Player(friends.board, new_guest(code, "Cy")))
    assert names(friends.settle().players[0]) == ["Ann", "Cy"]
    assert meet_with_no_code(ann.disk, "Bob", bob.disk)

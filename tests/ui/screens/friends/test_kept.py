"""The list of friends, and codes as they are typed and pasted, in the window."""

from functools import partial

import pytest

from hockey.cli import main
from hockey.engine.win_rate import Tally
from hockey.remote.call import Found
from hockey.remote.friendships import Friendships
from hockey.remote.saved import SavedEnd
from hockey.stats.history import History
from hockey.stats.wording import tally_text
from hockey.storage.paths import find_scores, secrets_of
from hockey.ui.core.inputs import Pasted
from hockey.ui.navigator import Place
from hockey.ui.screens.friends import visit
from hockey.ui.screens.friends.summary import friends_waiting
from hockey.ui.table.names import Names
from tests.remote.fakes import Player, new_host
from tests.ui.playing import top
from tests.ui.visiting import visiting


@pytest.fixture
def window(play):
    with visiting(partial(play, names=("Zoë", "", "", ""))) as opened:
        yield opened


def listed(window):
    window.app.nav.go(Place.HOME)
    window.app.nav.go(Place.FRIEND)
    return window.said


def test_a_friend_is_kept_with_the_record_through_renames_at_both_ends(window):
    disk = window.befriend(playing=True)
    window.open()
    window.app.session.household.rename(window.app.session.person, "Zo")
    disk.roster.change(disk.people.renaming(disk.people.called("Bob"), "Robert"))
    assert "Bob" in listed(window) and len(window.board.links) == 2
    bob = window.be_chosen(disk, "1961")
    window.press("enter")
    window.driver.until(lambda: bob.party)
    window.play()
    assert (window.party.end.seat, window.party.end.rules.name) == (1, "1961")
    window.app.session.autosave.written(10)
    first, second = History(find_scores()).games()
    assert {seat.name for game in (first, second) for seat in game.seats} == {"Zo", "Robert"}
    record = Tally.of(first.winner) + Tally.of(second.winner).from_side(1)
    assert f"Robert. All time {tally_text(record)}" in listed(window)
    assert [friend.person.name for friend in Friendships(disk).all()] == ["Zo"]


def test_whoever_plays_meanwhile_hears_that_they_are_chosen_too(window):
    disk = window.befriend()
    window.press("j", "enter")
    assert "Waiting for Bob to choose you" in window.said
    window.press("l")
    bob = window.be_chosen(disk)
    assert "Bob has chosen you too" in window.app.notices.showing and bob.call.found is Found.AWAY
    assert "Has chosen you too" in listed(window)
    window.press("enter")
    window.driver.wait(0.5)
    assert top(window.driver) == "FriendTable" and window.party.status.hosting


def test_the_relay_is_left_when_the_waiting_is_stopped(window):
    window.befriend()
    window.press("j", "enter")
    assert window.said and window.board.waiting
    window.press("escape")
    assert not window.board.waiting and top(window.driver) == "Friends"


def test_one_who_asks_for_a_new_game_is_told_of_the_old_and_can_go_on_with_it(window):
    bob = window.arrive(*window.invite())
    window.until_my_turn()
    window.press("escape", "l", "j", "n")
    assert "Bob is waiting at an earlier game" in window.said
    assert friends_waiting(window.app, window.app.session.person) == ["Bob"]
    window.press("enter")
    assert window.said and top(window.driver) == "FriendTable" and bob.end.connected


def test_one_at_an_old_game_is_told_of_a_wish_for_a_new_one_and_can_grant_it(window):
    gone = window.arrive(*window.invite())
    window.until_my_turn()
    window.friends.pop().party.close()
    bob = window.be_chosen(gone.disk)
    assert "Bob wants a new game" in window.said
    assert "Wants a new game" in listed(window)
    window.press("enter")
    window.driver.wait(0.5)
    assert top(window.driver) == "FriendTable" and bob.end.connected


def test_housemates_have_lists_of_their_own(window):
    window.befriend()
    assert "Bob" in listed(window)
    session = window.app.session
    session.hand_over(session.autosave.roster.named("Cy"))
    assert "Bob" not in listed(window)
    window.befriend("Di")
    session.hand_over(session.autosave.roster.named("Zoë"))
    assert "Bob" in (said := listed(window)) and "Di." not in said


def test_a_second_code_lists_a_friend_once_and_removing_leaves_no_secret(window):
    window.befriend(disk=window.befriend(playing=True))
    assert listed(window).count("Bob") == 1
    window.press("r", "y")
    assert "Bob" not in window.said
    window.app.session.autosave.written(10)
    assert [*secrets_of(find_scores()).iterdir()] == []
    assert len([*History(find_scores()).games()]) == 1


def test_a_slip_spends_no_code_and_one_key_corrects_it(window, capsys):
    window.join(code="7 guitarist revnge")
    assert "Did you mean 7-guitarist-revenge?" in window.said and len(window.board.links) == 1
    window.press("f2", "enter")
    window.driver.wait(0.5)
    assert top(window.driver) == "FriendTable"
    assert main(["join", "7-guitarist-chekup"]) == 2
    assert "Did you mean 7-guitarist-checkup?" in capsys.readouterr().err


def test_a_pasted_message_gives_its_code(window):
    window.app.nav.go(Place.JOIN)
    window.app.handle(Pasted("At 8 pm? Here it is:\n7-guitarist-revenge. Best of 3"))
    assert "Enter joins 7-guitarist-revenge." in window.said


def test_a_rematch_request_shows_during_a_review(window):
    ann = window.join()
    window.play()
    window.driver.wait(0.3)
    window.press("r")
    window.driver.until(lambda: top(window.driver) == "ReviewPage")
    ann.party.ask_for_rematch()
    window.driver.wait(0.2)
    assert "Ann would like a rematch" in window.app.notices.showing


def test_a_guest_calls_the_computers_what_the_host_and_the_review_do(window):
    ann = window.join("partners")
    at_the_host = Names(ann.end.seats).labels
    assert window.driver.stage.names.labels == at_the_host[1:] + at_the_host[:1]
    assert "Zoë & Amiga 4" in window.driver.table.title


def test_a_join_that_is_left_while_the_disk_is_read_calls_no_one(window):
    window.friends.append(Player(window.board, new_host()))
    window.app.nav.go(Place.JOIN)
    window.app.nav.top.draft.code = "7 guitarist revenge"
    window.driver.worker.held = True
    window.press("enter", "escape")
    window.driver.worker.release()
    assert window.said and not visit.current(window.app) and len(window.board.links) == 1


def test_a_game_that_is_claimed_too_late_is_let_go(window):
    window.join()
    window.open()
    listed(window)
    window.driver.worker.held = True
    window.press("enter", "escape")
    window.driver.worker.release()
    assert window.said and not visit.current(window.app)
    assert SavedEnd.waiting(window.app.session.autosave)[0].claim()


def test_a_kept_friend_can_be_played_at_a_short_game(window):
    disk = window.befriend()
    window.press("j", "enter", "down", "right")
    assert "Periods: Short" in window.said
    window.driver.wait(0.1)
    bob = window.be_chosen(disk)
    window.driver.until(lambda: bob.party)
    assert window.party.status.hosting and window.party.status.rules.periods == 1

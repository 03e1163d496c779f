"""Conceding, calling off, closing and catching up, in the window."""

import pytest

from hockey.cli import stats_main
from hockey.engine.sides import Side
from hockey.engine.win_rate import Tally
from hockey.remote.saved import SavedEnd
from hockey.stats.history import History
from hockey.storage.paths import find_scores
from hockey.storage.queries.filters import Filter
from hockey.ui.navigator import Place
from hockey.ui.screens.concede import concede_action
from hockey.ui.screens.friends import visit
from tests.ui.playing import top
from tests.ui.screens.friends.test_friends import stored, window  # noqa: F401

# ruff: noqa: F811
at_either_end = pytest.mark.parametrize("hosting", [True, False])


def in_play(window, hosting):
    friend = window.arrive(*window.invite()) if hosting else window.join(name="Bob")
    window.until_my_turn()
    return friend


def go_away(window):
    window.friends.pop().link.close()
    window.driver.wait(0.2)


def come_back(window, friend):
    friend.kill()
    window.friends.append(friend)
    window.driver.wait(0.5)


def waiting(window):
    return SavedEnd.waiting(window.app.session.autosave)


@at_either_end
def test_a_friend_who_concedes_gives_a_win_and_no_rating(window, hosting):
    in_play(window, hosting).party.concede()
    window.driver.wait(1)
    assert "Bob concedes" in window.said and "your win" in window.said
    assert "rating" not in window.said.lower()
    assert ("checked card by card" in window.app.nav.top.footnote()) != hosting
    assert [game.winner for game in stored(window.app)] == [Side(not hosting)]
    assert window.app.session.tonight.tally(window.driver.app.nav.top._seats) == Tally(wins=1)
    window.press("r")
    window.driver.until(lambda: top(window.driver) == "ReviewPage")


@at_either_end
def test_the_menu_concedes_and_an_absent_friend_hears_later(window, hosting):
    bob = in_play(window, hosting)
    go_away(window)
    concede_action(window.app).run()
    window.press("y")
    window.driver.wait(7)
    assert "when you" in window.said and "meet" in window.said
    assert hosting or not window.driver.stage.asking
    come_back(window, bob)
    assert "You concede" in window.said
    assert [game.winner for game in stored(window.app)] == [Side(hosting)]
    assert [*bob.disk.losers.values()] == [Side(not hosting)]


@at_either_end
def test_to_leave_for_good_is_to_concede(window, hosting):
    bob = in_play(window, hosting)
    window.press("escape", "x", "y")
    window.driver.wait(0.5)
    assert [game.uuid for game in stored(window.app)] == [*bob.disk.games]
    assert [*bob.disk.losers.values()] == [Side(not hosting)] and waiting(window) == []


@at_either_end
def test_a_game_that_both_call_off_leaves_nothing(window, hosting):
    bob = in_play(window, hosting)
    bob.party.call_off()
    assert "Bob offers to call it off" in window.said
    window.press("escape", "o")
    window.driver.wait(0.5)
    assert "called off" in window.app.notices.showing and bob.end.called_off
    assert stored(window.app) == waiting(window) == History(find_scores()).closed() == []


@at_either_end
def test_a_closed_game_is_listed_and_is_no_win(window, hosting, capsys):
    bob = in_play(window, hosting)
    window.press("escape")
    assert "Close it" not in window.said
    go_away(window)
    window.press("w", "y")
    assert stored(window.app) == []
    history = History(find_scores())
    assert [game.score for game in history.closed(Filter(opponent="Bob"))] == [
        bob.end.seat_log.view.score[:: -1 if hosting else 1]
    ]
    assert history.closed(Filter(rules="1961")) == []
    assert stats_main(["--games"]) == 0
    assert "Bob" in capsys.readouterr().out.partition("Closed unfinished")[2]
    window.app.nav.go(Place.STATS)
    window.driver.wait(0.2)
    window.press(*["right"] * 4)
    assert "Closed unfinished: " in window.said


@at_either_end
def test_a_leader_who_comes_back_to_a_closed_game_has_won_at_both_ends(
    window, hosting, monkeypatch
):
    bob = in_play(window, hosting)
    monkeypatch.setattr(type(window.party.end), "behind", True)
    go_away(window)
    window.press("escape", "w")
    assert "becomes your loss" in window.said
    window.press("y")
    window.driver.wait(0.2)
    window.open()
    window.app.nav.go(Place.FRIEND)
    said = window.said
    assert "closed" in said and "Give up" not in said and "New game" not in said
    window.press("enter")
    come_back(window, bob)
    assert [(game.uuid, game.winner) for game in stored(window.app)] == [
        (*bob.disk.games, Side(hosting))
    ]
    assert [*bob.disk.losers.values()] == [Side(not hosting)]
    assert History(find_scores()).closed() == []


@at_either_end
def test_a_game_that_a_friend_closed_when_level_is_told_of_and_listed(window, hosting):
    bob = window.arrive(*window.invite()) if hosting else window.join(name="Bob")
    window.until_my_turn(2)
    go_away(window)
    bob.party.close_game()
    bob.party.close()
    come_back(window, bob)
    assert "Bob closed the game" in window.app.notices.showing and bob.end.settled
    assert stored(window.app) == waiting(window) == []
    assert len(History(find_scores()).closed()) == len(bob.disk.closed) == 1


def test_one_who_wants_a_new_game_hears_that_the_old_one_was_closed(window):
    bob = in_play(window, hosting=True)
    go_away(window)
    bob.party.close_game()
    bob.party.close()
    window.open()
    window.app.nav.go(Place.FRIEND)
    window.driver.wait(0.2)
    window.press("n")
    come_back(window, bob)
    assert "Bob has ended your earlier game" in window.said and "Go on" in window.said


@at_either_end
def test_an_undelivered_card_is_spoken_of_until_it_arrives(window, hosting, monkeypatch):
    bob, heard = in_play(window, hosting), []
    go_away(window)
    monkeypatch.setattr(window.app, "narrate", lambda text, **_: heard.append(text))
    window.app.nav.top.play(window.driver.stage.position.view.legal[0])
    assert "Your card is not yet delivered to Bob." in window.said
    assert heard.count("Your card is not yet delivered to Bob.") == 1
    come_back(window, bob)
    assert "delivered" not in window.said


@at_either_end
def test_an_older_copy_takes_no_card_until_it_has_caught_up(window, hosting):
    bob = in_play(window, hosting)
    window.forget_some_cards(bob)
    assert "Your copy of the game is older" in window.said and not window.driver.stage.asking
    window.press("escape", "u", "y")
    window.driver.wait(0.5)
    assert window.driver.stage.position.view == window.party.end.seat_log.view
    assert len(window.party.end.seat_log.moves) == len(bob.end.seat_log.moves)
    window.play()
    assert [game.uuid for game in stored(window.app)] == [*bob.disk.games]


def test_an_end_that_finds_no_one_says_why_that_may_be(window):
    bob = in_play(window, hosting=False)
    go_away(window)
    assert "too old" not in window.said
    window.open()
    visit.resume(window.app)
    assert "too old" in window.said
    come_back(window, bob)
    assert "too old" not in window.said

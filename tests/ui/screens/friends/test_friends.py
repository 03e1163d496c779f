"""Inviting, joining, playing and leaving, in the window."""

import json
import re
from contextlib import closing
from functools import partial

import pygame
import pytest

from hockey import Game
from hockey.cli import main
from hockey.engine.sides import Side
from hockey.engine.win_rate import Tally
from hockey.remote.addresses import PUBLIC_RELAY
from hockey.remote.link import Signal
from hockey.remote.messages import Presence
from hockey.remote.saved import SavedEnd
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.merge import merge
from hockey.storage.paths import find_scores, secrets_of
from hockey.ui.core import clipboard
from hockey.ui.navigator import Place
from hockey.ui.screens.coach.review import review_scene
from hockey.ui.screens.friends import forms, visit, waiting
from tests.remote.fakes import Friends
from tests.ui.playing import finish, sit_down, top
from tests.ui.visiting import visiting
from tools.switchboard import tell


@pytest.fixture
def window(play):
    with visiting(partial(play, names=("Zoë", "", "", ""))) as opened:
        yield opened


def stored(app):
    app.session.autosave.written(10)
    return [*History(find_scores()).games()]


def test_the_invitation_may_be_to_a_short_game_which_is_counted_apart(window):
    window.app.nav.go(Place.INVITE)
    window.app.nav.top.focus = "Periods"
    window.press("right", "enter")
    window.driver.wait(0.1)
    bob = window.arrive(*(peer.code for peer in window.party.peers.values()))
    window.play()
    assert bob.end.rules.periods == 1
    assert "Short games, Zoë v Bob" in window.said and "All time" not in window.said
    assert [game.short for game in stored(window.app)] == [True]


def test_a_host_plays_a_whole_game_and_a_rematch_and_the_computers_game_is_untouched(window):
    window.driver.take_turn()
    window.driver.settle()
    solo = window.driver.game.record()
    assert window.board.links == []
    (code,) = window.invite("canadian")
    assert "The code is 7, guitarist, revenge." in window.said
    bob = window.arrive(code)
    window.play()
    assert "All time, Zoë v Bob" in window.said and "All time: Zoë" in window.said
    assert [game.uuid for game in stored(window.app)] == [*bob.disk.games]
    window.press("r")
    window.driver.until(lambda: top(window.driver) == "ReviewPage")
    assert {play.seat for play in window.app.nav.top.costliest} == {0}
    window.press("escape")
    bob.end.take_stance(again=True)
    window.driver.wait(7)
    assert "Bob would like a rematch." in window.said
    window.driver.wait(0.5)
    window.press("enter")
    window.driver.wait(0.3)
    assert window.driver.table.source.number == 2
    window.app.nav.go(Place.HOME)
    assert window.app.session.live.game.record() == solo


def test_a_guest_plays_partners_and_checks_the_deal(window):
    ann = window.join("partners")
    window.play()
    assert f"Deal {ann.end.game.deal}, checked card by card." in window.said
    assert window.app.session.last_game.record() == ann.end.result.game.record()
    assert window.driver.stage.position.view.score == ann.end.game.score[::-1]
    history = History(find_scores())
    assert (history.people(), history.household()) == (["Ann", "Zoë"], ["Zoë"])


def test_a_guest_gets_a_review_of_their_own_plays(window, home, capsys):
    window.join()
    window.play()
    assert len(stored(window.app)) == 1
    for which in (None, 1):
        window.app.nav.open(review_scene(window.app, which))
        window.driver.until(lambda: top(window.driver) == "ReviewPage")
        names, worst = window.app.nav.top.reviewed.names, window.app.nav.top.costliest
        assert names.labels == ["Zoë", "Ann"], "The table is turned as it was in play."
        assert {play.seat for play in worst} == {0}
        assert "Chance between equals: Zoë" in window.said
        assert window.app.nav.top.reviewed.review.verdict.startswith("You ")
        window.press("e", "escape")
    (exported,) = (home / "records").iterdir()
    assert exported.read_text("utf-8") == window.app.session.last_game.record()
    assert main(["review"]) == 0
    assert re.findall(r"Costliest plays by (\w+)", capsys.readouterr().out) == ["Zoë"]


def test_a_mistyped_code_is_explained_and_one_key_makes_another(window):
    (code,) = window.invite()
    window.arrive(code + "s")
    assert "The code was mistyped" in window.said
    window.press("enter")
    assert "The code is 8, guitarist, revenge." in window.said
    window.press("escape")
    window.join(code="9 guitarist reward")
    assert "That code is not right" in window.said
    window.press("enter")
    assert (top(window.driver), window.app.nav.top.draft.code) == ("Join", "9 guitarist reward")


def test_a_window_that_is_opened_again_goes_on_and_sends_the_card_that_was_played(window):
    ann = window.join()
    window.until_my_turn()
    ann.link.close()
    window.friends.clear()
    assert window.said.startswith("Waiting for Ann to come back.")
    card, moves = window.driver.stage.position.view.legal[0], len(ann.end.state.moves)
    window.driver.click(window.driver.spot(card))
    assert window.driver.stage.position.trail[-1].card == card
    window.open()
    assert visit.resume(window.app)
    window.driver.frame()
    tell((window.board.links[-1], 1), Signal.NO_RELAY)
    assert window.said.startswith("Waiting for the relay at 127.0.0.1:9.")
    assert not window.driver.stage.asking
    ann.kill()
    window.friends.append(ann)
    window.driver.wait(0.3)
    assert ann.end.state.moves[moves:] == (card,)


def test_a_game_waits_while_the_computer_is_played_and_says_when_it_can_go_on(window, monkeypatch):
    bob, sounds = window.arrive(*window.invite()), []
    window.until_my_turn()
    hand = window.driver.stage.position.view.hand
    bob.link.close()
    window.friends.clear()
    window.press("escape", "l")
    monkeypatch.setattr(window.app.audio, "play", sounds.append)
    window.driver.wait(0.1)
    bob.kill()
    window.friends.append(bob)
    window.driver.wait(0.3)
    assert "The game with Bob can go on" in window.app.notices.showing and "your_turn" in sounds
    assert bob.end.room.presence[0] is Presence.AWAY
    window.open()
    assert not visit.resume(window.app)
    window.app.nav.go(Place.FRIEND)
    assert "Bob. All time 0-0" in window.said
    window.press("enter")
    assert window.driver.stage.position.view.hand == hand


@pytest.mark.parametrize("focused", [True, False])
def test_a_turn_rings_only_in_a_window_without_the_focus(window, monkeypatch, focused):
    sounds = []
    monkeypatch.setattr(pygame.key, "get_focused", lambda: focused)
    monkeypatch.setattr(window.app.audio, "play", sounds.append)
    window.join()
    window.until_my_turn()
    assert ("your_turn" in sounds) != focused


def test_hints_need_both_and_talk_is_spoken_until_it_is_muted(window, monkeypatch):
    monkeypatch.setattr("hockey.remote.party.BANTER_GAP", 0)
    ann, spoken = window.join(), []
    monkeypatch.setattr(window.app.audio, "say", lambda text, accent: spoken.append(text))
    window.until_my_turn()
    window.press("escape", "h", "u")
    assert not window.driver.stage.counting
    ann.end.take_stance(allows_help=True)
    ann.party.banter(1)
    window.driver.wait(0.1)
    assert window.driver.table.opponent.caption == "Ann: Nice shot!"
    window.press("u", "escape", "3", "escape", "m")
    ann.party.banter(4)
    window.driver.wait(0.1)
    assert (spoken, ann.end.state.open_count) == (["Nice shot!"], True)
    assert [banter.line for banter in ann.party.news()] == [1, 2, 4]


def test_a_computer_finishes_for_a_guest_who_has_left_for_good(window):
    bob = window.arrive(*window.invite())
    window.until_my_turn()
    bob.party.close(for_good=True)
    window.friends.clear()
    assert window.said.startswith("Bob has left for good.")
    window.press("escape", "c", "y")
    window.play()
    (game,) = stored(window.app)
    assert (game.marks.words, game.seats[1].name) == (("replaced",), "amiga")
    window.press("l")
    assert window.said and SavedEnd.waiting(window.app.session.autosave) == []


def test_the_secret_is_with_the_game_and_the_friend_and_in_no_scores(window, home, tmp_path):
    window.join()
    window.until_my_turn()
    secret = window.party.end.state.secrets[0].encode()
    merge(History(tmp_path / "SCORES").store, find_scores())
    holders = [f for f in (*home.rglob("*"), *tmp_path.rglob("*")) if f.is_file()]
    holders = [file for file in holders if secret in file.read_bytes()]
    assert [file.parent for file in holders] == [secrets_of(find_scores())] * 2


def test_the_form_names_the_relay_before_any_call_and_no_one_goes_by_you(
    window, play, home, monkeypatch
):
    monkeypatch.delenv("HOCKEY_RELAY")
    window.app.remember(names=("You", "", "", ""))
    window.press("j", "enter")
    form = window.app.nav.top
    assert form.relay == PUBLIC_RELAY and "It cannot read names or cards." in window.said
    assert form.draft.name.split()[0] in forms.NICKNAMES[0] and window.board.links == []
    form.draft.relay = "http://pond"
    window.press("enter")
    assert "A relay's address looks like" in window.said and window.board.links == []
    form.draft.relay = "127.0.0.1:9"
    window.press("enter")
    play.close()
    settings = json.loads((home / "settings.json").read_text())
    assert (settings["relay"], settings["nickname"]) == ("127.0.0.1:9", form.draft.name)


def test_the_relays_welcome_and_refusal_and_a_missing_transit_relay_are_shown(window):
    window.board.welcome = "Closed on [b]Sundays{0}."
    window.invite()
    assert "The relay says: Closed on [b]Sundays{0}." in window.said
    tell((window.board.links[-1], 1), Signal.NO_TRANSIT)
    assert "The transit relay at 127.0.0.1:9 must be running" in window.said
    window.board.refusal = "Use {another}."
    window.invite()
    assert "has refused." in window.said and "The relay says: Use {another}." in window.said


def test_at_the_table_the_relays_words_are_a_notice(window, monkeypatch):
    window.join()
    window.until_my_turn()
    monkeypatch.setattr(window.app, "warn", (warned := []).append)
    for signal in Signal.WELCOME, Signal.WELCOME, Signal.REFUSED:
        tell((window.board.links[-1], 1), signal, signal.name)
        window.driver.wait(0.1)
    assert warned == ["The relay says: WELCOME", "The relay says: REFUSED"]
    assert window.said.startswith("The relay has refused.")


def test_without_magic_wormhole_the_pages_say_how_to_get_it(window, monkeypatch):
    for module in forms, waiting:
        monkeypatch.setattr(module, "installed", lambda: False)
    for place in Place.FRIEND, Place.INVITE, Place.JOIN:
        window.app.nav.go(place)
        window.press("enter")
        assert "pip install" in window.said
    assert window.board.links == []


def test_a_waiting_game_can_be_conceded_from_the_list(window):
    window.join()
    window.until_my_turn()
    window.open()
    window.app.nav.go(Place.FRIEND)
    window.press("x", "y")
    assert window.said and window.friends[0].end.result.conceder == 1
    assert [game.winner for game in stored(window.app)] == [Side.HOME]
    assert window.said and SavedEnd.waiting(window.app.session.autosave) == []


def test_a_waiting_game_is_not_offered_to_a_housemate(window):
    window.join()
    window.until_my_turn()
    window.open()
    for name, offered in {"Cy": False, "Zoë": True}.items():
        session = window.app.session
        session.hand_over(session.autosave.roster.named(name))
        window.app.nav.go(Place.HOME)
        window.app.update(0)
        assert ("Friend. Ann waits" in window.said) == offered
        window.app.nav.go(Place.FRIEND)
        assert ("Ann. All time" in window.said) == offered
        assert visit.resume(window.app) == offered


def test_a_waiting_game_is_not_given_to_a_visitor_and_follows_a_new_name(window):
    ann = window.join()
    window.until_my_turn()
    visitor = window.opener(names=("Zoë", "", "", ""), name="Cy")
    assert not visit.resume(visitor.app)
    visitor.press("q", "y")
    window.open()
    window.app.session.household.rename(window.app.session.person, "Zo")
    ann.kill()
    assert visit.resume(window.app)
    window.play()
    assert [seat.name for seat in stored(window.app)[0].seats] == ["Ann", "Zo"]


def test_a_distant_bob_is_not_the_bob_who_lives_here(window):
    session = window.app.session
    at_home = session.autosave.roster.named("Bob")
    sit_down(window.driver, Game(deal=1, seats=(session.person.seat, at_home.seat)))
    session.give_up(Side.AWAY)
    window.arrive(*window.invite())
    window.until_my_turn()
    assert window.driver.table.title == "All time: Zoë 0  Other Bob 0"
    window.play()
    assert [seat.name for seat in session.last_game.seats] == ["Zoë", "Other Bob"]
    assert window.party.status.seats[1].name == "Other Bob"
    results = session.autosave.results
    assert results.between(window.party.saved.seats).versus.games == 1
    assert results.between((session.person.seat, at_home.seat)).versus == Tally(wins=1)
    assert [game.seats[1].name for game in stored(window.app)] == ["Bob", "Other Bob"]
    assert "Other Bob" not in [person.name for person in session.autosave.roster.people.household]


def test_two_distant_margarets_have_a_record_each_and_a_merge_adds_a_third(window, tmp_path):
    for _ in range(2):
        margaret = window.arrive(*window.invite(), "Margaret")
        window.until_my_turn()
        margaret.party.concede()
        window.driver.wait(1)
        window.friends.clear()
    assert "Other Marg" in window.app.nav.top.title
    assert [game.seats[1].name for game in stored(window.app)] == ["Margaret", "Other Margaret"]
    with closing(Autosave(tmp_path / "laptop")) as laptop:
        table = Friends(names=("Zoë", "Margaret"), disks=[laptop])
        table.pump = lambda: [laptop.written(10) and each.pump() for each in table.players]
        table.play(until=lambda: table.host.end.under_way).host.party.concede()
        table.settle()
    merge(History(find_scores()).store, tmp_path / "laptop")
    assert stored(window.app)[2].seats[1].name == "3rd Margaret"


@pytest.mark.parametrize("spoken_table", [False, True])
def test_a_code_is_read_out_once(window, monkeypatch, spoken_table):
    heard = []
    window.app.remember(speech=True, spoken_table=spoken_table)
    monkeypatch.setattr(window.app.audio, "narrate", heard.append)
    window.invite()
    window.driver.wait(0.3)
    assert " ".join(heard).count("The code is 7, guitarist, revenge.") == 1


def test_of_three_codes_the_chosen_is_copied_and_the_failed_is_renewed(window, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    codes = window.invite("partners", ("person",) * 3)
    window.press("c", "down", "c")
    assert copied == codes[:2]
    window.arrive(f"{codes[2]}s")
    window.press("enter")
    assert "On your right. The code is 10, guitarist, revenge." in window.said


def test_the_list_does_not_open_if_it_was_left_while_loading(window):
    window.driver.worker.held = True
    window.app.nav.go(Place.FRIEND)
    window.press("escape")
    window.driver.worker.release()
    assert window.said and top(window.driver) == "Table"


def test_the_table_asks_for_no_card_while_a_friend_is_to_play(window):
    window.arrive(*window.invite())
    window.until_my_turn(1)
    assert "Bob" not in window.app.nav.top.legend
    stage = window.driver.stage
    window.app.nav.top.play(stage.position.view.legal[0])
    window.driver.wait(0.5)
    assert window.app.nav.top.legend.startswith("Waiting for Bob to play")


@pytest.mark.parametrize("typed", ["Bo", None])
def test_someone_nameless_takes_the_name_that_they_type_for_a_friend(play, typed):
    with visiting(partial(play, bare=True)) as window:
        window.app.nav.go(Place.INVITE)
        nameless, draft = window.app.session.person, window.app.nav.top.draft
        draft.name = typed or draft.name
        window.press("enter")
        here = window.app.session.person
        assert (here.id, here.name) == (nameless.id, typed or "You")
        assert window.party.peers


def test_someone_nameless_with_games_is_asked_whether_they_are_theirs(play):
    with visiting(play) as window:
        finish(window.driver)
        window.app.nav.go(Place.INVITE)
        window.app.nav.top.draft.name = "Bo"
        window.press("enter")
        assert "Have we met, Bo?" in window.said
        window.press("y")
        assert stored(window.app)[0].seats[0].name == "Bo" and window.party.peers


def test_a_form_that_is_refused_costs_the_nameless_neither_their_table_nor_their_name(play):
    with visiting(play) as window:
        live = window.app.session.live
        window.app.nav.go(Place.JOIN)
        window.app.nav.top.draft.name = " "
        window.press("enter")
        assert "Type a name" in window.said
        window.app.nav.top.draft.name = "Bo"
        window.press("enter", "escape")
        assert (window.app.session.live, window.app.session.person.name) == (live, "You")

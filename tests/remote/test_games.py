"""Whole games between honest ends, however they are interrupted."""

import json
import re

import pytest

from hockey import Game
from hockey.engine.rules import RULES
from hockey.remote.link import Report, Signal
from hockey.remote.messages import Banter, Presence
from hockey.remote.saved import SavedEnd
from hockey.remote.seat_log import SeatLog, make_move, opening
from tests.remote.fakes import Friends, any_move

TABLES = [("amiga", 1), ("canadian", 1), ("1961", 1), ("partners", 1), ("partners", 3)]


def recorded(friends):
    """Each game's record and marks, which must be the same at every end."""
    games = friends.host.disk.games
    assert all(player.disk.games == games for player in friends.players)
    return [(Game.from_record(record), marks) for record, marks in games.values()]


@pytest.mark.parametrize("rules", RULES)
def test_a_seat_log_has_the_views_and_events_of_the_game_it_follows(rules):
    chance = Friends().chance
    for deal in range(10):
        game = Game(rules, deal=deal)
        seat_log = SeatLog(game.rules, True, 0, opening(game, 1, 0))
        while not game.over:
            assert seat_log.view == game.view(0)
            seat_log.follow(make_move(game, any_move(game.view(game.turn), chance))[0])
        assert (seat_log.view, [e for move in seat_log.moves for e in move]) == (
            game.view(0),
            game.events,
        )


@pytest.mark.parametrize(("rules", "guests"), TABLES)
def test_a_game_is_recorded_alike_at_every_end_and_each_sees_itself_at_home(rules, guests):
    friends = Friends(rules, guests).play()
    ((game, marks),) = recorded(friends)
    assert (game.over, game.rules.name, marks.words) == (True, rules, ())
    assert [seat.name for seat in game.seats[:2]] == ["Ann", "Bob"]
    assert friends.guest.end.seat_log.view.score == game.score[::-1]


@pytest.mark.parametrize(("rules", "guests"), TABLES)
def test_kills_and_cuts_at_any_moment_lose_nothing(rules, guests):
    friends = Friends(rules, guests)
    chance, players, interruptions = friends.chance, friends.players, 0
    while not all(player.disk.safe[0] for player in players):
        friends.pump()
    seen = []
    while not all(len(player.disk.safe[1]) == 2 for player in players):
        player = chance.choice(players)
        player.act(chance)
        if player.end.result and player.end.number == 1:
            player.end.take_stance(again=True)
        player.disk.behind = chance.random() < 0.3
        player.party.pump()
        seen += [(guest.end.number, guest.end.state.steps) for guest in friends.guests[:1]]
        # The start and the end of a game are short, and have the most to go wrong.
        in_play = player.end.seat_log and not player.end.seat_log.over
        if chance.random() < (0.01 if in_play else 0.15):
            interruptions += 1
            if chance.random() < 0.5:
                player.kill()
            else:
                friends.board.cut((player.link, chance.choice([*player.link.lines])), losing=True)
        assert not player.party.news()
    for player in players:
        player.disk.behind = False
    games = [game for game, _ in recorded(friends.settle())]
    assert interruptions > 0 and games[0].deal != games[1].deal
    for number, steps in filter(lambda pair: pair[0], seen):
        cards = [move if hasattr(move, "rank") else None for move in games[number - 1].moves]
        assert [step.card for step in steps] == cards[: len(steps)]


def test_the_host_keeps_a_finished_game_until_the_guest_has_recorded_it():
    friends = Friends().settle()
    host, guest = friends.host, friends.guest
    while not host.end.result:
        friends.settle()
        for player in friends.players:
            player.act(friends.chance)
        guest.party.pump()
        host.party.pump()
    guest.link.close()
    host.party.close()
    assert (len(host.disk.games), len(guest.disk.games)) == (1, 0)
    host.disk.written()
    host.kill()
    guest.kill()
    assert len(recorded(friends.settle())) == 1
    for player in friends.players:
        player.party.close()
        assert SavedEnd.waiting(player.disk) == []


@pytest.mark.parametrize(("rules", "guests"), TABLES)
def test_the_bytes_sent_to_a_guest_hold_no_card_that_its_view_has_not(rules, guests):
    friends, secret = Friends(rules, guests), set()
    host = friends.host.end

    def audit():
        game = host.game
        for seat, guest in enumerate(friends.guests, start=1):
            known = set()
            if game:
                view = game.view(seat)
                known = {*view.hand, *view.played, *(card for _, card in view.shown)}
                known |= {event.card for event in game.events[-8:]}
            for text in [text for link, text in friends.board.heard if link is guest.link]:
                kind = json.loads(text)["is"]
                cards = set(re.findall(r'"([2-9TJQKA][CDHS])"', text))
                allowed = {card for _, card in host.cut.draws} if kind == "draws" else known
                assert cards <= set(map(str, allowed))
                secret.update(cards)
                if kind == "reveal":
                    assert game.over
                elif game:
                    shares = [chair.share for chair in host.state.chairs if chair.share]
                    assert not any(each in text for each in [str(game.deal), *shares])
        friends.board.heard.clear()
        return host.result

    while not audit():
        friends.chance.choice(friends.players).act(friends.chance)
        friends.settle()
    assert len(secret) == 52


def test_no_hand_is_sent_until_the_winner_of_the_cut_has_chosen_who_deals():
    friends = Friends("canadian").settle()
    assert friends.guest.end.cut == friends.host.end.cut
    assert not any("hand" in text for _, text in friends.board.heard)
    friends.players[friends.host.end.cut.winner].end.choose_dealer(1)
    assert friends.settle().guest.end.state.deal.dealer == friends.host.end.game.dealer == 1


def test_help_needs_everyone_and_marks_the_game_at_every_end():
    friends = Friends("partners", 2).settle()
    for player in friends.players:
        assert not any(each.end.room.help_agreed for each in friends.players)
        player.end.take_stance(allows_help=True)
        friends.settle()
    assert all(each.end.room.help_agreed for each in friends.players)
    friends.guest.end.take_stance(hinted=True)
    assert recorded(friends.play())[0][1].words == ("hinted",)


def test_a_guest_who_is_replaced_is_told_on_returning_and_the_game_is_marked():
    friends = Friends("partners", 2)
    host, gone = friends.host.end, friends.guests[1]
    friends.play(until=lambda: len(host.state.moves) > 20)
    gone.link.close()
    friends.players.remove(gone)
    assert friends.settle().guest.end.room.presence[2] is Presence.ABSENT
    assert host.replaceable == [2]
    host.replace_guest(2)
    ((game, marks),) = recorded(friends.play())
    assert ([seat.name for seat in game.seats], marks.words) == (
        ["Ann", "Bob", "amiga", "amiga"],
        ("replaced",),
    )
    gone.kill()
    friends.players.append(gone)
    assert friends.settle().guests[1].end.state.dismissal.replaced
    assert (gone.end.settled, gone.disk.games) == (True, {})


def test_a_guest_who_is_replaced_before_the_deal_leaves_no_mark():
    friends = Friends("partners", 2)
    host, gone = friends.host.end, friends.guests[1]
    while not gone.end.state.commitments:
        for player in friends.players:
            gone.disk.behind = bool(host.state.chairs[2].commitment)
            player.party.pump()
    gone.link.close()
    friends.players.remove(gone)
    friends.settle()
    host.replace_guest(2)
    assert recorded(friends.play())[0][1].words == ()


def test_a_rematch_goes_on_without_a_guest_who_left():
    friends = Friends("partners", 2).play()
    friends.players.pop().party.close()
    for player in friends.players:
        player.end.take_stance(again=True)
    second = recorded(friends.play())[1][0]
    assert [seat.is_person for seat in second.seats] == [True, True, False, False]


@pytest.mark.parametrize(
    ("names", "at_host", "at_guest"),
    [
        (("Ann", "ANN"), ["Ann", "Other ANN"], ["Other Ann", "ANN"]),
        (("Ann", "you"), ["Ann", "Other you"], ["Ann", "you"]),
        (("Ann", "\x1b[2J\n\u202e"), ["Ann", "[2J"], ["Ann", "\x1b[2J\n\u202e"]),
        (("Ann", " "), ["Ann", "Friend"], ["Ann", " "]),
    ],
)
def test_a_friends_name_is_text_and_is_never_taken_for_ones_own(names, at_host, at_guest):
    friends = Friends(names=names).settle()
    assert [[s.name for s in each.end.seats] for each in friends.players] == [at_host, at_guest]


def test_banter_reaches_everyone_once_and_not_too_often():
    friends = Friends("partners", 2).settle()
    assert [friends.guest.party.banter(line) for line in (3, 4)] == [True, False]
    assert [each.party.news() for each in friends.settle().players] == [[Banter(1, 3)]] * 3


def test_a_child_that_dies_is_started_again(monkeypatch):
    monkeypatch.setattr("hockey.remote.party.RESTART", 0)
    friends = Friends().settle()
    friends.host.link.queue.append(Report(0, Signal.ENDED))
    assert len(recorded(friends.play())) == 1 and len(friends.board.links) == 3


def test_a_saved_party_that_cannot_be_read_is_passed_over():
    disk = Friends().settle().host.disk
    (body,) = disk.all().values()
    for spoilt in (7, {"host": []}, {"host": body["host"] | {"moves": ["AS", "AS"]}}):
        disk.put("other", spoilt)
        assert len(SavedEnd.waiting(disk)) == 1

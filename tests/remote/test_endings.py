"""Games that end short of their last card, and ends that have forgotten a part of one."""

from dataclasses import replace

import pytest

from hockey import Game
from hockey.engine.sides import Side
from hockey.remote.guest import FalseDeal, Guest
from hockey.remote.messages import Gap, Reveal, Stop
from hockey.remote.saved import SavedEnd
from hockey.remote.seat_log import Impossible
from tests.remote.fakes import Friends
from tests.remote.test_games import recorded

TABLES = [("amiga", 1), ("canadian", 1), ("partners", 2), ("partners", 3)]


def under_way(*table, **options):
    friends = Friends(*table, **options)
    return friends.play(until=lambda: all(each.end.under_way for each in friends.players))


def at_turn_of(friends, player):
    return friends.play(until=lambda: player.end.seat_log.view.legal)


def go_away(friends, player):
    player.link.close()
    friends.players.remove(player)
    friends.settle()


def come_back(friends, player):
    player.kill()
    friends.players.append(player)
    friends.settle()


def loser(friends):
    ((game, marks),) = recorded(friends)
    (side,) = {side for each in friends.players for side in each.disk.losers.values()}
    assert (game.over, marks.words) == (False, ("conceded",))
    return side


@pytest.mark.parametrize(("rules", "guests"), TABLES)
def test_anyone_can_concede_and_a_rematch_follows(rules, guests):
    for seat in range(guests + 1):
        friends = under_way(rules, guests)
        friends.players[seat].party.concede()
        assert loser(friends.settle()) is Side.of(seat)
    assert all(each.end.settled for each in friends.players)
    for player in friends.players:
        player.party.ask_for_rematch()
    assert recorded(friends.play())[1][0].over


@pytest.mark.parametrize(("rules", "guests"), TABLES)
@pytest.mark.parametrize("seed", range(4))
def test_concessions_that_cross_and_kills_at_any_step_give_one_result(rules, guests, seed):
    friends = under_way(rules, guests, seed=seed)
    chance, players = friends.chance, friends.players
    while not all(player.disk.safe[1] for player in players):
        player = chance.choice(players)
        player.act(chance)
        if chance.random() < 0.3:
            player.party.concede()
        player.disk.behind = chance.random() < 0.4
        player.party.pump()
        if chance.random() < 0.2:
            player.kill()
        assert not player.party.news()
    for player in players:
        player.disk.behind = False
    assert loser(friends.settle()) is not None


def test_a_host_records_no_concession_that_a_kill_could_take_back():
    host = under_way().host
    host.disk.behind = True
    host.party.concede()
    host.party.pump(), host.party.pump()
    assert not host.disk.games
    host.disk.behind = False
    host.party.close()
    assert len(host.disk.games) == 1


@pytest.mark.parametrize("seat", [0, 1])
def test_a_friend_who_is_away_learns_of_a_concession_at_the_next_meeting(seat):
    friends = under_way()
    leaver, absent = friends.players[seat], friends.players[1 - seat]
    go_away(friends, absent)
    leaver.party.concede()
    leaver.party.close()
    leaver.kill()
    come_back(friends, absent)
    assert loser(friends) is Side.of(seat)
    for player in friends.players:
        player.party.close()
        assert (SavedEnd.waiting(player.disk), player.disk.closed) == ([], {})


def with_lead(seat, lead, *table, seed=0):
    friends = under_way(*table, seed=seed)

    def reached():
        own, other = friends.players[seat].end.seat_log.view.score
        return (own > other) - (own < other) == lead or friends.host.end.result

    over = friends.play(until=reached).host.end.result
    return with_lead(seat, lead, *table, seed=seed + 1) if over else friends


def close_alone(friends, player):
    player.party.close_game()
    player.party.close()
    assert (len(player.disk.closed), player.disk.games) == (1, {})
    friends.players = []


def all_come_back(friends):
    for player in (friends.host, *friends.guests):
        come_back(friends, player)
    assert all(each.end.settled and not each.party.news() for each in friends.players)
    return [[each["score"] for each in player.disk.closed.values()] for player in friends.players]


@pytest.mark.parametrize("table", [("amiga", 1), ("partners", 2)])
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("lead", [-1, 0, 1])
def test_a_closed_game_ends_alike_for_all_and_is_lost_by_one_who_was_behind(table, seat, lead):
    friends = with_lead(seat, lead, *table)
    closer = friends.players[seat]
    for other in {*friends.players} - {closer}:
        go_away(friends, other)
    close_alone(friends, closer)
    closed = all_come_back(friends)
    assert all(each == closed[0] for each in closed)
    if lead < 0:
        assert (loser(friends), closed[0]) == (Side.of(seat), [])
    else:
        assert (recorded(friends), len(closed[0])) == ([], 1)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_game_that_both_have_closed_has_no_winner(seat):
    friends = with_lead(seat, -1)
    go_away(friends, friends.guest)
    close_alone(friends, friends.host), close_alone(friends, friends.guest)
    assert ([*map(len, all_come_back(friends))], recorded(friends)) == ([1, 1], [])


@pytest.mark.parametrize("conceder", [0, 1])
def test_a_concession_that_was_not_heard_outlasts_a_closing(conceder):
    friends = under_way()
    gave_up, closer = friends.players[conceder], friends.players[1 - conceder]
    go_away(friends, friends.guest)
    gave_up.party.concede()
    gave_up.party.close()
    close_alone(friends, closer)
    assert (all_come_back(friends), loser(friends)) == ([[], []], Side.of(conceder))


def test_closing_a_game_that_a_friend_has_left_for_good_leaves_only_its_mark():
    friends = with_lead(0, -1)
    friends.players.pop().party.close(for_good=True)
    close_alone(friends, friends.settle().host)
    assert SavedEnd.waiting(friends.host.disk) == []


def test_a_game_is_called_off_only_by_everyone_at_the_same_card():
    friends = under_way("partners", 2)
    first, *others = friends.players
    first.party.call_off()
    assert friends.settle().guest.party.status.seats[0].calls_off
    moves = len(first.end.state.moves)
    friends.play(until=lambda: len(first.end.state.moves) > moves)
    for player in others:
        player.party.call_off()
    assert not friends.settle().host.end.stop
    first.party.call_off()
    friends.settle().guest.kill()
    for player in friends.players:
        assert player.end.called_off and player.end.settled
        player.party.close()
        assert not (player.disk.games or player.disk.closed or SavedEnd.waiting(player.disk))


@pytest.mark.parametrize(
    "stop", [None, Stop(), Stop(1), Stop(3), Stop(None, 1), Stop(1, 1), Stop(1, 0), Stop(None, 3)]
)
def test_a_host_cannot_end_the_game_for_a_guest_or_a_computer(stop):
    friends = under_way("partners", 1)
    shares = tuple(chair.share for chair in friends.host.end.state.chairs)
    with pytest.raises(Impossible):
        friends.guest.end.receive(0, Reveal(1, shares, stop=stop))


def test_the_deal_of_a_conceded_game_is_checked():
    friends = under_way()
    friends.host.party.concede()
    state = friends.settle().guest.end.state
    with pytest.raises(FalseDeal):
        lie = replace(state.reveal, shares=("a" * 64, state.share))
        Guest(replace(state, reveal=None)).receive(0, lie)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_card_is_undelivered_until_the_friend_has_it_even_after_a_kill(seat):
    friends = under_way()
    player, absent = friends.players[seat], friends.players[1 - seat]
    go_away(at_turn_of(friends, player), absent)
    assert not player.party.status.seats[1 - seat].undelivered
    player.act(friends.chance)
    friends.settle()
    player.kill()
    assert player.party.status.seats[1 - seat].undelivered
    come_back(friends, absent)
    go_away(friends, absent)
    assert not player.party.status.seats[1 - seat].undelivered


def restore(friends, player, copy):
    player.disk.safe = copy
    player.kill()
    return friends.settle()


@pytest.mark.parametrize(("rules", "guests"), TABLES)
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("conceded", [False, True])
def test_an_older_copy_is_told_so_and_catches_up(rules, guests, seat, conceded):
    friends = under_way(rules, guests)
    older, copy = friends.players[seat], friends.players[seat].disk.safe
    friends.play(until=lambda: len(friends.host.end.state.moves) > 30)
    moves = friends.host.end.state.moves
    if conceded:
        older.party.concede()
    restore(friends.settle(), older, copy)
    assert friends.host.end.gaps[1] == friends.guest.end.gaps[0] == Gap(seat, mendable=True)
    for peer in [*older.end.gaps]:
        older.party.catch_up(peer)
    ((game, marks),) = recorded(friends.play())
    assert friends.host.end.state.moves[: len(moves)] == moves
    assert (marks.conceded, game.over) == (conceded, not conceded)
    assert not any(player.party.news() for player in friends.players)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_copy_from_the_game_before_cannot_catch_up_and_both_are_told(seat):
    friends = under_way()
    older, copy = friends.players[seat], friends.players[seat].disk.safe
    for player in friends.play().players:
        player.party.ask_for_rematch()
    restore(friends.settle(), older, copy)
    older.party.catch_up(1 - seat)
    for player in friends.settle().players:
        assert [*player.end.gaps.values()] == [Gap(seat, mendable=False)]
        assert player.party.status.stranded


def test_a_short_game_stays_short_across_a_kill():
    friends = under_way(periods=1)
    for player in friends.players:
        player.kill()
    ((game, _),) = recorded(friends.play())
    assert game.periods == friends.guest.end.seat_log.view.periods == 1
    assert game.over and Game.from_record(game.record()).periods == 1

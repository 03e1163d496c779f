"""Games that belong to something larger: tagged, parked, shared with a friend, or given up."""

import time

import pytest

from hockey.engine.sides import Side
from hockey.stats.history import History
from hockey.storage.merge import merge, start_over
from hockey.storage.rows import Marks
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    UNMARKED,
    begin,
    deals_in,
    game_of,
    locked,
    one_game,
    play_out,
    read,
    resume,
    seated,
    sql,
    store,
    store_deals,
    window,
)

UUID = "0badcafe-1961-4987-8000-000000000007"


def enter(table, deal, event):
    return begin(table, game_of(deal, 20), Marks(hinted=True), event)


def events(table):
    return [game.event for game in table.playing.unfinished()]


def test_a_tagged_game_left_in_play_is_resumed_by_a_bare_launch_and_keeps_its_tag(scores):
    with window(scores) as table:
        enter(table, 7, "season/1")
    with window(scores) as table:
        saved = resume(table)
        assert (saved.game.deal, saved.sitting.event) == (7, "season/1")
        saved.sitting.finish(play_out(saved.game), Marks(replaced=True))
        assert events(table) == []
    assert sql(scores, "SELECT event, replaced FROM games") == [("season/1", 1)]


def test_an_abandoned_game_that_has_an_event_is_parked_and_waits_to_be_asked_for(scores):
    with window(scores) as table:
        enter(table, 7, "season/1").abandon()
        enter(table, 8, "daily").abandon()
        begin(table, game_of(9, 5)).abandon()
    with window(scores) as table:
        assert (resume(table), resume(table, "season/2")) == (None, None)
        assert events(table) == ["daily", "season/1"]
        daily = resume(table, "daily")
        assert daily.game.deal == 8
        daily.sitting.abandon()
        saved = resume(table, "season/1")
        assert (saved.game.deal, len(saved.game.moves), saved.marks.hinted) == (7, 20, True)
    with window(scores) as first, window(scores) as second:
        assert (resume(first).game.deal, resume(second)) == (7, None)
        assert resume(second, "season/1") is None


def test_a_person_begins_an_events_game_once_in_any_window(scores):
    store_deals(scores, [1])
    with window(scores) as first, window(scores) as second:
        seats = first.roster.seated((ANN, AMIGA))
        sitting = first.playing.begin(seats, "daily/1")
        assert second.playing.begin(seats, "daily/1") is None
        sitting.save(seated(first, game_of(7, 20)), UNMARKED)
        sitting.abandon()
        assert first.written(30) and second.playing.begin(seats, "daily/1") is None
        saved = resume(second, "daily/1")
        saved.sitting.finish(play_out(saved.game), UNMARKED)
        assert first.playing.begin(seats, "daily/1") is None
        assert first.playing.begin(first.roster.seated((BOB, AMIGA)), "daily/1")


def test_a_game_is_parked_and_taken_up_while_scores_is_locked(scores):
    store(scores)
    with locked(scores), window(scores) as table:
        enter(table, 7, "season/1").abandon()
        sitting, game, _ = resume(table, "season/1")
        assert game.deal == 7
        sitting.abandon()
    with window(scores) as table:
        assert (resume(table), resume(table, "season/1").game.deal) == (None, 7)


def test_a_parked_game_outlasts_a_restore_and_starting_over(scores):
    store_deals(scores, [1])
    with window(scores) as table:
        enter(table, 7, "daily").abandon()
    scores.unlink()
    start_over(History(scores).store)
    with window(scores) as table:
        assert (resume(table), resume(table, "daily").game.deal) == (None, 7)


def test_an_old_copy_put_back_does_not_revive_an_abandoned_game(scores):
    with window(scores) as table:
        begin(table, game_of(7, 20))
    old = scores.read_bytes()
    with window(scores) as table:
        resume(table).sitting.abandon()
    scores.write_bytes(old)
    with window(scores) as table:
        assert resume(table) is None


@pytest.mark.parametrize("name", ["SCORES", "friend"])
def test_a_game_recorded_at_both_ends_counts_once(scores, name):
    with window(scores) as host, window(friend := scores.with_name(name)) as guest:
        for seat, table in enumerate((host, guest)):
            table.results.record(seated(table, play_out(game_of(7, 20))), UNMARKED, UUID, seat)
    assert merge(History(scores).store, friend)[:3] == (0, 1, True)
    assert (deals_in(scores), sql(scores, "SELECT * FROM playing")) == ([7], [])


@pytest.mark.parametrize("forfeit", [False, True])
@pytest.mark.parametrize("moves", [0, 120])
def test_a_game_given_up_is_lost_whatever_the_score(scores, forfeit, moves):
    game = next(
        game
        for game in (game_of(deal, moves) for deal in range(99))
        if game.score[0] > game.score[1] or not moves
    )
    with window(scores) as table:
        sitting = begin(table, game := seated(table, game))
        sitting.finish(game, Marks(conceded=not forfeit, forfeited=forfeit), Side.HOME)
        sitting.save(game, UNMARKED)
    with window(scores) as table:
        assert resume(table) is None
        assert table.results.between(game.seats).versus.losses == 1
    stored, replayed = History(scores).game()
    assert stored.marks.words == (("forfeited",) if forfeit else ("conceded",))
    assert (replayed.moves, sql(scores, "SELECT winner FROM games")) == (game.moves, [(1,)])
    assert merge(History(scores.with_name("other")).store, scores) == (1, 0, True, ())
    assert read(scores)[1] == ""


def test_with_the_clock_set_back_games_and_reviews_keep_their_order(scores, monkeypatch):
    one_game(scores, 1)
    History(scores).store_review(1, "old", (1, 2), (3, -3))
    gmtime = time.gmtime
    monkeypatch.setattr(time, "gmtime", lambda seconds=10**9: gmtime(seconds))
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    one_game(scores, 2)
    History(scores).store_review(1, "new", (1, 2), (3, -3), (1, 2), [{"wild": 1}, {}])
    merge(History(other := scores.with_name("other")).store, scores)
    for path in (scores, other):
        games = sql(path, "SELECT deal, time < '2002' FROM games ORDER BY sort_time, number")
        assert games == [(1, 0), (2, 1)]
        assert History(path).game()[0].deal == 2
        reviews = sql(path, "SELECT evaluator, seat_errors, findings FROM reviews")
        assert reviews == [("new", "[1,2]", '[{"wild":1},{}]')]

"""Games that belong to something larger: tagged, parked, shared with a friend, or given up."""

import time

import pytest

from hockey.engine.sides import Side
from hockey.stats.history import History
from hockey.storage.merge import merge, start_over
from hockey.storage.rows import Marks
from tests.storage.samples import (
    UNMARKED,
    deals_in,
    game_of,
    locked,
    one_game,
    play_out,
    read,
    sql,
    store,
    store_deals,
    window,
)

UUID = "0badcafe-1961-4987-8000-000000000007"


def begin(table, deal, event):
    table.tag(game := game_of(deal, 20), event)
    table.save(game, Marks(hinted=True))
    return game


def test_a_tagged_game_left_in_play_is_resumed_by_a_bare_launch_and_keeps_its_tag(scores):
    with window(scores) as table:
        begin(table, 7, "season/1")
    with window(scores) as table:
        saved = table.resume()
        assert (saved.game.deal, saved.event) == (7, "season/1")
        table.finish(play_out(saved.game), Marks(replaced=True))
        assert table.unfinished() == []
    assert sql(scores, "SELECT event, replaced FROM games") == [("season/1", 1)]


def test_a_new_game_parks_a_tagged_one_which_waits_to_be_asked_for(scores):
    with window(scores) as table:
        begin(table, 7, "season/1")
        begin(table, 8, "daily")
        table.save(game_of(9, 5), UNMARKED)
        table.abandon()
    with window(scores) as table:
        assert (table.resume(), table.resume("season/2")) == (None, None)
        assert table.unfinished() == ["daily", "season/1"]
        assert table.resume("daily").game.deal == 8
        saved = table.resume("season/1")
        assert (saved.game.deal, len(saved.game.moves), saved.marks.hinted) == (7, 20, True)
    with window(scores) as first, window(scores) as second:
        assert (first.resume().game.deal, second.resume()) == (7, None)
        assert second.resume("season/1") is None
        first.discard()
        assert first.unfinished() == ["daily"]


def test_a_game_is_parked_and_taken_up_while_scores_is_locked(scores):
    store(scores)
    with locked(scores), window(scores) as table:
        begin(table, 7, "season/1")
        table.abandon()
        assert table.resume("season/1").game.deal == 7
        table.abandon()
    with window(scores) as table:
        assert (table.resume(), table.resume("season/1").game.deal) == (None, 7)


def test_a_parked_game_outlasts_a_restore_and_starting_over(scores):
    store_deals(scores, [1])
    with window(scores) as table:
        begin(table, 7, "daily")
        table.abandon()
    scores.unlink()
    start_over(History(scores).store)
    with window(scores) as table:
        assert (table.resume(), table.resume("daily").game.deal) == (None, 7)


def test_an_old_copy_put_back_does_not_revive_an_abandoned_game(scores):
    with window(scores) as table:
        table.save(game_of(7, 20), UNMARKED)
    old = scores.read_bytes()
    with window(scores) as table:
        table.resume()
        table.abandon()
    scores.write_bytes(old)
    with window(scores) as table:
        assert table.resume() is None


@pytest.mark.parametrize("name", ["SCORES", "friend"])
def test_a_game_recorded_at_both_ends_counts_once(scores, name):
    with window(scores) as host, window(friend := scores.with_name(name)) as guest:
        for seat, table in enumerate((host, guest)):
            table.record(play_out(game_of(7, 20)), UNMARKED, UUID, seat)
    assert merge(History(scores).store, friend) == (0, 1, True)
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
        table.save(game, UNMARKED)
        assert table.concede(game, UNMARKED, Side.HOME, forfeit)
        table.save(game, UNMARKED)
    with window(scores) as table:
        assert table.resume() is None
        assert table.running_score(game.seats).versus.losses == 1
    stored, replayed = History(scores).game()
    assert stored.marks.words == (("forfeited",) if forfeit else ("conceded",))
    assert (replayed.moves, sql(scores, "SELECT winner FROM games")) == (game.moves, [(1,)])
    assert merge(History(scores.with_name("other")).store, scores) == (1, 0, True)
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

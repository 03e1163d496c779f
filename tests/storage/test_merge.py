"""Merging, and starting over."""

import shutil

import pytest

from hockey.engine.errors import HockeyError
from hockey.stats.history import History
from hockey.storage.merge import Merged, merge, start_over
from tests.storage.samples import (
    begin,
    deals_in,
    finish_resumed,
    game_of,
    read,
    resume,
    row_of,
    sql,
    store,
    store_deals,
    window,
)


@pytest.fixture
def other(scores):
    store_deals(scores, [1, 4])
    return scores.with_name("other")


def merged(scores, other):
    return merge(History(scores).store, other)


def test_merging_twice_adds_nothing_and_leaves_the_other_file_as_it_was(scores, other):
    store_deals(other, [1, 2, 3])
    History(other).store_review(3, "v1", (1, 2), (3, -3))
    before = other.read_bytes()
    assert merged(scores, other) == Merged(2, 1, whole=True)
    assert merged(scores, other) == Merged(0, 3, whole=True)
    assert merged(scores, scores) == Merged(0, 4, whole=True)
    assert other.read_bytes() == before
    scores.unlink()
    games = [(game.deal, game.number, bool(game.review)) for game in History(scores).games()]
    assert games == [(1, 1, False), (2, 3, False), (3, 4, True), (4, 2, False)]


def test_a_game_that_travelled_and_was_finished_there_is_not_resumed_here(scores, other):
    with window(scores) as table:
        begin(table, game_of(7, 20))
    shutil.copy(scores, other)
    with window(other) as table:
        finish_resumed(table)
    assert merged(scores, other).added == 1
    with window(scores) as table:
        assert resume(table) is None


def test_a_damaged_file_gives_the_games_that_can_be_read(scores, other):
    store_deals(other, [5, 6, 7])
    other.write_bytes(other.read_bytes().replace(b"Deal: 6\n", b"Deal: 9\n"))
    assert merged(scores, other) == Merged(2, 0, whole=False)
    assert deals_in(scores) == [1, 4, 5, 7]


def test_a_file_that_was_cut_short_gives_its_earlier_games(scores, other):
    store_deals(other, range(10, 30))
    other.write_bytes(other.read_bytes()[:-4096])
    added, _, whole, _ = merged(scores, other)
    assert 15 <= added < 20 and not whole


@pytest.mark.parametrize(
    "flaw",
    [
        {"seats": "[1]"},
        {"seats": "[" * 100_000},
        {"seats": '[["person",3],["computer","amiga"]]'},
        {"periods": "[]"},
        {"time": "soon"},
        {"time": "2023-11-15"},
        {"goals_0": -1},
        {"dealer": 3},
        {"uuid": "=1+1"},
        {"people": "|"},
        {"people": "ann,"},
        {"people": ",,,,"},
        {"people": b"P"},
    ],
    ids=lambda flaw: next(iter(flaw)),
)
def test_a_game_that_hockey_did_not_write_stops_the_whole_merge(scores, other, flaw):
    store(other, row_of(5))
    History(other).store.add([row_of(6)._replace(**flaw)])
    with pytest.raises(HockeyError, match="game 2 of"):
        merged(scores, other)
    assert read(scores) == ([1, 4], "")


def test_what_is_not_a_scores_file_of_this_release_is_refused(scores, other):
    with pytest.raises(HockeyError, match="there is no file"):
        merged(scores, other)
    for content in (b"", b"number,uuid,time\n", bytes(8192)):
        other.write_bytes(content)
        with pytest.raises(HockeyError, match="not a SCORES file"):
            merged(scores, other)
    store_deals(newer := other.with_name("newer"), [5])
    sql(newer, "PRAGMA user_version = 99")
    with pytest.raises(HockeyError, match="newer release"):
        merged(scores, newer)
    assert deals_in(scores) == [1, 4]


def test_starting_over_is_not_mocked_keeps_the_game_in_play_and_can_be_undone(scores):
    store_deals(scores, [1, 2])
    with window(scores) as table:
        begin(table, game_of(7, 20))
    games, aside = start_over(History(scores).store)
    assert (games, deals_in(aside), read(scores)) == (2, [1, 2], ([], ""))
    with window(scores) as table:
        assert (table.results.were_mislaid(), resume(table).game.deal, table.notices()) == (
            False,
            7,
            [],
        )
    assert start_over(History(scores).store) == (0, None)
    assert merged(scores, aside).added == 2

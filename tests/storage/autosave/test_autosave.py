"""Saving, resuming and recording, as a window does them."""

import sqlite3
import subprocess
import sys
import threading

import pytest

from hockey import Game
from hockey.stats.history import History
from hockey.storage.autosave import playing, writer
from hockey.storage.errors import StorageError
from hockey.storage.opening import writing
from hockey.storage.rows import Marks
from hockey.storage.tables import enter
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    ROOKIE,
    UNMARKED,
    begin,
    deals_in,
    eventually,
    finish,
    game_of,
    play_out,
    resume,
    row_of,
    seated,
    sql,
    store,
    store_deals,
    window,
)

PARTNERS = (ANN, AMIGA, BOB, ROOKIE)


def leave_in_play(scores, game, marks=UNMARKED):
    with window(scores) as table:
        begin(table, game, marks)


def resumed(scores):
    with window(scores) as table:
        return resume(table)


@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961", "partners"])
@pytest.mark.parametrize("moves", [0, 1, 52, 111])
def test_a_game_goes_on_at_the_same_card(scores, rules, moves):
    game = game_of(7, moves, rules, PARTNERS if rules == "partners" else (ANN, AMIGA))
    leave_in_play(scores, game, Marks(hinted=True))
    _, again, marks = resumed(scores)
    assert (again.record(), marks) == (game.record(), Marks(hinted=True))
    assert all(bool(seat.id) == seat.is_person for seat in again.seats)
    assert again.view(0) == game.view(0)


def test_a_game_is_in_the_file_and_out_of_play_when_finish_returns(scores):
    with window(scores) as table:
        sitting = begin(table, game := seated(table, game_of(7, 20)))
        sitting.finish(play_out(game), Marks(open_count=True))
        assert deals_in(scores) == [7]
        assert sql(scores, "SELECT state, record FROM playing") == [("recorded", "")]
        assert table.notices() == []
    stored, replayed = History(scores).game()
    assert (stored.marks, replayed.moves) == (Marks(open_count=True), game.moves)


def test_closing_during_the_last_goal_records_the_game_once(scores):
    with window(scores) as table:
        sitting = begin(table, game := seated(table, game_of(7, 20)))
        sitting.finish(play_out(game), UNMARKED)
        sitting.finish(game, UNMARKED)
        sitting.save(game, UNMARKED)
        sitting.abandon()
        assert table.results.between(game.seats).versus.games == 1
    assert resumed(scores) is None
    assert deals_in(scores) == [7]


def test_recording_and_clearing_from_play_are_one_transaction(scores):
    leave_in_play(scores, game_of(7, 20))
    sql(scores, "CREATE TRIGGER stop BEFORE DELETE ON playing BEGIN SELECT RAISE(ABORT, ''); END")
    [(sitting,)] = sql(scores, "SELECT sitting FROM playing")
    with writing(scores, 1) as database, pytest.raises(StorageError):
        enter(database, [row_of(7, sitting=sitting)])
    assert deals_in(scores) == []
    assert sql(scores, "SELECT sitting FROM playing") == [(sitting,)]


def test_the_same_deal_played_the_same_way_twice_is_two_games(scores):
    with window(scores) as table:
        finish(table, game_of(7))
        finish(table, game_of(7))
    assert deals_in(scores) == [7, 7]


def test_an_abandoned_game_is_neither_resumed_nor_recorded(scores):
    leave_in_play(scores, game_of(7, 20))
    with window(scores) as table:
        resume(table).sitting.abandon()
    assert resumed(scores) is None
    assert deals_in(scores) == []


def test_a_released_game_waits_and_the_latest_is_taken_up_first(scores):
    with window(scores) as table:
        begin(table, game_of(1, 5)).release()
        begin(table, game_of(2, 5)).abandon()
        begin(table, game_of(3, 5))
    with window(scores) as first, window(scores) as second, window(scores) as third:
        assert [resume(first).game.deal, resume(second).game.deal, resume(third)] == [3, 1, None]


def test_two_windows_never_take_each_others_game(scores):
    store(scores)
    with window(scores) as first:
        begin(first, game_of(1, 5))
        eventually(lambda: sql(scores, "SELECT 1 FROM playing"))
        assert resumed(scores) is None
    assert resumed(scores).game.deal == 1
    assert [file.name for file in scores.parent.iterdir()] == ["SCORES"]


@pytest.mark.parametrize(
    "spoilt",
    ["''", "NULL", "x'ff00fe'", "'Rules: chess'", "substr(record, 1, length(record) - 9)"],
)
def test_a_saved_game_that_cannot_be_loaded_is_set_aside_once(scores, spoilt):
    store_deals(scores, [1])
    leave_in_play(scores, game_of(7, 20))
    sql(scores, f"UPDATE playing SET record = {spoilt}")
    with window(scores) as table:
        assert resume(table) is None
        assert "set aside" in table.notices()[0]
    with window(scores) as table:
        assert (resume(table), table.notices()) == (None, [])
    assert sql(scores, "SELECT state FROM playing") == [("unreadable",)]
    assert deals_in(scores) == [1]


def test_a_disk_that_hangs_holds_up_neither_a_save_nor_the_last_card(scores, monkeypatch):
    awake = threading.Event()
    monkeypatch.setattr(writer, "enter", lambda *args: awake.wait(30) and enter(*args))
    monkeypatch.setattr(playing, "FINISH_WAIT", 0.01)
    with window(scores) as table:
        sitting = begin(table, game := seated(table, Game(deal=7, seats=(ANN, AMIGA))))
        while not game.over:
            sitting.save(game, UNMARKED)
            game.play(game.view(game.turn).legal[0])
        sitting.finish(game, UNMARKED)
        assert not table.written()
        assert table.results.between((ANN, AMIGA)).versus.games == 1
        awake.set()
    assert deals_in(scores) == [7]


def test_saving_a_card_opens_scores_and_its_backup_once_each(scores, monkeypatch):
    store_deals(scores, [1])
    opened, connect = [], sqlite3.connect
    with window(scores) as table:
        sitting = begin(table, game := seated(table, game_of(7, 20)))
        assert table.written(30)
        monkeypatch.setattr(
            sqlite3, "connect", lambda *a, **k: opened.append(a) or connect(*a, **k)
        )
        game.play(game.view(game.turn).legal[0])
        sitting.save(game, UNMARKED)
        assert table.written(30) and len(opened) == 2
    assert sql(scores, "SELECT moves FROM playing") == [(21,)]


def test_a_game_in_play_is_listed_for_those_who_sit_in_it(scores):
    with window(scores) as table:
        begin(table, game_of(1, 5), event="series/1")
        begin(table, game_of(2, 5, seats=(BOB, AMIGA)), event="series/2")
        begin(table, game_of(3, 5, seats=(BOB, ANN)))
    with window(scores) as table:
        for name, events in (("Ann", [None, "series/1"]), ("Bob", [None, "series/2"]), ("Cy", [])):
            assert [g.event for g in table.playing.unfinished(table.roster.named(name))] == events


def test_importing_for_the_table_loads_nothing_heavy():
    code = "import sys, hockey.stats; print({'rich', 'numpy', 'pygame'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

"""Saving, resuming and recording, as a window does them."""

import subprocess
import sys
import threading

import pytest

from hockey import Game
from hockey.stats.history import History
from hockey.storage import autosave
from hockey.storage.autosave import writer_thread
from hockey.storage.database import writing
from hockey.storage.errors import StorageError
from hockey.storage.rows import Marks
from hockey.storage.tables import enter
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    ROOKIE,
    UNMARKED,
    deals_in,
    eventually,
    game_of,
    play_out,
    read,
    row_of,
    sql,
    store,
    store_deals,
    window,
)

PARTNERS = (ANN, AMIGA, BOB, ROOKIE)


def leave_in_play(scores, game, marks=UNMARKED):
    with window(scores) as table:
        table.save(game, marks)


def resumed(scores):
    with window(scores) as table:
        return table.resume()


@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961", "partners"])
@pytest.mark.parametrize("moves", [0, 1, 52, 111])
def test_a_game_goes_on_at_the_same_card(scores, rules, moves):
    game = game_of(7, moves, rules, PARTNERS if rules == "partners" else (ANN, AMIGA))
    leave_in_play(scores, game, Marks(hinted=True))
    again, marks, *_ = resumed(scores)
    assert (again.moves, again.seats, marks) == (game.moves, game.seats, Marks(hinted=True))
    assert again.view(0) == game.view(0)


def test_a_game_is_in_the_file_and_out_of_play_when_finish_returns(scores):
    with window(scores) as table:
        table.save(game := game_of(7, 20), UNMARKED)
        assert table.finish(play_out(game), Marks(open_count=True))
        assert deals_in(scores) == [7]
        assert sql(scores, "SELECT * FROM playing") == []
        assert table.notices() == []
    stored, replayed = History(scores).game()
    assert (stored.marks, replayed.moves) == (Marks(open_count=True), game.moves)


def test_closing_during_the_last_goal_records_the_game_once(scores):
    with window(scores) as table:
        table.finish(game := game_of(7), UNMARKED)
        table.finish(game, UNMARKED)
        table.save(game, UNMARKED)
        table.abandon()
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
        table.finish(game_of(7), UNMARKED)
        table.finish(game_of(7), UNMARKED)
    assert deals_in(scores) == [7, 7]


def test_an_abandoned_game_is_neither_resumed_nor_recorded(scores):
    leave_in_play(scores, game_of(7, 20))
    with window(scores) as table:
        table.resume()
        table.abandon()
    assert resumed(scores) is None
    assert deals_in(scores) == []


def test_a_new_game_abandons_the_old_one_unless_it_was_released(scores):
    with window(scores) as table:
        table.save(game_of(1, 5), UNMARKED)
        table.release()
        table.save(game_of(2, 5), UNMARKED)
        table.save(game_of(3, 5), UNMARKED)
    with window(scores) as first, window(scores) as second, window(scores) as third:
        assert [first.resume().game.deal, second.resume().game.deal, third.resume()] == [3, 1, None]


def test_two_windows_never_take_each_others_game(scores):
    store(scores)
    with window(scores) as first:
        first.save(game_of(1, 5), UNMARKED)
        eventually(lambda: sql(scores, "SELECT 1 FROM playing"))
        assert resumed(scores) is None
    assert resumed(scores).game.deal == 1
    assert [file.name for file in scores.parent.iterdir()] == ["SCORES"]


def test_a_watched_game_is_not_kept(scores):
    with window(scores) as table:
        table.save(game_of(1, 5, seats=(AMIGA, ROOKIE)), UNMARKED)
        table.finish(game_of(2, seats=(AMIGA, ROOKIE)), UNMARKED)
    assert resumed(scores) is None
    assert read(scores) == ([], "")


@pytest.mark.parametrize(
    "spoilt",
    ["''", "NULL", "x'ff00fe'", "'Rules: chess'", "substr(record, 1, length(record) - 9)"],
)
def test_a_saved_game_that_cannot_be_loaded_is_set_aside_once(scores, spoilt):
    store_deals(scores, [1])
    leave_in_play(scores, game_of(7, 20))
    sql(scores, f"UPDATE playing SET record = {spoilt}")
    with window(scores) as table:
        assert table.resume() is None
        assert "set aside" in table.notices()[0]
    with window(scores) as table:
        assert (table.resume(), table.notices()) == (None, [])
    assert sql(scores, "SELECT state FROM playing") == [("unreadable",)]
    assert deals_in(scores) == [1]


def test_a_disk_that_hangs_holds_up_neither_a_save_nor_the_last_card(scores, monkeypatch):
    awake = threading.Event()
    monkeypatch.setattr(writer_thread, "enter", lambda *args: awake.wait(30) and enter(*args))
    monkeypatch.setattr(autosave, "FINISH_WAIT", 0.01)
    game = Game(deal=7, seats=(ANN, AMIGA))
    with window(scores) as table:
        while not game.over:
            table.save(game, UNMARKED)
            game.play(game.view(game.turn).legal[0])
        assert not table.finish(game, UNMARKED)
        assert table.running_score((ANN, AMIGA)).overall.games == 1
        awake.set()
    assert deals_in(scores) == [7]


def test_importing_for_the_table_loads_nothing_heavy():
    code = "import sys, hockey.stats; print({'rich', 'numpy', 'pygame'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

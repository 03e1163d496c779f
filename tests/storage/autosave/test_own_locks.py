"""Our own threads and children are waited for, and never reported as another program."""

import sqlite3
import threading
import time
from contextlib import closing

import pytest

from hockey.stats.history import History
from hockey.storage import autosave, store
from hockey.storage.opening import reading
from hockey.storage.paths import backup_of
from tests.storage.samples import deals_in, finish, game_of, locked, one_game, window

# Several times the patience of the tests.
SLOW = 0.15


def record_during(scores, hold):
    """`hold` calls its argument once it has its lock. Gives all that the player is told."""
    one_game(scores, 1)
    held = threading.Event()
    thread = threading.Thread(target=hold, args=[lambda: held.set() or time.sleep(SLOW)])
    with window(scores) as table:
        table.roster.named("Ann")
        thread.start()
        assert held.wait(30)
        finish(table, game_of(2))
        assert table.written(30)
        thread.join()
        told = table.notices()
        assert told or deals_in(scores) == deals_in(backup_of(scores)) == [1, 2]
    return told


@pytest.mark.parametrize("file", [lambda scores: scores, backup_of], ids=["SCORES", "backup"])
def test_a_slow_read_on_another_thread(scores, file):
    def hold(stall):
        with reading(file(scores), 0) as database:
            database.define("stall", lambda _: stall() or 0)
            database.rows("SELECT stall(number) FROM games")

    assert record_during(scores, hold) == []


def test_a_childs_look_at_the_backup(scores, monkeypatch):
    def hold(stall):
        with closing(sqlite3.connect(backup_of(scores), isolation_level=None)) as child:
            child.execute("BEGIN")
            child.execute("SELECT * FROM games").fetchall()
            stall()

    monkeypatch.setattr(autosave, "PATIENCE", 30)
    assert record_during(scores, hold) == []


def test_a_slow_commit_of_the_reviewers(scores, monkeypatch):
    monkeypatch.setattr(store, "LONGEST_TURN", 30)
    assert record_during(scores, lambda stall: History(scores).store.write(lambda _: stall())) == []


def test_another_programs_lock_on_the_backup_is_still_told_and_stops_no_game(scores):
    one_game(scores, 1)
    with locked(backup_of(scores)):
        assert "The backup" in one_game(scores, 2)
    assert deals_in(scores) == [1, 2]

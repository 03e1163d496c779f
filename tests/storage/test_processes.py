"""Real processes, killed or run at once. tools/bench/scores.py does the same at full size."""

import subprocess
import sys

import pytest

from tests.storage.samples import (
    ROOT,
    deals_in,
    read,
    resume,
    store_deals,
    window,
)
from tools.bench.scores import kills, writers

PRELUDE = """
import os, sys
from pathlib import Path
from hockey.storage.autosave import Autosave
from hockey.storage.database import Database
from hockey.storage.autosave import playing
from tests.storage.samples import begin, finish, game_of, resume
playing.FINISH_WAIT = 30
table = Autosave(Path(sys.argv[1]))
resume(table)
"""


def crash_after(code, scores):
    script = f"{PRELUDE}\n{code}\nos._exit(9)"
    assert subprocess.run([sys.executable, "-c", script, scores], cwd=ROOT).returncode == 9


def test_a_crash_just_after_a_game_leaves_it_in_scores(scores):
    crash_after("finish(table, game_of(7))", scores)
    assert deals_in(scores) == [7]


def test_a_crashed_windows_game_goes_to_the_next_and_its_lock_is_tidied(scores):
    crash_after("begin(table, game_of(7, 33)); table.written(30)", scores)
    assert len([*scores.parent.iterdir()]) == 2
    with window(scores) as table:
        assert len(resume(table).game.moves) == 33
    assert [*scores.parent.iterdir()] == [scores]


def test_a_crash_between_the_backups_commit_and_that_of_scores_loses_nothing(scores):
    store_deals(scores, [1])
    code = """
rows = Database.rows
def dying(self, statement, *values):
    if statement == "COMMIT" and self.path == table.store.path:
        os._exit(9)
    return rows(self, statement, *values)
Database.rows = dying
finish(table, game_of(7))"""
    crash_after(code, scores)
    assert deals_in(scores) == [1]
    assert read(scores)[0] == deals_in(scores) == [1, 7]


@pytest.mark.parametrize("spilt", [False, True])
def test_a_reviewer_killed_inside_a_commit_leaves_no_journal_at_close(scores, spilt):
    store_deals(scores, [1])
    code = f"""
from hockey.stats.history import History
def half_done(database):
    if database.path == table.store.path:
        database.rows("PRAGMA cache_size = {1 if spilt else 999}")
        database.rows("UPDATE games SET deal = 2, record = zeroblob(200000)")
        os._exit(9)
History(table.store.path).store.write(half_done)"""
    with window(scores) as table:
        assert resume(table) is None
        crash_after(code, scores)
        assert scores.with_name("SCORES-journal").exists()
    assert [*scores.parent.iterdir()] == [scores]
    assert deals_in(scores) == [1]


def test_kills_at_random_moments(scores):
    assert kills(scores, 4)


def test_windows_that_finish_games_at_once_all_count(scores):
    assert writers(scores, windows=4, games=3)
    assert len(deals_in(scores)) == 12

"""Each format-N file here was written by the release that had that format. Never make one again."""

import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import count

import pytest

from hockey.engine.boxscore import box_score
from hockey.engine.win_rate import Tally
from hockey.stats.history import History
from hockey.storage.merge import merge
from hockey.storage.migrations import FORMAT, MIGRATIONS
from hockey.storage.paths import backup_of, waiting_folders
from hockey.storage.rows import Marks
from hockey.storage.tables import TABLES
from tests.storage.dying import dying
from tests.storage.samples import (
    FORMAT_1,
    UNMARKED,
    ann,
    play_out,
    read,
    resume,
    sql,
    store,
    store_deals,
    window,
)

FOLDER = FORMAT_1.with_name("format-1")
OLD_BYTES = FORMAT_1.read_bytes()
DEALS = [1987, 9223372036854775807, 3, 4, 5, 6]


@pytest.fixture
def old(scores):
    return shutil.copyfile(FORMAT_1, scores.with_name("old"))


def test_it_reads_as_it_was_written(old):
    said = []
    history = History(old, said.append)
    assert [(g.rules, g.deal, g.seats[0].name, g.score) for g in history.games()] == [
        ("amiga", 1987, "Ann", (1, 4)),
        ("amiga", 9223372036854775807, "Zoë, Jr.", (5, 4)),
        ("canadian", 3, "Ann", (1, 1)),
        ("1961", 4, "amiga", (3, 1)),
        ("partners", 5, "Ann", (10, 10)),
        ("amiga", 6, "rookie", (2, 3)),
    ]
    assert (history.summary().people.tally, history.summary().apart.tally) == (
        Tally(1, 2),
        Tally(0, 0, 1),
    )
    assert history.game(2)[0].marks == Marks(chosen_deal=True, hinted=True, open_count=True)
    assert history.game(1)[0].review.error == (12.5, 3.25)
    assert said == []


def test_every_record_in_it_replays_to_its_stored_figures(old):
    for number in range(1, 7):
        stored, game = History(old).game(number)
        assert (game.score, game.seats) == (stored.score, stored.seats)
        assert box_score(game.events) == stored.box


def test_its_game_in_play_can_be_finished_and_its_games_merged(old, scores):
    with window(old) as table:
        sitting, game, marks = resume(table)
        assert (game.deal, len(game.moves), marks) == (1961, 60, Marks(hinted=True))
        sitting.finish(play_out(game), UNMARKED)
    assert merge(History(scores).store, old).added == 7


def layout(path):
    rows = sql(path, "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
    return [text.split() for (text,) in rows]


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump()], sql(path, "PRAGMA user_version")


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_no_layout_has_changed_without_a_new_format_number(number, scores):
    released = shutil.copyfile(FORMAT_1.with_name(f"format-{number}.scores"), f"{scores}.old")
    with closing(sqlite3.connect(scores, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for migration in MIGRATIONS[:number]:
            for statement in migration:
                connection.execute(statement)
    assert layout(scores) == layout(released)
    assert sql(released, "PRAGMA user_version") == [(number,)]


def test_a_migrated_file_is_laid_out_like_a_new_one_and_its_original_is_kept(old, scores):
    original = dump(old)
    store(scores)
    assert read(old) == (DEALS, "")
    assert layout(old) == layout(scores)
    assert dump(f"{old}.format-1") == original


def test_every_table_and_column_is_declared(scores):
    store(scores)
    names = {name for (name,) in sql(scores, "SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert names - {"history", "tallies"} == {table.name for table in TABLES}
    for table in TABLES:
        columns = {column[1] for column in sql(scores, f"PRAGMA table_info({table.name})")}
        assert columns - {"number", "crc", "uuid"} == {*table.row._fields} - {"uuid"}


def lay_out_an_old_machine(scores):
    """Its backup is one game and one save ahead, and three things wait for SCORES."""
    shutil.copytree(FOLDER / "waiting", waiting_folders(scores)[0])
    shutil.copyfile(FOLDER / "backup.scores", backup_of(scores))
    shutil.copyfile(FORMAT_1, scores)


def assert_nothing_is_lost(scores):
    history = History(scores, lambda message: None)
    games = sorted(history.games(), key=lambda game: game.number)
    assert [game.deal for game in games] == [*DEALS, 7, 9]
    assert (games[6].review.error, games[7].marks) == ((1.5, 2.5), Marks(hinted=True))
    in_play = "SELECT moves, open_count FROM playing WHERE state = 'playing' ORDER BY moves"
    assert sql(scores, in_play) == sql(backup_of(scores), in_play) == [(30, 1), (60, 0)]


@pytest.mark.parametrize("fate", ["whole", "deleted", "cut short"])
def test_an_old_backup_waiting_games_and_games_in_play_all_open(scores, fate):
    lay_out_an_old_machine(scores)
    if fate == "deleted":
        scores.unlink()
    elif fate == "cut short":
        scores.write_bytes(scores.read_bytes()[:-5000])
    with window(scores) as first, window(scores) as second, window(scores) as third:
        assert (resume(first).game.deal, resume(second).game.deal) == (10, 1961)
        assert resume(third) is None
    assert_nothing_is_lost(scores)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_migration_killed_at_any_step_loses_nothing_and_keeps_the_original(scores, old):
    original = dump(old)
    with dying() as killed_at:
        for step in count():
            lay_out_an_old_machine(scores)
            killed = killed_at(step, scores)
            assert_nothing_is_lost(scores)
            [kept] = scores.parent.glob("SCORES.format-*")
            assert dump(kept) == original
            assert not [*scores.parent.glob("*damaged*"), *backup_of(scores).parent.glob("*dam*")]
            if not killed:
                break
            kept.unlink()
            shutil.rmtree(backup_of(scores).parent)
    assert step > 2 * len(MIGRATIONS[1])


def test_merging_an_old_file_leaves_it_untouched(old, scores):
    store_deals(scores, [11])
    assert merge(History(scores).store, old) == (6, 0, True, ("Ann",))
    assert old.read_bytes() == FORMAT_1.read_bytes()
    assert History(scores).game(2)[0].review.error == (12.5, 3.25)
    assert sorted(file.name for file in scores.parent.iterdir()) == ["SCORES", "old"]


def test_a_damaged_old_file_gives_the_games_that_can_be_read(old, scores):
    old.write_bytes(old.read_bytes().replace(b"Deal: 4\n", b"Deal: 9\n"))
    assert merge(History(scores).store, old) == (5, 0, False, ())


@pytest.mark.parametrize("closed", ["file", "folder"])
def test_an_old_file_that_cannot_be_written_is_read_as_it_is(users_folder, closed):
    (scores := users_folder / "SCORES").write_bytes(OLD_BYTES)
    (scores if closed == "file" else users_folder).chmod(0o555)
    try:
        assert read(scores) == (DEALS, "")
        assert scores.read_bytes() == OLD_BYTES
    finally:
        users_folder.chmod(0o755)


def test_format_2_reads_as_it_was_written(scores):
    shutil.copyfile(FORMAT_1.with_name("format-2.scores"), scores)
    assert read(scores) == ([1, 2, 3], "")
    assert [(g.seats[0].name, g.marks.words) for g in History(scores).games()] == [
        ("Zoë", ()),
        ("Ann", ("hinted", "forfeited")),
        ("Ann", ("replaced",)),
    ]
    with window(scores) as table:
        assert (resume(table).game.deal, resume(table, "season/2").game.deal) == (5, 4)
        assert table.documents.get("sample", ann(table), "1") == {"solved": 2}


def test_format_3_reads_as_it_was_written(scores):
    shutil.copyfile(FORMAT_1.with_name("format-3.scores"), scores)
    assert read(scores) == ([1, 2, 3, 4], "")
    games = [*History(scores).games()]
    assert [[seat.name for seat in game.seats] for game in games] == [
        ["Ann", "amiga"],
        ["Ann", "amiga"],
        ["Zoë", "Bob"],
        ["Ann", "Other Bob"],
    ]
    assert (games[0].review.error, games[1].event) == ((12.5, 3.25), "daily/1987-12-25")
    with window(scores) as table:
        assert [person.name for person in table.roster.people.household] == ["Ann", "Zoë"]
        assert (resume(table).game.deal, resume(table, "season/2").game.deal) == (6, 5)
        assert table.documents.get("sample", ann(table), "1") == {"solved": 2}

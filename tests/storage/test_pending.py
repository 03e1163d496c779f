"""SCORES cannot be written: the game plays on, says so, and is recorded when it can be."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from hockey.engine.errors import HockeyError
from hockey.stats import history
from hockey.storage.errors import Cause, storage_error
from hockey.storage.paths import backup_of, waiting_folders
from hockey.storage.pending import put_off
from hockey.storage.recording import recording
from hockey.storage.store import Store
from hockey.storage.tables import PLAYING
from tests.storage.samples import (
    AMIGA,
    ANN,
    begin,
    deals_in,
    finish,
    finish_resumed,
    game_of,
    hears,
    locked,
    one_game,
    read,
    resume,
    row_of,
    store_deals,
    window,
)


@contextmanager
def read_only(*folders):
    for folder in folders:
        folder.chmod(0o555)
    try:
        yield
    finally:
        for folder in folders:
            folder.chmod(0o755)


@contextmanager
def no_room():
    """Every write to any file fails, as on a full disk."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_locked_file_gets_the_game_when_it_is_free_and_each_fault_is_told(scores):
    store_deals(scores, [1])
    with window(scores) as table:
        assert table.roster.people
        for deal in (2, 3):
            with locked(scores):
                finish(table, game_of(deal))
                hears(table, "Cannot record this game yet: SCORES is locked")
                assert table.results.between((ANN, AMIGA)).versus.games == deal
            hears(table, "can be written again")
            assert table.results.between((ANN, AMIGA)).versus.games == deal
    assert deals_in(scores) == [1, 2, 3]


def test_games_outlast_the_window_that_could_not_record_them(scores, monkeypatch):
    monkeypatch.setattr(history, "PATIENCE", 0.02)
    store_deals(scores, [1])
    with locked(scores):
        one_game(scores, 2)
        with window(scores) as table:
            assert table.results.between((ANN, AMIGA)).versus.games == 2
            begin(table, game_of(3, 30))
        with window(scores) as table:
            assert len(resume(table).game.moves) == 30
        assert "Waiting to be recorded: 1 game" in read(scores)[1]
    assert read(scores) == ([1, 2], "")
    assert not any(folder.exists() for folder in waiting_folders(scores))
    with window(scores) as table:
        assert resume(table).game.deal == 3


def test_a_game_abandoned_while_locked_stays_abandoned(scores):
    with window(scores) as table:
        begin(table, game_of(3, 30))
    with locked(scores), window(scores) as table:
        resume(table).sitting.abandon()
    with window(scores) as table:
        assert resume(table) is None


def test_on_a_full_disk_the_game_is_held_until_there_is_room(scores):
    store_deals(scores, [1])
    with window(scores) as table:
        assert table.roster.people
        with no_room():
            finish(table, game_of(2))
            notice = table.notices()[-1]
        assert "full" in notice and "lost if you leave now" in notice
        hears(table, "can be written again")
    assert read(scores) == ([1, 2], "")


def test_a_full_disk_is_not_called_well_because_there_was_nothing_to_write(scores):
    store_deals(scores, [1])
    with no_room(), window(scores) as table:
        sitting = begin(table, game_of(2, 5))
        hears(table, "cannot record")
        sitting.abandon()
    assert not any("written again" in notice for notice in table.notices())
    assert not any(folder.exists() for folder in waiting_folders(scores))


def test_sqlites_own_word_for_a_full_disk_is_understood(scores):
    with closing(sqlite3.connect(scores)) as small, pytest.raises(sqlite3.Error) as caught:
        small.executescript("PRAGMA max_page_count = 1; CREATE TABLE games (deal)")
    assert storage_error(scores, caught.value).cause is Cause.FULL


def test_a_damaged_file_on_a_full_disk_is_read_from_the_backup(scores):
    store_deals(scores, [1])
    scores.write_bytes(b"wreck")
    with no_room():
        deals, said = read(scores)
    assert deals == [1] and "backup was read" in said
    assert scores.read_bytes() == b"wreck"


@pytest.mark.parametrize("earlier", [[], [1]])
def test_a_read_only_folder(users_folder, earlier):
    scores = users_folder / "SCORES"
    if earlier:
        store_deals(scores, earlier)
    with read_only(users_folder):
        said = one_game(scores, 2)
        assert "Cannot record" in said and "read-only" in said and "It is kept" in said
        with pytest.raises(HockeyError, match="read-only"), recording(scores):
            pass
        deals, said = read(scores)
        assert deals == earlier and "Waiting to be recorded: 1 game" in said
    assert read(scores) == ([*earlier, 2], "")


def test_a_read_only_data_folder_with_scores_in_it(users_folder, monkeypatch):
    monkeypatch.setenv("HOCKEY_HOME", str(users_folder))
    scores = users_folder / "SCORES"
    with read_only(users_folder):
        assert "read-only" in one_game(scores, 2)
    assert read(scores) == ([2], "")


def test_a_read_only_file(users_folder):
    store_deals(scores := users_folder / "SCORES", [1])
    with read_only(scores):
        assert "read-only" in one_game(scores, 2)
    assert read(scores) == ([1, 2], "")


def test_a_backup_that_cannot_be_written_keeps_no_game_out_and_catches_up(users_folder):
    store_deals(scores := users_folder / "SCORES", [1])
    with read_only(backup_of(scores).parent):
        assert "backup" in one_game(scores, 2)
        assert deals_in(scores) == [1, 2]
    one_game(scores, 3)
    assert deals_in(backup_of(scores)) == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "survives"),
    [
        (lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"), True),
        (lambda text: text[:-40], False),
        (lambda text: text.replace(b"Ann", b"Bob"), False),
        (lambda text: b"[" * 100_000, False),
    ],
)
def test_a_waiting_game_is_entered_whole_or_set_aside_with_a_word(scores, change, survives):
    store_deals(scores, [1])
    with locked(scores):
        one_game(scores, 2)
    [file] = waiting_folders(scores)[0].iterdir()
    file.write_bytes(changed := change(file.read_bytes()))
    deals, said = read(scores)
    if survives:
        assert (deals, said) == ([1, 2], "")
    else:
        assert deals == [1] and "set aside" in said
        assert [kept.read_bytes() for kept in file.parent.iterdir()] == [changed]


def left_in_play(scores):
    with window(scores) as table:
        begin(table, game_of(7, 33))
    [row] = Store(scores, print, 0).read(PLAYING.read)
    return row


@pytest.mark.parametrize("ending", ["finished", "abandoned"])
def test_a_save_that_still_waits_does_not_bring_back_a_game_that_has_ended(scores, ending):
    """Windows will not delete a waiting file while another window is reading it."""
    row = left_in_play(scores)
    with window(scores) as table:
        finish_resumed(table) if ending == "finished" else resume(table).sitting.abandon()
    put_off(scores, [row])
    with Store(scores, print, 0).turn(), window(scores) as table:
        assert resume(table) is None


def test_a_finished_game_that_goes_in_during_a_look_is_not_taken_for_one_in_play(
    scores, monkeypatch
):
    row = left_in_play(scores)
    with window(scores) as table:
        assert table.playing.unfinished()
        glance = table.store.glance

        def overtaken(query):
            answer = glance(query)
            Store(scores, print, 30).add([])
            return answer

        monkeypatch.setattr(table.store, "glance", overtaken)
        put_off(scores, [row_of(7, sitting=row.sitting)])
        assert table.playing.unfinished() == []
    assert deals_in(scores) == [7]


def test_reads_wait_for_one_lock_only_once(scores):
    one_game(scores, 1)
    told = []
    games = history.History(Store(scores, told.append, 0.01))
    with locked(scores):
        assert [games.count() for _ in range(3)] == [1, 1, 1]
        assert len(told) == 1 and "its backup was read" in told[0]
        one_game(scores, 2)
    assert games.count() == 2

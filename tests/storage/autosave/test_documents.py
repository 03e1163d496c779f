"""Documents have the same promises as games, and both can be moved to another name."""

import logging
import shutil
import time
from contextlib import closing

import pytest

from hockey.engine.win_rate import Tally
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.merge import merge, start_over
from hockey.storage.paths import backup_of, waiting_folders
from hockey.storage.rows import seats_of
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    YOU,
    locked,
    read,
    row_of,
    sql,
    store,
    store_deals,
    window,
)


def put(path, key, body, **how):
    with window(path) as table:
        table.documents.put("puzzle", key, "Ann", body=body, **how)


def held(path, person="Ann"):
    with window(path) as table:
        return table.documents.all("puzzle", person)


def test_a_document_is_read_back_at_once_and_next_time(scores):
    body = {"name": "Zoë '); DROP TABLE games; \ud800", "due": [1, None]}
    with window(scores) as table:
        table.documents.put("puzzle", "1", "Zoë", body=body)
        table.documents.put("puzzle", "2", "Zoë", body=0)
        table.documents.put("puzzle", "3", "Zoë", body=3)
        table.documents.put("season", "1", "Zoë", body=4)
        table.documents.remove("puzzle", "3", "Zoë")
        assert table.documents.get("puzzle", "1", "ZOË") == body
        assert table.documents.get("puzzle", "1", "Ann") is None
    assert held(scores, "zoë") == {"1": body, "2": 0}


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"solved", b"failed")),
        lambda path: sql(path, "DELETE FROM documents") or read(path),
    ],
)
def test_the_backup_restores_it(scores, harm):
    put(scores, "1", "solved")
    harm(scores)
    assert held(scores) == {"1": "solved"}


def test_with_both_files_damaged_each_gives_what_it_can(scores):
    put(scores, "1", "first")
    put(scores, "2", "second")
    for path, word in ((scores, b"first"), (backup_of(scores), b"second")):
        path.write_bytes(path.read_bytes().replace(word, word.upper()))
    assert held(scores) == {"1": "first", "2": "second"}


def test_it_waits_while_scores_is_locked_in_one_file_and_in_no_log(scores, caplog):
    caplog.set_level(logging.DEBUG)
    store(scores)
    with locked(scores):
        with window(scores) as table:
            for body in ("one", "two", "sesame"):
                table.documents.put("puzzle", "1", "Ann", body=body, private=True)
                table.unfinished()
        assert len([*waiting_folders(scores)[0].iterdir()]) == 1
        assert held(scores) == {"1": "sesame"}
    assert held(scores) == {"1": "sesame"}
    assert sql(scores, "SELECT body FROM documents") == [('"sesame"',)]
    assert "sesame" not in caplog.text + " ".join(table.notices())


def test_a_merge_keeps_the_later_version_or_removal_and_spreads_no_secret(scores):
    other = scores.with_name("other")
    for path, key in ((scores, "a"), (other, "a"), (other, "b"), (scores, "b"), (scores, "c")):
        put(path, key, path.name)
    put(other, "c", "other")
    put(other, "d", "sesame", private=True)
    with window(other) as table:
        table.documents.remove("puzzle", "c", "Ann")
    merge(History(scores).store, other)
    assert held(scores) == {"a": "other", "b": "SCORES"}
    assert b"sesame" not in scores.read_bytes() + backup_of(scores).read_bytes()


def test_a_later_version_wins_with_the_clock_set_back(scores, monkeypatch):
    put(scores, "1", "old")
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    put(scores, "1", "new")
    assert held(scores) == {"1": "new"}


def test_starting_over_takes_only_the_private_ones_along(scores):
    store_deals(scores, [1])
    put(scores, "season", 1)
    put(scores, "friend", 2, private=True)
    _, aside = start_over(History(scores).store)
    assert held(scores) == {"friend": 2}
    merge(History(scores).store, aside)
    assert held(scores) == {"season": 1, "friend": 2}


def names_in(path):
    assert "damaged" not in read(path)[1]
    seatings = sql(path, "SELECT seats FROM games ORDER BY deal")
    return [" ".join(seat.name for seat in seats_of(text)) for (text,) in seatings]


def test_games_so_far_move_to_another_name_and_stay_there(scores):
    seatings = [(YOU, AMIGA), (ANN, AMIGA), (BOB, YOU), (YOU, ANN)]
    store(scores, *(row_of(n, seats=s, goals_0=2, goals_1=1) for n, s in enumerate(seatings)))
    with window(scores) as table:
        table.documents.put("puzzle", "1", "You", body="yours")
        table.documents.put("puzzle", "2", "You", body="yours")
        table.documents.put("puzzle", "2", "Ann", body="hers")
        table.unfinished()
        before = shutil.copy(scores, scores.with_name("before"))
        assert table.rename("you", "Ann") == 2
        assert table.running_score((ANN, AMIGA)).versus == Tally(wins=2)
        assert table.running_score((YOU, AMIGA)).versus == Tally()
        assert table.documents.all("puzzle", "Ann") == {"1": "yours", "2": "hers"}
    store(scores, row_of(4, seats=(YOU, AMIGA)))
    moved = ["Ann amiga", "Ann amiga", "Bob Ann", "You Ann", "You amiga"]
    assert merge(History(scores).store, before).added == 0
    assert names_in(scores) == moved
    shutil.copy(before, scores)
    assert names_in(scores) == moved
    assert merge(History(before).store, scores).added == 1
    assert (names_in(before), held(before, "You")) == (moved, {"2": "yours"})


def test_a_renaming_that_cannot_be_written_says_so(scores):
    store(scores, row_of(1, seats=(YOU, AMIGA)))
    with locked(scores), window(scores) as table:
        assert table.rename("You", "Ann") is None
        assert f"{scores} is locked" in table.notices()[-1]
    assert names_in(scores) == ["You amiga"]


def test_one_window_at_a_time_claims_a_document_and_finds_it_as_the_last_left_it(home):
    with closing(Autosave(home / "SCORES")) as first, closing(Autosave(home / "SCORES")) as second:
        assert second.documents.get("friends", "ann") is None
        assert first.documents.claim("friends", "ann")
        first.documents.put("friends", "ann", body=7)
        assert not second.documents.claim("friends", "ann")
        first.documents.release("friends", "ann")
        assert second.documents.claim("friends", "ann")
        assert second.documents.get("friends", "ann") == 7
        second.documents.release("friends", "ann")

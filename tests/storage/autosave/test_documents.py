"""Documents have the same promises as games, and a secret is never among them."""

import logging
import shutil
import time

import pytest

from hockey.stats.history import History
from hockey.storage.merge import merge, start_over
from hockey.storage.paths import backup_of, secrets_of, waiting_folders
from tests.storage.samples import (
    ann,
    eventually,
    finish,
    game_of,
    holding,
    is_private,
    locked,
    read,
    sql,
    store,
    store_deals,
    window,
)


def put(path, key, body, person="Ann"):
    with window(path) as table:
        table.documents.put("puzzle", table.roster.named(person), key, body=body)


def held(path, person="Ann"):
    with window(path) as table:
        return table.documents.all("puzzle", table.roster.named(person))


def test_a_document_is_read_back_at_once_and_next_time(scores):
    body = {"name": "Zoë '); DROP TABLE games; \ud800", "due": [1, None]}
    with window(scores) as table:
        zoe = table.roster.named("Zoë")
        table.documents.put("puzzle", zoe, "1", body=body)
        table.documents.put("puzzle", zoe, "2", body=0)
        table.documents.put("season", zoe, "1", body=4)
        assert table.documents.get("puzzle", table.roster.named("ZOË"), "1") == body
        assert table.documents.get("puzzle", ann(table), "1") is None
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


def test_damage_that_a_window_reads_past_is_repaired_at_its_next_write(scores):
    put(scores, "1", "solved")
    scores.write_bytes(scores.read_bytes().replace(b"solved", b"failed"))
    with window(scores) as table:
        assert table.documents.get("puzzle", ann(table), "1") == "solved"
        finish(table, game_of(1))
    assert "was damaged" in table.notices()[0] and b"failed" not in scores.read_bytes()


def test_with_both_files_damaged_each_gives_what_it_can(scores):
    put(scores, "1", "first")
    put(scores, "2", "second")
    for path, word in ((scores, b"first"), (backup_of(scores), b"second")):
        path.write_bytes(path.read_bytes().replace(word, word.upper()))
    assert held(scores) == {"1": "first", "2": "second"}


def test_it_waits_while_scores_is_locked_in_one_file(scores):
    store(scores)
    with locked(scores):
        with window(scores) as table:
            for body in ("one", "two", "sesame"):
                table.documents.put("puzzle", ann(table), "1", body=body)
                assert table.written(30)
        assert len([*waiting_folders(scores)[0].iterdir()]) == 1
        assert held(scores) == {"1": "sesame"}
    assert held(scores) == {"1": "sesame"}
    assert sql(scores, "SELECT body FROM documents") == [('"sesame"',)]


def test_a_merge_keeps_the_later_version(scores):
    other = scores.with_name("other")
    for path, key in ((scores, "a"), (other, "a"), (other, "b"), (scores, "b"), (scores, "c")):
        put(path, key, path.name)
    put(other, "c", "other")
    merge(History(scores).store, other)
    assert held(scores) == {"a": "other", "b": "SCORES", "c": "other"}


def test_a_later_version_wins_with_the_clock_set_back(scores, monkeypatch):
    put(scores, "1", "old")
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    put(scores, "1", "new")
    assert held(scores) == {"1": "new"}


def test_starting_over_leaves_the_documents_behind_and_keeps_the_secrets(scores):
    store_deals(scores, [1])
    put(scores, "season", 1)
    with window(scores) as table:
        table.secrets.put("a1", 2)
    _, aside = start_over(History(scores).store)
    assert held(scores) == {}
    with window(scores) as table:
        assert table.secrets.all() == {"a1": 2}
    merge(History(scores).store, aside)
    assert held(scores) == {"season": 1}


def test_of_two_who_are_joined_the_later_version_of_each_document_is_read(scores):
    put(scores, "1", "yours", "You")
    put(scores, "2", "yours", "You")
    put(scores, "2", "hers")
    with window(scores) as table:
        table.roster.change(table.roster.people.joining(table.roster.named("You"), ann(table)))
    assert held(scores) == {"1": "yours", "2": "hers"}


def test_one_window_at_a_time_claims_a_secret_and_finds_it_as_the_last_left_it(scores):
    with window(scores) as first, window(scores) as second:
        assert second.secrets.all() == {}
        assert first.secrets.claim("a1")
        first.secrets.put("a1", 7)
        assert not second.secrets.claim("a1")
        first.secrets.release("a1")
        eventually(lambda: second.secrets.claim("a1"))
        assert second.secrets.all() == {"a1": 7}
        second.secrets.put("a1", None)
        assert second.secrets.all() == {}
    assert [*secrets_of(scores).iterdir()] == []


def test_a_secret_is_in_one_private_file_and_in_no_copy_merge_or_log(scores, home, caplog):
    caplog.set_level(logging.DEBUG)
    store_deals(scores, [1])
    with locked(scores), window(scores) as table:
        table.secrets.put("a1", "sesame")
        finish(table, game_of(2))
    assert "sesame" not in caplog.text + " ".join(table.notices())
    [file] = holding([b"sesame"], home, scores.parent)
    assert file.parent == secrets_of(scores) and is_private(file)
    merge(History(other := scores.with_name("other")).store, scores)
    for path in (other, shutil.copy(scores, scores.with_name("copy"))):
        with window(path) as table:
            assert table.secrets.all() == {}

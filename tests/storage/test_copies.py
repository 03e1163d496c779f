"""Copies of SCORES never fork the history, or drop games, in silence."""

import shutil

import pytest

from hockey.stats.history import History
from hockey.storage.merge import merge, start_over
from hockey.storage.paths import find_scores
from tests.storage.samples import (
    ann,
    deals_in,
    locked,
    one_game,
    read,
    store_deals,
    window,
)


@pytest.fixture
def ram(scores, monkeypatch):
    """A copy of the usual SCORES, in the current folder, on which STATS has been run."""
    store_deals(usual := find_scores(), [1, 2])
    shutil.copy(usual, scores)
    monkeypatch.chdir(scores.parent)
    assert find_scores() == scores
    deals, said = read(scores)
    assert deals == [1, 2] and f"{scores} is a copy of {usual}" in said
    return scores


def test_a_deleted_copy_does_not_come_back(ram, home):
    ram.unlink()
    assert find_scores() == home.resolve() / "SCORES"
    assert one_game(find_scores(), 3) == ""
    assert deals_in(find_scores()) == [1, 2, 3]
    assert not ram.exists()


def test_what_only_a_deleted_copy_had_goes_to_the_real_history_once(ram, home):
    one_game(ram, 3)
    with window(ram) as table:
        table.documents.put("season", ann(table), body=7)
    store_deals(usual := home.resolve() / "SCORES", [4])
    assert deals_in(usual) == [1, 2, 4]
    ram.unlink()
    with window(find_scores()) as table:
        assert (table.documents.get("season", ann(table)), table.results.were_mislaid()) == (
            7,
            False,
        )
        assert table.notices() == [f"{usual} gained 1 game from its deleted copy, {ram}"]
    assert (deals_in(usual), read(usual)[1]) == ([1, 2, 4, 3], "")


def test_so_does_a_game_that_was_waiting_for_the_copy(ram):
    with locked(ram):
        one_game(ram, 3)
    ram.unlink()
    assert read(find_scores())[0] == [1, 2, 3]


def test_it_does_not_come_back_after_starting_over(ram):
    ram.unlink()
    start_over(History(usual := find_scores()).store)
    assert (find_scores(), read(usual)) == (usual, ([], ""))


def test_nor_when_the_real_one_has_vanished_too(ram):
    one_game(ram, 3)
    ram.unlink()
    find_scores().unlink()
    assert read(find_scores())[0] == [1, 2, 3]
    assert not ram.exists()


def test_an_original_in_a_folder_of_its_own_is_restored_and_gets_its_copys_games(
    scores, monkeypatch
):
    store_deals(scores, [1])
    (copy := scores.parent / "ram" / "SCORES").parent.mkdir()
    one_game(shutil.copy(scores, copy), 2)
    monkeypatch.chdir(scores.parent)
    scores.unlink()
    assert (find_scores(), read(scores)[0]) == (scores, [1])
    copy.unlink()
    monkeypatch.chdir(copy.parent)
    assert find_scores() != copy
    assert read(scores)[0] == [1, 2]


def test_copies_with_as_many_games_and_the_same_last_one_are_told_apart(scores):
    store_deals(scores, [1, 2])
    copy, third = shutil.copy(scores, scores.with_name("copy")), scores.with_name("third")
    store_deals(third, [7, 8])
    for path, deals in ((scores, [3, 4]), (copy, [5, 6])):
        store_deals(path, deals)
        merge(History(path).store, third)
    shutil.copy(copy, scores)
    with window(scores) as table:
        assert table.roster.people
        assert table.notices() == [f"{scores} lacked 2 games, now restored from the backup."]
    assert sorted(deals_in(scores)) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_copy_that_differs_in_no_game_is_told_apart_too(scores):
    store_deals(scores, [1])
    old = scores.read_bytes()
    History(scores).store_review(1, "v1", (1, 2), (3, -3))
    with window(scores) as table:
        table.documents.put("season", ann(table), body=7)
    scores.write_bytes(old)
    with window(scores) as table:
        assert table.documents.get("season", ann(table)) == 7
    assert History(scores).game()[0].review.error == (1, 2)

"""SCORES or its backup is damaged, missing, replaced, or not ours."""

import random
import shlex
import shutil
from pathlib import Path

import pytest

from hockey.engine.errors import HockeyError
from hockey.stats.history import History
from hockey.storage.paths import backup_of, find_scores
from tests.storage.samples import (
    begin,
    deals_in,
    finish,
    game_of,
    one_game,
    read,
    resume,
    sql,
    store_deals,
    window,
)

DEALS = list(range(12))
HARMS = {
    "empty": lambda content: b"",
    "one byte": lambda content: content[:1],
    "header only": lambda content: content[:100],
    "cut in half": lambda content: content[: len(content) // 2],
    "last page gone": lambda content: content[:-4096],
    "zeros": lambda content: bytes(len(content)),
    "zeros after the header": lambda content: content[:100].ljust(len(content), b"\0"),
    "sent as text": lambda content: content.replace(b"\n", b"\r\n"),
    "a byte order mark": lambda content: b"\xef\xbb\xbf" + content,
}


def harm(path, how):
    path.write_bytes(wreck := how(path.read_bytes()))
    return wreck


def set_aside(path):
    return [file.read_bytes() for file in sorted(path.parent.glob("SCORES.damaged-*"))]


@pytest.mark.parametrize("how", HARMS)
def test_stats_keeps_a_damaged_file_aside_and_restores_every_game(scores, how):
    store_deals(scores, DEALS)
    wreck = harm(scores, HARMS[how])
    deals, said = read(scores)
    assert deals == deals_in(scores) == DEALS
    assert "damaged" in said and "12 games" in said
    assert set_aside(scores) == [wreck]
    assert read(scores) == (DEALS, "")


@pytest.mark.parametrize("how", HARMS)
def test_so_does_the_table(scores, how):
    store_deals(scores, DEALS)
    wreck = harm(scores, HARMS[how])
    assert "damaged" in one_game(scores, 99)
    assert deals_in(scores) == [*DEALS, 99]
    assert set_aside(scores) == [wreck]


def test_damage_in_mid_game_loses_nothing_and_no_wreck_overwrites_another(scores):
    store_deals(scores, DEALS)
    with window(scores) as table:
        assert table.roster.people
        wrecks = []
        for deal, how in ((98, "zeros"), (99, "cut in half")):
            wrecks.append(harm(scores, HARMS[how]))
            finish(table, game_of(deal))
    assert (deals_in(scores), set_aside(scores)) == ([*DEALS, 98, 99], wrecks)


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE games SET goals_0 = 9 WHERE number = 3",
        "UPDATE games SET record = replace(record, 'AC', 'AD')",
        "DELETE FROM games WHERE number = 3",
        "DELETE FROM games WHERE number = 12",
        "UPDATE tallies SET wins = 1000",
        "DROP TABLE tallies",
        "DROP TABLE playing",
        "DELETE FROM history",
    ],
)
def test_a_doctored_score_is_put_right(scores, edit):
    store_deals(scores, DEALS)
    honest = History(scores).summary()
    sql(scores, edit)
    assert History(scores).summary() == honest
    one_game(scores, 99)
    assert read(scores)[0] == [*DEALS, 99]


def test_no_spoilt_bytes_lose_a_game_or_change_a_figure(scores):
    store_deals(scores, DEALS)
    honest, backup = History(scores).summary(), backup_of(scores)
    whole, chance = {path: path.read_bytes() for path in (scores, backup)}, random.Random(1987)
    for _ in range(60):
        for path, content in whole.items():
            path.write_bytes(content)
        victim = chance.choice([scores, scores, backup])
        at = chance.randrange(100, len(whole[victim]) - 600)
        spoilt = bytearray(whole[victim])
        spoilt[at : at + 600] = chance.randbytes(600)
        victim.write_bytes(spoilt)
        assert History(scores).summary() == honest


@pytest.mark.parametrize("how", [*HARMS, "deleted"])
def test_a_damaged_backup_is_made_again(scores, how):
    store_deals(scores, DEALS)
    backup = backup_of(scores)
    backup.unlink() if how == "deleted" else harm(backup, HARMS[how])
    one_game(scores, 99)
    assert deals_in(backup) == deals_in(scores) == [*DEALS, 99]


def test_with_both_damaged_each_gives_what_it_can(scores):
    store_deals(scores, DEALS)
    harm(scores, lambda content: content.replace(b"Deal: 3\n", b"Deal: ?\n"))
    harm(backup_of(scores), lambda content: content.replace(b"Deal: 8\n", b"Deal: ?\n"))
    deals, said = read(scores)
    assert deals == DEALS and "12 games could be saved" in said


def test_a_vanished_file_is_restored_and_the_amiga_remembers_until_it_has_mocked(scores):
    store_deals(scores, DEALS)
    scores.unlink()
    assert "vanished" in read(scores)[1]
    for remembers in (True, False):
        with window(scores) as table:
            assert table.results.were_mislaid() == remembers
            assert not table.results.were_mislaid()
    assert deals_in(scores) == DEALS


def test_a_vanished_file_with_no_games_is_nothing_to_mock(scores):
    store_deals(scores, [])
    scores.unlink()
    with window(scores) as table:
        assert (table.results.were_mislaid(), table.notices()) == (False, [])


def test_copying_the_one_file_moves_everything(scores, tmp_path_factory, monkeypatch):
    store_deals(scores, DEALS)
    History(scores).store_review(2, "v1", (1, 2), (3, -3))
    there = tmp_path_factory.mktemp("other") / "SCORES"
    with window(scores) as table:
        finish(table, game_of(98))
        begin(table, game_of(99, 10))
    shutil.copy(scores, there)
    summary = History(scores).summary()
    monkeypatch.setenv("HOCKEY_HOME", str(there.with_name("home")))
    assert History(there).summary() == summary
    with window(there) as table:
        assert (resume(table).game.deal, table.notices()) == (99, [])


def test_an_old_copy_put_back_gets_its_later_games_again(scores):
    store_deals(scores, [1, 2])
    old = scores.read_bytes()
    store_deals(scores, [3])
    scores.write_bytes(old)
    assert read(scores) == ([1, 2, 3], f"{scores} lacked 1 game, now restored from the backup.")


def test_another_history_copied_over_ours_is_used_and_the_advice_can_be_typed(scores, monkeypatch):
    monkeypatch.setenv("HOCKEY_HOME", str(scores.with_name("Application Support")))
    store_deals(scores, [1, 2])
    store_deals(other := scores.with_name("other"), [3])
    other.replace(scores)
    deals, said = read(scores)
    assert deals == [3]
    [typed] = shlex.split(said.split("--merge ")[1])
    assert deals_in(typed) == [1, 2]


def a_letter(path):
    path.write_text("Ann 3, Bob 2\n")


def another_database(path):
    sql(path, "CREATE TABLE games (name)")


def from_a_newer_release(path):
    store_deals(path, [1])
    sql(path, "PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (a_letter, "not Hockey's"),
        (another_database, "not Hockey's"),
        (from_a_newer_release, "newer"),
    ],
)
def test_a_file_that_is_not_ours_to_touch_is_left_alone(scores, make, words):
    make(scores)
    before = scores.read_bytes()
    assert words in one_game(scores, 99)
    with pytest.raises(HockeyError, match=words):
        read(scores)
    assert scores.read_bytes() == before
    assert [file.name for file in scores.parent.iterdir()] == ["SCORES"]
    scores.unlink()
    assert 99 in read(scores)[0]


def test_scores_is_found_in_the_promised_order(scores, home, monkeypatch):
    monkeypatch.chdir(scores.parent)
    for stranger in (a_letter, another_database):
        stranger(scores)
        assert find_scores() == home.resolve() / "SCORES"
        scores.unlink()
    store_deals(scores, [1])
    assert find_scores() == scores
    harm(scores, HARMS["zeros"])
    assert find_scores() == scores
    scores.unlink()
    assert find_scores() == scores
    monkeypatch.setenv("HOCKEY_SCORES", "named")
    assert find_scores() == scores.with_name("named")
    assert find_scores("new/") == scores.parent / "new" / "SCORES"
    assert find_scores(".") == scores


def test_an_unreadable_file_here_with_no_backup_is_not_ours_even_with_our_header(home):
    whole = Path(__file__).with_name("format-2.scores").read_bytes()
    Path("SCORES").write_bytes(whole.replace(b"CREATE TABLE games", b"CREATE TABEL games"))
    assert find_scores() == home.resolve() / "SCORES"

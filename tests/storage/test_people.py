"""Whose a game is, through renames, joins and merges, as STATS shows it."""

import csv
import io
import json
import shutil
from itertools import permutations

import pytest

from hockey.cli import stats_main
from hockey.engine.seats import Seat, SeatKind
from hockey.stats.history import History
from hockey.storage.people import newcomer
from hockey.storage.tables import PEOPLE, read_people
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    UNMARKED,
    YOU,
    ann,
    begin,
    finish,
    finish_resumed,
    game_of,
    locked,
    read,
    sql,
    window,
)

UUID = "0badcafe-1961-4987-8000-00000000000"
HOST_WINS = next(game for game in map(game_of, range(99)) if game.winner == 0)
JOINED = "Taken for the same person in both files: {}.\n"


@pytest.fixture
def other(scores):
    return scores.with_name("other")


@pytest.fixture
def stats(capsys):
    def run(path, *words, status=0):
        assert stats_main(["--scores", *map(str, (path, *words))]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


@pytest.fixture
def tables(stats):
    """Who played each game, by deal."""

    def run(path):
        rows = csv.DictReader(io.StringIO(stats(path, "--csv")))
        return [f"{r['name_0']} v {r['name_1']}" for r in sorted(rows, key=lambda r: r["deal"])]

    return run


def play(path, deal, *seats):
    seats = [Seat(SeatKind.PERSON, s) if isinstance(s, str) else s for s in (*seats, AMIGA)]
    with window(path) as table:
        finish(table, game_of(deal, seats=seats[:2]))


def play_online(host, guest, names, number=1):
    """The host wins. Each end records the game with its own ids."""
    for own, path in enumerate((host, guest)):
        with window(path) as table:
            seats = [table.roster.named(name, n != own).seat for n, name in enumerate(names)]
            game = HOST_WINS.rewound(len(HOST_WINS.moves), seats=seats)
            table.results.record(game, UNMARKED, f"{UUID}{number}", own)


def people(path):
    return History(path).store.read(read_people)


def names(path):
    return [person.name for person in people(path).everyone]


def record(stats, path, name):
    data = json.loads(stats(path, "--json", "--player", name))
    return data["wins"], data["losses"]


def test_a_rename_changes_no_game_and_takes_everything_along(scores, stats, tables):
    play(scores, 1, "Anm")
    with window(scores) as table:
        anm = table.roster.named("Anm")
        table.documents.put("season", anm, body=7)
        begin(table, game_of(2, 20, seats=(anm.seat, AMIGA)))
    stored, before = sql(scores, "SELECT * FROM games"), scores.read_bytes()
    assert stats(scores, "--rename", "anm", "Ann") == "Anm is now Ann, with 1 game.\n"
    assert sql(scores, "SELECT * FROM games") == stored
    scores.write_bytes(before)
    with window(scores) as table:
        assert (ann(table).id, table.documents.get("season", ann(table))) == (anm.id, 7)
        finish_resumed(table)
    assert tables(scores) == ["Ann v amiga"] * 2
    assert 'person "Ann"' in stats(scores, "--record", 1)


def test_someone_with_no_finished_game_can_be_renamed(scores, stats):
    with window(scores) as table:
        table.documents.put("season", table.roster.named("You"), body=7)
    assert stats(scores, "--rename", "You", "Ann") == "You is now Ann, with 0 games.\n"
    with window(scores) as table:
        assert table.documents.get("season", ann(table)) == 7


def test_the_old_name_is_free_for_someone_else(scores, stats, tables):
    play(scores, 1, YOU)
    stats(scores, "--rename", "You", "Ann")
    play(scores, 2, YOU)
    assert tables(scores) == ["Ann v amiga", "You v amiga"]


def test_a_rename_made_while_scores_is_locked_waits_like_a_game(scores, tables):
    play(scores, 1, YOU)
    with locked(scores), window(scores) as table:
        table.roster.change(table.roster.people.renaming(table.roster.named("You"), "Ann"))
        assert table.results.between((ANN, AMIGA)).versus.games == 1
    assert tables(scores) == ["Ann v amiga"]


def test_two_people_are_joined_only_in_so_many_words(scores, stats, tables):
    play(scores, 1, ANN)
    play(scores, 2, BOB)
    refusal = stats(scores, "--rename", "Ann", "BOB", status=2)
    # Windows quotes every name.
    assert "STATS --join Ann Bob" in refusal.replace('"', "")
    assert tables(scores) == ["Ann v amiga", "Bob v amiga"]
    assert stats(scores, "--join", "Ann", "Bob") == "Ann and Bob are now one: Bob, with 2 games.\n"
    assert (tables(scores), names(scores)) == (["Bob v amiga"] * 2, ["Bob"])


def test_two_who_have_sat_at_one_table_are_not_joined_here_or_from_afar(
    scores, other, stats, tables
):
    play(scores, 1, ANN)
    play(scores, 2, BOB)
    shutil.copy(scores, other)
    play(scores, 3, ANN, BOB)
    assert "two people" in stats(scores, "--join", "Ann", "Bob", status=2)
    stats(other, "--join", "Ann", "Bob")
    for _ in range(2):
        stats(scores, "--merge", other)
        assert tables(scores) == ["Ann v amiga", "Bob v amiga", "Ann v Bob"]


def test_what_the_other_ann_calls_you_never_changes_your_record(scores, other, stats, tables):
    play_online(scores, other, ("Ann", "Ann"))
    assert (tables(scores), tables(other)) == (["Ann v Other Ann"], ["Other Ann v Ann"])
    for label, nickname in (("Other Ann", "Annie"), ("Annie", "Nan"), ("Nan", "Nance")):
        stats(other, "--rename", label, nickname)
        stats(scores, "--merge", other)
        assert (tables(scores), record(stats, scores, "Ann")) == (["Ann v Other Ann"], (1, 0))
        stats(other, "--merge", scores)
        assert (tables(other), record(stats, other, "Ann")) == ([f"{nickname} v Ann"], (0, 1))
    assert (len(names(scores)), len(names(other))) == (2, 2)


def test_a_friends_own_later_rename_does_come_with_a_merge(scores, other, stats, tables):
    play_online(scores, other, ("Ann", "Ann"))
    stats(scores, "--merge", other)
    stats(other, "--rename", "Ann", "Anna")
    stats(scores, "--merge", other)
    assert (tables(scores), record(stats, scores, "Ann")) == (["Ann v Anna"], (1, 0))


def test_a_friend_is_one_person_after_a_merge_and_at_the_next_game(scores, other, stats, tables):
    play_online(scores, other, ("Ann", "Bob"))
    play(other, 99, BOB)
    assert stats(scores, "--merge", other).endswith(JOINED.format("Bob"))
    play_online(scores, other, ("Ann", "Bob"), 2)
    assert tables(scores) == ["Ann v Bob", "Ann v Bob", "Bob v amiga"]
    assert names(scores) == ["Ann", "Bob"]


@pytest.mark.parametrize("housemate_first", [False, True])
def test_a_distant_bob_is_not_the_bob_who_lives_here(scores, other, stats, tables, housemate_first):
    if housemate_first:
        play(scores, 98, BOB)
    play_online(scores, other, ("Ann", "Bob"))
    if not housemate_first:
        play(scores, 98, BOB)
    assert tables(scores) == ["Ann v Other Bob", "Bob v amiga"]
    assert History(scores).household() == (["Ann", "Bob"] if housemate_first else ["Bob", "Ann"])
    play(other, 99, BOB)
    stats(scores, "--merge", other)
    assert tables(scores) == ["Ann v Other Bob", "Bob v amiga", "Other Bob v amiga"]
    stats(scores, "--join", "Other Bob", "Bob")
    play_online(scores, other, ("Ann", "Bob"), 2)
    assert tables(scores) == ["Ann v Bob"] * 2 + ["Bob v amiga"] * 2


def test_two_nameless_players_each_keep_their_puzzle(scores, other, stats):
    for path in (scores, other):
        with window(path) as table:
            table.documents.put("practice", table.roster.named("You"), "missed/1/", body=path.name)
    stats(other, "--rename", "You", "Ann")
    stats(scores, "--merge", other)
    with window(scores) as table:
        held = [table.documents.all("practice", table.roster.named(n)) for n in ("You", "Ann")]
    assert held == [{"missed/1/": "SCORES"}, {"missed/1/": "other"}]


@pytest.mark.parametrize("order", [0, 1])
def test_housemates_of_one_name_are_one_and_the_merge_says_so_once(
    scores, other, stats, tables, order
):
    play(scores, 1, ANN, BOB)
    play(other, 2, "Cy", "Ann")
    play(other, 3, BOB)
    first, second = (scores, other) if order else (other, scores)
    assert stats(first, "--merge", second).endswith(JOINED.format("Ann and Bob"))
    for into, source in ((first, second), (second, first), (first, second), (second, first)):
        assert "Taken" not in stats(into, "--merge", source)
    rows = [{*people(path).rows} for path in (scores, other)]
    assert rows[0] == rows[1] and sorted(names(scores)) == ["Ann", "Bob", "Cy"]
    stats(other, "--rename", "Ann", "Anne")
    stats(scores, "--merge", other)
    assert tables(scores) == tables(other) == ["Anne v Bob", "Cy v Anne", "Bob v amiga"]


def test_the_later_rename_wins_in_either_file(scores, other, stats, tables):
    play(scores, 1, "Anm")
    shutil.copy(scores, other)
    stats(scores, "--rename", "Anm", "An")
    stats(other, "--rename", "Anm", "Ann")
    stats(other, "--merge", scores)
    stats(scores, "--merge", other)
    assert tables(scores) == tables(other) == ["Ann v amiga"]


def test_a_rename_elsewhere_joins_no_two_whom_a_file_knew_apart(scores, other, stats, tables):
    play(scores, 1, ANN)
    shutil.copy(scores, other)
    play(scores, 2, BOB)
    stats(other, "--rename", "Ann", "Bob")
    assert "Taken" not in stats(scores, "--merge", other) + stats(other, "--merge", scores)
    assert tables(scores) == tables(other) == ["Bob v amiga", "Other Bob v amiga"]


@pytest.mark.parametrize("is_locked", [False, True])
def test_two_windows_that_are_told_one_new_name_mean_one_person(scores, tables, is_locked):
    play(scores, 1, BOB)
    with window(scores) as first, window(scores) as second:
        assert ann(first).id != ann(second).id
        with locked(scores if is_locked else scores.with_name("unused")):
            for deal, table in ((2, first), (3, second)):
                finish(table, game_of(deal))
                assert table.written(30)
    assert tables(scores) == ["Bob v amiga", "Ann v amiga", "Ann v amiga"]
    assert names(scores) == ["Bob", "Ann"]


@pytest.mark.parametrize("order", [*permutations(range(3))])
def test_joins_that_make_a_circle_give_one_person(scores, stats, tables, order):
    three = ["Ann", "Bob", "Cy"]
    for deal, name in enumerate(three):
        play(scores, deal, name)
    machines = [shutil.copy(scores, scores.with_name(name)) for name in three]
    for n, path in enumerate(machines):
        stats(path, "--join", three[n], three[(n + 1) % 3])
    for n in order:
        stats(scores, "--merge", machines[n])
    assert (tables(scores), names(scores)) == (["Ann v amiga"] * 3, ["Ann"])


def test_starting_over_keeps_everyone_apart_and_merging_back_restores_all(
    scores, other, stats, tables
):
    play_online(scores, other, ("Ann", "Ann"))
    play(other, 98, ANN)
    play(scores, 99, "Anm")
    stats(scores, "--merge", other)
    everyone = people(scores).everyone
    stats(scores, "--start-over")
    assert (tables(scores), people(scores).everyone) == ([], everyone)
    stats(scores, "--rename", "Anm", "Bob")
    [aside] = scores.parent.glob("SCORES.retired-*")
    assert stats(scores, "--merge", aside) == "Merged 3 games; 0 already here.\n"
    assert tables(scores) == ["Ann v Other Ann", "Other Ann v amiga", "Bob v amiga"]


@pytest.mark.parametrize(
    "flaw",
    [
        {"id": ""},
        {"id": "ann"},
        {"id": "P1,P2"},
        {"name": "\x1b[2J"},
        {"distant": "yes"},
        {"removed": None},
        {"joined": 7},
        {"joined": b"P"},
        {"written": -1},
        {"written": 10**18 - 1},
    ],
    ids=str,
)
def test_a_person_whom_hockey_did_not_write_stops_the_whole_merge(scores, other, stats, flaw):
    play(scores, 1, ANN)
    play(other, 2, BOB)
    row = newcomer("Cy")._replace(**flaw)
    History(other).store.write(lambda database: PEOPLE.put(database, [row]))
    assert "did not record" in stats(scores, "--merge", other, status=2)
    assert (read(scores), names(scores)) == (([1], ""), ["Ann"])


@pytest.mark.parametrize(
    "edit", ["DELETE FROM people", "DROP TABLE people", "UPDATE people SET name = x'ff'"]
)
def test_people_whom_a_merged_file_has_lost_are_named_by_their_games(
    scores, other, stats, tables, edit
):
    play(scores, 1, ANN)
    play(other, 2, ANN, BOB)
    sql(other, edit)
    assert stats(scores, "--merge", other).endswith(JOINED.format("Ann"))
    stats(scores, "--rename", "Bob", "Rob")
    assert tables(scores) == ["Ann v amiga", "Ann v Rob"]


@pytest.mark.parametrize("edit", ["DELETE FROM people", "UPDATE people SET name = 'Bob'"])
def test_the_backup_restores_the_people(scores, stats, tables, edit):
    play(scores, 1, "Anm")
    stats(scores, "--rename", "Anm", "Ann")
    sql(scores, edit)
    assert tables(scores) == ["Ann v amiga"]

"""The data folders in releases/ open whole, and give up their secrets."""

import csv
import io
import json
import random
import shutil
import sqlite3
import sys
from contextlib import closing, redirect_stdout
from itertools import count
from zlib import crc32

import pytest

from hockey.cli import stats_main
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.season.league import League, keep
from hockey.season.newspaper import stage
from hockey.stats import history
from hockey.stats.history import History
from hockey.storage.merge import merge
from hockey.storage.migrations import MIGRATIONS
from hockey.storage.paths import backup_of, secrets_of, waiting_folders
from hockey.storage.rows import Marks
from tests.season.test_league import play
from tests.storage.dying import dying
from tests.storage.samples import FORMAT_1, holding, is_private, locked, read, sql, window
from tools.switchboard import Switchboard

RELEASES = FORMAT_1.with_name("releases")
HOST, GUEST, OLDEST = "730f57d/host", "730f57d/guest", "116c5cc/home"
# Read now, as a test may become a user who cannot.
FILES = {
    file.relative_to(RELEASES).as_posix(): file.read_bytes()
    for file in RELEASES.glob("*/*/**/*")
    if file.is_file()
}
EXPECTED = {name: json.loads(FILES[f"{name}/expected.json"]) for name in (HOST, GUEST, OLDEST)}
TOKENS = [
    token[half : half + 32].encode()
    for kind in ("secrets", "shares", "spent_secrets")
    for token in EXPECTED[HOST]["friend"][kind]
    for half in (0, 32)
]
# The host's game with the distant Bob, whom the release took for the Bob who lives there.
TWO_BOBS = 17
# CHANGELOG.md says how these have changed.
PARTNERS_APART = {"people", "by_player", "by_opponent", "by_rules", "details", "reviews"}


def lay_out(name, scores):
    waiting = waiting_folders(scores)[0]
    places = {f"{name}/SCORES": scores, f"{name}/backup.scores": backup_of(scores)}
    places |= {f: waiting / f.split("/")[-1] for f in FILES if f.startswith(f"{name}/waiting/")}
    for file, place in places.items():
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(FILES[file])
    return scores


def stats(scores, *words):
    out = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with redirect_stdout(out):
        assert stats_main(["--scores", str(scores), *words]) == 0
    out.seek(0)
    return out.read()


def within(old, new):
    """What `new` has of the keys of `old`, as a later release may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [*map(within, old, new)]
    # From Python 3.12, a sum of floats is rounded differently.
    return pytest.approx(new, rel=1e-12) if isinstance(new, float) else new


def assert_the_games_are_there(name, scores):
    old, new = (
        [*csv.DictReader(io.StringIO(text))]
        for text in (EXPECTED[name]["csv"], stats(scores, "--csv"))
    )
    for row in old:
        for side, other in ("01", "10"):
            row[f"shots_{side}"] = str(int(row[f"goals_{side}"]) + int(row[f"saves_{other}"]))
    if name == HOST:
        old[TWO_BOBS - 1]["name_1"] = "Other Bob"
    assert within(old, new) == old


def assert_the_rest_is_there(name, scores):
    expected = EXPECTED[name]
    with window(scores) as table:
        saved = {game.sitting: game for game in table.playing.unfinished()}
        assert len(saved) == len(expected["unfinished"])
        for old in expected["unfinished"]:
            new = saved[old["sitting"]]
            assert new.event == (old["event"] and old["event"].removesuffix("/bob"))
            assert new.parked == (old["state"] == "parked")
            assert new.people == (table.roster.people.housemate(old["seats"][0][1]),)
            assert table.playing.resume(new).game.record() == old["record"]
        for person, facts in expected.get("practice", {}).items():
            held = table.documents.all("practice", table.roster.named(person))
            assert held == {"/".join(fact[:3]): fact[3] for fact in facts}
        waiting = SavedEnd.waiting(table)
        assert len(waiting) == ("friend" in expected)
        for each in waiting:
            old, end = expected["friend"], each.end
            assert (end.seat, [seat.name for seat in end.seats]) == (old["seat"], old["names"])
            assert each.person == table.roster.people.housemate(old["names"][end.seat])
            assert sorted(map(str, end.seat_log.view.hand)) == sorted(old["hand"])
            assert [*filter(None, end.state.secrets)] == old["secrets"]


def assert_no_secret_is_left(scores, *folders):
    files = {*holding(TOKENS, scores.parent, *folders)}
    assert [(file.parent, is_private(file)) for file in files] == [(secrets_of(scores), True)]


@pytest.mark.parametrize("name", EXPECTED)
def test_stats_reports_what_the_release_did(scores, name):
    expected = EXPECTED[name]
    assert read(lay_out(name, scores))[1] == ""
    assert_the_games_are_there(name, scores)
    for number, record in expected["records"].items():
        if (name, number) == (HOST, str(TWO_BOBS)):
            record = record.replace('"Bob"', '"Other Bob"')
        assert stats(scores, "--record", number) == record
    for person, old in expected.get("season_by_player", {}).items():
        new = json.loads(stats(scores, "--season", "--json", "--player", person))
        assert within(old, new) == old
    if "people" in expected:
        stored = History(scores)
        assert [each for each in stored.people() if each != "Other Bob"] == expected["people"]
        assert stored.household() == expected["household"]
        assert [game.number for game in stored.games() if game.review] == expected["reviewed"]
    if name == HOST:
        assert json.loads(stats(scores, "--json", "--player", "Other Bob"))["games"] == 1
        stats(scores, "--join", "Other Bob", "Bob")
    for person, old in {None: expected["json"], **expected["json_by_player"]}.items():
        new = json.loads(stats(scores, "--json", *["--player", person] * bool(person)))
        if new["apart"]:
            for key in ("games", "wins", "losses", "ties", "goals_for", "goals_against"):
                assert new["people"][key] + new["apart"][key] == old["people"][key]
            old = {key: old[key] for key in old.keys() - PARTNERS_APART}
        assert within(old, new) == old


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize(
    "fate", ["whole", "vanished", "cut short", "edited", "backup cut short", "backup gone"]
)
def test_nothing_is_lost_whatever_has_befallen_the_files(scores, home, name, fate):
    victim = backup_of(scores) if "backup" in fate else scores
    lay_out(name, scores)
    if fate in ("vanished", "backup gone"):
        victim.unlink()
    elif fate == "edited":
        sql(victim, "UPDATE games SET goals_0 = 99 WHERE number = 1")
    elif fate != "whole":
        victim.write_bytes(victim.read_bytes()[:-5000])
    assert_the_rest_is_there(name, scores)
    assert_the_games_are_there(name, scores)
    if name != OLDEST:
        assert_no_secret_is_left(scores, home)


def test_a_season_under_way_ends_in_its_own_format_and_the_next_is_short(scores):
    lay_out(HOST, scores)
    with window(scores) as table:  # As the paper does, once the other division has played.
        keep(table, ann := table.roster.named("Ann"), League(table).current(ann).setup)
    assert stage(play(scores, "")) == "Game 7 of 12"
    with window(scores) as table:
        (parked,) = (game for game in table.playing.unfinished(ann) if game.event)
        resumed = table.playing.resume(parked)
        resumed.sitting.finish(resumed.game, Marks(conceded=True), 1)
    semi = play(scores, "W" * 5)
    order = [row.team for row in semi.race.table]
    assert [each.teams for each in semi.race.semi_finals] == [(*order[::2],), (*order[1::2],)]
    assert semi.next.series.score_of("you") == (0, 0)
    assert stage(play(scores, "WWWW")) == "Floppy Cup final, game 3"
    won = play(scores, "W")
    assert len(won.games) == 17 and won.inscription.startswith("3-0 over")
    assert stage(play(scores, "", begun="2999-01-01T00:00:00Z")) == "Game 1 of 6"


def test_a_locked_file_is_read_as_it_is_and_upgraded_when_it_is_free(scores, home, monkeypatch):
    monkeypatch.setattr(history, "PATIENCE", 0.02)
    with locked(lay_out(HOST, scores)):
        assert_the_rest_is_there(HOST, scores)
        assert "Waiting to be recorded: 1 game" in read(scores)[1]
    assert_the_games_are_there(HOST, scores)
    assert_no_secret_is_left(scores, home)
    assert len(History(scores).people()) == 4


@pytest.mark.parametrize("closed", ["file", "folder", "data folder"])
def test_so_is_a_read_only_one(scores, request, closed):
    assert_the_games_are_there(HOST, lay_out(HOST, scores))  # For what it imports.
    folder = request.getfixturevalue("users_folder")
    scores = lay_out(HOST, folder / "SCORES")
    victim = {"file": scores, "folder": folder, "data folder": secrets_of(scores).parent}[closed]
    victim.chmod(0o555)
    try:
        assert len(read(scores)[0]) == 17
        if closed != "data folder":
            assert_the_rest_is_there(HOST, scores)
        assert scores.read_bytes() == FILES[f"{HOST}/SCORES"]
    finally:
        victim.chmod(0o755)
    assert_the_games_are_there(HOST, scores)
    assert_no_secret_is_left(scores, folder.parent)


def test_earlier_versions_of_a_secret_go_from_free_pages_and_waiting_files(scores, home):
    lay_out(HOST, scores)
    for path in (scores, backup_of(scores)):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(
                """PRAGMA secure_delete = OFF;
                CREATE TABLE earlier AS SELECT body FROM documents, games WHERE private;
                DROP TABLE earlier"""
            )
        assert path.read_bytes().count(TOKENS[0]) > 10
    names = "kind", "person", "key", "body", "private", "written"
    [values] = sql(scores, f"SELECT {', '.join(names)} FROM documents WHERE private AND body > ''")
    row = dict(zip(names, values, strict=True))
    row |= {"body": row["body"].replace("39423", "39424"), "written": row["written"] + 1}
    text = json.dumps({"format": 2, "rows": [["documents", row]]})
    (waiting_folders(scores)[0] / "1.json").write_text(f"[{crc32(text.encode())}, {text}]")
    with window(scores) as table:
        assert ":39424" in SavedEnd.waiting(table)[0].end.state.relay
    assert_no_secret_is_left(scores, home)


def test_a_copy_of_the_upgraded_file_or_of_the_original_has_no_waiting_game(scores):
    read(lay_out(HOST, scores))
    for file in (scores, scores.with_name("SCORES.format-2")):
        with window(shutil.copy(file, f"{file}-copy")) as table:
            assert table.playing.unfinished() and SavedEnd.waiting(table) == []


def test_an_old_copy_put_back_does_not_revive_a_game_that_has_ended(scores):
    with window(lay_out(HOST, scores)) as table:
        SavedEnd.waiting(table)[0].remove()
    scores.write_bytes(FILES[f"{HOST}/SCORES"])
    with window(scores) as table:
        assert SavedEnd.waiting(table) == []


@pytest.mark.parametrize("name", EXPECTED)
def test_merged_it_gives_its_games_and_no_secret_and_is_left_as_it_was(
    scores, home, tmp_path_factory, name
):
    (other := tmp_path_factory.mktemp("other") / "SCORES").write_bytes(FILES[f"{name}/SCORES"])
    games = merge(History(scores).store, other).added
    assert merge(History(scores).store, other) == (0, games, True, ())
    assert [file.read_bytes() for file in other.parent.iterdir()] == [FILES[f"{name}/SCORES"]]
    assert holding(TOKENS, home, scores.parent) == []
    upgraded = stats(lay_out(name, other), "--csv")
    assert stats(scores, "--csv").splitlines() == upgraded.splitlines()[: games + 1]
    assert merge(History(scores).store, other)[1:] == (games, True, ())


def test_the_guests_file_changes_no_game_of_the_hosts(scores):
    guest = lay_out(GUEST, scores.with_name("guest"))
    assert merge(History(lay_out(HOST, scores)).store, guest) == (0, 1, True, ("Other Bob",))
    assert_the_games_are_there(HOST, scores)


def test_the_friends_game_is_played_to_its_end_under_a_new_secret(scores, home, monkeypatch):
    """The guest goes on from a new machine, to which he has taken SCORES and his waiting game."""
    read(guest := lay_out(GUEST, scores.with_name("guest")))
    waiting = secrets_of(guest)
    lay_out(HOST, scores)
    (moved := home / "SCORES").write_bytes(guest.read_bytes())
    waiting.rename(home / "friends")
    board, chance = Switchboard(), random.Random(1)
    with window(scores) as here, window(moved) as there:
        saved = [SavedEnd.waiting(table)[0] for table in (here, there)]
        assert all(each.claim() for each in saved)
        parties = [Party(each, "ws://127.0.0.1:9/v1", board.link) for each in saved]

        def settle():
            while sum(each.saved.written(30) and each.pump() for each in parties * 2):
                pass

        settle()
        old = [token.encode() for token in EXPECTED[HOST]["friend"]["secrets"]]
        assert holding(old, secrets_of(scores), secrets_of(moved)) == []
        for _ in range(400):
            for party in parties:
                if legal := party.end.seat_log.view.legal:
                    party.end.play(chance.choice(legal))
            settle()
        assert all(party.end.result for party in parties)
        for party in parties:
            party.close()
    assert holding(TOKENS, home, scores.parent) == []
    for path, names in ((scores, ["Ann", "Other Bob"]), (moved, ["Ann", "Bob"])):
        earlier, game = (each for each in History(path).games() if "friend" in (each.event or ""))
        assert (game.deal, game.seats) == (EXPECTED[HOST]["friend"]["deal"], earlier.seats)
        assert [seat.name for seat in game.seats] == names


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_an_upgrade_killed_at_any_step_loses_nothing_and_leaves_no_secret(scores, home):
    original = sql(lay_out(HOST, scores), "SELECT * FROM games")
    with dying() as killed_at:
        for step in count():
            killed = killed_at(step, lay_out(HOST, scores))
            assert_the_games_are_there(HOST, scores)
            assert_no_secret_is_left(scores, home)
            assert_the_rest_is_there(HOST, scores)
            [kept] = scores.parent.glob("SCORES.*")
            assert (kept.name, sql(kept, "SELECT * FROM games")) == ("SCORES.format-2", original)
            assert not [*home.rglob("*damaged*")]
            if not killed:
                break
            kept.unlink()
            shutil.rmtree(home)
    assert step > 2 * len(MIGRATIONS[2])

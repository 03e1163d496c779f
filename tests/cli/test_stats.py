import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from hockey import Game
from hockey.cli import main, stats_main
from hockey.engine.seats import Seat, SeatKind
from hockey.stats.history import History
from hockey.storage.rows import Marks
from tests.storage.samples import AMIGA, ANN, ROOKIE, ROOT, game_of, row_of, store, store_deals

VIEWS = [(), ("--games",), ("--game", 1), ("--csv",), ("--json",), ("--record", 1)]
NAMES = [
    "=1+1",
    " @SUM(A1)",
    "\uff1d1+1",
    "[/bold][link=x]:smile:",
    "\x1b[2J\x9b2J\x07\x00",
    "two\nlines\r",
    "\u202ereversed",
    "\ud800",
    "Robert'); DROP TABLE games;--",
    "{0} %s",
    "山田太郎" * 30,
]


@pytest.fixture
def scores(home):
    return home / "SCORES"


@pytest.fixture
def stats(capsys):
    def run(*words):
        status = stats_main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return run


def rows_of(text):
    return [*csv.DictReader(io.StringIO(text))]


def test_before_any_game_it_says_so_and_makes_no_file(stats, home):
    assert "No games yet" in stats()
    assert json.loads(stats("--json"))["games"] == 0
    assert stats("--csv").startswith("number,uuid,time,") and not rows_of(stats("--csv"))
    assert "no games" in stats("--start-over")
    assert not [*home.iterdir()]


def test_the_first_screen(stats, scores):
    store_deals(scores, range(1, 11))
    games = [game_of(deal) for deal in range(1, 11)]
    wins = sum(game.winner == 0 for game in games)
    goals = [sum(game.score[side] for game in games) for side in (0, 1)]
    screen = stats()
    assert f"You {wins}, Amiga {10 - wins}   10 games, goals {goals[0]}-{goals[1]}" in screen
    for words in (f"{wins}0% (95% interval", "40% predicted", "Trend", "Shutouts", "Steals"):
        assert words in screen
    assert "No games fit" in stats("--player", "Nobody")


def test_the_first_screen_stays_short_and_narrow(stats, scores):
    sizes = []
    for games in (range(8), range(8, 400)):
        rows = (row_of(n % 8, seats=(Seat(SeatKind.PERSON, f"P{n % 8}"), AMIGA)) for n in games)
        store(scores, *(row._replace(uuid=str(n)) for n, row in zip(games, rows, strict=True)))
        lines = stats().splitlines()
        assert max(map(cell_len, lines)) < 80
        sizes.append(len(lines))
    # Only the trend is added.
    assert sizes[1] == sizes[0] + 1 <= 36


def test_a_box_score_the_running_score_and_the_record(stats, scores):
    store(scores, row_of(5, marks=Marks(hinted=True, open_count=True)), row_of(6))
    game, box = game_of(5), History(scores).game(1)[0].box
    figures = (*box.goals_by_period, game.score, box.shots, box.saves)
    figures += (box.passes, box.steals)
    for text in (stats("--game", 1), stats("--games")):
        assert ["Ann", *(str(pair[0]) for pair in figures)] in map(str.split, text.splitlines())
        assert "deal 5, hinted, open count" in text
    wins = sum(game_of(deal).winner == 0 for deal in (5, 6))
    assert stats("--games").strip().endswith(f"Running score: Ann {wins}, Amiga {2 - wins}")
    assert Game.from_record(stats("--record", 1)).moves == game.moves
    assert "h hinted (1 game), o open count (1 game)" in stats()


def test_reviews_are_shown_with_how_many_games_they_cover(stats, scores):
    store_deals(scores, [1, 2, 3])
    assert "Reviewed" not in stats()
    History(scores).store_review(2, "v1", (12.5, 3), (-8, 8))
    screen = stats()
    assert "1 of 3 games" in screen and "12.5, against 3.0" in screen and "-8.0" in screen
    assert json.loads(stats("--json"))["reviews"]["error"] == [12.5, 3]
    assert [row["luck_1"] for row in rows_of(stats("--csv"))] == ["", "8.0", ""]


def test_the_exports_agree_with_the_games(stats, scores):
    seats = {"amiga": (ROOKIE, AMIGA), "1961": (AMIGA, ANN), "partners": (ANN, AMIGA) * 2}
    store(scores, *(row_of(n, rules, seats[rules]) for n, rules in enumerate(seats)))
    games = [game_of(n, rules=rules) for n, rules in enumerate(seats)]
    rows = rows_of(stats("--csv"))
    assert [(row["deal"], row["goals_0"], row["goals_1"]) for row in rows] == [
        tuple(map(str, (game.deal, *game.score))) for game in games
    ]
    assert [row["name_3"] for row in rows] == ["", "", "amiga"]
    totals, winners = json.loads(stats("--json")), [game.winner for game in games]
    assert [totals[key] for key in ("wins", "losses", "ties")] == [
        *map(winners.count, (0, 1, None))
    ]
    assert totals["goals_for"] == sum(game.score[0] for game in games)
    assert totals["goals_against"] == sum(game.score[1] for game in games)
    assert (totals["games"], totals["people"]["games"], totals["apart"]["games"]) == (3, 1, 1)


def test_the_csv_has_the_box_scores_shots_whatever_an_older_release_stored(stats, scores):
    store(scores, row_of(5, shots_0=98, shots_1=99))
    [row], lines = rows_of(stats("--csv")), [*map(str.split, stats("--game", 1).splitlines())]
    shown = [line[-4] for line in lines if line[:1] in (["Ann"], ["Amiga"])][-2:]
    assert [row["shots_0"], row["shots_1"]] == shown
    assert int(row["shots_0"]) == int(row["goals_0"]) + int(row["saves_1"])


@pytest.mark.parametrize(("words", "opponent"), [("", "amiga"), ("--rules partners", "Amiga x2")])
def test_the_json_has_the_first_screens_score(stats, scores, words, opponent):
    store(scores, row_of(1), row_of(2, "partners", (ANN, AMIGA, AMIGA, AMIGA)))
    data = json.loads(stats("--json", *words.split()))
    headline = "{losses}   1 game, goals {goals_for}-{goals_against}".format(**data["people"])
    assert headline in stats(*words.split())
    assert [(row["name"], row["games"]) for row in data["by_opponent"]] == [(opponent, 1)]
    assert data["details"]["games"] == data["by_player"][0]["games"] == 1


@pytest.mark.parametrize(
    ("words", "deals"),
    [
        ("--rules CANADIAN", ["200"]),
        ("--opponent rookie", ["100"]),
        ("--player ann --last 2", ["100", "200"]),
        ("--since 2023-11-21", ["200"]),
        ("--since 1961-1-1", ["1", "100", "200"]),
    ],
)
def test_filters_reach_every_view(stats, scores, words, deals):
    store(scores, row_of(1), row_of(100, seats=(ANN, ROOKIE)), row_of(200, "canadian"))
    assert [row["deal"] for row in rows_of(stats("--csv", *words.split()))] == deals
    assert json.loads(stats("--json", *words.split()))["games"] == len(deals)
    assert stats("--games", *words.split()).count("Running score") == len(deals)
    assert f"{len(deals)} game" in stats(*words.split())


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_stays_text(stats, scores, name):
    store(scores, row_of(1, seats=(Seat(SeatKind.PERSON, name), AMIGA)), row_of(2))
    for words in (*VIEWS, ("--player", name)):
        assert stats(*words).replace("\n", "").isprintable()
    assert max(map(cell_len, stats("--player", name).splitlines())) < 100
    assert name in [line["name"] for line in json.loads(stats("--json"))["by_player"]]
    cell = rows_of(stats("--csv"))[0]["name_0"]
    assert cell.startswith("'") == (name in NAMES[:3])
    if name.startswith("["):
        assert "[/bold][link=x]" in stats("--game", 1)


@pytest.mark.parametrize("columns", [30, 40, 60, 80])
def test_a_narrow_terminal_gets_every_figure_that_matters(stats, scores, monkeypatch, columns):
    tables = [(Seat(SeatKind.PERSON, "Marie-Madeleine 山田"), AMIGA), (ANN, ROOKIE)]
    store(scores, *(row_of(n, seats=tables[n % 2], marks=Marks(True)) for n in range(12)))
    History(scores).store_review(1, "v1", (12.5, 3), (-8, 8))
    monkeypatch.setenv("COLUMNS", str(columns))
    for words in VIEWS[:3]:
        assert max(map(cell_len, stats(*words).splitlines())) < columns
    assert {"Shots", "Steals", "12.5", "+8"} <= {*stats("--game", 1).split()}
    assert {"Shutouts", "Steals", "Rookie"} <= {*stats().split()}


def test_a_saved_csv_is_the_printed_one_marked_for_excel(stats, scores, tmp_path):
    store(scores, row_of(1, seats=(Seat(SeatKind.PERSON, "Zoë"), AMIGA)), row_of(2))
    file = tmp_path / "games.csv"
    assert stats("--player", "zoë", "--save-csv", file) == f"Saved 1 game as {file}\n"
    printed = stats("--player", "zoë", "--csv")
    assert printed.startswith("number,") and "\r" not in printed
    assert file.read_bytes() == b"\xef\xbb\xbf" + printed.replace("\n", "\r\n").encode()


def test_a_game_given_up_goes_to_the_other_side(stats, scores):
    store(scores, row_of(1, goals_0=2, goals_1=0, gave_up=0, conceded=1))
    [row] = rows_of(stats("--csv"))
    assert (row["winner"], row["conceded"]) == ("1", "1")
    assert "Running score: Ann 0, Amiga 1" in stats("--games")
    assert "x conceded (1 game)" in stats()
    assert "Ann conceded" in stats("--games") and "Ann conceded" in stats("--game", 1)


def test_games_can_be_given_another_name(stats, scores):
    store_deals(scores, [1, 2])
    assert stats("--rename", "ann", "Anne") == "Ann is now Anne, with 2 games.\n"
    assert [row["name_0"] for row in rows_of(stats("--csv"))] == ["Anne", "Anne"]
    assert Game.from_record(stats("--record", 1)).seats[0].name == "Anne"


def test_merge_and_start_over(stats, scores, tmp_path):
    store_deals(tmp_path / "SCORES", [1, 2])
    assert stats("--merge", tmp_path) == "Merged 2 games; 0 already here.\n"
    assert stats("--merge", tmp_path) == "Merged 0 games; 2 already here.\n"
    assert "Set aside 2 games" in stats("--start-over")
    assert "No games yet" in stats()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--since 01/02/2024", "not a date such as"),
        ("--last 0", "whole number"),
        ("--rules chess", "invalid choice"),
        ("--game 9", "SCORES holds 1 game"),
        ("--csv --json", "--json goes only with"),
        ("--start-over --player Ann", "take no filter"),
        ("--merge nowhere", "there is no file"),
        ("--save-csv letter", "Name a new file"),
        ("--save-csv no/folder.csv", "could not be saved"),
        ("--rename amiga Al", "no person here is called"),
        ("--join Ann Al", "no person here is called"),
        ("--join Ann ANN", "one person already"),
        ("--join Ann Ann --last 1", "take no filter"),
        ("--rename Ann " + "a" * 61, "60 letters at most"),
        ("--rename Ann \u200b", "at least one letter"),
        ("--merge=", "is empty"),
        ("--start-over --scores=", "is empty"),
        ("--scores letter", "left alone"),
    ],
)
def test_a_mistake_gets_two_plain_lines_and_changes_nothing(scores, capsys, words, cause):
    store_deals(scores, [1])
    Path("letter").write_text("Dear Ann")
    before = scores.read_bytes()
    assert main(["stats", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and len(err.splitlines()) <= 2
    assert scores.read_bytes() == before


def test_it_runs_without_pygame_or_numpy_in_a_plain_terminal(scores):
    store(scores, *(row_of(n, seats=(Seat(SeatKind.PERSON, "Zoë"), AMIGA)) for n in range(10)))
    code = """import sys
sys.modules.update(pygame=None, numpy=None)
from hockey.cli import stats_main
sys.exit(stats_main([]) or stats_main(["--csv"]))"""
    plain = {**os.environ, "PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([sys.executable, "-c", code], env=plain, cwd=ROOT)
    screen, table = out.decode().split("number,uuid")
    assert screen.isascii() and "?" not in screen.replace("Zo?", "")
    assert "Zoë" in table

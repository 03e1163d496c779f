"""Short games have a line of their own, and change no other figure."""

import csv
import io
import json

import pytest

from hockey.cli import main
from hockey.coach.stored import (
    growth_of,
    rating_news,
    recent_performances,
    stored_habits,
    stored_rating,
)
from hockey.engine.win_rate import Tally
from hockey.game import Game
from hockey.stats.export import write_csv
from hockey.stats.feats import cabinet
from hockey.stats.history import History
from hockey.storage.merge import merge
from hockey.storage.queries.filters import Filter
from hockey.storage.rows import finished_row
from hockey.storage.tables import read_people
from hockey.storage.tallies import read_running_scores
from tests.stats.results import LOSS, WIN, result
from tests.storage.samples import AMIGA, ANN, UNMARKED, play_out, sql, store

SEATS = ANN, AMIGA
FULL = [(1, LOSS), (3, LOSS), (10, LOSS)]


def short(deal, *periods):
    return result(deal, SEATS, [[0, 0], [0, 0], *periods], short=1)


@pytest.fixture
def mixed(scores):
    """Three full games lost; and among them and after them, six short ones won and one lost."""
    wins = [short(deal, [1, 0]) for deal in (2, 4, 5, 6, 7)]
    full = [result(deal, SEATS, periods) for deal, periods in FULL]
    store(scores, *full, *wins, short(8, [0, 2]), short(11, [1, 1], [1, 0]))
    return History(scores)


def running(history):
    def read(database):
        people = read_people(database)
        seats = people.housemate("Ann").seat, AMIGA
        return read_running_scores(database, people).between(seats)

    return history.store.read(read, thorough=True)


def test_every_other_figure_is_as_it_would_be_without_them(mixed, tmp_path):
    store(other := tmp_path / "other" / "SCORES", *(result(d, SEATS, p) for d, p in FULL))
    summary, without = mixed.summary(), History(other).summary()
    assert summary._replace(total=None, short=None) == without._replace(total=None)
    assert (summary.short.headline.tally, summary.total.tally) == (Tally(6, 1), Tally(6, 4))
    assert stored_rating(mixed, "Ann") == stored_rating(History(other), "Ann")
    assert rating_news(mixed, "Ann", 11) == "Not rated: a short game"


def test_the_stored_tallies_keep_them_apart_through_a_merge(mixed, tmp_path):
    other = History(tmp_path / "other" / "SCORES")
    assert merge(other.store, mixed.path).added == 10
    assert running(mixed) == running(other) == (Tally(0, 3), -3, (2, 1), Tally(6, 1))


def test_they_earn_only_the_feats_that_length_has_no_part_in(mixed):
    assert [feat.title for feat in mixed.awards(cabinet(["amiga"]))] == ["First win"]
    store(mixed.path, result(12, SEATS, WIN))
    assert {feat.title for feat in mixed.awards(cabinet(["amiga"]))} == {"First win", "Beat Amiga"}


def test_the_csv_marks_them_and_has_their_one_period(mixed):
    write_csv(mixed.games(), text := io.StringIO())
    *_, full, last = csv.DictReader(io.StringIO(text.getvalue()))
    columns = ("short", "periods", "period1_0", "period2_0", "period3_0", "overtime_0")
    assert [last[name] for name in columns] == ["1", "2", "1", "", "", "1"]
    assert [full[name] for name in columns] == ["0", "3", "0", "1", "0", "0"]


def test_the_terminal_gives_them_a_line_and_a_mark(mixed, capsys):
    def stats(*options):
        assert main(["stats", "--scores", str(mixed.path), *options]) == 0
        return " ".join(capsys.readouterr().out.split())

    first = stats()
    assert "You 0, Amiga 3" in first and "Short games, counted apart: You 6, Amiga 1." in first
    assert "1-1 OT s" in first and "s short (7 games)" in first
    assert "Running score: Ann 0, Amiga 3" in stats("--games")
    assert "short game" in stats("--game", "10") and " 1 OT Final" in stats("--game", "10")
    data = json.loads(stats("--json"))
    assert (data["games"], data["people"]["games"], data["short"]["wins"]) == (10, 3, 6)
    assert "Win rate" not in stats("--last", "1")


def test_a_real_one_is_stored_as_short(scores):
    game = play_out(Game("amiga", deal=5, periods=1, seats=SEATS))
    store(scores, finished_row(game, UNMARKED))
    stored, replayed = History(scores).game()
    assert stored.short and replayed.periods == 1
    assert len(stored.box.goals_by_period) == game.period
    assert sql(scores, "SELECT wins + losses, short_wins + short_losses FROM tallies") == [(0, 1)]


def test_habits_and_the_accuracy_chart_leave_them_out_but_mistakes_do_not(tmp_path, capsys):
    def habits(*words):
        assert main(["habits", *map(str, words)]) == 0
        return capsys.readouterr().out

    games = [play_out(Game("amiga", deal=5, periods=n, seats=SEATS)) for n in (3, 1)]
    paths = [tmp_path / name / "SCORES" for name in ("both", "full", "short")]
    for path, held in zip(paths, (games, games[:1], games[1:]), strict=True):
        store(path, *(finished_row(game, UNMARKED) for game in held))
    both, full, alone = map(History, paths)
    assert len(recent_performances(both, "Ann")) == 2
    figures = [stored_habits(each, "Ann") for each in (both, full)]
    assert (figures[0].games, figures[0].summary) == (1, figures[1].summary)
    assert growth_of(both, Filter()).accuracy == growth_of(full, Filter()).accuracy != ()
    files = [tmp_path / "full.txt", tmp_path / "short.txt"]
    for file, game in zip(files, games, strict=True):
        file.write_text(game.record(), "utf-8")
    assert habits(*files) == habits(files[0])
    for source in (["--scores", alone.path], files[1:]):
        assert "In 1 short game" in habits(*source)
        assert json.loads(habits(*source, "--json"))["short"]

"""A season, a series and the deal of the day, in SCORES."""

import json
import time
from contextlib import closing, contextmanager
from datetime import date

import pytest

from hockey import Game
from hockey.cli import stats_main
from hockey.engine.seats import Seat, SeatKind
from hockey.season.best_of import BestOf, best_of
from hockey.season.daily import Daily
from hockey.season.divisions import LOWER
from hockey.season.league import League, keep
from hockey.season.results import YOU
from hockey.season.setup import read_setup
from hockey.storage.autosave import Autosave
from hockey.storage.errors import Cause, StorageError
from hockey.storage.paths import backup_of
from hockey.storage.rows import Marks
from hockey.storage.store import Store
from tests.season.seasons import setup
from tests.storage.samples import sql


def record(autosave, tag, loser, person="Ann", computer="rookie"):
    seats = autosave.roster.named(person).seat, Seat(SeatKind.COMPUTER, computer)
    sitting = autosave.playing.begin(seats, tag)
    sitting.finish(Game(deal=1, seats=seats), Marks(conceded=True), loser)


def play(path, letters, person="Ann", **begin):
    """Gives their current season, as it then stands."""
    with closing(Autosave(path)) as autosave:
        player = autosave.roster.named(person)
        if begin:
            keep(autosave, player, setup(**begin))
        for letter in letters:
            fixture = League(autosave).current(player).next
            record(autosave, fixture.tag, int(letter == "W"), person, fixture.opponent)
        return League(autosave).current(player)


@contextmanager
def league_in(path):
    with closing(Autosave(path)) as autosave:
        yield League(autosave), autosave.roster.named


@pytest.fixture
def stats(capsys):
    def run(*words):
        capsys.readouterr()
        assert stats_main([str(word) for word in words]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in words else out

    return run


def test_stats_prints_the_season(stats, home):
    assert stats("--season", "--json") == {"standings": [], "next": None}
    assert "No season has begun" in stats("--season") and not [*home.iterdir()]
    play(home / "SCORES", "WW", seed=1)
    data = stats("--season", "--json")
    assert [(r["name"], r["games"], r["wins"], r["points"]) for r in data["standings"]] == [
        ("Ann", 2, 2, 4),
        ("chomp", 2, 2, 4),
        ("rookie", 2, 0, 0),
        ("purl", 2, 0, 0),
    ]
    assert data["next"] == "chomp"
    assert "Next: Chomp. Game 3 of 6." in stats("--season")


@pytest.mark.parametrize("words", [("--season", "--last", "2"), ("--json", "--csv")])
def test_options_that_do_not_go_together_are_refused(words):
    assert stats_main([*words]) == 2


def test_a_name_cannot_command_the_terminal(stats, home):
    play(home / "SCORES", "W", "\x1b[2J[bold]{you}", seed=1)
    assert "\x1b" not in (printed := stats("--season")) and "[bold]{you}" in printed


def test_each_person_has_a_season_and_it_follows_their_name(stats, home):
    play(home / "SCORES", "W", "You", seed=1)
    play(home / "SCORES", "LL", "Bob", seed=2)
    stats("--rename", "you", "McKay")
    hers, his = (stats("--season", "--json", "--player", name) for name in ("mckay", "Bob"))
    assert (hers["player"], hers["next"], his["next"]) == ("McKay", "purl", "chomp")
    assert stats("--season", "--json", "--player", "You")["standings"] == []


def test_it_comes_back_from_the_backup(stats, home):
    play(home / "SCORES", "WLW", seed=1)
    before = stats("--season", "--json")
    (home / "SCORES").unlink()
    assert stats("--season", "--json") == before


def test_two_machines_agree_after_merging_though_both_played_one_fixture(stats, tmp_path):
    desk, laptop = tmp_path / "desk", tmp_path / "laptop"
    play(desk, "W", seed=1)
    stats("--scores", laptop, "--merge", desk)
    play(desk, "W")
    play(laptop, "LW")
    stats("--scores", desk, "--merge", laptop)
    stats("--scores", laptop, "--merge", desk)
    here, there = (stats("--scores", each, "--season", "--json") for each in (desk, laptop))
    assert here == there and {row["games"] for row in here["standings"]} == {3}


def test_the_cup_promotes_and_a_merged_season_waits_its_turn(home):
    play(home / "SCORES", "L", seed=1)
    play(home / "SCORES", "W" * 8, seed=2, begun="2999-01-01T00:00:00Z")
    with league_in(home / "SCORES") as (league, named):
        (cup,) = league.cups_won(LOWER)
        assert (cup.winner.name, league.with_seed(cup.winner, cup.seed).number) == ("Ann", 2)
        assert league.promoted(named("ann")) and not league.promoted(named("Bob"))
        assert league.current(named("Ann")).setup.seed == 1


def test_a_result_counts_while_scores_cannot_be_written(home, monkeypatch):
    def refuse(store, *given):
        raise StorageError(store.path, Cause.LOCKED)

    play(home / "SCORES", "W", seed=1)
    monkeypatch.setattr(Store, "write", refuse)
    assert len(play(home / "SCORES", "WL").games) == 3


def test_a_series_is_found_again_from_its_games(home):
    with closing(Autosave(home / "SCORES")) as autosave:
        series = BestOf.new(9, 5)
        for loser in (1, 0, 1):
            record(autosave, series.next_tag, loser)
            series = best_of(series.next_tag, autosave.results)
        assert (series.series.score_of(YOU), series.next_tag) == ((2, 1), "series/9/5/4")
        assert best_of("series/9/4/1", autosave.results) is None


def test_the_deal_of_the_day_is_the_same_in_every_release_and_the_first_try_counts(stats, home):
    daily = Daily(date(1987, 12, 25))
    assert (daily.deal, daily.opponent) == (4947012303, "purl")
    with clock_at(date(2030, 1, 2)), closing(Autosave(home / "laptop")) as laptop:
        record(laptop, daily.tag, 0)
    with clock_at(date(2030, 1, 1)), closing(Autosave(home / "SCORES")) as autosave:
        seats = autosave.roster.named("Ann").seat, Seat(SeatKind.COMPUTER, "amiga")
        game = Game(deal=1987, seats=seats)
        while not game.over:
            game.play(game.view(game.turn).legal[0])
        autosave.playing.begin(seats, daily.tag).finish(game, Marks(hinted=True))
    stats("--merge", home / "laptop")
    with closing(Autosave(home / "SCORES")) as autosave:
        first, _ = autosave.results.of_event("daily/")
        assert daily.game_of(autosave.roster.named("ANN"), autosave.results) == first
        assert daily.game_of(autosave.roster.named("Bob"), autosave.results) is None
    assert daily.line(first) == "Hockey 1987-12-25: beat Purl 2-0 (0-0 1-0 1-0), with hints"


@contextmanager
def clock_at(day):
    seconds = time.mktime(day.timetuple())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "gmtime", lambda _=0, gmtime=time.gmtime: gmtime(seconds))
        yield


def test_after_a_game_with_the_clock_a_year_ahead_a_series_keeps_its_order(home):
    tags = [f"series/{key}/3/1" for key in range(8)]
    with closing(Autosave(home / "SCORES")) as autosave:
        with clock_at(date(2031, 1, 1)):
            record(autosave, tags[0], 0)
        for tag in tags[1:]:
            record(autosave, tag, 0)
        assert [game.event for game in autosave.results.of_event("series/")] == tags


@pytest.mark.parametrize("wrong", ["ahead", "behind"])
def test_a_merge_counts_the_earlier_playing_of_a_fixture_after_a_wrong_clock(
    stats, tmp_path, wrong
):
    desk, laptop = tmp_path / "desk", tmp_path / "laptop"
    with clock_at(date(2030, 1, 1)):
        play(desk, "W", seed=1, begun="2029-12-01T00:00:00Z")
    stats("--scores", laptop, "--merge", desk)
    other = date(2031, 1, 1) if wrong == "ahead" else date(2030, 1, 2)
    with clock_at(other), closing(Autosave(desk)) as autosave:
        record(autosave, "other", 0)
    with clock_at(date(2030, 1, 3)):
        play(desk, "L")
    with clock_at(date(2030, 1, 4)), closing(Autosave(laptop)) as autosave:
        record(autosave, "other", 1)
    with clock_at(date(2030, 1, 5) if wrong == "ahead" else date(2001, 1, 1)):
        play(laptop, "W")
    stats("--scores", laptop, "--merge", desk)
    assert [game.winner for game in play(laptop, "").games] == [YOU, "purl"]


def test_a_season_begun_after_one_with_the_clock_ahead_comes_after_it(home):
    play(home / "SCORES", "W" * 8, seed=1, begun="2999-01-01T00:00:00Z")
    with league_in(home / "SCORES") as (league, named):
        begun = league.next_beginning(named("Ann"))
    season = play(home / "SCORES", "W" * 8, seed=0, begun=begun)
    assert (season.setup.seed, season.number) == (0, 2)


@pytest.mark.parametrize("letters", ["", "WW"])
def test_a_season_that_is_damaged_in_both_files_is_reported(home, capsys, letters):
    play(scores := home / "SCORES", letters, seed=1)
    for path in (scores, backup_of(scores)):
        sql(path, "UPDATE documents SET body = replace(body, 'lower', 'l0wer')")
    assert stats_main(["--season"]) == 0
    assert "Lost from both: 1 season" in capsys.readouterr().err


def test_stats_shows_a_season_that_is_waiting_for_a_full_disk(stats, home, monkeypatch):
    def refuse(store, *given):
        raise StorageError(store.path, Cause.FULL)

    monkeypatch.setattr(Store, "_change", refuse)
    assert play(home / "SCORES", "W", seed=1).next.opponent == "purl"
    assert stats("--season", "--json")["next"] == "purl"


def test_a_season_that_has_ended_is_worked_out_once(home, monkeypatch):
    play(home / "SCORES", "W" * 8, seed=1)
    play(home / "SCORES", "L", seed=2, begun="2999-01-01T00:00:00Z")
    with league_in(home / "SCORES") as (league, _):
        cups = league.cups_won(LOWER)
    read = []
    monkeypatch.setattr(
        "hockey.season.league.read_setup",
        lambda body: read.append(body["seed"]) or read_setup(body),
    )
    with league_in(home / "SCORES") as (league, named):
        assert league.cups_won(LOWER) == cups != [] and league.promoted(named("Ann"))
        assert league.current(named("Ann")).number == 2
    assert set(read) == {2}

import json
import random
import subprocess
import sys

import pytest

from hockey.cli import main
from hockey.coach import ErrorKind, review
from hockey.coach.accuracy import ACCURACY, standard
from hockey.coach.habits import REMEDIES, Performance, Slip, habits_of, performance_of
from hockey.coach.rating import SETTLED, computer_ratings, ratings_after
from hockey.coach.stored import (
    growth_of,
    rating_news,
    recent_performances,
    stored_habits,
    stored_rating,
)
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.match.games import Match, play_game
from hockey.players import PLAYERS
from hockey.practice.mistakes import mistakes_in
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.queries.filters import Filter
from hockey.storage.rows import Marks
from tests.engine.games import random_game
from tests.recorded_games import record_games
from tools.flaws import FLAWED

ANN, BOB = Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.PERSON, "Bob")
AMIGA = Seat(SeatKind.COMPUTER, "amiga")


def seated(deal, seats, rules="amiga"):
    game = random_game(rules, deal)
    return game.rewound(len(game.moves), seats=seats)


@pytest.fixture
def run(capsys):
    return lambda *words: (main(["habits", *map(str, words)]), *capsys.readouterr())


@pytest.fixture
def scores(tmp_path):
    record_games(
        tmp_path / "SCORES",
        seated(1, (BOB, AMIGA)),
        seated(2, (AMIGA, ANN)),
        seated(3, (ANN, AMIGA, AMIGA, AMIGA), "partners"),
        seated(4, (ANN, BOB)),
    )
    return tmp_path / "SCORES"


@pytest.mark.parametrize("flawed", FLAWED)
def test_a_planted_flaw_comes_first(flawed):
    match = Match((f"tools.flaws:{flawed.__name__}", "amiga"), 100, 1)
    performances = [performance_of("", play_game(match, 2 * number), 0) for number in range(8)]
    assert habits_of("", performances).habits[0].kind == flawed.kind


@pytest.mark.parametrize(
    ("losses", "trend"),
    [
        ([9, 7, 8, 9, 2, 1, 3, 2], "shrinking"),
        ([2, 1, 3, 2, 9, 7, 8, 9], "growing"),
        ([9, 1, 8, 2, 1, 7, 2, 6], "no clear change"),
        ([9, 9, 9, 1, 1, 1], "too soon to tell"),
    ],
)
def test_a_habits_cost_trend_and_example(losses, trend):
    small = [Slip(move, ErrorKind.LURE, 0.25, "9") for move in (1, 3)]
    performances = [
        Performance(f"Game {n}", "amiga", 50, [*small, Slip(5, ErrorKind.WILD, loss, "9")], None)
        for n, loss in enumerate(losses)
    ]
    wild, lure = habits_of("Ann", performances).habits
    assert (wild.kind, wild.cost, wild.trend) == ("wild", sum(losses) / len(losses), trend)
    assert wild.example.performance.title == f"Game {losses.index(9)}"
    assert (lure.cost, lure.times) == (0.5, 2 * len(losses))


def test_habits_total_a_persons_own_losses_in_games_for_two(run, scores):
    status, out, err = run("--scores", scores, "--json")
    found, games = json.loads(out), [(seated(2, ()), 1), (seated(4, ()), 0)]
    plays = [p for game, seat in games for p in review(game).plays if p.seat == seat and p.loss]
    assert (status, err, found["player"], found["games"]) == (0, "", "Ann", 2)
    assert sum(habit["times"] for habit in found["habits"]) == len(plays)
    for habit in found["habits"]:
        losses = [play.loss for play in plays if play.kind == habit["kind"]]
        assert habit["cost"] == pytest.approx(sum(losses) / 2, abs=0.001)
        assert f"{max(losses):.1f} points better" in habit["example"]
    costs = [habit["cost"] for habit in found["habits"]]
    assert costs == sorted(costs, reverse=True)
    assert json.loads(run("--scores", scores, "--json", "--rules", "partners")[1])["games"] == 1
    text = run("--scores", scores, "--player", "BOB")[1]
    assert (
        text.startswith("Habits: Bob\n9 more games to get a rating.")
        and max(map(len, text.splitlines())) <= 79
    )


def test_kept_findings_give_the_same_habits_without_the_nets(run, scores):
    first = run("--scores", scores)[1]
    code = (
        "import sys, hockey.cli; hockey.cli.main(sys.argv[1:]); assert 'numpy' not in sys.modules"
    )
    words = [sys.executable, "-c", code, "habits", "--scores", scores]
    assert subprocess.run(words, capture_output=True, text=True, check=True).stdout == first


def test_findings_that_make_no_sense_are_made_again(scores):
    history = History(scores)
    before = [performance.slips for performance in recent_performances(history, "Ann")]
    stored = history.game(4)[0].review
    history.store_review(4, stored.evaluator, stored.error, stored.luck, None, [{"stake": "?"}])
    assert [performance.slips for performance in recent_performances(history, "Ann")] == before


def test_files_give_what_scores_does(run, scores, tmp_path):
    files = [tmp_path / f"{number}.txt" for number in (1, 2, 3, 4)]
    for number, file in enumerate(files, 1):
        file.write_text(History(scores).game(number)[1].record(), "utf-8")
    _, out, err = run(*files, "--json")
    typed, stored = json.loads(out), json.loads(run("--scores", scores, "--json")[1])
    assert [(h["kind"], h["cost"]) for h in typed["habits"]] == [
        (h["kind"], h["cost"]) for h in stored["habits"]
    ]
    assert "2 games" in err and typed["rating"] is None
    assert json.loads(run(*files, "--json", "--player", "amiga")[1])["games"] == 2


def test_mistakes_get_a_plain_line_and_no_games_is_none(run, scores, tmp_path):
    (tmp_path / "bad.txt").write_text("Rules: chess\n")
    (tmp_path / "short.txt").write_text("Rules: amiga\nDealer: 1\n4 4\n")
    for words, cause in (
        (["--scores", scores, "--player", "amiga"], "choose from Ann, Bob"),
        ([tmp_path / "bad.txt"], "bad.txt: "),
        ([tmp_path / "short.txt", "--player", "Zed"], "choose from Seat 0, Seat 1"),
    ):
        status, out, err = run(*words)
        assert (status, out) == (2, "") and cause in err
    assert json.loads(run("--json")[1])["games"] == 0


@pytest.mark.parametrize("name", ["rookie", "amiga", "ruthless"])
def test_a_rating_settles_near_the_computer_whose_results_it_has(name):
    rng, computers = random.Random(1), computer_ratings()

    def result(other):
        return other, rng.random() < 1 / (1 + 10 ** ((computers[other] - computers[name]) / 400))

    rating = ratings_after(result(rng.choice([*computers])) for _ in range(300))[-1]
    assert abs(rating.value - computers[name]) < rating.margin < 100
    assert computers["amiga"] == 1500


def test_no_rating_is_told_until_it_has_settled_nor_a_change_from_one_untold():
    *early, first, second = ratings_after([("amiga", 0)] * (SETTLED + 1))
    assert not any(str(each.value) in each.news or "down" in each.news for each in early)
    assert early[-1].news == "1 more game to get a rating"
    assert first.news == f"Rating {first.value}"
    assert second.news == f"Rating {second.value}, down {first.value - second.value}"


def test_growth_has_each_games_accuracy_and_the_rating_since_it_settled(tmp_path):
    games = [seated(deal, (ANN, AMIGA)) for deal in range(SETTLED + 1)]
    record_games(tmp_path / "SCORES", *games)
    history = History(tmp_path / "SCORES")
    assert growth_of(history, Filter()).accuracy == ()
    shares = []
    stored_habits(history, "Ann", progress=shares.append)
    assert shares == [(n + 1) / len(games) for n in range(len(games))]
    growth = growth_of(history, Filter())
    assert [point.value for point in growth.accuracy] == [review(g).accuracy(0) for g in games]
    assert [point.games for point in growth.ratings] == [SETTLED, SETTLED + 1]
    assert growth.ratings[-1].value == stored_rating(history, "Ann").value
    narrowed = growth_of(history, Filter(opponent="rookie"))
    assert (narrowed.accuracy, narrowed.ratings) == ((), growth.ratings)


def test_one_game_is_likened_to_no_computer():
    one = Performance("", "amiga", 50, [Slip(1, ErrorKind.WILD, 10, "9")], None)
    assert habits_of("", [one]).summary.endswith("Accuracy was 80%.")
    assert "80%, which is like " in habits_of("", [one] * 5).summary


def test_only_games_for_two_against_a_computer_are_rated(scores):
    history = History(scores)
    assert stored_rating(history, "Ann").games == 1
    assert rating_news(history, "Ann", 4) == "Not rated: a game between people"
    won = random_game("amiga", 1).winner == 0
    assert (rating_news(history, "Bob", 1), stored_rating(history, "Bob").change > 0) == ("", won)


@pytest.mark.parametrize(
    ("marks", "winner", "news"),
    [
        (Marks(), 0, "8 more games to get a rating"),
        (Marks(hinted=True), 0, "Not rated: a win with a hint"),
        (Marks(open_count=True), 0, "Not rated: a win with the unseen panel"),
        (Marks(hinted=True), 1, "8 more games"),
        (Marks(open_count=True), 1, "8 more games"),
        (Marks(chosen_deal=True), 1, "Not rated: a chosen or replayed deal"),
    ],
)
def test_help_costs_a_rated_win_and_spares_no_loss(scores, marks, winner, news):
    deal = next(deal for deal in range(5, 99) if random_game("amiga", deal).winner == winner)
    autosave = Autosave(scores)
    seats = autosave.roster.seated((ANN, AMIGA))
    autosave.playing.begin(seats).finish(seated(deal, seats), marks)
    autosave.close()
    assert news in rating_news(History(scores), "Ann", deal)
    assert stored_rating(History(scores), "Ann").games == 1 + ("Not rated" not in news)


def test_the_scale_names_every_computer_and_the_advice_every_kind():
    assert all(set(ACCURACY[rules]) == set(PLAYERS) for rules in RULES)
    assert set(REMEDIES) == set(ErrorKind)
    assert max(len(remedy.instead) for remedy in REMEDIES.values()) <= 74
    assert standard("amiga", 0, 80) == (100, "ruthless")
    assert standard("amiga", 90, 80).accuracy == 0 and standard("amiga", 1, 2) is None


def test_a_games_mistakes_are_worked_out_once_for_each_name(scores, monkeypatch):
    def mistakes(name):
        return [*mistakes_in(recent_performances(History(scores), name))]

    first, replayed, replay = mistakes("Ann"), [], History.game
    monkeypatch.setattr(History, "game", lambda *how: replayed.append(how) or replay(*how))
    assert first and mistakes("Ann") == first and not replayed
    assert main(["stats", "--scores", str(scores), "--rename", "Ann", "Anne"]) == 0
    assert [each.id for each in mistakes("Anne")] == [each.id for each in first]
    assert all("Anne" in each.record for each in mistakes("Anne"))

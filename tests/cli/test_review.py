import json
import os
import random
import re
import signal
import subprocess
import sys

import pytest

from hockey import Game
from hockey.cli import main
from hockey.cli.commands import review as command
from hockey.coach import EVALUATOR, review
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.stats.history import History
from tests.engine.games import random_game
from tests.recorded_games import record_games

TYPED = "Boxing Day\n\nrules: Canadian\nplayers: Zoë, Bob\ndealer: bob\n"
TYPED += "4, 4, 10, t, 9♥, K, 5, 6, 7, 8\nA 2"


def seated(deal, name="Ann"):
    seats = (Seat(SeatKind.PERSON, name), Seat(SeatKind.COMPUTER, "amiga"))
    return random_game("amiga", deal, seats=seats)


@pytest.fixture
def scores(tmp_path):
    record_games(tmp_path / "SCORES", *map(seated, (1, 2, 3)))
    return tmp_path / "SCORES"


@pytest.fixture
def run(capsys, monkeypatch):
    """The tests' own process keeps its priority and its signals."""
    monkeypatch.setattr(os, "nice", lambda _: 0, raising=False)
    handler = signal.getsignal(signal.SIGTERM)
    yield lambda *words: (main(["review", *map(str, words)]), *capsys.readouterr())
    signal.signal(signal.SIGTERM, handler)


def test_a_line_in_doubt_is_warned_of_apart_from_the_results(run, tmp_path):
    (tmp_path / "game.txt").write_text(TYPED + "\nFinal score: 3-2", "utf-8")
    status, out, err = run(tmp_path / "game.txt", "--json")
    assert (status, err) == (0, "Warning: line 8: this says 3-2, but the cards make it 0-1\n")
    assert len(json.loads(out)["plays"]) == 12


def test_the_last_game_is_the_default_and_its_review_is_kept(run, scores):
    status, out, err = run("--scores", scores)
    found = review(seated(3))
    assert (status, err) == (0, "")
    assert out.startswith("Game 3: Ann") and found.verdict in " ".join(out.split())
    assert all(play.reason in " ".join(out.split()) for play in found.costliest([0]))
    assert max(map(len, out.splitlines())) <= 79
    assert History(scores).game(3)[0].review.error == found.error


def test_json(run, scores):
    printed, found = json.loads(run(2, "--scores", scores, "--json")[1]), review(seated(2))
    for key in ("score", "error", "luck", "guesses", "seat_errors"):
        assert printed[key] == list(getattr(found, key))
    for entry, play in zip(printed["plays"], found.plays, strict=True):
        assert entry == {
            "seat": play.seat,
            "card": str(play.card),
            "best": str(play.best),
            "loss": play.loss,
            "win_chance": pytest.approx(play.win_chance, abs=1e-4),
            "reason": play.reason,
            "grade": play.grade,
            "kind": play.kind,
            "chances": pytest.approx(
                {str(card): chance for card, chance in play.appraisal.chances.items()}, abs=1e-4
            ),
            "rollouts": 0,
        }


def test_an_exported_record_reviews_as_the_stored_game_does(run, scores, tmp_path):
    (tmp_path / "game.txt").write_text(run(1, "--scores", scores, "--record")[1], "utf-8")
    assert run(tmp_path / "game.txt", "--json") == run(1, "--scores", scores, "--json")


def test_a_typed_record_that_stops_mid_hand(run, tmp_path, home):
    (tmp_path / "typed.txt").write_text(TYPED, "utf-16")
    status, out, _ = run(tmp_path / "typed.txt")
    assert status == 0 and "Zoë 0, Bob 1" in out and "not judged (plays: 2)" in out
    assert out.splitlines()[1] == "Bob dealt, Zoë led; 12 cards read."
    plays = json.loads(run(tmp_path / "typed.txt", "--json")[1])["plays"]
    assert [play["best"] is None for play in plays] == [False] * 10 + [True] * 2
    assert not list(home.iterdir())


def test_a_name_stays_text(run, tmp_path):
    (tmp_path / "game.txt").write_text(seated(1, "\x1b[2J[red]\n").record(), "utf-8")
    out = run(tmp_path / "game.txt")[1]
    assert "?[2J[red]?" in out and "\x1b" not in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["9"], "no game 9"), (["nowhere.txt"], "cannot read"), (["1", "--pending"], "leave out")],
)
def test_a_mistake_gets_a_plain_line(run, scores, words, cause):
    status, out, err = run(*words, "--scores", scores)
    assert (status, out) == (2, "") and cause in err and err.count("\n") == 1


def test_a_review_that_cannot_be_kept_is_still_shown(run, scores, monkeypatch):
    def full(*_):
        raise HockeyError("the disk is full")

    monkeypatch.setattr(History, "store_review", full)
    status, out, err = run("--scores", scores)
    assert status == 0 and "Costliest" in out and "the disk is full" in err


def test_pending_reviews_what_this_evaluator_has_not(run, scores, monkeypatch):
    monkeypatch.setattr(command, "BATCH", 1)
    history = History(scores)
    history.store_review(1, "older", (0, 0), (0, 0))
    history.store_review(2, EVALUATOR, (0, 0), (0, 0))
    assert run("--pending", "--scores", scores)[1] == "Reviewed 2 games.\n"
    assert history.game(1)[0].review.luck == review(seated(1)).luck
    assert run("--pending", "--scores", scores)[1] == "Reviewed 0 games.\n"


def test_pending_passes_over_a_record_that_cannot_be_read(run, scores, monkeypatch):
    read = Game.from_record

    def picky(text):
        if "Deal: 3\n" in text:
            raise BadRecord("upgrade Hockey")
        return read(text)

    monkeypatch.setattr(command, "BATCH", 1)
    monkeypatch.setattr(Game, "from_record", picky)
    _, out, err = run("--pending", "--scores", scores)
    assert (out, err) == ("Reviewed 2 games.\n", "Game 3 is passed over: upgrade Hockey\n")


@pytest.mark.parametrize("cause", ["signal", "orphaned"])
def test_pending_stops_after_the_game_in_hand(run, scores, monkeypatch, cause):
    def interrupted(game):
        if cause == "signal":
            signal.raise_signal(signal.SIGTERM)
        else:
            monkeypatch.setattr(os, "getppid", lambda: -1)
        return review(game)

    monkeypatch.setattr(command, "review", interrupted)
    assert run("--pending", "--scores", scores)[:2] == (0, "Reviewed 1 game.\n")
    assert len(History(scores).unreviewed(EVALUATOR)) == 2


def test_a_terminal_without_unicode_gets_a_graph_in_ascii(scores):
    words = [sys.executable, "-m", "hockey", "review", "--scores", scores]
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    out = subprocess.run(words, env=env, capture_output=True, check=True).stdout.decode("ascii")
    assert "50% ----" in out and "#" in out and "?" not in out


@pytest.mark.parametrize("rules", RULES)
def test_a_mangled_file_is_reviewed_or_refused(run, tmp_path, rules):
    rng, statuses = random.Random(rules), set()
    for attempt in range(25):
        text = re.sub(r"Deal: \d+\n", "", random_game(rules, attempt, rng.randrange(70)).record())
        if attempt % 2:
            text = re.sub(r"\b([AT2-9JQK])[CDHS]\b", r"\1", text)
        content = bytearray(text.encode(rng.choice(["utf-8", "utf-16", "cp1252"])))
        at = rng.randrange(len(content))
        content[at : at + rng.choice([1, 2, 999])] = rng.choice([b"", b"9", b" ", rng.randbytes(2)])
        (tmp_path / "game.txt").write_bytes(content)
        status, out, err = run(tmp_path / "game.txt")
        errors = [line for line in err.splitlines() if not line.startswith("Warning: ")]
        assert bool(out) == (status == 0) and len(errors) == (status != 0)
        statuses.add(status)
    assert statuses == {0, 2}


def test_overtime_is_called_what_the_window_calls_it(run, tmp_path):
    game = random_game("amiga", 3)
    (file := tmp_path / "game.txt").write_text(game.record(), "utf-8")
    assert "Overtime 2, card" in run(file)[1]

import json
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from hockey.cli import main
from hockey.engine.rules import RULES

OWN_PLAYERS = """
import os, random, sys, time
from pathlib import Path

print("a module that chatters")

class First:
    def __init__(self, seed):
        assert isinstance(seed, int)
    def choose(self, view):
        return str(view.legal[0])

class OneThread(First):
    def choose(self, view):
        assert os.environ["OPENBLAS_NUM_THREADS"] == os.environ["OMP_NUM_THREADS"] == "1"
        return view.legal[0]

class Raises(First):
    def choose(self, view):
        raise KeyError("\\x1b[2Jpuck")

class RaisesInLibrary(First):
    def choose(self, view):
        return random.choice([])

class RaisesOnCheck(First):
    def checks(self, view):
        return 1 / 0

class Exits(First):
    def choose(self, view):
        sys.exit(0)

class Dies(First):
    def choose(self, view):
        os._exit(0)

class Cheats(First):
    def choose(self, view):
        return "AS"

class Forgets(First):
    def choose(self, view):
        pass

class NoSeed:
    pass

class NoChoose:
    def __init__(self, seed):
        pass

class Hangs(First):
    built = 0
    def __init__(self, seed):
        Hangs.built += 1
        if Hangs.built == 2:
            Path(f"{os.getpid()}.pid").touch()
            time.sleep(600)
"""

posix_only = pytest.mark.skipif(os.name != "posix", reason="signals a process group")


@pytest.fixture(autouse=True)
def own_players(home, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.py").write_text(OWN_PLAYERS)
    Path("needy.py").write_text("import no_such_library")
    Path("garbled.py").write_text("def (")


@pytest.fixture
def match(capfd):
    def run(words):
        status = main(["match", *words.split()])
        return status, *capfd.readouterr()

    return run


def recorded(capfd):
    assert main(["stats", "--scores", "SCORES", "--json"]) == 0
    return json.loads(capfd.readouterr().out)


@pytest.mark.parametrize("rules", RULES)
def test_json_adds_up_over_an_odd_number_of_games(match, rules):
    status, out, err = match(f"amiga rookie --games 5 --rules {rules} --seed 1 --json")
    result = json.loads(out)
    assert status == 0
    assert set(result) == {"games", "wins", "goals", "ties", "rate", "interval"}
    assert result["games"] == sum(result["wins"]) + result["ties"] == 5
    assert result["rate"] == (result["wins"][0] + result["ties"] / 2) / 5
    assert result["interval"][0] <= result["rate"] <= result["interval"][1]
    assert len(result["goals"]) == 2
    assert "5/5" in err


def test_the_seed_that_it_prints_plays_the_same_match_again(match):
    _, out, _ = match("Amiga ROOKIE --games 6")
    seed = out.splitlines()[0].removeprefix("amiga v rookie, amiga rules, seed ")
    assert match(f"amiga rookie --games 6 --seed {seed}")[1] == out


def test_a_player_in_the_current_folder_plays_on_one_thread_and_prints_to_stderr(match):
    status, out, err = match("mine:OneThread mine:First --games 1 --json")
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert "chatters" in err


def test_no_checking_asks_nobody_to_check(match):
    assert match("mine:RaisesOnCheck amiga --rules partners --games 1 --no-checking")[0] == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("gretzky", "no player named 'gretzky': choose from rookie, "),
        ("mine:", "no player named 'mine:'"),
        ("\x1b[2J", "is not the name of a player"),
        ("absent:First", "no module 'absent'"),
        ("mine.py:First", "without a path or .py"),
        ("./mine.py:First", "without a path or .py"),
        ("bots/mine:First", "without a path or .py"),
        ("random:First", f"has no class 'First' (it is {random.__file__})"),
        ("needy:First", "No module named 'no_such_library'"),
        ("garbled:First", "importing garbled raised SyntaxError"),
        ("mine:Last", "mine has no class 'Last'"),
        ("mine:NoSeed", "built with one argument, a seed"),
        ("mine:NoChoose", "give it a method choose(view)"),
        ("mine:Raises", "mine.py, line 20"),
        ("mine:RaisesInLibrary", "mine.py, line 24"),
        ("mine:RaisesOnCheck --rules partners", "mine:RaisesOnCheck raised ZeroDivisionError"),
        ("mine:Exits", "mine:Exits raised SystemExit"),
        ("mine:Dies", "a process died"),
        ("mine:Cheats", "mine:Cheats played an illegal card: seat 1 is to play, and does not hold"),
        ("mine:Forgets", "None is not a card"),
        ("rookie --games 0", "not a whole number from 1 up"),
        ("rookie --seed x", "--seed"),
        ("rookie --rules nhl", "partners"),
        ("rookie --scores=", "--scores is empty"),
    ],
)
def test_a_mistake_gets_a_plain_message_and_leaves_nothing_behind(match, words, cause):
    status, out, err = match(f"--games 1 --scores SCORES amiga {words}")
    message = err.replace("\r", "").replace("a module that chatters\n", "")
    assert (status, out) == (2, "")
    assert cause in message
    assert len(message.splitlines()) <= 2
    assert "\x1b" not in message
    assert not Path("SCORES").exists()


def test_games_are_recorded_only_when_asked(match, capfd, home, monkeypatch):
    monkeypatch.setenv("HOCKEY_SCORES", "SCORES")
    match("amiga rookie --games 2")
    assert not Path("SCORES").exists()
    assert not list(home.iterdir())
    result = json.loads(match("amiga mine:First --games 5 --scores . --json")[1])
    totals = recorded(capfd)
    assert [totals["wins"], totals["losses"]] == result["wins"]
    assert [totals["goals_for"], totals["goals_against"]] == result["goals"]


def test_a_file_that_is_not_ours_is_refused_and_left_alone(match):
    status, out, _ = match("amiga rookie --games 1 --scores mine.py")
    assert (status, out, Path("mine.py").read_text()) == (2, "", OWN_PLAYERS)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def running(words):
    """The command in a process group of its own, as a terminal would start it. Its pipes close
    only when the last process of the match has gone, which `communicate` waits for."""
    with subprocess.Popen(
        [sys.executable, "-m", "hockey", "match", *words.split(), "--games", "1000000"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as command:
        try:
            yield command
        finally:
            with suppress(ProcessLookupError):
                os.killpg(command.pid, signal.SIGKILL)


@posix_only
def test_ctrl_c_stops_even_a_stuck_player_and_keeps_the_games_so_far(capfd):
    def has_a_game():
        status = main(["stats", "--scores", "SCORES", "--json"])
        out = capfd.readouterr().out
        return status == 0 and json.loads(out)["games"]

    with running("mine:Hangs rookie --scores SCORES") as command:
        wait_until(lambda: list(Path().glob("*.pid")) and has_a_game())
        os.killpg(command.pid, signal.SIGINT)
        out, err = command.communicate(timeout=60)
    assert (command.returncode, out) == (130, "")
    assert "Traceback" not in err
    assert recorded(capfd)["games"] >= 1


@posix_only
def test_no_process_outlives_a_match_that_is_killed():
    with running("amiga rookie --scores SCORES") as command:
        wait_until(Path("SCORES").exists)
        command.kill()
        _, err = command.communicate(timeout=60)
    assert "Traceback" not in err

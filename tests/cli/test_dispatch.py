import errno
import logging
import os
import subprocess
import sys
import threading

import pytest

import hockey
from hockey.cli import main, stats_main
from hockey.cli.commands import COMMANDS, stats
from hockey.log import MOST_BYTES, log_path

HOCKEY = [sys.executable, "-m", "hockey"]


@pytest.fixture
def instead(monkeypatch):
    """Runs a function as if it were the command."""

    def run(function):
        monkeypatch.setattr(stats, "run", lambda _: function() or 0)
        return stats_main([])

    return run


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_in_any_case(name, capsys):
    for words in [name.upper(), "--help"], ["help", name]:
        with pytest.raises(SystemExit, match="0"):
            main(words)
        assert capsys.readouterr().out.startswith(f"usage: hockey {name} ")


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        ("stat", "Did you mean 'hockey stats'?"),
        ("xyzzy", "Try 'hockey --help'."),
        ("--scores here STATS", "Try 'hockey stats', then the options."),
        ("--child nobody", "Try 'hockey --help'."),
    ],
)
def test_a_near_miss_is_told_the_way(words, remedy, capsys):
    assert main(words.split()) == 2
    assert capsys.readouterr().err.splitlines()[1:] == [remedy]


def test_nothing_of_the_game_loads_before_ctrl_c_is_caught():
    code = "import sys, hockey.cli; print(*sorted(m for m in sys.modules if 'hockey.' in m))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "hockey.cli\n"
    assert all(callable(getattr(hockey, name)) and name in dir(hockey) for name in hockey.__all__)


def test_ctrl_c_while_loading_is_quiet():
    code = """import sys
from hockey.cli import main
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "argparse":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
sys.exit(main(["stats"]))"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (ran.returncode, ran.stderr) == (130, b"")


@pytest.mark.parametrize(("words", "status"), [("", 0), ("--csv", 0), ("--last 0", 2)])
def test_it_runs_with_no_streams_at_all(monkeypatch, words, status):
    for name in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, name, None)
    assert stats_main(words.split()) == status


@pytest.mark.parametrize("words", ["stats", "stats --json", "stats --csv", "--help"])
def test_a_reader_that_has_gone_is_no_error(words):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*HOCKEY, *words.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_a_bug_is_logged_and_the_user_is_told_where(instead, capsys):
    def fail():
        raise OSError(errno.EINVAL, "no \x1b[2J good", "a file")

    assert instead(fail) == 1
    said = capsys.readouterr().err
    assert "no ?[2J good" in said and str(log_path()) in said and "Traceback" not in said
    assert "in fail\n" in log_path().read_text("utf-8")


def test_a_thread_that_dies_is_logged(instead):
    def start():
        thread = threading.Thread(target=lambda: 1 / 0, name="doomed")
        thread.start()
        thread.join()

    assert instead(start) == 0
    assert all(word in log_path().read_text("utf-8") for word in ("doomed", "ZeroDivisionError"))


def test_the_log_stays_small_and_keeps_the_latest(instead, home):
    def chatter():
        for count in range(60):
            logging.getLogger("hockey.test").info("%s %d.", "x" * 10_000, count)

    instead(chatter)
    assert sum(path.stat().st_size for path in home.iterdir()) <= 2 * MOST_BYTES
    assert log_path().read_text("utf-8").endswith(" 59.\n")


def test_a_log_that_cannot_be_written_is_no_failure(instead, capsys):
    log_path().mkdir()
    assert instead(lambda: logging.getLogger("hockey.test").error("Lost.")) == 0
    assert not capsys.readouterr().err

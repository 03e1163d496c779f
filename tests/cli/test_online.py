"""`hockey host` and `hockey join`, up to the moment when the window would begin to run."""

import subprocess
import sys

import pytest

from hockey.cli.dispatch import dispatch
from hockey.ui import launch
from hockey.ui.loop import Loop
from hockey.ui.screens.friends import visit
from tests.remote.fakes import Player, new_guest
from tools.switchboard import Switchboard


@pytest.fixture
def run(monkeypatch):
    """`during` is given the app, in place of the main loop."""
    board, apps = Switchboard(), []
    monkeypatch.setattr(visit, "Link", board.link)
    monkeypatch.setenv("HOCKEY_RELAY", "ws://127.0.0.1:9/v1")
    monkeypatch.setenv("HOCKEY_TRANSIT", "tcp:127.0.0.1:9")
    monkeypatch.setattr(launch, "UNNOTICED", 60)
    monkeypatch.setattr(Loop, "__init__", lambda loop, app, window: apps.append(app))

    def running(*words, friends=()):
        def frames(loop):
            for _ in range(30):
                apps[-1].update(0.02)
                apps[-1].session.autosave.written(10)
                for friend in friends:
                    friend.party.pump()
            running.top = type(apps[-1].nav.scenes[0]).__name__

        monkeypatch.setattr(Loop, "run", frames)
        return dispatch("hockey", [*words, "--no-speech"])

    running.board = board
    return running


def test_host_prints_each_code_alone_and_tells_of_the_relay_the_first_time(run, capsys):
    assert run("host", "--guests", "3", "--relay", "127.0.0.1:7") == 0
    out, err = capsys.readouterr()
    assert out.splitlines() == [f"{number}-guitarist-revenge" for number in (7, 8, 9)]
    assert err.startswith("The relay is 127.0.0.1:7, your choice.")
    assert (run("host"), capsys.readouterr().err) == (0, "")


def test_host_can_offer_a_short_game(run):
    bob = Player(run.board, new_guest("7-guitarist-revenge"))
    assert run("host", "--periods", "1", friends=[bob]) == 0
    assert bob.end.rules.periods == 1


def test_the_option_names_the_transit_relay(run, monkeypatch):
    called = []
    monkeypatch.setattr(visit, "Link", lambda *relays: called.append(relays) or run.board.link())
    assert run("host", "--transit", "127.0.0.1:7") == 0
    assert called == [("ws://127.0.0.1:9/v1", "tcp:127.0.0.1:7")]


def test_the_public_relay_is_not_called_until_its_notice_has_been_answered(run, monkeypatch):
    monkeypatch.delenv("HOCKEY_RELAY")
    assert (run("join", "7", "Guitarist", "revenge"), run.top, run.board.links) == (0, "Join", [])


def test_a_game_goes_on_at_the_next_launch_and_host_invites_anew_unless_it_was_killed(
    run, monkeypatch
):
    bob = Player(run.board, new_guest("7-guitarist-revenge"))
    tops = []
    for words in (["host"], [], ["host"], ["--deal", "7"]):
        run(*words, friends=[bob])
        tops.append(run.top)
    assert tops == ["FriendTable", "FriendTable", "Lobby", "Table"]
    monkeypatch.setattr(visit.Party, "close", lambda party, for_good: party.saved.release())
    run()
    assert (run("host"), run.top) == (0, "FriendTable")


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["join", "guitarist"], "a number and two words"),
        (["join", "7-guitarist-revenge", "--name", "YOU"], "another name"),
        (["host", "--deal", "7"], "leave out --deal"),
        (["host", "--guests", "2", "--rules", "amiga"], "--rules partners"),
        (["host", "--relay", "http://pond"], "looks like ws://"),
        (["join", "--transit", "tcp:pond:none"], "looks like tcp:"),
    ],
)
def test_a_mistake_gets_its_remedy(run, capsys, words, remedy):
    assert run(*words) == 2 and remedy in capsys.readouterr().err


def test_a_game_against_the_computer_loads_none_of_it():
    code = (
        "import sys, hockey.cli.commands.play; print(*(m for m in sys.modules if 'remote.' in m or "
    )
    code += "m.startswith(('twisted', 'wormhole', 'hockey.ui.screens.friends'))))"
    program = f"import sys; sys.path[:0] = {sys.path!r}; {code}"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []

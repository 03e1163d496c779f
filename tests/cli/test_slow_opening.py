"""The window, while SCORES is being upgraded."""

import threading
from types import SimpleNamespace

import pytest

from hockey.cli import main
from hockey.stats.history import History
from hockey.storage import opening
from hockey.storage.autosave import writer
from hockey.storage.paths import find_scores
from hockey.ui import launch
from hockey.ui.core.inputs import Key
from hockey.ui.loop import Loop
from tests.storage.samples import sql
from tests.storage.test_releases import HOST, assert_the_games_are_there, lay_out


@pytest.fixture
def slow(monkeypatch):
    """The upgrade goes on only once `go_on` is set. `seen` has each screen, as it is spoken."""
    slow = SimpleNamespace(begun=threading.Event(), go_on=threading.Event(), seen=[], people=None)
    upgrade, frame = opening.upgrade, Loop.frame

    def held(*args, **options):
        if not slow.begun.is_set():
            slow.begun.set()
            slow.go_on.wait(30)
        upgrade(*args, **options)

    def watched(loop, now):
        frame(loop, now)
        slow.seen.append(loop._app.nav.top.spoken())
        if len(slow.seen) == 3:
            slow.act(loop._app)
            slow.go_on.set()

    def first_screen(loop):
        session = loop._app.session
        assert not any(scene.bars_menus for scene in loop._app.nav.scenes)
        slow.people = [each.name for each in session.autosave.roster.people.household]
        slow.games = session.autosave.results.scores.record_of(session.person.id).games
        slow.go_on.set()

    monkeypatch.setattr(opening, "upgrade", held)
    monkeypatch.setattr(Loop, "frame", watched)
    monkeypatch.setattr(Loop, "run", first_screen)
    monkeypatch.setattr(writer, "LONGEST_WAIT", 0.05)
    monkeypatch.setattr(launch, "UNNOTICED", 0.05)
    lay_out(HOST, find_scores())
    return slow


def press_keys(app):
    for key in ("n", "s", "f10", "enter", "j"):
        app.handle(Key(key))
        assert len(app.nav.scenes) == 1


@pytest.mark.parametrize(("command", "in_stats"), [([], False), (["season"], True)])
def test_the_upgrade_is_shown_and_nothing_else_until_it_is_done(slow, command, in_stats):
    slow.act, stats = press_keys, threading.Thread(target=History(find_scores()).count)
    if in_stats:
        stats.start()
        assert slow.begun.wait(30)
    assert main([*command, "--name", "Ann", "--no-speech"]) == 0
    assert slow.games and "Bob" in slow.people
    assert slow.seen and all("up to date" in said for said in slow.seen)
    if in_stats:
        stats.join()


def test_closing_the_window_lets_the_upgrade_end(slow):
    slow.act = lambda app: app.handle(Key("escape"))
    with pytest.raises(SystemExit, match="0"):
        main(["--no-speech"])
    assert slow.people is None and sql(find_scores(), "PRAGMA user_version") == [(3,)]
    assert_the_games_are_there(HOST, find_scores())

"""A whole game between two real windows, in which each end and each relay is killed once."""

import itertools
import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress

import pytest

from hockey import Game
from hockey.storage.secrets import read_secrets
from tools.desktop import PATIENCE, RealWindow, display
from tools.relay import Relay

pytest.importorskip("wormhole_mailbox_server")
CARD_KEYS = "123456"


class Machine:
    """With a screen of its own, so that its window keeps the keyboard."""

    def __init__(self, stack, home, relay):
        self._stack, self._home, self._screen = stack, home, stack.enter_context(display())
        self._env = os.environ | self._screen | {"HOCKEY_HOME": str(home)} | relay.variables
        self._env["PYTHONPATH"] = os.pathsep.join(sys.path)
        self.process = self.window = None

    def start(self, *words):
        if self.process:
            self.process.kill()
            self.process.wait()
        command = [sys.executable, "-m", "hockey", *words, "--pace", "instant", "--no-speech"]
        started = subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE, text=True)
        self.process = self._stack.enter_context(started)
        self._stack.callback(started.kill)
        self.window = RealWindow(started.pid, self._screen)

    def rows(self, query):
        uri = f"{(self._home / 'SCORES').as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True, timeout=5)) as scores:
            return scores.execute(query).fetchall()
        return []

    def games(self):
        return self.rows("SELECT uuid, record FROM games")

    def cards(self):
        """Those of the game in play, as this host has saved it."""
        bodies = map(json.loads, read_secrets(self._home / "friends").values())
        return next((body["host"].get("moves", []) for body in bodies if "host" in body), [])


def test_a_game_outlives_each_window_and_the_relay(desktop, tmp_path):
    with ExitStack() as stack:
        relay = stack.enter_context(closing(Relay(tmp_path)))
        ann, bob = (Machine(stack, tmp_path / name, relay) for name in ("ann", "bob"))
        ann.start("host", "--name", "Ann")
        bob.start("join", *ann.process.stdout.readline().upper().split("-"), "--name", "Bob")
        mishaps = {30: ann.start, 70: lambda: relay.restart(forgetful=True), 110: bob.start}
        mishaps[90] = relay.restart_transit
        seen, last_news = [], time.monotonic()
        for machine in itertools.cycle((ann, bob)):
            if ann.games() and bob.games():
                break
            # Whichever of these is a card that can be played, is.
            machine.window.press("--delay", "4", *CARD_KEYS)
            if len(cards := ann.cards()) > len(seen):
                assert cards[: len(seen)] == seen
                seen, last_news = cards, time.monotonic()
            if mishaps and len(seen) >= min(mishaps):
                mishaps.pop(min(mishaps))()
            assert time.monotonic() < last_news + PATIENCE, f"stuck after {len(seen)} cards"
        ((_, record),) = ann.games()
        game = Game.from_record(record)
        assert bob.games() == ann.games() and not mishaps
        assert (game.over, [seat.name for seat in game.seats]) == (True, ["Ann", "Bob"])
        assert [str(card) for card in game.moves[: len(seen)]] == seen

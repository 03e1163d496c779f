"""Plays in a real window. It follows the game by what is saved in SCORES after every card."""

import itertools
import json
import sqlite3
import subprocess
import time
import wave
from contextlib import closing, suppress

from hockey import Game, player
from hockey.ui.table.draw import layout
from hockey.ui.table.position import Position
from tools.desktop import eventually

OVER = "over"
RETRY_SECONDS = 1
# Half a second of the mixer's output.
A_WHILE = 22050


def spoke(mixer, clips, since=0):
    """Whether a half second of some recorded line stands, byte for byte, in the mixer's output."""
    output = mixer.read_bytes()[since:] if mixer.exists() else b""
    for path in clips.glob("*.wav"):
        # A clip may be caught half written.
        with suppress(EOFError, wave.Error), wave.open(str(path)) as clip:
            samples = clip.readframes(clip.getnframes())[A_WHILE // 2 + 1 :][:A_WHILE]
            if len(set(samples)) > 50 and samples in output:
                return True
    return False


class Visitor:
    def __init__(self, process, window, home, commands=None, env=None):
        self.process, self.window = process, window
        self._home, self._commands, self._env = home, commands, env
        self._brain = player("rookie", seed=1)
        # Two clicks running in one spot would be a double click.
        self._heights = itertools.cycle((-12, 0, 12))

    def saved(self):
        uri = f"{(self._home / 'SCORES').as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True, timeout=0)) as db:
            if db.execute("SELECT count(*) FROM games").fetchone()[0]:
                return OVER
            if row := db.execute("SELECT record FROM playing WHERE moves >= 0").fetchone():
                return row[0] and Game.from_record(row[0])
        return None

    def turn(self, after=-1):
        """The game once a person is to play, more than so many moves in; or OVER."""

        def ready():
            game = self.saved()
            if isinstance(game, Game):
                return len(game.moves) > after and game.seats[game.turn].is_person and game
            return game

        return eventually(ready, "a person's turn")

    def play(self, until=lambda game: False):
        game = self.turn()
        while game != OVER and not until(game):
            self._click_a_card(game)
            game = self.turn(after=len(game.moves))
        return game

    def quit(self):
        self.window.press("q", "y")
        assert self.process.wait(30) == 0

    def run(self, command, *words):
        return subprocess.check_output([self._commands / command, *words], env=self._env, text=True)

    def totals(self):
        return json.loads(self.run("STATS", "--json"))

    def _click_a_card(self, game):
        """A click that comes during a pause or a hand-over only ends that, so it is repeated."""
        slots = Position.of(game.view(game.turn), game.events).slots
        area = layout.hand_slot(slots.index(self._brain.choose(game.view(game.turn))), len(slots))
        shared = sum(seat.is_person for seat in game.seats) > 1
        for _ in range(30):
            if shared:
                self.window.click((layout.RINK.centerx, layout.RINK.centery + next(self._heights)))
            self.window.click((area.left + 16, area.centery + next(self._heights)))
            deadline = time.monotonic() + RETRY_SECONDS
            while time.monotonic() < deadline:
                now = self.saved()
                if now == OVER or (now and len(now.moves) > len(game.moves)):
                    return
                time.sleep(0.01)
        raise TimeoutError("the click played no card")

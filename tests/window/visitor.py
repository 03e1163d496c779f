"""Plays in a real window. It follows the game by what is saved in SCORES after every card."""

import itertools
import json
import sqlite3
import subprocess
import wave
from contextlib import closing, suppress

from hockey import Game, player
from hockey.ui.table.draw import layout
from hockey.ui.table.position import Position
from tools.desktop import eventually

OVER = "over"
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
            card, move = self._click_a_card(game), len(game.moves)
            game = self.turn(after=move)
            assert game == OVER or game.moves[move] == card
        return game

    def quit(self):
        self.window.press("q", "y")
        assert self.process.wait(30) == 0

    def run(self, command, *words):
        return subprocess.check_output([self._commands / command, *words], env=self._env, text=True)

    def totals(self):
        return json.loads(self.run("STATS", "--json"))

    def _click_a_card(self, game):
        """Once only, so that a lost click fails the test. The instant pace has no pauses."""
        slots = Position.of(game.view(game.turn), game.events).slots
        card = self._brain.choose(game.view(game.turn))
        area = layout.hand_slot(slots.index(card), len(slots))
        if sum(seat.is_person for seat in game.seats) > 1:
            self.window.click(layout.RINK.center)  # This turns the next person's cards face up.
        self.window.click((area.left + 16, area.centery + next(self._heights)))
        return card

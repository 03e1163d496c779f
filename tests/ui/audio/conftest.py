from dataclasses import replace

import pytest

from hockey.ui.audio import Audio, AudioSettings, speaker
from tests.speech.voices import AMIGA, wait_until


class Room:
    """An Audio that plays into a file, by a clock that moves only when a test moves it."""

    def __init__(self, tape):
        self.tape = tape
        self.now = 0.0
        self.settings = AudioSettings()
        self.audio = Audio(self.settings)

    def set(self, **changes):
        self.settings = replace(self.settings, **changes)
        self.audio.apply(self.settings)

    def say(self, text):
        self.audio.say(text, AMIGA)

    def call(self, text):
        self.audio.call(text, AMIGA)

    def run_until(self, done):
        wait_until(done, self.audio.update)

    def run_until_quiet(self):
        self.run_until(lambda: not self.audio.busy)

    def run_until_speaking(self):
        self.run_until(lambda: self.audio.mouth is not None)

    def listen(self, seconds):
        """Lets the mixer play so much more."""
        end = self.tape.stat().st_size + seconds * 44100
        self.run_until(lambda: self.tape.stat().st_size >= end)

    def heard(self):
        """Closes the mixer, and gives all that it played."""
        self.listen(0.2)
        self.audio.close()
        return self.tape.read_bytes()


@pytest.fixture
def room(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    # Windows' SDL confuses its two variables if both are set, so the file keeps its default name.
    monkeypatch.chdir(tmp_path)
    # Milliseconds between buffers: about five times as fast as a loudspeaker.
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "4")
    room = Room(tmp_path / "sdlaudio.raw")
    monkeypatch.setattr(speaker, "perf_counter", lambda: room.now)
    yield room
    room.audio.close()

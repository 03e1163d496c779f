"""All that the table sounds like: effects and speech. No call here waits for anything."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

import pygame

from hockey.personality import Accent
from hockey.players import PLAYERS
from hockey.ui.audio.mixer import MAX_VOLUME, SOUNDS, Effects, open_mixer

if TYPE_CHECKING:
    from hockey.ui.audio.speaker import Speaker

NO_DEVICE = "No audio device was found, so the game plays with captions until there is one."
NO_VOICE = "No voice could be started, so speech is shown as captions alone."
# The effects drop to this share of their volume, so that a goal does not drown the gloating.
UNDER_SPEECH = 0.7
# With no device, so often at most a sound looks for one. Looking can cost a frame.
RETRY_SECONDS = 3.0
AMIGA = PLAYERS["amiga"].voice


class Audio:
    """`volume` and `muted` are for the effects; `speech` is for taunts and table talk."""

    def __init__(self, speech: bool = True, volume: int = 7, muted: bool = False) -> None:
        self._effects = Effects() if open_mixer() else None
        self._notices = [] if self._effects else [NO_DEVICE]
        self._looked = perf_counter()
        self._told_of_no_voice = self._ducked = False
        self._speaker: Speaker | None = None
        self._speech, self._muted = speech, muted
        self.volume = volume

    @property
    def speech(self) -> bool:
        return self._speech

    @speech.setter
    def speech(self, on: bool) -> None:
        self._speech = on
        if not on:
            self.hush()

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = max(0, min(volume, MAX_VOLUME))
        self._set_loudness()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._set_loudness()

    @property
    def busy(self) -> bool:
        """Whether anything is being spoken, or waits to be."""
        return bool(self._speaker and self._speaker.busy_with("narration", "call", "taunt"))

    @property
    def narrating(self) -> bool:
        return bool(self._speaker and self._speaker.busy_with("narration"))

    @property
    def mouth(self) -> int | None:
        """0 (shut) to 2 (wide) while a taunt or a call is being spoken."""
        return self._speaker.mouth() if self._speaker else None

    def play(self, name: str) -> None:
        if name not in SOUNDS:
            raise KeyError(f"there is no sound named {name!r}")
        if effects := self._ready_effects():
            effects.play(name)

    def say(self, text: str, accent: Accent = AMIGA) -> None:
        """A taunt. It replaces one that is still waiting, and is dropped if it gets stale."""
        if speaker := self._ready_speaker():
            speaker.add("taunt", text, accent)

    def call(self, text: str, accent: Accent = AMIGA) -> None:
        """Table talk: now or never. A taunt that is being spoken is not cut off for it."""
        if speaker := self._ready_speaker():
            speaker.add("call", text, accent)

    def prepare_calls(self, accent: Accent = AMIGA) -> None:
        """Records the table talk ahead, so that even the first call lands on time."""
        if speaker := self._ready_speaker():
            speaker.prepare_calls(accent)

    def narrate(self, text: str) -> None:
        """The spoken table. Lines are read in order, ahead of all other speech.

        It does not depend on `speech`, so that it can be had without the taunts.
        """
        if speaker := self._ready_speaker(always=True):
            speaker.add("narration", text)

    def hush(self) -> None:
        """Stops mid-word, and forgets what was waiting."""
        if self._speaker:
            self._speaker.hush()

    def update(self) -> None:
        """Call once a frame."""
        if self._speaker:
            self._speaker.update()
            if self._ducked != self._speaker.speaking:
                self._ducked = self._speaker.speaking
                self._set_loudness()
            if self._speaker.voiceless and not self._told_of_no_voice:
                self._told_of_no_voice = True
                self._notices.append(NO_VOICE)

    def notices(self) -> list[str]:
        """Messages for the player. Each is handed over once."""
        notices, self._notices = self._notices, []
        return notices

    def lose_device(self) -> None:
        """It was unplugged. The next sound looks for another."""
        self.close()
        self._looked, self._ducked = -RETRY_SECONDS, False

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
        self._speaker = self._effects = None
        self._looked = float("inf")
        pygame.mixer.quit()

    def _set_loudness(self) -> None:
        if self._effects:
            volume = self._volume * (UNDER_SPEECH if self._ducked else 1)
            self._effects.set_volume(0 if self._muted else volume)

    def _ready_effects(self) -> Effects | None:
        if not self._effects and perf_counter() >= self._looked + RETRY_SECONDS:
            self._effects = Effects() if open_mixer() else None
            self._looked = perf_counter()
            self._set_loudness()
        return self._effects

    def _ready_speaker(self, always: bool = False) -> Speaker | None:
        if not ((self._speech or always) and self._ready_effects()):
            return None
        if self._speaker is None:
            # Threads and subprocesses are slow to import, and the first frame needs neither.
            from hockey.ui.audio.speaker import Speaker

            self._speaker = Speaker()
        return self._speaker

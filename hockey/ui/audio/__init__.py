"""All that the table sounds like: effects and speech. No call here waits for anything."""

from dataclasses import dataclass
from time import perf_counter
from typing import Annotated

import pygame
from msgspec import Meta

from hockey.notices import Notices
from hockey.personality import Accent
from hockey.speech.accents import NARRATOR
from hockey.speech.voice import Engine
from hockey.ui.audio.mixer import MAX_VOLUME, SOUNDS, Effects, open_mixer
from hockey.ui.audio.speaker import Speaker, Talk

NO_DEVICE = "No audio device was found, so the game plays with captions until there is one."
NO_VOICE = "No voice could be started, so speech is shown as captions alone."
OTHER_VOICE = {
    Engine.BUNDLED: "The game's own voice could not be started, so the system's speaks.",
    Engine.SYSTEM: "The system's voice could not be started, so the game's own speaks.",
}
# The effects drop to this share of their volume, so that a goal does not drown the gloating.
UNDER_SPEECH = 0.7
# With no device, so often at most a sound looks for one. Looking can cost a frame.
RETRY_SECONDS = 3.0
# Percentages of a voice's own rate. eSpeak speaks from 80 to 450 words a minute.
SPEEDS = (70, 85, 100, 115, 130, 150, 175, 200, 250, 300)
_Speed = Annotated[int, Meta(ge=SPEEDS[0], le=SPEEDS[-1])]


@dataclass(frozen=True)
class AudioSettings:
    """`speech` is for taunts and table talk; `volume` and `muted` are for the effects."""

    speech: bool = True
    volume: Annotated[int, Meta(ge=0, le=MAX_VOLUME)] = 7
    muted: bool = False
    system_voice: bool = False
    taunt_speed: _Speed = 100
    table_speed: _Speed = 100


class Audio:
    def __init__(self, settings: AudioSettings) -> None:
        self._settings, self._speaker = settings, Speaker()
        self._effects: Effects | None = None
        self._next_look, self._ducked = 0.0, False
        self._notices = Notices()
        self.notices = self._notices.take
        if not self._has_device():
            self._notices.tell(NO_DEVICE)
        self.apply(settings)

    def apply(self, settings: AudioSettings) -> None:
        if self._settings.speech and not settings.speech:
            self.hush()
        self._settings = settings
        self._speaker.engine = Engine.SYSTEM if settings.system_voice else Engine.BUNDLED
        self._set_loudness()

    @property
    def busy(self) -> bool:
        """Whether anything is being spoken, or waits to be."""
        return self._speaker.busy_with(*Talk)

    @property
    def narrating(self) -> bool:
        return self._speaker.busy_with(Talk.NARRATION)

    @property
    def mouth(self) -> int | None:
        """0 (shut) to 2 (wide) while a taunt or a call is being spoken."""
        return self._speaker.mouth()

    def play(self, name: str) -> None:
        if name not in SOUNDS:
            raise KeyError(f"there is no sound named {name!r}")
        if self._has_device() and self._effects:
            self._effects.play(name)

    def say(self, text: str, accent: Accent) -> None:
        """A taunt. It replaces one that is still waiting, and is dropped if it gets stale."""
        if self._settings.speech and self._has_device():
            self._speaker.add(Talk.TAUNT, text, _at(self._settings.taunt_speed, accent))

    def call(self, text: str, accent: Accent) -> None:
        """Table talk: now or never. A taunt that is being spoken is not cut off for it."""
        if self._settings.speech and self._has_device():
            self._speaker.add(Talk.CALL, text, _at(self._settings.taunt_speed, accent))

    def prepare_calls(self, accent: Accent) -> None:
        """Records the table talk ahead, so that even the first call lands on time."""
        if self._settings.speech and self._has_device():
            self._speaker.prepare_calls(_at(self._settings.taunt_speed, accent))

    def narrate(self, text: str) -> None:
        """The spoken table. Lines are read in order, ahead of all other speech.

        It does not depend on `speech`, so that it can be had without the taunts.
        """
        if self._has_device():
            self._speaker.narrate(text, _at(self._settings.table_speed, NARRATOR))

    def hush(self) -> None:
        """Stops mid-word, and forgets what was waiting."""
        self._speaker.hush()

    def update(self) -> None:
        """Call once a frame."""
        speaker = self._speaker
        speaker.update()
        if self._ducked != speaker.speaking(*Talk):
            self._ducked = not self._ducked
            self._set_loudness()
        if not speaker.voice.works(speaker.engine) and (not self.busy or self._ducked):
            spare = any(map(speaker.voice.works, Engine))
            self._notices.tell(OTHER_VOICE[speaker.engine] if spare else NO_VOICE)

    def lose_device(self) -> None:
        """It was unplugged. The next sound looks for another."""
        self.hush()
        self._effects, self._next_look = None, 0.0
        pygame.mixer.quit()

    def close(self) -> None:
        self.lose_device()
        self._next_look = float("inf")
        self._speaker.voice.close()

    def _has_device(self) -> bool:
        if not self._effects and perf_counter() >= self._next_look:
            self._effects = Effects() if open_mixer() else None
            self._next_look = perf_counter() + RETRY_SECONDS
            self._set_loudness()
        return self._effects is not None

    def _set_loudness(self) -> None:
        if self._effects:
            volume = self._settings.volume * (UNDER_SPEECH if self._ducked else 1)
            self._effects.set_volume(0 if self._settings.muted else volume)


def _at(speed: int, accent: Accent) -> Accent:
    return accent._replace(rate=accent.rate * speed // 100)

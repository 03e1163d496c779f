"""Opens the mixer, and plays the sound effects."""

import contextlib
import os
from collections.abc import Iterator

import pygame

from hockey import resources
from hockey.players import PLAYERS
from hockey.speech.clips import RATE

SOUNDS = (
    *("cut", "deal", "card", "pass", "steal", "lost", "shot", "save", "post", "check"),
    *("goal", "goal_against", "goal_brief", "period", "overtime", "crowd", "horn", "win", "lose"),
    *("click", "refuse", "your_turn", "drum_roll", "anthem"),
    *("play_off", "cup_final", "chant", "air_horns"),
    *(entry.tune for entry in PLAYERS.values()),
)
MAX_VOLUME = 10
SPEECH_CHANNEL = 0
# Paula had four channels. More at once is only noise.
EFFECT_CHANNELS = range(1, 5)


def open_mixer() -> bool:
    """False if there is no audio device."""
    pygame.mixer.quit()
    try:
        with _no_standard_error():
            # With no changes allowed SDL converts for the device, so clips play as they are.
            pygame.mixer.init(RATE, -16, 1, buffer=512, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(EFFECT_CHANNELS.stop)
    return True


@contextlib.contextmanager
def _no_standard_error() -> Iterator[None]:
    """ALSA prints its complaints from C, so only the descriptor itself can silence them."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError):  # A program without a console has no descriptor 2.
            saved = os.dup(2)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            null = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, null)
            os.dup2(null, 2)
        yield


class Effects:
    """Each sound is loaded when it is first played."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        # The channel that started longest ago comes first.
        self._channels = [pygame.mixer.Channel(number) for number in EFFECT_CHANNELS]
        self._gain = 1.0

    def play(self, name: str) -> None:
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        sound = self._sounds[name]
        if sound is None or not self._gain:
            return
        channel = self._channel_for(sound)
        self._channels.remove(channel)
        self._channels.append(channel)
        sound.set_volume(self._gain)
        channel.play(sound)

    def set_volume(self, volume: float) -> None:
        """From 0 to MAX_VOLUME, in steps that sound even. It reaches sounds already playing."""
        self._gain = (volume / MAX_VOLUME) ** 1.7
        for sound in filter(None, self._sounds.values()):
            sound.set_volume(self._gain)

    def _channel_for(self, sound: pygame.mixer.Sound) -> pygame.mixer.Channel:
        """A sound restarts rather than piling up on itself."""
        same = [each for each in self._channels if each.get_sound() is sound]
        idle = [each for each in self._channels if not each.get_busy()]
        return (same or idle or self._channels)[0]


def _load(name: str) -> pygame.mixer.Sound | None:
    """A sound that has been deleted or spoilt is simply not heard."""
    path = resources.asset(f"sounds/{name}.wav")
    try:
        # A WAV header with no samples after it aborts pygame-ce.
        return pygame.mixer.Sound(str(path)) if path.stat().st_size > 64 else None
    except (OSError, pygame.error):
        return None

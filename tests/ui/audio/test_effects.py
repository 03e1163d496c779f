import wave
from array import array

import pygame
import pytest

from hockey import resources
from hockey.ui.audio import RETRY_SECONDS, Audio, AudioSettings
from hockey.ui.audio.mixer import MAX_VOLUME, SOUNDS
from tests.speech.voices import wav
from tools.make_sounds import write_sounds


def peak(tape):
    return max(map(abs, array("h", tape)))


def samples(path):
    with wave.open(str(path)) as file:
        return file.readframes(file.getnframes())


def test_the_sounds_are_those_that_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    shipped = sorted(resources.asset("sounds").iterdir())
    assert [path.stem for path in shipped] == sorted(SOUNDS)
    for path in shipped:
        pairs = zip(samples(path), samples(tmp_path / path.name), strict=True)
        # Another processor may round a sample the other way.
        assert max(abs(ours - made) for ours, made in pairs) <= 1


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_heard(room, name):
    room.audio.play(name)
    assert peak(room.heard()) > 200


def test_the_volume_scales_the_effects(room):
    peaks = []
    for volume in 0, 3, 7, MAX_VOLUME:
        room.audio = Audio(AudioSettings(volume=volume))
        room.audio.play("pass")
        peaks.append(peak(room.heard()))
    assert 0 == peaks[0] < peaks[1] < peaks[2] < peaks[3]


def test_a_muted_effect_is_not_heard(room):
    room.set(muted=True)
    room.audio.play("goal")
    assert not any(room.heard())


@pytest.mark.parametrize("content", [None, b"", wav(b""), bytes(999)], ids=lambda c: c and len(c))
def test_a_missing_or_spoilt_sound_is_not_heard(room, monkeypatch, tmp_path, content):
    if content is not None:
        (tmp_path / "goal.wav").write_bytes(content)
    monkeypatch.setattr(resources, "asset", lambda name: tmp_path / "goal.wav")
    room.audio.play("goal")
    assert not any(room.heard())


def test_a_misspelt_sound_is_an_error(room):
    with pytest.raises(KeyError, match="gaol"):
        room.audio.play("gaol")


def test_sound_comes_once_a_device_does_and_again_after_it_was_unplugged(room, monkeypatch):
    monkeypatch.setattr("hockey.ui.audio.perf_counter", lambda: room.now)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    room.audio = Audio(room.settings)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    room.audio.play("goal")
    assert pygame.mixer.get_init() is None  # It does not look at every sound.
    room.now += RETRY_SECONDS
    room.audio.play("goal")
    assert pygame.mixer.get_init()
    room.audio.lose_device()
    room.audio.play("goal")
    assert peak(room.heard()) > 200

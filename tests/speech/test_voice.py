import json
import os
import subprocess
import sys
import tempfile
import threading

import pytest

from hockey import processes
from hockey.players import PLAYERS
from hockey.speech import voice as voice_module
from hockey.speech.accents import NARRATOR
from hockey.speech.tts_process import HUNG
from hockey.speech.voice import CHANCES, Engine, Voice
from tests.speech.voices import AMIGA, FakeVoice, private_temporary_folder, sound_of, wait_until

ACCENTS = [NARRATOR, *(each.voice for each in PLAYERS.values())]


@pytest.fixture
def voice():
    voice = Voice()
    yield voice
    voice.close()


def record(voice, text):
    return voice.record(text, AMIGA).result(timeout=60)


def test_each_accent_really_speaks_and_sounds_different(voice, monkeypatch, tmp_path):
    scratch = private_temporary_folder(monkeypatch, tmp_path)
    clips = [voice.record("Hello, human.", accent).result() for accent in ACCENTS]
    assert len({clip.samples for clip in clips}) == len(ACCENTS)
    for clip in clips:
        assert {clip.mouth(step / 20) for step in range(60)} == {0, 1, 2}
    assert not any(scratch.iterdir())


def test_a_voice_whose_game_was_killed_removes_its_own_folder(tmp_path):
    folder = tmp_path / "take"
    folder.mkdir()
    order = {"text": "Hello", "folder": str(folder), "seconds": 60, **AMIGA._asdict()}
    with processes.start("voice") as process:
        process.stdout.close()
        process.stdin.write(json.dumps(order).encode())
    assert not folder.exists()


def test_a_hung_voice_ends_itself_when_no_game_is_left_to_end_it(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("import time; time.sleep(600)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    order = json.dumps({"text": "Hello", "folder": ".", "seconds": 0.2, **AMIGA._asdict()})
    command = processes.command("voice")
    ended = subprocess.run(command, input=order, text=True, capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (HUNG, "")


def test_a_line_is_recorded_once_and_kept(voice, monkeypatch, tmp_path):
    fake = FakeVoice(monkeypatch, tmp_path)
    first = record(voice, "Hello")
    next_launch = Voice()
    assert record(next_launch, "Hello") == first
    next_launch.close()
    assert first.samples.startswith(sound_of("Hello"))
    assert fake.texts == ["Hello"]


def test_a_damaged_recording_is_made_again(voice, monkeypatch, tmp_path, home):
    fake = FakeVoice(monkeypatch, tmp_path)
    first = record(voice, "Hello")
    (cached,) = home.glob("cache/speech/*.wav")
    cached.write_bytes(cached.read_bytes()[:500])
    assert record(voice, "Hello") == first
    assert fake.texts == ["Hello"] * 2


def test_it_speaks_where_no_cache_can_be_kept(voice, monkeypatch, tmp_path, home):
    FakeVoice(monkeypatch, tmp_path)
    (home / "cache").write_text("a file, where the folder should be")
    assert record(voice, "Hello")


@pytest.mark.parametrize("fault", ["empty", "crash"])
def test_one_bad_take_is_tried_again(voice, monkeypatch, tmp_path, fault):
    FakeVoice(monkeypatch, tmp_path, fault, "speak")
    assert record(voice, "Hello")


@pytest.mark.parametrize("fault", ["empty", "crash", "hang"])
def test_a_voice_that_never_worked_is_given_up(voice, monkeypatch, tmp_path, home, fault):
    fake = FakeVoice(monkeypatch, tmp_path, fault)
    monkeypatch.setattr(voice_module, "SECONDS_TO_RECORD", 0.3 if fault == "hang" else 60)
    assert record(voice, "One") is None
    assert record(voice, "Two") is None
    assert not voice.works(Engine.BUNDLED)
    assert "Two" not in fake.texts
    assert fake.left_nothing_behind()
    assert not list(home.rglob("*.wav"))


def test_closing_does_not_wait_for_a_pipe_that_outlives_its_voice(voice, monkeypatch, tmp_path):
    FakeVoice(monkeypatch, tmp_path, "leak")
    monkeypatch.setattr(voice_module, "SECONDS_TO_RECORD", 3)
    clip = voice.record("Hello", AMIGA)
    try:
        wait_until(lambda: (tmp_path / "orders.leaked").exists() or clip.done())
        threading.Thread(target=voice.close).start()
        assert clip.result(timeout=30) is None
    finally:
        (tmp_path / "orders").unlink()


def test_a_voice_that_has_worked_gets_more_chances(voice, monkeypatch, tmp_path):
    FakeVoice(monkeypatch, tmp_path, "speak", "crash")
    assert record(voice, "Hello")
    for _ in range(CHANCES):
        assert voice.works(Engine.BUNDLED)
        assert record(voice, "Goodbye") is None
    assert not voice.works(Engine.BUNDLED)


def test_no_interpreter_and_no_temporary_folder_are_no_crash(monkeypatch, tmp_path):
    missing = str(tmp_path / "missing")
    for owner, name, value in (sys, "executable", missing), (tempfile, "tempdir", missing):
        monkeypatch.setattr(owner, name, value)
        voice = Voice()
        assert record(voice, "Hello") is None
        voice.close()


def test_the_gap_between_words_reaches_the_voice(voice):
    accents = AMIGA._replace(gap=0), AMIGA._replace(gap=20)
    close, apart = (voice.record("Now is the time", accent).result() for accent in accents)
    assert apart.seconds > close.seconds + 3 * 0.2

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hockey.speech import clips
from hockey.speech.clips import RATE, Clip, clip_from
from tests.speech.voices import wav

LOUD, SOFT, SILENT = b"\x00\x20", b"\x00\x08", b"\x00\x00"


def test_samples_are_kept_as_they_are_but_for_the_closing_pause():
    spoken = SILENT * 9 + LOUD * 50 + SILENT * 9 + SOFT * 50
    assert clip_from(wav(spoken + SILENT * 500)) == Clip(spoken)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"", id="no bytes"),
        pytest.param(wav(b""), id="a header alone"),
        pytest.param(wav(SILENT * 500), id="silence"),
        pytest.param(wav(LOUD * 500)[:301], id="cut short"),
        pytest.param(bytes(4000), id="zeros"),
        pytest.param(wav(LOUD * 500, rate=44100), id="another rate"),
        pytest.param(wav(LOUD * 500, channels=2), id="stereo"),
        pytest.param(b"FORM\0\0\0\4AIFC", id="AIFF-C"),
    ],
)
def test_what_the_mixer_must_not_be_given_is_refused(content):
    assert clip_from(content) is None


@given(st.dictionaries(st.integers(0, 43), st.integers(0, 255), max_size=4))
def test_a_damaged_header_gives_real_samples_or_nothing(damage):
    content = bytes(damage.get(place, byte) for place, byte in enumerate(wav(LOUD * 99)))
    clip = clip_from(content)
    assert clip is None or (clip.samples and clip.samples in content)


def test_the_mouth_follows_the_loudness_and_shuts_at_the_end():
    clip = Clip(LOUD * RATE + SILENT * RATE + SOFT * RATE)
    assert [clip.mouth(seconds) for seconds in (0.5, 1.5, 2.5, 9)] == [2, 0, 1, 0]


def test_a_full_cache_drops_the_least_recently_used(tmp_path, monkeypatch):
    clip = Clip(LOUD * 500)
    monkeypatch.setattr(clips, "CACHE_BYTES", 3 * len(wav(clip.samples)))
    for age, name in enumerate("abc"):
        clips.keep(tmp_path / f"{name}.wav", clip)
        os.utime(tmp_path / f"{name}.wav", (age, age))
    assert clips.recall(tmp_path / "a.wav") == clip
    clips.keep(tmp_path / "d.wav", clip)
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["a", "c", "d"]

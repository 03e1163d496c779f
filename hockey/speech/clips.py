"""Recorded speech, and the bounded cache that keeps it from one launch to the next."""

import contextlib
import io
import wave
from array import array
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

RATE = 22050
SAMPLE_BYTES = 2
CACHE_BYTES = 24_000_000

_MOUTH_SAMPLES = RATE // 14
_SILENCE = 64


@dataclass(frozen=True)
class Clip:
    """Mono 16-bit samples at RATE, which is the mixer's own format."""

    samples: bytes

    @property
    def seconds(self) -> float:
        return len(self.samples) / SAMPLE_BYTES / RATE

    def mouth(self, seconds: float) -> int:
        """How wide a mouth is open at that time: 0, 1 or 2."""
        step = int(seconds * RATE) // _MOUTH_SAMPLES
        return self._openings[step] if step < len(self._openings) else 0

    @cached_property
    def _openings(self) -> list[int]:
        """Against the line's own loudest moment, as one voice is softer than another."""
        samples = memoryview(self.samples).cast("h")
        starts = range(0, len(samples), _MOUTH_SAMPLES)
        levels = [sum(map(abs, samples[start : start + _MOUTH_SAMPLES : 7])) for start in starts]
        loudest = max(levels)
        return [(level > 0.1 * loudest) + (level > 0.55 * loudest) for level in levels]


def clip_from(wav: bytes) -> Clip | None:
    """None unless the WAV is whole, in our format, and audible: an empty sound aborts pygame-ce.

    The pause that a voice leaves at the end is cut off.
    """
    try:
        with wave.open(io.BytesIO(wav)) as file:
            if file.getparams()[:3] != (1, SAMPLE_BYTES, RATE):
                return None
            promised = file.getnframes()
            samples = array("h", file.readframes(promised))
    except (EOFError, ValueError, RuntimeError, wave.Error):
        return None
    if len(samples) != promised:
        return None
    while samples and abs(samples[-1]) < _SILENCE:
        samples.pop()
    return Clip(samples.tobytes()) if samples else None


def recall(path: Path) -> Clip | None:
    """A clip from the cache, which now counts as newly used."""
    clip = None
    with contextlib.suppress(OSError):
        clip = clip_from(path.read_bytes())
        path.touch()
    return clip


def keep(path: Path, clip: Clip) -> None:
    """Adds a clip to the cache, at the cost of the least recently used. Failing does no harm."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as raw, wave.open(raw, "wb") as file:
            file.setparams((1, SAMPLE_BYTES, RATE, 0, "NONE", ""))
            file.writeframes(clip.samples)
        kept = [(other.stat(), other) for other in path.parent.glob("*.wav")]
        room = CACHE_BYTES
        for status, other in sorted(kept, key=lambda pair: -pair[0].st_mtime_ns):
            room -= status.st_size
            if room < 0:
                other.unlink()

"""Writes assets/sounds/*.wav: `python -m tools.make_sounds`.

The sounds are made as Paula made them: 8-bit samples, tones looped from 32-step waveforms, and
a low-pass filter over it all. The tunes are in C, so that any two that overlap agree.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hockey import resources
from hockey.players import PLAYERS
from hockey.speech.clips import RATE

Samples = NDArray[np.float64]

_STEPS = np.arange(32) / 32
FLUTE = 1 - 4 * np.abs((_STEPS + 0.25) % 1 - 0.5)
SQUARE = np.where(_STEPS < 0.5, 0.6, -0.6)
BRASS = 0.8 * (1 - 2 * _STEPS - 1 / 32)
ORGAN = np.sin(2 * np.pi * np.outer(_STEPS, (1, 2, 3, 4))) @ np.array((0.5, 0.33, 0.2, 0.2))


def hertz(note: str) -> float:
    """Of a note such as `A4` or `Eb5`."""
    semitone = "C D EF G A B".index(note[0]) - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def shaped(samples: Samples, decay: float, attack: float = 0.003) -> Samples:
    """Fades in, dies away `decay` times by e, and ends on silence so that nothing clicks."""
    time = np.arange(len(samples)) / RATE
    edges = np.minimum(1, np.minimum(time / attack, (time[-1] - time) / 0.008))
    return np.asarray(samples * edges * np.exp(-decay * time / time[-1]))


def tone(waveform: Samples, note: str, seconds: float, decay: float = 3, to: str = "") -> Samples:
    pitch = np.geomspace(hertz(note), hertz(to or note), int(seconds * RATE))
    return shaped(waveform[(np.cumsum(pitch) / RATE * 32).astype(int) % 32], decay)


def tune(waveform: Samples, notes: str, beat: float, decay: float = 1.5) -> Samples:
    """`C5 E5+G5:2` is a note of one beat, then a chord of two."""
    bars = []
    for word in notes.split():
        chord, _, beats = word.partition(":")
        voices = [tone(waveform, n, beat * float(beats or 1), decay) for n in chord.split("+")]
        bars.append(np.sum(voices, axis=0) / len(voices) ** 0.5)
    return np.concatenate(bars)


def hiss(seconds: float, centre: float, decay: float = 4, attack: float = 0.002) -> Samples:
    """Noise about an octave either side of `centre` Hz."""
    count = int(seconds * RATE)
    spectrum = np.fft.rfft(np.random.RandomState(1987).standard_normal(count))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    return shaped(noise / np.abs(noise).max(), decay, attack)


def crowd(seconds: float, centre: float) -> Samples:
    swell = np.sin(np.linspace(0, 1, int(seconds * RATE)) ** 0.6 * np.pi) ** 2
    return np.asarray(hiss(seconds, centre, decay=0) * swell)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the second at which it starts."""
    mixed = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        mixed[int(start * RATE) :][: len(part)] += part
    return mixed


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each with its peak level. What is heard most often is shortest and softest."""
    flick = hiss(0.035, 2400)
    slap = mix((0, hiss(0.05, 1700, 6)), (0, 0.6 * tone(FLUTE, "G3", 0.06, 5, to="C3")))
    ring = mix((0, tone(FLUTE, "E6", 0.45, 6)), (0, 0.6 * tone(FLUTE, "Bb6", 0.3, 6)), (0, slap))
    charge = tune(ORGAN, "G4 C5 E5 G5:2 E5 C5+E5+G5:6", 0.085, 1)
    groan = tune(ORGAN, "G4:2 Eb4:2 C3+G3+C4:6", 0.085, 1.2)
    roll = ((n / 18, (0.15 + n / 90) * hiss(0.09, 900 + 150 * (n % 2))) for n in range(72))
    claps = mix(*((0.16 * n, slap) for n in (0, 2, 4, 5, 6, 8, 9, 10, 11, 13, 14)))
    bugle = tune(BRASS, "G4 G4 G4 C5:3 G4 C5 E5 C5+E5+G5:6", 0.09, 1)
    trumpets = band(
        0.1,
        (BRASS, "G4 G4 G4 C5+E5:4 C5+F5 C5+F5 C5+F5 F5+A5:4 G5+B5:2 G5+D6:2 E5+G5+C6:10", 0.8),
        (ORGAN, "G3:3 C3+G3:4 F3+A3:7 G3+D4:4 C3+G3+C4:10", 0.8),
        (FLUTE, "G2 G2 G2 C2:4 F2 F2 F2 F2:4 G2:2 G2:2 C2:10", 4),
    )
    return {
        "play_off": (0.45, mix((0, bugle), (0.3, 0.7 * crowd(1.8, 900)))),
        "cup_final": (0.55, mix((0, trumpets), (0, crowd(3.6, 1000)), (1.8, hiss(1.2, 3500)))),
        "chant": (0.26, mix((0, claps), (0, 0.4 * crowd(2.6, 600)))),
        "air_horns": (
            0.36,
            mix((0.7, tune(BRASS, "C4+G4 C4+G4 C4+G4:5", 0.14, 0.4)), (0, crowd(2.6, 900))),
        ),
        "card": (0.16, mix((0, flick), (0, 0.5 * tone(FLUTE, "C3", 0.04, 5)))),
        "click": (0.12, tone(FLUTE, "C6", 0.025)),
        "pass": (0.16, tune(FLUTE, "G4 C5:2", 0.04, 2.5)),
        "steal": (0.2, tune(FLUTE, "G5 E5 C6:2", 0.035, 2.5)),
        "lost": (0.15, tone(FLUTE, "G4", 0.13, 2, to="C4")),
        "refuse": (0.16, tune(SQUARE, "C3 C3", 0.06, 2)),
        "your_turn": (0.4, tune(FLUTE, "G5 C6:3", 0.09, 4)),
        "check": (0.22, tune(FLUTE, "C4 Eb4 G4 Ab4:2", 0.06, 4)),
        "cut": (0.28, mix((0, hiss(0.16, 1500, 1, 0.1)), (0.2, slap))),
        "deal": (0.18, mix(*((0.055 * n, flick * (1 - n % 2 / 3)) for n in range(7)))),
        "shot": (0.3, mix((0, slap), (0.03, 0.3 * hiss(0.26, 3000, 2.5, 0.08)))),
        "save": (0.32, mix((0, tone(FLUTE, "G3", 0.13, 4, to="G2")), (0, hiss(0.09, 600)))),
        "post": (0.38, mix((0, ring), (0.12, 0.35 * crowd(0.6, 450)))),
        "goal": (0.6, mix((0, slap), (0.03, charge), (0.1, 0.7 * crowd(1.35, 1000)))),
        "goal_against": (0.5, mix((0, slap), (0.03, groan), (0.1, 0.5 * crowd(1.1, 420)))),
        "goal_brief": (0.28, tune(ORGAN, "C5 E5 G5:3", 0.05, 2)),
        "period": (0.35, tune(BRASS, "C3+G3", 0.55, 0.5)),
        "overtime": (0.45, tune(ORGAN, "C4 G3 A3 B3 C4 G3 A3 B3 C4+G4+C5:4", 0.11)),
        "crowd": (0.3, mix((0, crowd(2.2, 700)), *((n, 0.5 * slap) for n in (0.5, 0.8, 1.1)))),
        "horn": (0.48, tune(BRASS, "C3+E3+G3 C3+E3+G3:4", 0.22, 0.5)),
        "win": (0.5, tune(ORGAN, "C5 E5 G5 E5+C6:2 F5+A5 G5+B5:2 C4+E5+G5+C6:6", 0.1)),
        "drum_roll": (0.4, mix(*roll, (4.0, 2 * hiss(1.2, 3500)), (4.0, tone(FLUTE, "C2", 0.6)))),
        "anthem": (0.55, mix((0, anthem()), (0, 0.9 * crowd(3, 1000)), (4.6, crowd(3, 900)))),
        "lose": (0.36, tune(BRASS, "G3 Gb3 F3 C3+E3:3", 0.22, 1.3)),
        **{PLAYERS[name].tune: (0.36, samples) for name, samples in tunes().items()},
    }


def band(beat: float, *parts: tuple[Samples, str, float]) -> Samples:
    """Parts played together, each a waveform, its notes, and how fast they die away."""
    return mix(*((0, tune(waveform, notes, beat, decay)) for waveform, notes, decay in parts))


def anthem() -> Samples:
    """For the cup."""
    return band(
        0.125,
        (
            BRASS,
            "G4 G4 C5:3 C5 E5:2 G5:2 A5:3 G5 F5:2 A5:2 G5:3 E5 C5:2 E5:2 D5:6 G4 G4 "
            "C5:2 E5:2 G5:2 C6:2 A5:2 C6:2 B5:2 D6:2 G5+C6:10",
            0.8,
        ),
        (ORGAN, "G3:2 E4+G4:8 F4+A4:8 E4+G4:8 G4+B4:8 E4+G4:8 F4+A4:4 F4+B4:4 E4+G4+C5:10", 0.8),
        (SQUARE, "G2:2 C3:4 G2:4 F2:4 A2:4 C3:4 E3:4 G2:4 B2:4 C3:4 E3:4 F3:4 G3:4 C3:10", 3),
    )


def tunes() -> dict[str, Samples]:
    """A few bars for each computer player."""
    return {
        # A music lesson, with one wrong note put right.
        "rookie": band(
            0.15,
            (FLUTE, "C5 D5 E5 C5 E5 F5 G5:2 A5 G5 Gb5:2 F5 D5 C5+C6:3", 2),
            (FLUTE, "C4:4 G3:4 F3:4 G3:2 C4:3", 3),
        ),
        # A musical box, in waltz time.
        "purl": band(
            0.16,
            (FLUTE, "E6:2 G6 C6:2 E6 D6 F6 A6 G6:2 B5 D6 F6 B5 C6:3", 5),
            (FLUTE, "C4 G4 G4 E4 G4 G4 F4 A4 A4 G3 G4 G4 G3 F4 F4 C4+E4:3", 5),
        ),
        # An arcade's attract mode, and a gulp.
        "chomp": band(
            0.085,
            (
                SQUARE,
                "C5 G4 C5 G4 Eb5 G4 Eb5 G4 F5 Ab4 F5 Ab4 Gb5 G5:3 C6 G5 Eb5 C5 G4 Eb4 C3:5",
                2,
            ),
            (SQUARE, "C3:2 C3:2 Eb3:2 Eb3:2 F3:2 F3:2 G3:2 G3:2 C3:3 G2:3 C2:5", 4),
        ),
        # A workout tape.
        "turbo": band(
            0.105,
            (BRASS, "E5+A5:3 E5+A5:3 E5+G5:2 F5+A5:3 F5+C6:3 A5:2 G5 A5 B5 D6 E5+G5+C6:4", 2),
            (SQUARE, "A2 A3 " * 4 + "F2 F3 " * 4 + "G2 G3 G2 G3 C3:4", 4),
        ),
        # A harpsichord, whose ending goes astray.
        "quill": band(
            0.12,
            (BRASS, "G5:2 E5 F5 G5 C6 B5 A5 G5 F5 E5:2 D5:.5 E5:.5 D5:.5 E5:.5 D5:2 Db5:4", 4),
            (BRASS, "C4:2 G3:2 E3:2 F3:2 B3:2 C4:2 G3:2 G3:2 A3:4", 4),
        ),
        # A fanfare to itself.
        "amiga": band(
            0.11,
            (ORGAN, "G4 G4 C5:3 G4 C5 E5 G5:3 E5 F5 G5 A5:2 B5:2 E5+G5+C6:6", 1),
            (BRASS, "G3:2 C3:6 E3:4 F3:4 G3:2 C3:6", 2),
        ),
        # A saxophone, over a walking bass.
        "gumshoe": band(
            0.11,
            (ORGAN, "G4:2 C5 Eb5:2 Gb5 G5:5 F5 Eb5:2 C5 B4:3 G4+Eb5+D5:8", 1.2),
            (FLUTE, "C3:3 Eb3:3 G3:3 A3:3 Ab3:3 G3:3 C3:8", 3),
        ),
        # A slow march, with no hurry in it.
        "ruthless": band(
            0.2,
            (BRASS, "C4+G4:2 C4+G4 Db4+Ab4:3 C4+G4 B3+Gb4:2 C4+Eb4+G4:5", 1),
            (SQUARE, "C2 " * 9 + "C2:5", 5),
        ),
    }


def eight_bit(peak: float, samples: Samples) -> bytes:
    filtered = np.convolve(samples, [1, 2, 2, 1])
    return bytes(np.round(128 + 127 * peak * filtered / np.abs(filtered).max()).astype(np.uint8))


def write_sounds(folder: Path) -> None:
    for name, (peak, samples) in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 1, RATE, 0, "NONE", ""))
            file.writeframes(eight_bit(peak, samples))


if __name__ == "__main__":
    write_sounds(resources.asset("sounds"))

"""How many words a speech recogniser gets wrong in each default voice: a rough stand-in for an ear.

python -m tools.bench.voice [--lines 100] [VOICE ...]

It needs the extra `listen`, and downloads openai/whisper-base, which it runs with 8-bit weights.
Each line is heard alone, as a player hears it: several together are much easier to make out.
"""

import argparse
import os
import random
import re
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from typing import Any

import ctranslate2
import numpy as np
from rapidfuzz.distance import Levenshtein
from transformers import WhisperProcessor

import hockey
from hockey.personality import Accent
from hockey.players import PLAYERS
from hockey.speech import narration
from hockey.speech.accents import NARRATOR, speakable
from hockey.speech.clips import RATE
from hockey.speech.subjects import Subjects
from hockey.speech.taunts import BLANKS, script_for
from hockey.speech.voice import Voice

MODEL, MODEL_RATE = "openai/whisper-base", 16_000
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
MOST_TOKENS = 120
TABLE = "table"
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
# What sounds the same is the same.
_SAME = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_SAME |= {"won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
_RANKS = {*map(str, range(2, 11)), "jack", "queen", "king", "ace"}
# A number after these is a key, a score or a count, and no card.
_NO_CARD = re.compile(r"\b(keys?|period|hand|tied at) [\d, ]*\d( (and|of) \w+)?|\d+ to \d+", re.I)


def taunts(name: str, count: int, seed: int) -> list[str]:
    script = script_for(PLAYERS[name])
    lines = sorted({taunt.text(BLANKS) for taunts in script.values() for taunt in taunts})
    return random.Random(seed).sample(lines, min(count, len(lines)))


def table_talk(count: int, seed: int) -> list[str]:
    """Lines of the spoken table, from a game: a hand for every four plays."""
    game, player = hockey.Game(deal=seed), hockey.player("amiga", seed)
    hands, plays = [], []
    while not game.over:
        before = game.view(0)
        if len(before.hand) == 5 and game.turn == 0:
            hands.append(narration.hand(before, enumerate(sorted(before.hand), start=1)))
        events = game.play(player.choose(game.view(game.turn)))
        plays.append(narration.play(before, events, game.view(0), Subjects(["Ann", "Amiga"], 0)))
    lines = hands[: count // 5]
    lines += plays[: count - len(lines)]
    return random.Random(seed).sample(lines, len(lines))


def words(text: str) -> list[str]:
    return [_SAME.get(word, word) for word in re.findall(r"\w+", text.lower().replace("'", ""))]


def card_names(text: str) -> set[int]:
    """Which of its words are the names of cards."""
    masked = _NO_CARD.sub(lambda found: re.sub(r"\w+", "x", found[0]), text)
    spelt = re.findall(r"\w+", masked.lower().replace("'", ""))
    return {place for place, word in enumerate(spelt) if word in _RANKS}


def recorded(lines: Sequence[str], accent: Accent) -> Iterator[bytes]:
    with closing(Voice()) as voice:
        for line in lines:
            clip = voice.record(speakable(line), accent).result()
            assert clip, "this machine has no voice"
            yield clip.samples


@cache
def recogniser() -> tuple[Any, Any]:
    with tempfile.TemporaryDirectory() as folder:
        ctranslate2.converters.TransformersConverter(MODEL).convert(folder, force=True)
        model = ctranslate2.models.Whisper(folder, compute_type="int8", intra_threads=1)
    return WhisperProcessor.from_pretrained(MODEL), model


def transcribed(sound: bytes) -> str:
    processor, model = recogniser()
    heard = processor(_resampled(sound), sampling_rate=MODEL_RATE, return_tensors="np")
    features = ctranslate2.StorageView.from_array(np.ascontiguousarray(heard.input_features))
    (result,) = model.generate(features, [PROMPT], beam_size=1, max_length=MOST_TOKENS)
    return str(processor.decode(result.sequences_ids[0], skip_special_tokens=True))


def _resampled(sound: bytes) -> Any:
    samples = np.zeros(30 * RATE)
    samples[: len(sound) // 2] = np.frombuffer(sound, np.int16) / 2**15
    return np.fft.irfft(np.fft.rfft(samples), 30 * MODEL_RATE) * MODEL_RATE / RATE


def errors(said: str, heard: str) -> tuple[int, int, int, int]:
    """Words wrong, missed or added, of how many; and card names wrong or missed, of how many."""
    edits, cards = Levenshtein.editops(words(said), words(heard)), card_names(said)
    lost = {edit.src_pos for edit in edits if edit.tag != "insert"}
    return len(edits), len(words(said)), len(cards & lost), len(cards)


def _share(pairs: Sequence[Sequence[int]]) -> str:
    """With a 95% interval, from resampling the lines."""
    wrong, total = map(sum, zip(*pairs, strict=True))
    dice = random.Random(0)
    draws = (zip(*dice.choices(pairs, k=len(pairs)), strict=True) for _ in range(2000))
    low, *_, high = statistics.quantiles((sum(a) / max(1, sum(b)) for a, b in draws), n=40)
    return f"{wrong / total:.0%} ({low:.0%} to {high:.0%}) of {total}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", metavar="VOICE", help=f"a player, or {TABLE}")
    parser.add_argument("--lines", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1987)
    args = parser.parse_args()
    if unknown := set(args.voices) - {*PLAYERS, TABLE}:
        parser.error(f"there is no voice named {unknown.pop()!r}")
    for name in args.voices or [*PLAYERS, TABLE]:
        if name == TABLE:
            lines, accent = table_talk(args.lines, args.seed), NARRATOR
        else:
            lines, accent = taunts(name, args.lines, args.seed), PLAYERS[name].voice
        counts = [*map(errors, lines, map(transcribed, recorded(lines, accent)))]
        print(f"{name}, {len(lines)} lines: {_share([c[:2] for c in counts])} words", flush=True)
        if name == TABLE:
            print(f"{name}: {_share([c[2:] for c in counts])} card names")


if __name__ == "__main__":
    # A player's own cache of speech is left alone.
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOCKEY_HOME"] = home
        main()

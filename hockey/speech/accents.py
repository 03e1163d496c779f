"""How the narrator sounds, and what a voice may be given to read."""

import re
import unicodedata

from anyascii import anyascii

from hockey.names import has_han, spelt
from hockey.personality import Accent
from hockey.text import normalized

MAX_LETTERS = 600

# The spoken table is there to be understood. A practised ear can turn its speed up.
NARRATOR = Accent("en-us", 150, 50, volume=1.0, gap=0)

_RESPELLINGS = {"1987": "nineteen eighty-seven", "1961": "nineteen sixty-one"}


def speakable(text: str) -> str:
    """Words and plain punctuation alone; empty if there are no words.

    Each engine finds commands in text: eSpeak after U+0001, SAPI in <...>, macOS in [[...]].
    """
    letters = normalized(spelt(text)[:MAX_LETTERS]).replace("’", "'")
    kept = re.sub(r"[^\w.,:;!?'-]|_", " ", "".join(map(_latin, letters)))
    # Capitals are for the eye: a voice may spell them out.
    kept = re.sub(r"\b[A-Z]{3,}\b", lambda word: word[0].lower(), kept)
    kept = re.sub(r"\w+", lambda word: _RESPELLINGS.get(word[0], word[0]), kept)
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


def pieces(text: str) -> list[str]:
    """Whole sentences, as many to a piece as `speakable` takes."""
    found = [""]
    for sentence in re.split(r"(?<=[.!?]) ", text):
        if found[-1] and len(found[-1]) + len(sentence) >= MAX_LETTERS:
            found.append("")
        found[-1] = f"{found[-1]} {sentence}".lstrip()
    return found


def _latin(letter: str) -> str:
    """An English voice spells out other scripts, or says "Chinese letter" for each sign."""
    if has_han(letter):
        return " "
    foreign = letter > "ÿ" and unicodedata.category(letter)[0] in "LMN"
    return anyascii(letter) if foreign else letter

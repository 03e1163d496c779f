"""How each speaker sounds, and what a voice may be given to read."""

import re
import unicodedata
from typing import NamedTuple

MAX_LETTERS = 600


class Accent(NamedTuple):
    """eSpeak's settings. The voices of Windows and macOS take the rate alone."""

    voice: str
    rate: int
    pitch: int


ACCENTS = {
    # The pitch of the Amiga's narrator device, about 110 Hz.
    "amiga": Accent("en-us+klatt", 160, 60),
    "rookie": Accent("en-us+klatt", 170, 90),
    "ruthless": Accent("en-us+klatt", 155, 22),
    # The spoken table is there to be understood, and to be quick about it.
    "narrator": Accent("en-us", 215, 50),
}

_RESPELLINGS = {"1987": "nineteen eighty-seven", "1961": "nineteen sixty-one"}


def speakable(text: str) -> str:
    """Words and plain punctuation alone; empty if there are no words.

    Each engine finds commands in text: eSpeak after U+0001, SAPI in <...>, macOS in [[...]].
    """
    kept = "".join(
        letter if unicodedata.category(letter)[0] in "LMN" or letter in ".,:;!?'-" else " "
        for letter in text[:MAX_LETTERS].replace("’", "'")
    )
    # Capitals are for the eye: a voice may spell them out.
    kept = re.sub(r"\b[A-Z]{3,}\b", lambda word: word[0].lower(), kept)
    kept = re.sub(r"\w+", lambda word: _RESPELLINGS.get(word[0], word[0]), kept)
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""

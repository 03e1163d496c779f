"""Users' text: cleaned so that it stays text wherever it is shown, and compared as people would."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby, islice
from typing import Literal

# Controls, halves of surrogate pairs, and line and paragraph separators.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
# These reverse the text that follows, and so could swap a score's sides.
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_FORMULA_SIGNS = ("=", "+", "-", "@")
# Soft hyphens, zero-width spaces, direction marks and byte-order marks.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′´", "'") | dict.fromkeys("“”„‟″", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
# The limit of Unicode's stream-safe format. No language comes near it.
_MOST_ACCENTS = 30


def printable(text: str) -> str:
    """One line with no escape code. For rich, put it in a `Text`, or turn markup off."""
    if text.isprintable():
        return text
    return "".join("?" if _unsafe(char) else char for char in text)


def printable_lines(text: str) -> str:
    """As `printable`, for a message of several lines."""
    return "\n".join(map(printable, text.split("\n")))


def pasted(text: str) -> str:
    """What a one-line field takes from the clipboard: its words, with single spaces between."""
    kept = (char for char in visible(text) if char.isspace() or not _unsafe(char))
    return " ".join(normalized("".join(kept)).split())


def spreadsheet_text(name: str) -> str:
    """A CSV cell that a spreadsheet will not take for a formula."""
    text = printable(name)
    return f"'{text}" if comparable(text).startswith(_FORMULA_SIGNS) else text


def comparable(name: str) -> str:
    """`ZOË` and `zoë` are one player, however the letters and apostrophes were typed."""
    return " ".join(plain(name).casefold().split())


def plain(text: str) -> str:
    """Undoes what phones and word processors do to spaces, dashes, quotes and digits."""
    return text if text.isascii() else normalized(visible(text).translate(_TYPOGRAPHY), "NFKC")


def visible(text: str) -> str:
    """Without the marks that take no room, which copying from a page or a chat brings along."""
    return _INVISIBLE.sub("", text)


def normalized(text: str, form: Literal["NFC", "NFD", "NFKC"] = "NFC") -> str:
    """`unicodedata.normalize`, which alone takes quadratic time over a flood of accents."""
    if len(text) > _MOST_ACCENTS and not text.isascii():
        runs = groupby(text, _is_accent)
        text = "".join(
            "".join(islice(run, _MOST_ACCENTS if is_accent else None)) for is_accent, run in runs
        )
    return unicodedata.normalize(form, text)


def sentence(heading: str) -> str:
    """With a stop at its end, so that a voice pauses before what follows."""
    return heading if heading.endswith((".", "!", "?", "…", '."', '!"', '?"')) else f"{heading}."


def listed(words: Iterable[str]) -> str:
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(count: int, noun: str = "game") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _is_accent(char: str) -> bool:
    # Japanese half-width voicing marks are letters until they are normalized.
    return unicodedata.category(char)[0] == "M" or char in "\uff9e\uff9f"


def _unsafe(char: str) -> bool:
    return (
        unicodedata.category(char) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(char) in _UNSAFE_DIRECTIONS
    )

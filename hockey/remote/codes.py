"""An invitation's code, as people type and paste it. It has one try, so it is checked first."""

import re
from difflib import get_close_matches
from functools import cache

from hockey.engine.errors import HockeyError
from hockey.resources import asset
from hockey.text import plain

# Fewer letters than this are more likely a slip than the start of a word.
LEAST_LETTERS, MOST_LETTERS = 3, 20_000
_CODE = r"0*+([0-9]{1,9})[\W_]*+([a-z]{1,20})[\W_]++([a-z]{1,20})"
_ALONE = re.compile(rf"[\W_]*+{_CODE}[\W_]*+")
_AMID = re.compile(rf"(?<![0-9]){_CODE}(?![a-z])")


class Misspelt(HockeyError):
    """`typed` is what was taken for the code. `meant` is the likeliest real one, or empty."""

    def __init__(self, why: str, typed: str, meant: str) -> None:
        remedy = f"Did you mean {meant}?" if meant else "Ask your friend to spell it."
        super().__init__(f"{why} {remedy}")
        self.typed, self.meant = typed, meant


@cache
def code_words() -> list[list[str]]:
    """Those that can come first, and those that can come second."""
    _, *lists = asset("code_words.txt").read_text("utf-8").split("\n\n")
    return [words.split() for words in lists]


def parse_code(text: str) -> str:
    """`7 Guit Rev`, or a message with the whole code in it, becomes `7-guitarist-revenge`."""
    text = plain(text[:MOST_LETTERS]).lower()
    if alone := _ALONE.fullmatch(text):
        number, *words = alone.groups()
        return _checked(number, *map(_completed, words, code_words()))
    # Ordinary prose has numbers before words too, so here a word counts only if it is whole.
    found = {each: _real_words(*each[1:]) for each in _AMID.findall(text)}
    if sum(real == 2 for real in found.values()) > 1:
        raise HockeyError("There is more than one code in that. Give only your own.")
    if any(found.values()):
        return _checked(*max(found, key=found.__getitem__))
    raise HockeyError("A code is a number and two words, such as 7-guitarist-revenge.")


def _real_words(*words: str) -> int:
    return sum(word in known for word, known in zip(words, code_words(), strict=True))


def _completed(start: str, known: list[str]) -> str:
    fitting = [word for word in known if word.startswith(start)]
    return fitting[0] if len(fitting) == 1 and len(start) >= LEAST_LETTERS else start


def _checked(number: str, *words: str) -> str:
    code = "-".join((number, *words))
    if _real_words(*reversed(words)) == 2:
        meant = "-".join((number, *reversed(words)))
        raise Misspelt("The words are the wrong way round.", code, meant)
    pairs = [*zip(words, code_words(), strict=True)]
    for word, known in pairs:
        if word in known:
            continue
        if sum(each.startswith(word) for each in known) > 1:
            raise HockeyError(f'More than one word begins "{word}". Type more of it.')
        nearest = [near for pair in pairs for near in get_close_matches(*pair, n=1, cutoff=0.7)]
        meant = "-".join((number, *nearest)) if len(nearest) == 2 else ""
        raise Misspelt(f'No code has "{word}" there.', code, meant)
    return code

"""Reads a computer's taunts from assets/taunts/. docs/reference/speech.md gives the format."""

import logging
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hockey import resources
from hockey.engine.errors import HockeyError
from hockey.personality import Mood, Personality
from hockey.records.files import decode
from hockey.speech.moments import WORTH
from hockey.text import plain

MOODS = tuple(Mood)
CONDITIONS = (
    *("human", "machine", "solo", "team", "ahead", "level", "behind"),
    *("full", "short", "blind"),
)
MAX_LETTERS = 66
MAX_NAME_LETTERS = 10
# Each blank with its longest filling. A higher number takes too long to say, and fills no blank.
BLANKS = {
    "pass": "breakaway",
    "card": "Queen",
    "gear": "Stolen Scoreboard",
    "name": "Alexandria",
    **dict.fromkeys(("mine", "yours", "last_high", "last_low"), "11"),
    **dict.fromkeys(("my_wins", "your_wins", "streak"), "77"),
}

_BLANK = re.compile(r"{(\w+)}")


class Taunt(NamedTuple):
    template: str
    mood: Mood
    # The conditions and blanks without which it would not be true, or not be whole.
    needs: frozenset[str]

    def text(self, blanks: dict[str, str]) -> str:
        if "{" not in self.template:
            return self.template
        text = _BLANK.sub(lambda blank: blanks[blank[1]], self.template)
        return re.sub(r"\b([Aa]) (?=(Ace|8)\b)", r"\1n ", text)


TauntsByMoment = dict[str, list[Taunt]]


@cache
def script_for(speaker: Personality) -> TauntsByMoment:
    """A machine whose file is missing or spoilt plays on in silence."""
    try:
        return read_script(resources.asset(speaker.taunts))
    except HockeyError as error:
        logging.getLogger(__name__).warning("%s has no taunts: %s", speaker.name, error)
        return {}


def read_script(path: Path) -> TauntsByMoment:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise HockeyError(f"cannot read {str(path)!r}: {error.strerror}") from None
    script: TauntsByMoment = {}
    moment, mood = "", None
    for number, raw in enumerate(plain(text).splitlines(), 1):
        line = " ".join(raw.split())
        try:
            if line.startswith("["):
                moment, mood = _heading(line)
            elif line and not line.startswith("#"):
                script.setdefault(moment, []).append(_taunt(line, mood))
        except HockeyError as error:
            raise HockeyError(f"{path.name}, line {number}: {error}") from None
    return script


def _heading(line: str) -> tuple[str, Mood]:
    words = re.findall(r"\w+", line.partition("#")[0].lower())
    if len(words) != 2 or words[1] not in MOODS:
        raise HockeyError(f"write a heading as [moment] mood, the mood one of {', '.join(MOODS)}")
    if words[0] not in WORTH:
        raise HockeyError(f"there is no moment named {words[0]!r}: amiga.txt has them all")
    return words[0], Mood(words[1])


def _taunt(line: str, mood: Mood | None) -> Taunt:
    if not mood:
        raise HockeyError("a taunt belongs under a heading, such as [my_goal] smug")
    marks = []
    if marked := re.fullmatch(r"\((.*?)\) ?(.+)", line):
        marks, line = re.findall(r"\w+", marked[1].lower()), marked[2]
    if unknown := [mark for mark in marks if mark not in CONDITIONS + MOODS and mark[:4] != "has_"]:
        raise HockeyError(f"{unknown[0]!r} is not one of {', '.join(CONDITIONS + MOODS)}")
    blanks = _BLANK.findall(line)
    if not set(blanks) <= set(BLANKS) or re.search("[{}]", _BLANK.sub("", line)):
        raise HockeyError(f"braces must hold one of {', '.join(BLANKS)}")
    mood = next((Mood(mark) for mark in marks if mark in MOODS), mood)
    taunt = Taunt(line, mood, frozenset(marks + blanks).difference(MOODS))
    if len(taunt.text(BLANKS)) > MAX_LETTERS or not is_latin(line):
        raise HockeyError(f"a caption holds {MAX_LETTERS} plain Latin letters at most")
    return taunt


def has(gear: str) -> str:
    """The condition for a line about one piece of gear: `has_five_hole`."""
    return "_".join(["has", *re.findall(r"\w+", gear.lower())])


def sayable(numbers: dict[str, int]) -> dict[str, str]:
    return {name: str(number) for name, number in numbers.items() if number <= int(BLANKS[name])}


def is_latin(text: str) -> bool:
    return text.isprintable() and (text.isascii() or max(text) <= "ÿ")

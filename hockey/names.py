"""A person's name: the rule for one, and how one in Chinese characters is spelt."""

import re
from collections.abc import Iterable

from hockey.engine.errors import HockeyError
from hockey.text import comparable

NAME_LETTERS = 60
# Chinese, Japanese and Korean read these differently, so only a name's owner can spell it.
_HAN = "[\u2e80-\u2fdf\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_spellings: list[tuple[re.Pattern[str], str]] = []


def fits(name: str) -> bool:
    return len(name) <= NAME_LETTERS


def valid_name(text: str) -> str:
    if not comparable(name := text.strip()):
        raise HockeyError("a name needs at least one letter")
    if not fits(name):
        raise HockeyError(f"a name has {NAME_LETTERS} letters at most, and this has {len(name):,}")
    return name


def has_han(text: str) -> bool:
    return bool(re.search(_HAN, text))


def use_spellings(spellings: Iterable[tuple[str, str]]) -> None:
    """Each is a name and its spelling. It is not used for a part of a longer name."""
    _spellings[:] = [
        (re.compile(f"(?<!{_HAN}){re.escape(name)}(?!{_HAN})"), spelling)
        for name, spelling in sorted(spellings, key=lambda pair: -len(pair[0]))
        if has_han(name)
    ]


def spelt(text: str) -> str:
    """With each name as its owner spells it, for the font and the voice."""
    for name, spelling in _spellings:
        text = spelling.join(name.split(text))
    return text

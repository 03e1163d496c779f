"""The ways of writing `Period 2` and `Overtime`."""

import re
from typing import NamedTuple

_SPELLINGS = ("one first i", "two second ii double", "three third iii triple", "four fourth iv")
_NUMBERS = {word: n for n, words in enumerate(_SPELLINGS, start=1) for word in words.split()}
_NUMBER = rf"(?:[0-9]{{1,3}}(?:st|nd|rd|th)?|{'|'.join(_NUMBERS)})"
_OVERTIME = r"(?:over[ -]?time|o[./]?t|extra[ -]time|sudden[ -]death(?: overtime)?)(?![^\W\d])"
# `*+` never gives back what it took, so that a long run of spaces is read only once.
_PERIOD_HEADING = re.compile(
    rf"(?:period[\s:#,;-]*+({_NUMBER})|(?!i)({_NUMBER})\s++period)\b(?:[\s(:-]*+{_OVERTIME})?", re.I
)
_OVERTIME_HEADING = re.compile(
    rf"(?:period[\s:]*+)?(?:({_NUMBER}) ?)?{_OVERTIME}(?: period)?"
    rf"(?:[ #]*+({_NUMBER})(?=\s*+(?:[:#()\[\]*=]|-\s|--|\.?[\s,;]*+$)))?",
    re.I,
)
_DECORATION = " \t-=*_[(|,;"


class Heading(NamedTuple):
    # None for an overtime with no number.
    period: int | None
    overtime: bool
    rest: str


def read_heading(text: str, periods: int) -> Heading | None:
    text = text.lstrip(_DECORATION)
    found = _PERIOD_HEADING.match(text) or _OVERTIME_HEADING.match(text)
    if not found:
        return None
    overtime, period = found.re is _OVERTIME_HEADING, None
    if written := (found[1] or found[2] or "").casefold():
        # `İ` matches `i`, whatever the case, but is no number.
        number = _NUMBERS.get(written) or int(re.sub("[^0-9]", "", written) or 0)
        period = number + periods * overtime
    return Heading(period, overtime, text[found.end() :].lstrip(" \t-=*_]):.,;"))

"""The players' names, wherever they stand in a line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hockey.records.lines import BRACKETS
from hockey.text import plain


class Mention(NamedTuple):
    seat: int
    start: int
    end: int


class Roster:
    """A name that two players share tells nothing, and is never found."""

    def __init__(self, names: Sequence[str]) -> None:
        self.size = len(names)
        spellings = [
            (r"\s+".join(map(re.escape, spelling.lower().split())), seat)
            for seat, name in enumerate(plain(name[:200]) for name in names)
            for spelling in (name, BRACKETS.sub(" ", name))
        ]
        seats = {name: {s for other, s in spellings if other == name} for name, _ in spellings}
        known = [name for name in seats if name and len(seats[name]) == 1]
        known.sort(key=len, reverse=True)
        self._seats = [min(seats[name]) for name in known]
        either = "|".join(f"({name})" for name in known) or "(?!)"
        self._name = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.I)

    def mentions(self, text: str) -> list[Mention]:
        found = self._name.finditer(text)
        return [Mention(self._seats[(m.lastindex or 1) - 1], *m.span()) for m in found]

    def without_names(self, text: str) -> str:
        return self._name.sub(" ", text)

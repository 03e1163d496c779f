"""What a person has done in practice.

It is a set of facts that only grows, each a document with a key of its own. So merging two
SCORES, or two names, gives the union and can lose nothing.
"""

from contextlib import suppress
from datetime import date
from enum import StrEnum

from hockey.storage.autosave.documents import Documents

KIND = "practice"


class PracticeFact(StrEnum):
    LESSON_DONE = "lesson"
    PUZZLE_SOLVED = "solved"
    PUZZLE_MISSED = "missed"
    LEVEL_PASSED = "level"
    # Of a person's own mistakes: one that is kept, and one that the rollouts found to be none.
    MISTAKE_KEPT = "mistake"
    MISTAKE_CLEARED = "cleared"
    MISTAKE_RIGHT = "right"
    MISTAKE_WRONG = "wrong"


class Progress:
    def __init__(self, documents: Documents, person: str) -> None:
        self._documents, self.person = documents, person

    def add(
        self, fact: PracticeFact, about: str, day: date | None = None, detail: str = ""
    ) -> None:
        key = f"{fact}/{about}/{day or ''}"
        if self._documents.get(KIND, key, self.person) != detail:
            self._documents.put(KIND, key, self.person, body=detail)

    def known(self, fact: PracticeFact) -> dict[str, str]:
        """Each thing of which the fact holds, with its detail."""
        return {about: detail for about, _, detail in self._entries(fact)}

    def days(self, fact: PracticeFact) -> dict[str, list[date]]:
        """Each thing of which the fact holds, with the days on which it did."""
        days: dict[str, list[date]] = {}
        for about, day, _ in self._entries(fact):
            with suppress(ValueError):
                days[about] = [*days.get(about, ()), date.fromisoformat(day)]
        return days

    def _entries(self, fact: PracticeFact) -> list[tuple[str, str, str]]:
        """What is of another shape, as from a later release, is passed over."""
        documents = self._documents.all(KIND, self.person).items()
        split = ((key.split("/"), body) for key, body in documents if isinstance(body, str))
        return [(key[1], key[2], body) for key, body in split if len(key) == 3 and key[0] == fact]

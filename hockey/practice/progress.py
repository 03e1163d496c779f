"""What a person has done in practice.

It is a set of facts that only grows, each a document with a key of its own. So merging two
SCORES, or two people, gives the union and can lose nothing.
"""

from contextlib import suppress
from datetime import datetime, time, timedelta
from enum import StrEnum

from hockey.storage.autosave.documents import Documents
from hockey.storage.people import Person

KIND = "practice"
# However soon midnight comes, an answer that has been read takes so long to fade.
REST = timedelta(hours=12)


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
    MISTAKE_MENDED = "mended"


class Progress:
    def __init__(self, documents: Documents, person: Person) -> None:
        self._documents, self.person = documents, person

    def add(self, fact: PracticeFact, about: str, detail: str = "") -> None:
        self._put(f"{fact}/{about}/", detail)

    def add_moment(self, fact: PracticeFact, about: str, now: datetime) -> None:
        """The last of each day is kept."""
        self._put(f"{fact}/{about}/{now.date()}", now.isoformat(timespec="seconds"))

    def known(self, fact: PracticeFact) -> dict[str, str]:
        """Each thing of which the fact holds, with its detail."""
        return {about: detail for about, _, detail in self._entries(fact)}

    def moments(
        self, fact: PracticeFact, now: datetime, about: str = ""
    ) -> dict[str, list[datetime]]:
        """Each thing of which the fact holds, and when. One yet to come was a wrong clock's."""
        moments: dict[str, list[datetime]] = {}
        for thing, day, detail in self._entries(fact, about):
            with suppress(ValueError, OverflowError, OSError):
                if (moment := datetime.fromisoformat(detail or day).astimezone()) <= now:
                    moments.setdefault(thing, []).append(moment)
        return moments

    def _put(self, key: str, detail: str) -> None:
        self._documents.put(KIND, self.person, key, body=detail)

    def _entries(self, fact: PracticeFact, about: str = "") -> list[tuple[str, str, str]]:
        """What is of another shape, as from a later release, is passed over."""
        documents = self._documents.all(KIND, self.person, f"{fact}/{about}").items()
        split = ((key.split("/"), body) for key, body in documents if isinstance(body, str))
        return [(key[1], key[2], body) for key, body in split if len(key) == 3]


def local_now() -> datetime:
    return datetime.now().astimezone()


def days_after(moment: datetime, days: int) -> datetime:
    """The start of that day, or the end of a rest if that is later."""
    midnight = datetime.combine(moment.date() + timedelta(days), time()).astimezone()
    return max(midnight, moment + REST)

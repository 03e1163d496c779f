"""Who everyone is. A person is an id, and their name is a label that can change."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain, count
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat, SeatKind
from hockey.storage.rows import PersonRow, later_than, seats_of
from hockey.text import comparable, printable

NAMELESS = "You"
# Every id begins so. No name does, once it is `comparable`, which is how format 2 held people.
ID_MARK = "P"
# A distant friend's id is this and their badge, so every file has the same one for them.
BADGE_MARK = f"{ID_MARK}F"
OTHER = "Other"


class Person(NamedTuple):
    # More than one, if people have been joined. The first is the one that this file met first.
    ids: tuple[str, ...]
    # No two people have the same: of two Bobs, a friend or a later one is `Other Bob`.
    name: str
    # Someone who has only ever played from another machine.
    distant: bool = False
    # They are no longer offered a seat. Their games stay.
    removed: bool = False

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def seat(self) -> Seat:
        return Seat(SeatKind.PERSON, self.name, self.id)

    @property
    def badges(self) -> tuple[str, ...]:
        """What they show to another machine, which then knows them under any name."""
        return tuple(badge_of(each) for each in self.ids if not each.startswith(BADGE_MARK))

    @property
    def identified(self) -> bool:
        """Whether they have shown a badge here. A friend who has not is known only by name."""
        return any(each.startswith(BADGE_MARK) for each in self.ids)


class NameTaken(HockeyError):
    def __init__(self, holder: Person) -> None:
        super().__init__(f"someone else is called {holder.name!r}")
        self.holder = holder


class People:
    """Everyone in one SCORES, at one moment. To change it, store the row that a method returns."""

    def __init__(self, rows: Iterable[PersonRow] = ()) -> None:
        self.rows = tuple(dict.fromkeys(rows))
        # Each person's rows, oldest first, by their first id.
        self._lives = _lives(self.rows)
        # The ids that were made for distant friends.
        self.visitors = {row.id for row in self.rows if row.distant}
        # What a friend calls you on their machine is not your name on yours.
        self._names = {
            first: [row for row in life if first in self.visitors or not row.distant]
            for first, life in self._lives.items()
        }
        people = [
            Person(
                tuple(dict.fromkeys([first, *(row.id for row in life)])),
                self._names[first][-1].name,
                all(row.distant for row in life),
                bool(self._names[first][-1].removed),
            )
            for first, life in self._lives.items()
        ]
        names = _distinct_names(people, self.visitors)
        self.everyone = [person._replace(name=names[person.id]) for person in people]
        self._by_id = {each: person for person in self.everyone for each in person.ids}
        self._seatings: dict[str, tuple[Seat, ...]] = {}

    @property
    def household(self) -> list[Person]:
        """In the order in which they came."""
        return [person for person in self.everyone if not (person.distant or person.removed)]

    def get(self, person: str) -> Person | None:
        """By any of their ids."""
        return self._by_id.get(person)

    def knows(self, person: Person) -> bool:
        return any(each in self._by_id for each in person.ids)

    def with_badge(self, badges: Iterable[str]) -> Person | None:
        """The friend who has shown one of these."""
        return next(filter(None, (self.get(BADGE_MARK + badge) for badge in badges)), None)

    def known_only_as(self, name: str) -> list[Person]:
        """The friends who have had this name, and have never shown a badge."""
        had_it = (self._by_id[row.id] for row in self.rows if row.distant and _same(row.name, name))
        return [person for person in dict.fromkeys(had_it) if not person.identified]

    def names_of(self, person: Person) -> list[str]:
        """All that they have had, oldest first, without what tells them from a namesake."""
        return [row.name for row in self._names[self._by_id[person.id].id]]

    def called(self, name: str) -> Person | None:
        return next((person for person in self.everyone if _same(person.name, name)), None)

    def housemate(self, name: str) -> Person | None:
        """The same, but not a distant friend."""
        person = self.called(name)
        return None if person and person.distant else person

    def once_called(self, name: str, its_id: str = "", distant: bool = False) -> Person | None:
        """Of those who have had this name: the one with that id, its holder, or its last holder."""
        rows = [
            row
            for row in self.rows
            if _same(row.name, name)
            and (row.distant if distant else not self._by_id[row.id].distant)
        ]
        had_it = [self._by_id[row.id] for row in sorted(rows, key=lambda row: -row.written)]
        likeliest = (self.get(its_id), self.called(name), *had_it)
        return next((person for person in likeliest if person in had_it), None)

    def seats(self, seating: str) -> tuple[Seat, ...]:
        """A stored game's seats, under today's names."""
        if seating not in self._seatings:
            self._seatings[seating] = self.relabelled(seats_of(seating))
        return self._seatings[seating]

    def relabelled(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """A seat with no id is whoever of the household has its name, if anyone has."""
        return tuple(map(self._relabelled, seats))

    def renaming(self, person: Person, name: str) -> PersonRow:
        """One of the household may take a distant friend's name, but no one else's."""
        holder = self.called(name)
        taken = holder and holder != person and not holder.removed
        if holder and taken and (person.distant or not holder.distant):
            raise NameTaken(holder)
        return self._next(person)._replace(name=printable(name))

    def joining(self, person: Person, other: Person) -> PersonRow:
        """`person` becomes `other`, with all that they have."""
        written = later_than(self._last_written(person, other))
        distant = person.distant and other.distant
        return PersonRow(other.id, other.name, distant, False, person.id, written)

    def identifying(self, person: Person, badge: str) -> PersonRow:
        """For a badge that is no one's yet."""
        return self._next(person)._replace(id=BADGE_MARK + badge, distant=True, joined=person.id)

    def removing(self, person: Person, removed: bool = True) -> PersonRow:
        return self._next(person)._replace(removed=removed)

    def joining_namesakes(self, apart: Callable[[Person, Person], bool]) -> PersonRow | None:
        """For the first two people of one name who are not `apart`, if there are any."""
        elders: dict[tuple[str, bool], list[Person]] = {}
        for person in self.everyone:
            alike = elders.setdefault((comparable(self._latest(person).name), person.distant), [])
            for elder in alike:
                if not apart(elder, person):
                    return self.recognising(elder, person)
            alike.append(person)
        return None

    def recognising(self, elder: Person, person: Person) -> PersonRow:
        """Joins two ids of one person. No clock comes into it, so a real rename is always later."""
        rows = self._latest(elder), self._latest(person)
        latest = max(rows, key=lambda row: row.written)
        name = rows[0].name if _same(rows[0].name, latest.name) else latest.name
        own = self._next(elder)._replace(name=name, removed=elder.removed and person.removed)
        return own._replace(joined=person.id, written=self._last_written(elder, person) + 1)

    def _latest(self, person: Person) -> PersonRow:
        return self._names[self._by_id[person.id].id][-1]

    def _last_written(self, *people: Person) -> int:
        return max(self._lives[self._by_id[person.id].id][-1].written for person in people)

    def _next(self, person: Person) -> PersonRow:
        first, written = self._by_id[person.id].id, later_than(self._last_written(person))
        row = self._latest(person)._replace(joined=None, written=written)
        return row._replace(id=first, distant=True) if first in self.visitors else row

    def _relabelled(self, seat: Seat) -> Seat:
        person = self.get(seat.id) if seat.id else self.housemate(seat.name)
        if not (seat.is_person and person):
            return seat
        # A game played as ANN says so, until Ann says how her name is spelt.
        life = self._names[person.id]
        respelt = len({row[:2] for row in life}) > len({row.id for row in life})
        as_played = _same(seat.name, person.name) and not respelt
        return person.seat._replace(name=seat.name) if as_played else person.seat


def badge_of(person_id: str) -> str:
    return sha256(person_id.encode()).hexdigest()[:10]


def namesakes(name: str) -> Iterator[str]:
    """`Other Bob`, `3rd Bob` and so on. What differs comes first, as a long name loses its end."""
    yield f"{OTHER} {name}"
    for place in count(3):
        digit = 0 if place // 10 % 10 == 1 else place % 10
        ending = {1: "st", 2: "nd", 3: "rd"}.get(digit, "th")
        yield f"{place}{ending} {name}"


def newcomer(name: str, distant: bool = False, its_id: str = "") -> PersonRow:
    person = its_id or ID_MARK + os.urandom(12).hex()
    return PersonRow(person, printable(name), distant, False, None, later_than(0))


def _same(name: str, other: str) -> bool:
    return comparable(printable(name)) == comparable(printable(other))


def _lives(rows: Sequence[PersonRow]) -> dict[str, list[PersonRow]]:
    groups = {row.id: {row.id} for row in rows}
    for row in rows:
        if row.joined in groups:
            both = groups[row.id] | groups[row.joined]
            groups.update(dict.fromkeys(both, both))
    firsts: dict[str, str] = {}
    for person, group in groups.items():
        firsts |= dict.fromkeys(group - firsts.keys(), person)
    lives: dict[str, list[PersonRow]] = {firsts[person]: [] for person in groups}
    for row in sorted(rows, key=lambda row: (row.written, row.id)):
        lives[firsts[row.id]].append(row)
    return lives


def _distinct_names(people: Sequence[Person], visitors: Collection[str]) -> dict[str, str]:
    ranked = sorted(people, key=lambda each: (each.distant, each.removed, each.id in visitors))
    holders = {comparable(person.name): person for person in reversed(ranked)}
    names = {}
    for person in ranked:
        labels = chain([person.name], namesakes(person.name))
        free = (name for name in labels if holders.setdefault(comparable(name), person) == person)
        names[person.id] = next(free)
    return names

"""A person's trips in SCORES. Each is one document, which only ever grows."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from hockey.engine.deals import fresh_deal
from hockey.engine.errors import HockeyError
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import SWEATER, TRIP, parsed
from hockey.storage.people import Person
from hockey.storage.rows import now
from hockey.trip.career import roads_open
from hockey.trip.plan import ROADS, Plan, plan_of, plan_of_the_day
from hockey.trip.trip import Phase, Trip


class Overtaken(HockeyError):
    """Another window has taken the trip further, or another way."""


class Entry(NamedTuple):
    # When it began, a slash, and digits that no other trip has.
    key: str
    trip: Trip

    @property
    def begun(self) -> str:
        return self.key.partition("/")[0]


class Logbook:
    def __init__(self, autosave: Autosave, person: Person) -> None:
        self._documents, self.person = autosave.documents, person

    def entries(self) -> list[Entry]:
        """The one last played comes first. Any other is left out if no card was played in it.

        It takes a millisecond or two for each trip, so a window asks on its worker.
        """
        stored = reversed(self._documents.unparsed(TRIP, self.person).items())
        entries = [Entry(key, trip) for key, body in stored if (trip := _read(parsed(body)))]
        return entries[:1] + [each for each in entries[1:] if each.trip.games or each.trip.moves]

    def latest(self) -> Entry | None:
        """As `entries` would begin, without reading the rest."""
        stored = reversed(self._documents.unparsed(TRIP, self.person).items())
        return next(
            (Entry(key, trip) for key, body in stored if (trip := _read(parsed(body)))), None
        )

    def trip(self, key: str) -> Trip | None:
        return _read(self._documents.get(TRIP, self.person, key))

    def begin(self, plan: Plan) -> Entry:
        """Any trip that is under way waits."""
        return self.save(Entry(f"{now()}/{os.urandom(8).hex()}", Trip(plan)))

    def take_up(
        self, entries: Sequence[Entry], seed: int | None = None, road: int | None = None
    ) -> Entry:
        """The trip that is under way, with that seed and on that road if given; or a new one.

        A road that is closed gives way to the hardest that is open.
        """
        if seed == plan_of_the_day(today := date.today()).seed and road in (None, 1):
            return self.of_the_day(entries, today)
        road = road and min(road, len(roads_open(entry.trip for entry in entries)))
        for entry in waiting(entries):
            if seed in (None, entry.trip.plan.seed) and road in (None, entry.trip.plan.road.number):
                return self._to_the_front(entry)
        if seed is None:
            return self.begin(plan_of(fresh_deal(), road or next_road(entries)))
        return self.begin(plan_of(seed, road or 1))

    def of_the_day(self, entries: Sequence[Entry], day: date) -> Entry:
        """There is one try, so it may be over."""
        tried = next((each for each in entries if each.trip.plan.day == day), None)
        return self._to_the_front(tried) if tried else self.begin(plan_of_the_day(day))

    def save(self, entry: Entry) -> Entry:
        """Raises Overtaken, rather than take back a card, a choice or a loss."""
        key, trip = entry
        stored = self.trip(key)
        if stored and not _leads_to(stored, trip):
            raise Overtaken("This trip has gone on in another window. Here is where it stands.")
        if trip.phase is Phase.WON:
            road = trip.plan.road
            self._documents.put(SWEATER, self.person, str(road.number), body=road.sweater)
        self._documents.put(TRIP, self.person, key, body=trip.to_data())
        return entry

    def _to_the_front(self, entry: Entry) -> Entry:
        if not entry.trip.over:
            self._documents.touch(TRIP, self.person, entry.key)
        return entry


def waiting(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.trip.over]


def road_after(trip: Trip) -> int:
    """The same again, or after a win the next."""
    return min(trip.plan.road.number + (trip.phase is Phase.WON), len(ROADS))


def next_road(entries: Iterable[Entry]) -> int:
    """A trip of the day is always on the first road, so it says nothing of the one wanted."""
    return next((road_after(each.trip) for each in entries if not each.trip.plan.day), 1)


def _read(data: object) -> Trip | None:
    """One that cannot be read stays in the file, as a later release may have written it."""
    with suppress(HockeyError):
        return Trip.from_data(data)
    return None


def _leads_to(earlier: Trip, later: Trip) -> bool:
    games, choices = len(earlier.games), len(earlier.choices)
    if (earlier.games, earlier.choices) != (later.games[:games], later.choices[:choices]):
        return False
    moves = later.games[games].moves if later.games[games:] else later.moves
    return moves.startswith(earlier.moves) and later.abandoned >= earlier.abandoned

"""One person's Road Trips: the sweaters, the gear that has been found, and every trip."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from hockey.stats.dates import local
from hockey.storage.people import Person
from hockey.text import counted
from hockey.trip import story
from hockey.trip.career import deeds_rewarded, roads_won
from hockey.trip.deeds import WORDS
from hockey.trip.logbook import Entry, Logbook
from hockey.trip.pieces import FOUND
from hockey.trip.plan import ROADS
from hockey.trip.trip import Phase
from hockey.ui.art.font import short_name
from hockey.ui.art.sweaters import dressed
from hockey.ui.core.palette import BLACK, FROST, GREY, ICE, TEAL, WHITE, YELLOW
from hockey.ui.parts import CENTRE, RIGHT, Box, Column, Cursor, Grid, Part, Picture, Row, Rows, Text
from hockey.ui.screen import Screen
from hockey.ui.screens.trip.ending import Ending

NO_TRIPS = "No trips yet. The bus leaves from Road Trip, in the Game menu."


class TripLog:
    def __init__(self, screen: Screen, person: Person) -> None:
        self._screen, self._book = screen, Logbook(screen.app.session.autosave, person)
        self._asked, self._cursor = False, Cursor()
        self._entries: Sequence[Entry] | None = None

    def fetch(self) -> None:
        if not self._asked:
            self._asked = True
            self._screen.jobs.start(self._book.entries, self._fill)

    def parts(self) -> Part:
        if (entries := self._entries) is None:
            return Part()
        name = short_name(self._book.person.name, 16)
        record = f"{name}: {counted(len(entries), 'trip')}, {self._wins:,} won."
        total = Text(f"{record} To find rare gear:", YELLOW)
        finds: list[list[Part | str]] = [
            [
                Text(piece.name, TEAL) if deed in self._deeds else Text("Not found", GREY),
                WORDS[deed],
            ]
            for deed, piece in FOUND.items()
        ]
        rows = Rows(self._cursor, entries, _line, self._open, height=10)
        return Column(
            Row(self._sweaters(), Column(total, Grid(finds, "<<", elastic=1, gap=(8, 1))).grow()),
            rows if entries else Text(NO_TRIPS, FROST, CENTRE).grow(),
            gap=4,
        )

    def _sweaters(self) -> Part:
        pegs = [
            Box(Picture(dressed("skater", TEAL, road.number), f"{road.sweater} sweater"), ICE)
            if road in self._won
            else Box(
                Text(str(road.number), GREY, CENTRE),
                BLACK,
                width=60,
                height=25,
                said=f"{road.name}: not won",
            )
            for road in ROADS
        ]
        lines = (Row(*pegs[n : n + 2], gap=4) for n in range(0, len(pegs), 2))
        return Column(Text("Sweaters", FROST), *lines, gap=2)

    def _fill(self, entries: Sequence[Entry]) -> None:
        trips = [entry.trip for entry in entries]
        self._entries, self._won, self._deeds = entries, roads_won(trips), deeds_rewarded(trips)
        self._wins = sum(trip.phase is Phase.WON for trip in trips)

    def _open(self, entry: Entry) -> None:
        app = self._screen.app
        app.nav.open(Ending(app, entry.trip, self._book.person))


def _line(entry: Entry) -> Part:
    trip, day = entry.trip, ""
    with suppress(ValueError, OverflowError, OSError):
        day = f"{local(datetime.fromisoformat(entry.begun)):%Y-%m-%d}"
    road = "Trip of the day" if trip.plan.day else trip.plan.road.name
    return Row(
        Text(day, FROST),
        Text(road, clip=True).grow(),
        Text(story.standing(trip), YELLOW if trip.phase is Phase.WON else WHITE),
        Box(Text(f"Games {len(trip.wins)}-{trip.losses}", FROST, RIGHT), width=80),
    )

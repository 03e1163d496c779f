"""Every season in one SCORES: whose each is, which is in play, and the names on the cups."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from hockey.season.competitions import Competition
from hockey.season.divisions import FORMATS, Division
from hockey.season.results import YOU, Result, first_of_each
from hockey.season.season import Earlier, Season
from hockey.season.setup import SeasonSetup, read_setup
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import parsed
from hockey.storage.people import Person
from hockey.storage.rows import Finished, now

KIND, ENDINGS = "season", "season endings"


class Ending(NamedTuple):
    """How a season ended. It is kept, so that years of seasons need not be read again."""

    # It holds for as long as the season has so many games in SCORES.
    games: int
    promoted: bool
    # What is engraved on the cup, if it was won.
    inscription: str


class Cup(NamedTuple):
    winner: Person
    seed: int
    inscription: str


class _Heading(NamedTuple):
    """What a season is found by. It is kept with the ending."""

    begun: str
    seed: int
    division: str


class _Entry(NamedTuple):
    person: Person
    number: int
    heading: _Heading
    games: int
    # When it was last played, or else begun.
    latest: str


class League:
    """As it stood when it was made. With `remembers`, it stores the endings that it works out."""

    def __init__(self, autosave: Autosave, remembers: bool = True) -> None:
        self._autosave, self._remembers = autosave, remembers
        self._counts = autosave.results.counts(Competition.SEASON.prefix())
        self._entries: dict[Person, list[_Entry]] = {}
        self._ended: dict[Person, dict[str, tuple[_Heading, Ending]]] = {}

    def current(self, *people: Person) -> Season | None:
        """The last played of their unfinished ones, which a merge can make several; or of all."""
        entries = [entry for person in people for entry in self._of(person)]
        entries.sort(key=lambda entry: (entry.latest, entry.number), reverse=True)
        unfinished = (entry for entry, ending in self._endings(entries) if not ending)
        seasons = (self._in_career(entry) for group in (unfinished, entries) for entry in group)
        return next(filter(None, seasons), None)

    def with_seed(self, person: Person, seed: int | str) -> Season | None:
        entries = (each for each in self._of(person) if str(each.heading.seed) == str(seed))
        return next(map(self._in_career, entries), None)

    def cups_won(self, division: Division) -> list[Cup]:
        """By anyone, oldest first."""
        entries = [
            entry
            for person in self._autosave.roster.people.everyone
            for entry in self._of(person)
            if entry.heading.division == division.key
        ]
        entries.sort(key=lambda entry: entry.latest)
        return [
            Cup(entry.person, entry.heading.seed, ending.inscription)
            for entry, ending in self._endings(entries)
            if ending and ending.inscription
        ]

    def cups_of(self, person: Person) -> Counter[str]:
        """How often they have won each division's, by its key."""
        ended = self._endings(self._of(person))
        return Counter(each.heading.division for each, end in ended if end and end.inscription)

    def promoted(self, person: Person) -> bool:
        return any(ending and ending.promoted for _, ending in self._endings(self._of(person)))

    def next_beginning(self, person: Person) -> str:
        """Now; or if the clock is behind their latest season, just after that."""
        latest = max((entry.latest for entry in self._of(person)), default="")
        with suppress(ValueError, OverflowError):
            after = datetime.fromisoformat(latest) + timedelta(seconds=1)
            return max(now(), f"{after:%Y-%m-%dT%H:%M:%SZ}")
        return now()

    def _of(self, person: Person) -> list[_Entry]:
        """Oldest first."""
        if person not in self._entries:
            documents = self._autosave.documents
            ended = self._ended[person] = dict(_read_endings(documents.get(ENDINGS, person)))
            headings = (
                ended[key][0] if key in ended else _heading_of(parsed(text))
                for key, text in documents.unparsed(KIND, person).items()
            )
            entries = self._entries.setdefault(person, [])
            for number, heading in enumerate(sorted(filter(None, headings)), 1):
                games, last = self._counts.get(str(heading.seed), (0, ""))
                entries.append(_Entry(person, number, heading, games, max(heading.begun, last)))
        return self._entries[person]

    def _in_career(self, entry: _Entry) -> Season | None:
        earlier = [
            Earlier(each.heading.division, ending.promoted, bool(ending.inscription))
            for each, ending in self._endings(self._of(entry.person)[: entry.number - 1])
            if ending
        ]
        season = self._season(entry)
        return season and replace(season, earlier=earlier)

    def _season(self, entry: _Entry) -> Season | None:
        body = self._autosave.documents.get(KIND, entry.person, str(entry.heading.seed))
        if not (setup := read_setup(body)):
            return None
        games = self._autosave.results.of_event(Competition.SEASON.prefix(setup.seed))
        played = _results(first_of_each(games, setup.begun).values())
        return Season(entry.person.name, entry.number, setup, played)

    def _endings(self, entries: Iterable[_Entry]) -> Iterator[tuple[_Entry, Ending | None]]:
        news = set()
        try:
            for entry in entries:
                ended, key = self._ended[entry.person], str(entry.heading.seed)
                if key in ended and ended[key][1].games == entry.games:
                    yield entry, ended[key][1]
                elif (season := self._season(entry)) and season.over:
                    ending = Ending(entry.games, season.promoted, season.inscription)
                    ended[key] = entry.heading, ending
                    news.add(entry.person)
                    yield entry, ending
                else:
                    yield entry, None
        finally:
            for person in news if self._remembers else ():
                rows = [[*heading, *ending] for heading, ending in self._ended[person].values()]
                self._autosave.documents.put(ENDINGS, person, body=rows)


def keep(autosave: Autosave, person: Person, setup: SeasonSetup) -> None:
    autosave.documents.put(KIND, person, str(setup.seed), body=setup.as_json())


def _heading_of(body: Any) -> _Heading | None:
    match body:
        case {"begun": str(begun), "seed": int(seed), "division": str(division), "format": int()}:
            return _Heading(begun, seed, division) if body["format"] in FORMATS else None
    return None


def _read_endings(body: Any) -> Iterator[tuple[str, tuple[_Heading, Ending]]]:
    for row in body if isinstance(body, list) else ():
        match row:
            case [str(), int(seed), str(), int(), bool(), str()]:
                yield str(seed), (_Heading(*row[:3]), Ending(*row[3:]))


def _results(games: Iterable[Finished]) -> dict[str, Result]:
    tagged = ((game, Competition.SEASON.parts(game.event or "")) for game in games)
    return {
        game.event or "": Result.of(game, (YOU, parts[1])) for game, parts in tagged if parts[1:]
    }

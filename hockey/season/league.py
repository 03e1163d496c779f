"""Every season in one SCORES: whose each is, which is in play, and the names on the cups."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from hockey.season.competitions import Competition
from hockey.season.divisions import Division
from hockey.season.results import YOU, Result, first_of_each
from hockey.season.season import Season
from hockey.season.setup import FORMAT, SeasonSetup, read_setup
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.storage.rows import Finished, now

KIND, ENDINGS = "season", "season endings"


class Ending(NamedTuple):
    """How a season ended. It is kept, so that years of seasons need not be worked out again."""

    # It holds for as long as the season has so many games in SCORES.
    games: int
    promoted: bool
    # What is engraved on the cup, if it was won.
    inscription: str


class Cup(NamedTuple):
    winner: Person
    seed: int
    inscription: str


class _Entry(NamedTuple):
    person: Person
    number: int
    body: Any
    games: int
    # When it was last played, or else begun.
    latest: str


class League:
    """As it stood when it was made. With `remembers`, it stores the endings that it works out."""

    def __init__(self, autosave: Autosave, remembers: bool = True) -> None:
        self._autosave, self._remembers = autosave, remembers
        self._counts = autosave.results.counts(Competition.SEASON.prefix())
        self._entries: dict[Person, list[_Entry]] = {}

    def current(self, *people: Person) -> Season | None:
        """The last played of their unfinished ones, which a merge can make several; or of all."""
        entries = [entry for person in people for entry in self._of(person)]
        entries.sort(key=lambda entry: (entry.latest, entry.number), reverse=True)
        unfinished = (entry for entry, ending in self._endings(entries) if not ending)
        seasons = (self._season(entry) for group in (unfinished, entries) for entry in group)
        return next(filter(None, seasons), None)

    def with_seed(self, person: Person, seed: int | str) -> Season | None:
        entries = (each for each in self._of(person) if str(each.body["seed"]) == str(seed))
        return next(map(self._season, entries), None)

    def cups_won(self, division: Division) -> list[Cup]:
        """By anyone, oldest first."""
        entries = [
            entry
            for person in self._autosave.roster.people.everyone
            for entry in self._of(person)
            if entry.body.get("division") == division.key
        ]
        entries.sort(key=lambda entry: entry.latest)
        return [
            Cup(entry.person, entry.body["seed"], ending.inscription)
            for entry, ending in self._endings(entries)
            if ending and ending.inscription
        ]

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
            bodies = filter(_is_a_season, self._autosave.documents.all(KIND, person).values())
            entries = self._entries.setdefault(person, [])
            for body in sorted(bodies, key=lambda body: (body["begun"], body["seed"])):
                games, last = self._counts.get(str(body["seed"]), (0, ""))
                latest = max(body["begun"], last)
                entries.append(_Entry(person, len(entries) + 1, body, games, latest))
        return self._entries[person]

    def _season(self, entry: _Entry) -> Season | None:
        if not (setup := read_setup(entry.body)):
            return None
        games = self._autosave.results.of_event(Competition.SEASON.prefix(setup.seed))
        played = _results(first_of_each(games, setup.begun).values())
        return Season(entry.person.name, entry.number, setup, played)

    def _endings(self, entries: Iterable[_Entry]) -> Iterator[tuple[_Entry, Ending | None]]:
        documents, kept, news = self._autosave.documents, dict[Person, Any](), set()
        try:
            for entry in entries:
                person, seed = entry.person, str(entry.body["seed"])
                if person not in kept:
                    stored = documents.get(ENDINGS, person)
                    kept[person] = stored if isinstance(stored, dict) else {}
                match kept[person].get(seed):
                    case [entry.games, bool(promoted), str(inscription)]:
                        yield entry, Ending(entry.games, promoted, inscription)
                    case _ if (season := self._season(entry)) and season.over:
                        ending = Ending(entry.games, season.promoted, season.inscription)
                        kept[person][seed] = ending
                        news.add(person)
                        yield entry, ending
                    case _:
                        yield entry, None
        finally:
            for person in news if self._remembers else ():
                documents.put(ENDINGS, person, body=kept[person])


def keep(autosave: Autosave, person: Person, setup: SeasonSetup) -> None:
    autosave.documents.put(KIND, person, str(setup.seed), body=setup.as_json())


def _is_a_season(body: Any) -> bool:
    match body:
        case {"format": version, "seed": int(), "begun": str()}:
            return bool(version == FORMAT)
    return False


def _results(games: Iterable[Finished]) -> dict[str, Result]:
    tagged = ((game, Competition.SEASON.parts(game.event or "")) for game in games)
    return {
        game.event or "": Result.of(game, (YOU, parts[1])) for game, parts in tagged if parts[1:]
    }

"""Every season in one SCORES: whose each is, which is in play, and the names on the cups."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from hockey.season.competitions import Competition
from hockey.season.divisions import Division
from hockey.season.results import YOU, Result, first_of_each
from hockey.season.season import Season
from hockey.season.setup import SeasonSetup, read_setup
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import of_kind
from hockey.storage.queries.events import event_games, stored_documents
from hockey.storage.rename import owner
from hockey.storage.rows import Finished, now, seats_of
from hockey.storage.store import Store

KIND = "season"


class League:
    """`documents` are (person, key, body), and `games` are oldest first."""

    def __init__(self, documents: Iterable[tuple[str, str, Any]], games: Sequence[Finished]):
        setups = [
            (person, body, setup) for person, _, body in documents if (setup := read_setup(body))
        ]
        setups.sort(key=lambda each: (each[2].begun, each[2].seed))
        by_seed: dict[str, list[Finished]] = {}
        for game in games:
            by_seed.setdefault(Competition.SEASON.parts(game.event or "")[0], []).append(game)
        numbers: Counter[str] = Counter()
        self.seasons: list[Season] = []
        self._latest: dict[int, str] = {}
        for person, body, setup in setups:
            own = first_of_each(by_seed.get(str(setup.seed), []), setup.begun).values()
            numbers[person] += 1
            spellings = [*(seats_of(game.seats)[0].name for game in own), str(body.get("name"))]
            name = next((each for each in spellings if owner(each) == person), person.title())
            self.seasons.append(Season(name, numbers[person], setup, _results(own)))
            self._latest[setup.seed] = max([setup.begun, *(game.sort_time for game in own)])

    @staticmethod
    def in_window(autosave: Autosave) -> "League":
        games = autosave.event_games(Competition.SEASON.prefix())
        return League(autosave.documents.everyones(KIND), games)

    @staticmethod
    def on_disk(store: Store) -> "League":
        games = event_games(store, Competition.SEASON.prefix())
        return League(of_kind(KIND, stored_documents(store, KIND)), games)

    def of(self, person: str | None) -> list[Season]:
        """Oldest first. None is everyone."""
        return [each for each in self.seasons if owner(person or each.person) == owner(each.person)]

    def current(self, person: str | None) -> Season | None:
        """The last played of their unfinished ones, which a merge can make several; or of all."""
        return max(
            reversed(self.of(person)),
            key=lambda season: (not season.over, self._latest[season.setup.seed]),
            default=None,
        )

    def next_beginning(self, person: str) -> str:
        """Now; or if the clock is behind their latest season, just after that."""
        latest = max((self._latest[season.setup.seed] for season in self.of(person)), default="")
        with suppress(ValueError, OverflowError):
            after = datetime.fromisoformat(latest) + timedelta(seconds=1)
            return max(now(), f"{after:%Y-%m-%dT%H:%M:%SZ}")
        return now()

    def with_seed(self, seed: int | str) -> Season | None:
        return next((each for each in self.seasons if str(each.setup.seed) == str(seed)), None)

    def cups_won(self, division: Division) -> list[Season]:
        return [each for each in self.seasons if each.setup.division == division and each.won]

    def promoted(self, person: str) -> bool:
        return any(season.promoted for season in self.of(person))


def keep(autosave: Autosave, person: str, setup: SeasonSetup) -> None:
    """Documents fold a name's case, so its spelling goes in the body."""
    autosave.documents.put(KIND, str(setup.seed), person, body=setup.as_json() | {"name": person})


def _results(games: Iterable[Finished]) -> dict[str, Result]:
    tagged = ((game, Competition.SEASON.parts(game.event or "")) for game in games)
    return {
        game.event or "": Result.of(game, (YOU, parts[1])) for game, parts in tagged if parts[1:]
    }

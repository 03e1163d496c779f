"""The recorded games, for STATS and for the coach."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from hockey.engine.seats import Seat
from hockey.game import Game
from hockey.stats.aggregate import summarise
from hockey.stats.feats import Award, Feat, awards
from hockey.stats.summaries import Summary
from hockey.storage.database import Database
from hockey.storage.errors import Tell, to_terminal
from hockey.storage.queries.closed import ClosedGame, closed_games
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.storage.queries.games import (
    StoredGame,
    count_games,
    count_unreviewed,
    every_game,
    game_with_record,
    just_recorded,
    page_of_games,
    seatings,
    unreviewed_games,
    uuid_of,
)
from hockey.storage.queries.results import Seating, side_results
from hockey.storage.queries.walkouts import Walkout, walkouts_of
from hockey.storage.rows import review_row
from hockey.storage.store import Store
from hockey.storage.tables import read_people
from hockey.text import comparable

PATIENCE = 3.0


class History:
    """Safe from any thread, with nothing to close. A failure raises HockeyError.

    `tell` hears of repairs made along the way; by default they go to standard error. A window
    passes its own `Store`. People go by their names here, as no two have the same.
    """

    def __init__(self, scores: Path | Store, tell: Tell | None = None) -> None:
        self.store: Store = (
            scores if isinstance(scores, Store) else Store(scores, tell or to_terminal(), PATIENCE)
        )
        self.path = self.store.path

    def summary(self, chosen: Filter = EVERY_GAME, *, examine: bool = True) -> Summary:
        """Reads every game, so a window should ask off its main thread. See `summarise`."""
        games = self.store.read(lambda scores: [*side_results(scores, chosen)], thorough=examine)
        return summarise(games, chosen)

    def seatings(self) -> list[tuple[Seat, ...]]:
        return self.store.read(seatings)

    def people(self) -> list[str]:
        """Everyone who has played, the most recent first."""
        return people_of(self.seatings())

    def household(self) -> list[str]:
        """Those of them who have played at this machine, and not only as distant friends."""
        people = self.store.read(read_people)
        return [name for name in self.people() if people.housemate(name)]

    def awards(self, feats: Sequence[Feat], person: str | None = None) -> dict[Feat, Award]:
        """The feats that a person has earned; or else the household, crediting the first."""
        people = [n for n in self.people() if _is_called(n, person)] if person else self.household()
        earned = (each for name in people for each in self._awards(feats, name).items())
        return dict(sorted(earned, key=lambda each: (each[1].time, each[1].number), reverse=True))

    def just_earned(self, feats: Sequence[Feat], game: Game) -> list[tuple[str, Feat]]:
        """Who earned what by a game that has just been recorded. Nothing, if it has not been."""
        record = game.record()
        number = self.store.read(lambda scores: just_recorded(scores, record))
        return [
            (person, feat)
            for person in (people_of([self.game(number)[0].seats]) if number else ())
            for feat, award in self._awards(feats, person).items()
            if award.number == number
        ]

    def count(self, chosen: Filter = EVERY_GAME) -> int:
        return self.store.read(lambda scores: count_games(scores, chosen))

    def page(self, chosen: Filter = EVERY_GAME, start: int = 0, size: int = 10) -> list[StoredGame]:
        """Newest first, skipping the `start` newest."""
        return self.store.read(lambda scores: page_of_games(scores, chosen, start, size))

    def games(self, chosen: Filter = EVERY_GAME) -> Iterator[StoredGame]:
        """Oldest first."""
        return self.store.read(lambda scores: every_game(scores, chosen), thorough=True)

    def closed(self, chosen: Filter = EVERY_GAME) -> list[ClosedGame]:
        """Newest first. They are in no figure."""
        return self.store.read(lambda scores: closed_games(scores, chosen))

    def walkouts(self, person: str) -> list[Walkout]:
        return self.store.read(lambda scores: walkouts_of(scores, person))

    def game(self, number: int | None = None) -> tuple[StoredGame, Game]:
        """By the number that STATS shows; the last played by default."""
        stored, record = self.store.read(lambda scores: game_with_record(scores, number))
        game = Game.from_record(record)
        # A record keeps the name that its game was played under.
        return stored, game.rewound(len(game.moves), seats=stored.seats)

    def unreviewed(self, evaluator: str, size: int = 100) -> list[StoredGame]:
        """People's games that this version of the evaluator has not reviewed, newest first."""
        return self.store.read(lambda scores: unreviewed_games(scores, evaluator, size))

    def count_unreviewed(self, evaluator: str) -> int:
        return self.store.read(lambda scores: count_unreviewed(scores, evaluator))

    def store_review(
        self,
        game: int | str,
        evaluator: str,
        error: tuple[float, float],
        luck: tuple[float, float],
        seat_errors: tuple[float, ...] | None = None,
        findings: object = None,
    ) -> None:
        """Keeps a review of a game, named by number or uuid, in place of any earlier one."""
        uuid = self.store.read(lambda scores: uuid_of(scores, game))
        self.store.add([review_row(uuid, evaluator, error, luck, seat_errors, findings)])

    def _awards(self, feats: Sequence[Feat], person: str) -> dict[Feat, Award]:
        @cache
        def own(seating: Seating) -> bool:
            """A filter would also take a computer of the same name."""
            ours = seating.side.members(seating.seats)
            return any(seat.is_person and _is_called(seat.name, person) for seat in ours)

        def earned(scores: Database) -> dict[Feat, Award]:
            games = side_results(scores, Filter(player=person))
            return awards(person, (game for game in games if own(game.seating)), feats)

        return self.store.read(earned)


def people_of(tables: Iterable[Sequence[Seat]]) -> list[str]:
    """Each once, spelt as they first come."""
    names: dict[str, str] = {}
    for seat in (seat for seats in tables for seat in seats if seat.is_person):
        names.setdefault(comparable(seat.name), seat.name)
    return [*names.values()]


def _is_called(name: str, wanted: str) -> bool:
    return comparable(name) == comparable(wanted)

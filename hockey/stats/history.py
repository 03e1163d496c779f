"""The recorded games, for STATS and for the coach."""

from collections.abc import Iterator
from pathlib import Path

from hockey.game import Game
from hockey.stats.summaries import Summary
from hockey.stats.summarise import summarise
from hockey.storage.errors import Tell, to_terminal
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.storage.queries.games import (
    StoredGame,
    any_reviewed,
    count_games,
    every_game,
    game_with_record,
    page_of_games,
    unreviewed_games,
    uuid_of,
)
from hockey.storage.queries.results import side_results
from hockey.storage.rows import review_row
from hockey.storage.store import Store

PATIENCE = 3.0


class History:
    """Safe from any thread, with nothing to close. A failure raises HockeyError.

    `tell` hears of repairs made along the way; by default they go to standard error. A window
    passes its `Autosave.tell`.
    """

    def __init__(self, path: Path, tell: Tell | None = None) -> None:
        self.store = Store(path, tell or to_terminal(), PATIENCE)
        self.path = self.store.path

    def summary(self, chosen: Filter = EVERY_GAME) -> Summary:
        """Examines and reads every game, so a window should ask off its main thread."""
        results = self.store.read(lambda scores: [*side_results(scores, chosen)], thorough=True)
        return summarise(results, chosen)

    def count(self, chosen: Filter = EVERY_GAME) -> int:
        return self.store.read(lambda scores: count_games(scores, chosen))

    def page(self, chosen: Filter = EVERY_GAME, start: int = 0, size: int = 10) -> list[StoredGame]:
        """Newest first, skipping the `start` newest."""
        return self.store.read(lambda scores: page_of_games(scores, chosen, start, size))

    def games(self, chosen: Filter = EVERY_GAME) -> Iterator[StoredGame]:
        """Oldest first."""
        return self.store.read(lambda scores: every_game(scores, chosen), thorough=True)

    def game(self, number: int | None = None) -> tuple[StoredGame, Game]:
        """By the number that STATS shows; the last played by default."""
        stored, record = self.store.read(lambda scores: game_with_record(scores, number))
        return stored, Game.from_record(record)

    def unreviewed(self, evaluator: str, size: int = 100) -> list[StoredGame]:
        """People's games that this version of the evaluator has not reviewed, newest first."""
        return self.store.read(lambda scores: unreviewed_games(scores, evaluator, size))

    def has_reviews(self) -> bool:
        return self.store.read(any_reviewed)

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

"""The recorded games, for STATS and for the coach."""

from collections.abc import Iterator
from pathlib import Path

from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.stats.summaries import Summary
from hockey.stats.summarise import summarise
from hockey.storage.notices import Tell, to_terminal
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
from hockey.storage.store import Store
from hockey.storage.writes import enter_review
from hockey.text import printable

PATIENCE = 3.0


class History:
    """Safe from any thread, with nothing to close. A failure raises HockeyError.

    `tell` hears of repairs made along the way; by default they go to standard error. A window
    passes its `Autosave.tell`.
    """

    def __init__(self, path: Path, tell: Tell | None = None) -> None:
        self.vault = Store(path, tell or to_terminal(), PATIENCE)
        self.path = self.vault.path

    def summary(self, chosen: Filter = EVERY_GAME) -> Summary:
        """Examines and reads every game, so a window should ask off its main thread."""
        results = self.vault.read(lambda scores: [*side_results(scores, chosen)], thorough=True)
        return summarise(results, chosen)

    def count(self, chosen: Filter = EVERY_GAME) -> int:
        return self.vault.read(lambda scores: count_games(scores, chosen))

    def page(self, chosen: Filter = EVERY_GAME, start: int = 0, size: int = 10) -> list[StoredGame]:
        """Newest first, skipping the `start` newest."""
        return self.vault.read(lambda scores: page_of_games(scores, chosen, start, size))

    def games(self, chosen: Filter = EVERY_GAME) -> Iterator[StoredGame]:
        """Oldest first."""
        return self.vault.read(lambda scores: every_game(scores, chosen), thorough=True)

    def game(self, number: int | None = None) -> tuple[StoredGame, Game]:
        """By the number that STATS shows; the last played by default."""
        stored, record = self.vault.read(lambda scores: game_with_record(scores, number))
        return stored, Game.from_record(record)

    def unreviewed(self, evaluator: str, size: int = 100) -> list[StoredGame]:
        """People's games that this version of the evaluator has not reviewed, newest first."""
        return self.vault.read(lambda scores: unreviewed_games(scores, evaluator, size))

    def has_reviews(self) -> bool:
        return self.vault.read(any_reviewed)

    def store_review(
        self, game: int | str, evaluator: str, error: tuple[float, float], luck: tuple[float, float]
    ) -> None:
        """Keeps a review of a game, named by number or uuid, in place of any earlier one."""
        figures = [float(figure) for figure in (*error, *luck)]
        if not all(abs(figure) < 1e6 for figure in figures):
            raise HockeyError("a review's error and luck are points of win chance")
        uuid = self.vault.read(lambda scores: uuid_of(scores, game))
        self.vault.write(lambda scores: enter_review(scores, uuid, printable(evaluator), figures))

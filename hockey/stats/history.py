"""The recorded games, for STATS and for the coach."""

from collections.abc import Iterator
from pathlib import Path

from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.stats.summaries import Summary
from hockey.stats.summarise import summarise
from hockey.storage.database import Database
from hockey.storage.errors import Damaged
from hockey.storage.notices import Tell, to_terminal
from hockey.storage.queries.filters import (
    EVERY_GAME,
    GAMES,
    NEWEST_FIRST,
    Filter,
    condition,
    in_order,
)
from hockey.storage.queries.games import STORED, StoredGame, stored_game
from hockey.storage.rows import SOUND
from hockey.storage.store import Store
from hockey.storage.writes import enter_review
from hockey.text import counted, printable

PATIENCE = 3.0


class History:
    """Safe from any thread, with nothing to close. A failure raises HockeyError.

    `tell` hears of repairs made along the way; by default they go to standard error. A window
    passes its `Scorekeeper.tell`.
    """

    def __init__(self, path: Path, tell: Tell | None = None) -> None:
        self.vault = Store(path, tell or to_terminal(), PATIENCE)
        self.path = self.vault.path

    def summary(self, chosen: Filter = EVERY_GAME) -> Summary:
        """Examines and reads every game, so a window should ask off its main thread."""
        return self.vault.read(lambda book: summarise(book, chosen), thorough=True)

    def count(self, chosen: Filter = EVERY_GAME) -> int:
        def query(book: Database) -> int:
            where, values = condition(book, chosen)
            return int(book.value(f"SELECT count(*) FROM games WHERE {where}", *values))

        return self.vault.read(query)

    def page(self, chosen: Filter = EVERY_GAME, start: int = 0, size: int = 10) -> list[StoredGame]:
        """Newest first, skipping the `start` newest."""
        return self.vault.read(lambda book: _page(book, *condition(book, chosen), size, start))

    def games(self, chosen: Filter = EVERY_GAME) -> Iterator[StoredGame]:
        """Oldest first. All are read at once, so that a slow consumer holds up no writer."""
        rows = self.vault.read(lambda book: [*in_order(book, chosen, STORED)], thorough=True)
        return map(stored_game, rows)

    def game(self, number: int | None = None) -> tuple[StoredGame, Game]:
        """By the number that STATS shows; the last played by default."""
        stored, record = self.vault.read(lambda book: _with_record(book, number))
        return stored, Game.from_record(record)

    def unreviewed(self, evaluator: str, size: int = 100) -> list[StoredGame]:
        """People's games that this version of the evaluator has not reviewed, newest first."""
        where = """evaluator IS NOT ? AND seats IN
            (SELECT seats FROM tallies WHERE instr(seats, '["person",'))"""
        return self.vault.read(lambda book: _page(book, where, [evaluator], size))

    def has_reviews(self) -> bool:
        return self.vault.read(lambda book: bool(book.value("SELECT 1 FROM reviews LIMIT 1")))

    def store_review(
        self, game: int | str, evaluator: str, error: tuple[float, float], luck: tuple[float, float]
    ) -> None:
        """Keeps a review of a game, named by number or uuid, in place of any earlier one."""
        figures = [float(figure) for figure in (*error, *luck)]
        if not all(abs(figure) < 1e6 for figure in figures):
            raise HockeyError("a review's error and luck are points of win chance")
        find = f"SELECT uuid FROM games WHERE {'uuid' if isinstance(game, str) else 'number'} = ?"
        uuid = self.vault.read(lambda book: book.value(find, game))
        if uuid is None:
            raise HockeyError(f"there is no game {game} in {self.path}")
        self.vault.write(lambda book: enter_review(book, uuid, printable(evaluator), figures))


def _page(
    book: Database, where: str, values: list[object], size: int, start: int = 0
) -> list[StoredGame]:
    rows = book.rows(
        f"""SELECT {STORED}, {SOUND} FROM {GAMES} WHERE number IN
        (SELECT number FROM {GAMES} WHERE {where} {NEWEST_FIRST} LIMIT ? OFFSET ?)
        {NEWEST_FIRST}""",
        *(*values, size, start),
    )
    if not all(row[-1] for row in rows):
        raise Damaged(book.path)
    return [stored_game(row[:-1]) for row in rows]


def _with_record(book: Database, number: int | None) -> tuple[StoredGame, str]:
    if not book.games:
        raise HockeyError(f"there are no games in {book.path} yet: play one with 'hockey'")
    if number is not None and not 1 <= number <= book.games:
        raise HockeyError(f"there is no game {number}: SCORES holds {counted(book.games)}")
    found = _page(book, "1", [], 1) if number is None else _page(book, "number = ?", [number], 1)
    if not found:
        raise Damaged(book.path)
    return found[0], book.value("SELECT record FROM games WHERE number = ?", found[0].number)

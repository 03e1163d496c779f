"""Recording games that no window plays."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hockey.engine.game import Game
from hockey.stats.notices import to_terminal
from hockey.stats.rows import Marks, finished_row
from hockey.stats.vault import Vault
from hockey.stats.writing import enter

PATIENCE = 30.0


@contextmanager
def recording(path: Path, marks: Marks | None = None) -> Iterator[Callable[[Game], None]]:
    """Gives a function that commits one finished game, or raises HockeyError.

    A SCORES that cannot be written is refused on entry, before any game is played for it.
    """
    vault = Vault(path, to_terminal(), PATIENCE)
    vault.write(lambda book: book.rows("UPDATE history SET id = id"))

    def record(game: Game) -> None:
        row = finished_row(game, marks or Marks())
        vault.write(lambda book: enter(book, [row]))

    yield record

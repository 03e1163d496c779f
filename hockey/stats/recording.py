"""Recording games that no window plays."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from hockey.engine.game import Game
from hockey.stats.names import printable
from hockey.stats.rows import Marks, finished_row
from hockey.stats.vault import Tell, Vault
from hockey.stats.writing import enter

PATIENCE = 30.0


def to_terminal() -> Tell:
    """Says each message once, on standard error."""
    return cache(lambda message: print(printable(message), file=sys.stderr))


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

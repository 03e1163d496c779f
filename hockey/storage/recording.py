"""Recording games that no window plays."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from hockey.game import Game
from hockey.storage.errors import to_terminal
from hockey.storage.rows import Finished, Marks, finished_row
from hockey.storage.store import Store

PATIENCE = 30.0


@contextmanager
def recording(path: Path) -> Iterator[Callable[[Game], None]]:
    """Gives a function that records a finished game. All are committed by the end of the block.

    Computers finish games faster than a disk can commit them, so those that end during one commit
    share the next. A SCORES that cannot be written raises HockeyError, on entry if it can be known.
    """
    store = Store(path, to_terminal(), PATIENCE)
    store.add([])
    ended: deque[Finished] = deque()
    commits: deque[Future[None]] = deque()

    def commit() -> None:
        if rows := [ended.popleft() for _ in range(len(ended))]:
            store.add(rows)

    def record(game: Game) -> None:
        while commits and commits[0].done():
            commits.popleft().result()
        ended.append(finished_row(game, Marks()))
        commits.append(writer.submit(commit))

    with ThreadPoolExecutor(1) as writer:
        yield record
    for each in commits:
        each.result()

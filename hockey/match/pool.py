"""A match played on every core at once. Each worker is a process, with a pipe for its results.

The standard library's pools will not do: one waits for ever on a process that has died, the
other cannot stop a player that is stuck, and both hand results back a batch at a time.
"""

import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple, cast

from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.match.games import Match, play_game
from hockey.processes import start_worker

# Every core has a worker already, so a player's arithmetic must not spread over them too.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# Windows waits on 63 handles at most, and Python may add one of its own for Ctrl-C.
MOST_ON_WINDOWS = 60


class GameResult(NamedTuple):
    score: tuple[int, int]
    # The whole game costs time to send, so it comes only when asked for.
    game: Game | None


def worker_count(cores: int | None = None) -> int:
    """One for each core, or for so many, as far as the system allows."""
    if sys.platform == "linux":
        return cores or len(os.sched_getaffinity(0))
    count = cores or os.cpu_count() or 1
    return min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count


def play_match(
    match: Match, *, whole_games: bool = False, cores: int | None = None
) -> Generator[GameResult, None, None]:
    """Yields each game's result as it ends. Closing the generator stops every process."""
    count = min(worker_count(cores), match.games)
    workers: list[BaseProcess] = []
    due: dict[Connection, int] = {}
    try:
        with _inherited_by_workers():
            for first in range(count):
                numbers = range(first, match.games, count)
                reader, writer = Pipe(duplex=False)
                workers.append(start_worker(_work, match, numbers, whole_games, writer))
                writer.close()
                due[reader] = len(numbers)
        while busy := [reader for reader, games in due.items() if games]:
            for reader in cast(list[Connection], wait(busy)):
                due[reader] -= 1
                yield _received(reader, match)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for reader in due:
            reader.close()


@contextmanager
def _inherited_by_workers() -> Iterator[None]:
    """Ctrl-C is for the parent alone, even while a worker is still starting up."""
    before = {name: os.environ[name] for name in ONE_THREAD if name in os.environ}
    os.environ.update(ONE_THREAD)
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
        for name in ONE_THREAD:
            del os.environ[name]
        os.environ.update(before)


def _received(reader: Connection, match: Match) -> GameResult:
    try:
        result: GameResult | str = reader.recv()
    except (EOFError, OSError):
        raise HockeyError(
            "a process died in mid-game: a player crashed it, or memory ran out\n"
            f"--seed {match.seed} plays the same games again."
        ) from None
    if isinstance(result, str):
        raise HockeyError(result)
    return result


def _work(match: Match, numbers: range, whole_games: bool, writer: Connection) -> None:
    # Windows does not hand this down from the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a player prints must stay out of the results.
    if sys.stdout and sys.stderr:  # A program with no console has neither.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    # The pipe breaks if the parent is killed, and then nobody is left to tell.
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                game = play_game(match, number)
                writer.send(GameResult(game.score, game if whole_games else None))
        except HockeyError as error:
            writer.send(str(error))

"""Measures each screen with no history and with years of it, and then with SCORES locked.

python -m tools.bench.years      Linux, with Xvfb
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from hockey.cli.background_review import Reviewer
from hockey.storage.paths import find_scores
from hockey.ui.navigator import Place
from tools.bench.window import DESKTOP, megabytes
from tools.desktop import display
from tools.driving import Driver, driven

# isort: split
import hockey

VISITS, REDRAWS, REVIEW_SECONDS = 7, 15, 3
# The place that leads to each screen, and the keys that are then pressed.
SCREENS: dict[str, tuple[Place, *tuple[str, ...]]] = {
    "Front page": (Place.HOME,),
    "Who is playing?": (Place.HOUSEHOLD,),
    "Table": (Place.TABLE,),
    "New game": (Place.NEW_GAME,),
    "Season": (Place.SEASON,),
    "Cups": (Place.SEASON, "c"),
    "Sign-up": (Place.SIGN_UP,),
    "Series": (Place.SERIES,),
    "Daily": (Place.DAILY,),
    "Friends": (Place.FRIEND,),
    "STATS": (Place.STATS,),
    "Practice": (Place.PRACTICE,),
    "Puzzles": (Place.PRACTICE, "3"),
    "Habits": (Place.HABITS,),
}
LOCKER = """
import sqlite3, sys
scores = sqlite3.connect(sys.argv[1], isolation_level=None)
scores.execute("BEGIN EXCLUSIVE")
print(flush=True)
sys.stdin.read()
"""


def milliseconds(*steps: Callable[[], object]) -> float:
    """Less the time for which this thread could have run, had other programs left it a core."""

    def clock() -> float:
        queued = int(Path("/proc/thread-self/schedstat").read_text().split()[1])
        return 1000 * time.perf_counter() - queued / 1e6

    start = clock()
    for step in steps:
        step()
    return clock() - start


def draw(driver: Driver) -> None:
    """Unlike the driver's own frame, it does not wait for the worker."""
    driver.app.changed = True
    driver.now += 1 / 60
    driver.loop.frame(driver.now)


def visit(driver: Driver, place: Place, *keys: str) -> tuple[float, float, float]:
    """The time to the first picture, the wait for the worker, and the time to draw again."""
    driver.app.nav.go(Place.HOME)
    driver.frame()
    go = partial(driver.app.nav.go, place)
    if keys:
        go()
        driver.frame()
    opening = milliseconds(partial(driver.post_key, *keys) if keys else go, partial(draw, driver))
    waiting = milliseconds(driver.frame, driver.frame)
    redraws = [milliseconds(partial(draw, driver)) for _ in range(REDRAWS)]
    return opening, waiting, statistics.median(redraws)


@contextmanager
def locked() -> Iterator[None]:
    command = [sys.executable, "-c", LOCKER, str(find_scores())]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as locker:
        assert locker.stdout
        locker.stdout.readline()
        yield


def longest_frame_of_a_game(driver: Driver) -> float:
    """From its cut to its final screen, with the facts that arrive there."""
    frame, frames = driver.loop.frame, list[float]()
    vars(driver.loop)["frame"] = lambda now: frames.append(milliseconds(partial(frame, now)))
    driver.app.session.abandon()
    frames.append(milliseconds(partial(driver.app.nav.go, Place.TABLE)))
    driver.play_out()
    driver.wait(1)
    del vars(driver.loop)["frame"]
    return max(frames)


def measure(name: str) -> None:
    settings: dict[str, Any] = {"pace": "instant", "speech": False, "ruthless_offered": True}
    with (
        closing(Reviewer(find_scores())) as reviewer,
        driven(size=None, threads=True, name=name, **settings) as driver,
    ):
        driver.app.session.review_later = reviewer.start
        driver.settle()
        print(f"At the table: {megabytes(os.getpid()):.1f} MB")
        print("In ms            First   Open  Worker Redraw     MB")
        for screen, way in SCREENS.items():
            first, *later = (visit(driver, *way) for _ in range(1 + VISITS))
            figures = first[0], *map(statistics.median, zip(*later, strict=True))
            row = "".join(f"{each:7.1f}" for each in (*figures, megabytes(os.getpid())))
            print(f"{screen:15}{row}")
        print(f"Longest frame of a game: {longest_frame_of_a_game(driver):.1f} ms")
        time.sleep(REVIEW_SECONDS)
        with locked():
            for screen in ("Front page", "Daily", "Season", "Practice"):
                openings = [visit(driver, *SCREENS[screen])[0] for _ in range(3)]
                print(f"Locked, {screen}: opens in {max(openings):.1f} ms at worst")
            print(f"Locked, longest frame of a game: {longest_frame_of_a_game(driver):.1f} ms")
        print(f"At the end: {megabytes(os.getpid()):.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", metavar="NAME", help="be the window, in HOCKEY_HOME")
    if name := parser.parse_args().measure:
        measure(name)
        return
    from tools.bench.long_history import NAME, LongHistory  # It must not count as the window's.

    compileall.compile_dir(Path(hockey.__file__).parent, quiet=1)
    with display(DESKTOP) as variables:
        os.environ.update(variables, SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
        for years in (False, True):
            with tempfile.TemporaryDirectory() as home:
                os.environ.update(HOCKEY_HOME=home, HOCKEY_SCORES=home, TMPDIR=home)
                if years:
                    LongHistory().write(find_scores())
                print("With years of history" if years else "With no history", flush=True)
                command = [sys.executable, "-m", "tools.bench.years", "--measure", NAME]
                subprocess.run(command, check=True)


if __name__ == "__main__":
    main()

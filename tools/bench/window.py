"""Measures the window beside a bare pygame window of the same size. Linux, with Xvfb.

python -m tools.bench.window [launch] [idle] [frames] [engine] [endurance]
"""

import argparse
import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from hockey.ui.dialog import Dialog
from hockey.ui.screens.final import DEAF_SECONDS
from tools.desktop import display
from tools.driving import Driver, driven, in_window

# isort: split
import pygame

import hockey
from hockey.cli.background_review import Reviewer
from hockey.storage.paths import find_scores
from hockey.ui.loop import RATE

DESKTOP, WINDOW = (1920, 1080), (1280, 1000)
LAUNCHES, SETTLE_SECONDS, IDLE_SECONDS, ENGINE_GAMES, ENDURANCE_GAMES = 21, 12, 30, 2000, 500
REST_SECONDS = 2
# Each program prints the time of its first picture.
BARE = f"""
import time, pygame
pygame.init()
pygame.display.set_mode({WINDOW}, pygame.RESIZABLE).fill("blue")
pygame.display.flip()
print(time.monotonic(), flush=True)
clock = pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    clock.tick({RATE})
"""
# pygame loads these two if they are installed, and the game stops it. So does this window.
LEAN = "import sys; sys.modules.update(numpy=None, pkg_resources=None)" + BARE
GAME = """
import time
from hockey.cli import main
from hockey.ui.core.window import Window
show = Window.show
def first(window):
    Window.show = show
    show(window)
    print(time.monotonic(), flush=True)
Window.show = first
main([])
"""
PROGRAMS = {"bare": BARE, "bare, lean": LEAN, "hockey": GAME}


@contextmanager
def running(program: str) -> Iterator[tuple[int, float]]:
    """The process, and the seconds to its first picture."""
    start = time.monotonic()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        assert process.stdout
        try:
            yield process.pid, float(process.stdout.readline()) - start
        finally:
            process.terminate()


def megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def launch() -> None:
    times: dict[str, list[float]] = {name: [] for name in PROGRAMS}
    for _ in range(LAUNCHES):
        for name, program in PROGRAMS.items():
            with running(program) as (_, seconds):
                times[name].append(seconds)
    for name, seconds_each in times.items():
        print(f"Launch, {name}: {1000 * statistics.median(seconds_each):.0f} ms")


def idle() -> None:
    with ExitStack() as stack:
        pids = {name: stack.enter_context(running(code))[0] for name, code in PROGRAMS.items()}
        time.sleep(SETTLE_SECONDS)
        before = {name: cpu_seconds(pid) for name, pid in pids.items()}
        time.sleep(IDLE_SECONDS)
        for name, pid in pids.items():
            share = (cpu_seconds(pid) - before[name]) / IDLE_SECONDS
            print(f"Waiting, {name}: {share:.2%} of a core, {megabytes(pid):.1f} MB")


def frames() -> None:
    """A game in real time, speaking and saving, while another thread clicks at random moments."""
    for opponent in ("amiga", "ruthless"):
        with driven(1987, None, threads=True, seats=("person", *[opponent] * 3)) as driver:
            work, lags = _timed_game(driver)
        print(f"Work per frame, v {opponent}: {spread(work)}")
        print(f"Click to changed frame, v {opponent}: {spread(lags)}")


def _timed_game(driver: Driver) -> tuple[list[float], list[float]]:
    work: list[float] = []
    lags: list[float] = []
    clicked: list[float] = []
    driver.settle()
    game, clock, clicker = driver.game, pygame.time.Clock(), None

    def click(spot: tuple[int, int]) -> None:
        clicked.append(time.monotonic())
        driver.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=pygame.BUTTON_LEFT)

    while driver.app.nav.top is driver.table:
        if driver.stage.asking and not clicker:
            spot = in_window(driver.spot(game.view(0).legal[0]))
            clicker = threading.Timer(random.uniform(0.05, 0.1), click, [spot])
            clicker.start()
        start = time.monotonic()
        driver.loop.frame(start)
        work.append(time.monotonic() - start)
        if clicked and not driver.stage.asking:
            lags.append(time.monotonic() - clicked.pop())
            clicker = None
        clock.tick(RATE)
    return work, lags


def spread(seconds: Sequence[float]) -> str:
    median, high = (
        1000 * statistics.quantiles(seconds, n=100, method="inclusive")[n] for n in (49, 98)
    )
    return (
        f"median {median:.1f}, 99% {high:.1f}, worst {1000 * max(seconds):.1f} ms of {len(seconds)}"
    )


def engine() -> None:
    dice, start = random.Random(1), time.process_time()
    for deal in range(ENGINE_GAMES):
        game = hockey.Game(deal=deal)
        while not game.over:
            game.play(dice.choice(game.view(game.turn).legal))
    print(f"Random play: {ENGINE_GAMES / (time.process_time() - start):.0f} games a second")


def endurance() -> None:
    me = os.getpid()
    others = _children()
    with (
        closing(Reviewer(find_scores())) as reviewer,
        driven(threads=True, pace="instant") as driver,
    ):
        driver.app.session.review_later = reviewer.start
        for number in range(1, ENDURANCE_GAMES + 1):
            driver.play_out()
            driver.wait(DEAF_SECONDS + 0.1)
            driver.press("escape" if isinstance(driver.app.nav.top, Dialog) else "space", "enter")
            if number in (10, 100) or number % 250 == 0:
                # A commit, a line being recorded and a review each hold files for a moment.
                driver.app.audio.hush()
                reviewer.close()
                time.sleep(REST_SECONDS)
                files = len([*Path(f"/proc/{me}/fd").iterdir()])
                print(f"After {number} games: {megabytes(me):.1f} MB, {files} open files")
    home = Path(os.environ["HOCKEY_HOME"])
    files_left = [str(path.relative_to(home)) for path in home.rglob("*") if path.is_file()]
    kept = sorted(name for name in files_left if not name.endswith(".wav"))
    print(f"Processes left: {len(_children() - others)}")
    print(f"Files left: {len(files_left) - len(kept)} cached lines of speech, and {kept}")


def _children() -> set[str]:
    return {
        pid
        for file in Path("/proc/self/task").glob("*/children")
        for pid in file.read_text().split()
    }


def main() -> None:
    parts = {part.__name__: part for part in (launch, idle, frames, engine, endurance)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part named {unknown.pop()!r}")
    # As pip would on installing it, and as pygame's own code is.
    compileall.compile_dir(Path(hockey.__file__).parent, quiet=1)
    with display(DESKTOP) as variables:
        os.environ.update(variables, SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
        for name in chosen:
            with tempfile.TemporaryDirectory() as home:
                os.environ.update(HOCKEY_HOME=home, HOCKEY_SCORES=home, TMPDIR=home)
                parts[name]()


if __name__ == "__main__":
    main()

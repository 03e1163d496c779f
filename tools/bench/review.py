"""Times hints, frames and the wait for the review, in a game played at speed in real time.

python -m tools.bench.review computer|hot-seat|guest [--rules NAME] [--hints] [--cpu]

One game a run, so that the coach is loaded during it. A guest's host is in memory.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import cast
from unittest.mock import patch

from tools.driving import Driver, driven

# isort: split
import pygame

from hockey.cli.background_review import Reviewer
from hockey.cli.options import add_rules
from hockey.remote.host import Chair, Host, HostState
from hockey.remote.link import Link
from hockey.remote.messages import Sitter
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.resources import data_dir
from hockey.storage.autosave import Autosave
from hockey.storage.paths import find_scores
from hockey.ui.dialog import Dialog
from hockey.ui.loop import RATE
from hockey.ui.navigator import Place
from hockey.ui.screens.coach.review import ReviewPage
from hockey.ui.screens.final import Final
from hockey.ui.screens.friends import visit
from hockey.ui.table.scene import Table
from tools.bench.window import spread
from tools.switchboard import Switchboard

NO_RELAY = "ws://127.0.0.1:9/v1"
FRAMES_TO_THINK, FRAMES_TO_LOOK, MOST_FRAMES = 6, 90, 4000


class Timed:
    """Runs the loop as the window does, never waiting for the worker."""

    def __init__(self, driver: Driver, now: Callable[[], float]) -> None:
        self._driver, self._now, self._clock = driver, now, pygame.time.Clock()
        self.frames: list[float] = []
        self.hints: list[float] = []

    def frame(self) -> None:
        if len(self.frames) > MOST_FRAMES:
            raise TimeoutError(f"the game is stuck: {self._driver.app.nav.top.spoken()}")
        start = self._now()
        self._driver.loop.frame(time.monotonic())
        self.frames.append(self._now() - start)
        self._driver.after_frame()
        self._clock.tick(RATE)

    def answer_to(self, key: str, done: Callable[[], object]) -> float:
        start = self._now()
        self._driver.post_key(key)
        while not done():
            self.frame()
        return self._now() - start

    def play(self, hints: bool) -> None:
        driver, dice = self._driver, random.Random(1)
        while not isinstance(top := driver.app.nav.top, Final):
            if isinstance(top, Dialog):
                driver.post_key("enter")
            elif isinstance(top, Table) and top.stage.asking:
                for _ in range(0 if self.hints or not hints else FRAMES_TO_LOOK):
                    self.frame()
                if hints:
                    self.hints.append(self.answer_to("h", lambda: driver.stage.advised))
                top.play(dice.choice(top.stage.position.view.legal))
            elif isinstance(top, Table):
                driver.post_key("space")
            for _ in range(FRAMES_TO_THINK):
                self.frame()


def join_a_host(driver: Driver, rules: str, stack: ExitStack) -> None:
    board, dice = Switchboard(), random.Random(2)
    stack.enter_context(patch.object(visit, "Link", board.link))
    disk = stack.enter_context(closing(Autosave(data_dir() / "host" / "SCORES")))
    chairs = Chair(Sitter("Ann")), Chair(Sitter(""))
    host = Host(HostState(name="Ann", relay=NO_RELAY, rules=rules, checking=True, chairs=chairs))
    party = Party(SavedEnd(disk, host), NO_RELAY, cast(Callable[[str, str], Link], board.link))

    def act() -> None:
        party.pump()
        if host.seat_log and host.seat_log.view.legal:
            host.play(dice.choice(host.seat_log.view.legal))
        elif host.cut and not host.seat_log and host.cut.winner == host.seat:
            host.choose_dealer(0)

    driver.after_frame = act
    driver.until(lambda: board.waiting)
    driver.app.nav.go(Place.JOIN)
    driver.press(*next(iter(board.waiting)), "enter")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("computer", "hot-seat", "guest"))
    add_rules(parser, "the rules; a guest's must be for two")
    parser.add_argument("--hints", action="store_true", help="ask at every turn; not as a guest")
    parser.add_argument(
        "--cpu", action="store_true", help="count processor time, on a busy machine"
    )
    args = parser.parse_args()
    rules, other = args.rules or "amiga", "person" if args.table == "hot-seat" else "amiga"
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        os.environ.update(HOCKEY_HOME=home, HOCKEY_SCORES=home, OPENBLAS_NUM_THREADS="1")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        reviewer = stack.enter_context(closing(Reviewer(find_scores())))
        seats, names = ("person", other) * 2, ("Bob", "Cy", "Di", "Ed")
        driver = stack.enter_context(
            driven(
                7, threads=True, pace="instant", speech=False, rules=rules, seats=seats, names=names
            )
        )
        driver.app.session.review_later = reviewer.start
        if args.table == "guest":
            join_a_host(driver, rules, stack)
        (timed := Timed(driver, time.process_time if args.cpu else time.monotonic)).play(args.hints)
        while not driver.app.session.last_game:
            timed.frame()
        print(f"Work per frame: {spread(timed.frames)}")
        print(f"Frames over {1000 / RATE:.1f} ms: {sum(each > 1 / RATE for each in timed.frames)}")
        wait = timed.answer_to("r", lambda: isinstance(driver.app.nav.top, ReviewPage))
        print(f"R on the final screen to the review: {1000 * wait:.0f} ms")
        if timed.hints:
            print(f"H to the hint: first {1000 * timed.hints[0]:.0f} ms; {spread(timed.hints)}")


if __name__ == "__main__":
    main()

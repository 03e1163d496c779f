"""Films the game for the README: four screenshots, and an animation that ends in a goal.

python -m tools.film docs
"""

import argparse
import os
import tempfile
from collections import deque
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from tools.driving import Driver, driven

# isort: split
import pygame
import time_machine
from PIL import Image

import hockey
from hockey.ui.core.palette import HEIGHT, LETTERS, WIDTH
from hockey.ui.loop import RATE
from hockey.ui.navigator import Place
from hockey.ui.screens.season.paper import Paper
from hockey.ui.screens.trip.arrival import Arrival
from hockey.ui.screens.trip.journey import set_off
from hockey.ui.table.scene import Table
from tools.seeding import seeded

DEAL = 1961
SEED, EVENING = 1987, datetime(2026, 12, 5, 19, 30)
SECONDS, EVERY = 16, 3
THINKING = 0.7
FIXTURES = 3
TRIP, RINKS = 1987, 3
STILL_SIZE, FILM_SIZE = (2 * WIDTH, 5 * HEIGHT), (2 * WIDTH, 5 * HEIGHT)


def picture(driver: Driver) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in LETTERS.values() for part in colour])
    pixels = pygame.image.tobytes(driver.loop.window.canvas, "RGB")
    whole = Image.frombytes("RGB", (WIDTH, HEIGHT), pixels)
    return whole.quantize(palette=palette, dither=Image.Dither.NONE)


def save(still: Image.Image, path: Path) -> None:
    still.resize(STILL_SIZE, Image.Resampling.NEAREST).save(path)


class Camera:
    """Keeps the last few seconds, and the first moment worth a still."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.frames: deque[Image.Image] = deque(maxlen=SECONDS * RATE)
        self.still: Image.Image | None = None
        self.scored = False

    def shoot(self) -> None:
        driver, stage = self._driver, self._driver.stage
        if self.scored and stage.confetti is None:
            return
        self.frames.append(picture(driver))
        tense = stage.asking and stage.in_danger and stage.ice.rush == 1
        full = len(stage.position.trail) >= 5 and len(stage.position.held) >= 3
        if tense and full and driver.table.opponent.caption and not self.still:
            self.still = self.frames[-1]
        yours = stage.confetti is not None and stage.ice.shooter == 0
        self.scored = (yours and len(self.frames) == self.frames.maxlen) or self.scored


def film(folder: Path) -> None:
    you = hockey.player("ruthless", seed=1)
    with driven(
        DEAL, speech=False, tips_seen=("start", "pass", "wild", "steal", "lost", "goal")
    ) as driver:
        camera = Camera(driver)
        driver.after_frame = camera.shoot
        while not (camera.scored and camera.still):
            driver.settle()
            if driver.game.over:
                camera.scored = False
                driver.wait(1)
                driver.press("enter")
                continue
            card = you.choose(driver.game.view(0))
            driver.wait(THINKING / 2)
            driver.point(driver.spot(card))
            driver.wait(THINKING / 2)
            driver.click(driver.spot(card), after=1 / RATE)
            driver.now += 1
        driver.wait(2)
    save(camera.still, folder / "table.png")
    frames = [
        frame.resize(FILM_SIZE, Image.Resampling.NEAREST) for frame in [*camera.frames][::EVERY]
    ]
    duration = 1000 * EVERY // RATE
    frames[0].save(
        folder / "play.gif", save_all=True, append_images=frames[1:], duration=duration, loop=0
    )


def photograph(folder: Path) -> None:
    """The paper and the front page, a few games into a season."""
    you = hockey.player("ruthless", seed=1)
    with driven(speech=False, names=("Ann", "", "", "")) as driver:
        driver.app.remember(pace="instant")
        driver.app.nav.go(Place.SEASON)
        for game in range(FIXTURES + 1):
            driver.press("enter")
            driver.until(lambda: isinstance(driver.app.nav.top, Paper))
            if game < FIXTURES:
                driver.press("enter")
                driver.play_out(lambda stage: you.choose(stage.position.view))
            driver.wait(1)
        save(picture(driver), folder / "paper.png")
        driver.app.nav.go(Place.HOME)
        driver.wait(1)
        save(picture(driver), folder / "front.png")


def travel(folder: Path) -> None:
    """The Road Trip's map, a few rinks down the road."""
    you = hockey.player("ruthless", seed=1)
    with driven(speech=False, names=("Ann", "", "", ""), pace="instant") as driver:
        set_off(driver.app, TRIP)
        driver.frame()
        arrivals = 0
        while (arrivals := arrivals + isinstance(driver.app.nav.top, Arrival)) <= RINKS:
            driver.wait(1)
            driver.press("enter")
            if isinstance(driver.app.nav.top, Table):
                driver.play_out(lambda stage: you.choose(stage.position.view))
        driver.wait(3)
        save(picture(driver), folder / "trip.png")


def on_a_fresh_set(shoot: Callable[[Path], None], folder: Path) -> None:
    """With no past, and always the same chance and the same day, so that the pictures repeat."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, HOCKEY_HOME=home, HOCKEY_SCORES=home),
        seeded(SEED),
        time_machine.travel(EVENING.timestamp()),
    ):
        shoot(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for shoot in (film, photograph, travel):
        on_a_fresh_set(shoot, folder)


if __name__ == "__main__":
    main()

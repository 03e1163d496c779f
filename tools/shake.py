"""Throws seeded random input at the game: no crash, no illegal play, no dead end.

python -m tools.shake --events 1000000
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable

from tools.driving import Driver, driven, in_window

# isort: split
import pygame

from hockey.game import Game
from hockey.ui.core.palette import HEIGHT, WIDTH
from hockey.ui.dialog import Dialog
from hockey.ui.loop import MOST_STEPS, STEP
from hockey.ui.screens.final import Final
from hockey.ui.table.draw import layout
from hockey.ui.table.scene import Table

KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789+-?é中",
    *("f1", "f10", "f11", "tab", "backspace", "delete", "page up", "page down"),
    *("left", "right", "up", "down", "enter", "space") * 4,
    *("escape",) * 6,
)
SIZES = ((640, 480), (641, 203), (1, 1), (333, 777), (400, 300), (2, 300))
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)
TEXTS = ("\x00", "\x1b[31m", "=1+1", "🏒", "\u202e", "'; --", "9" * 9)
CHECK_EVERY = 500


class Shaker:
    def __init__(self, driver: Driver, seed: int) -> None:
        self._driver, self._random = driver, random.Random(seed)
        self.scenes: Counter[str] = Counter()

    def shake(self, events: int) -> None:
        """A spell of noise never ends a game, so there are spells of real play too."""
        driver, dice = self._driver, self._random
        noise: dict[Callable[[], None], float] = {
            self._key: 10,
            self._click: 10,
            self._hover: 3,
            self._other: 1,
        }
        for number in range(events):
            playing = number // CHECK_EVERY % 3 == 1 and self._play_on()
            if not playing:
                dice.choices([*noise], [*noise.values()])[0]()
            if dice.random() < (0.7 if playing else 0.3):
                driver.frame(dice.choice((STEP, MOST_STEPS * STEP, 0.5)))
                # A player who quit has started the game again.
                driver.app.running = True
            self.scenes[type(driver.app.nav.top).__name__] += 1
            if number % CHECK_EVERY == CHECK_EVERY - 1:
                self._check()

    def _play_on(self) -> bool:
        driver = self._driver
        if not isinstance(driver.app.nav.top, Table | Dialog):
            return False
        stage = driver.stage
        if stage.asking and isinstance(driver.app.nav.top, Table):
            card = self._random.choice(stage.position.view.legal)
            driver.post_key(layout.KEYS[stage.position.slots.index(card)].lower())
        else:
            driver.post_key("space")
        return True

    def _spot(self) -> tuple[int, int]:
        dice = self._random
        return in_window((dice.randrange(-20, WIDTH + 20), dice.randrange(-8, HEIGHT + 8)))

    def _key(self) -> None:
        self._driver.post_key(self._random.choice(KEYS))

    def _click(self) -> None:
        button = self._random.choice((1,) * 8 + (2, 3, 4, 5))
        spot = self._spot()
        for _ in range(self._random.choice((1, 1, 1, 2, 3))):
            self._driver.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)
        if self._random.random() < 0.9:
            self._driver.post(pygame.MOUSEBUTTONUP, pos=self._spot(), button=button)

    def _hover(self) -> None:
        self._driver.post(pygame.MOUSEMOTION, pos=self._spot())

    def _other(self) -> None:
        driver, dice = self._driver, self._random
        match dice.randrange(4):
            case 0:
                driver.resize(dice.choice(SIZES))
            case 1:
                driver.post(dice.choice(WINDOW_EVENTS))
            case 2:
                driver.post(pygame.MOUSEWHEEL, x=0, y=dice.choice((-1, 0, 1)))
            case _:
                driver.post(pygame.TEXTINPUT, text=dice.choice(TEXTS))

    def _check(self) -> None:
        """The game is a legal one, and Esc and Enter lead back to a table that moves."""
        driver, app = self._driver, self._driver.app
        driver.frame()
        app.running = True
        for _ in range(2 * len(app.nav.scenes)):
            if len(app.nav.scenes) > 1:
                driver.press("escape" if _has_escape(app.nav.top) else "enter")
        assert len(app.nav.scenes) == 1, f"no way out of {app.nav.scenes}"
        game = driver.game
        assert Game.from_record(game.record()).moves == game.moves
        made = len(game.moves)
        driver.until(
            lambda: (
                len(game.moves) > made
                or isinstance(app.nav.top, Final | Dialog)
                or driver.stage.asking
                or driver.stage.awaited is not None
            )
        )


def _has_escape(scene: object) -> bool:
    if not isinstance(scene, Dialog):
        return True
    return any(action.key == "escape" for action in scene.buttons.actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        # With no audio device, as thousands of lines a minute would only keep a voice busy.
        os.environ.update(HOCKEY_HOME=home, HOCKEY_SCORES=home, SDL_AUDIODRIVER="none")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        with driven(args.seed) as driver:
            shaker = Shaker(driver, args.seed)
            shaker.shake(args.events)
    print(f"{args.events:,} events and no fault. Events by scene: {dict(shaker.scenes)}")


if __name__ == "__main__":
    main()

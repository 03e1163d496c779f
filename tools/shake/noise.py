"""Keys, clicks and resizes at random, and legal cards."""

import random
from collections import Counter
from collections.abc import Callable
from itertools import chain

import pygame

from hockey.ui.core.palette import HEIGHT, WIDTH
from hockey.ui.dialog import Dialog
from hockey.ui.loop import MOST_STEPS, STEP
from hockey.ui.screens.final import Final
from hockey.ui.session.settings import Pace
from hockey.ui.table.draw import layout
from hockey.ui.table.scene import Table
from tools.driving import Driver, in_window

KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789+-?é中",
    *("f1", "f10", "f11", "tab", "backspace", "delete", "page up", "page down"),
    *("left", "right", "up", "down", "enter", "space") * 4,
    *("escape",) * 6,
)
SIZES = ((640, 480), (641, 203), (1, 1), (333, 777), (400, 300), (2, 300))
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)
TEXTS = ("\x00", "\x1b[31m", "=1+1", "🏒", "\u202e", "'; --", "9" * 9)


class Noise:
    def __init__(self, driver: Driver, dice: random.Random, each_frame: Callable[[], None]) -> None:
        self._driver, self._random, self._each_frame = driver, dice, each_frame
        self.scenes: Counter[str] = Counter()

    def frame(self, seconds: float = STEP) -> None:
        driver = self._driver
        self._each_frame()
        driver.frame(seconds)
        # A player who quit has started the game again.
        driver.app.running = True
        self.scenes[type(driver.app.nav.top).__name__] += 1

    def make(self) -> None:
        dice = self._random
        noise: dict[Callable[[], None], float] = {
            self._key: 8,
            self._click: 8,
            self._hover: 3,
            self._button: 3,
            self._other: 1,
            self._menu_item: 0.2,
            self.linger: 0.2,
        }
        dice.choices([*noise], [*noise.values()])[0]()
        if dice.random() < 0.3:
            self.frame(dice.choice((STEP, MOST_STEPS * STEP, 0.5)))

    def linger(self, seconds: int = 20) -> None:
        app = self._driver.app
        for _ in range(4 * seconds):
            app.update(0.25)

    def play_out(self, whole: bool = False) -> None:
        """Unless `whole`, it may be left in the middle, for the noise to find it so."""
        app = self._driver.app
        pace = app.settings.pace
        app.remember(pace=Pace.INSTANT)
        for _ in range(600 if whole else self._random.choice((10, 600, 600))):
            if isinstance(top := app.nav.top, Table):
                self.linger(1)
                self._play_a_card(top)
            elif isinstance(top, Final):
                break
            elif isinstance(top, Dialog):
                self._driver.post_key("enter")
            self.frame()
        app.remember(pace=pace)

    def _button(self) -> None:
        """Any but the last, which is the way out. At a table, a card."""
        top = self._driver.app.nav.top
        if isinstance(top, Table):
            self._play_a_card(top)
        elif areas := [*self._driver.buttons.values()][:-1]:
            self._driver.click(self._random.choice(areas).center)
        self.frame()

    def _menu_item(self) -> None:
        app = self._driver.app
        if not app.nav.top.overlay:
            self._random.choice([a for a in chain(*app.menus().values()) if a.enabled]).run()

    def _play_a_card(self, table: Table) -> None:
        position = table.stage.position
        if table.stage.asking:
            card = self._random.choice(position.view.legal)
            self._driver.post_key(layout.KEYS[position.slots.index(card)].lower())
        else:
            self._driver.post_key("space")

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

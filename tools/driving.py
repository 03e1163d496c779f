"""Drives the real game loop with made-up input and a made-up clock, for tests and tools."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import hockey.ui  # noqa: F401  # It must be the one to import pygame.

# isort: split
import pygame
from pygame import Rect
from pygame.event import Event

from hockey.engine.cards import Card
from hockey.game import Game
from hockey.resources import data_dir
from hockey.storage.autosave import Autosave
from hockey.storage.paths import find_scores
from hockey.ui.app import App
from hockey.ui.core.inputs import Key
from hockey.ui.core.palette import HEIGHT, WIDTH, Point
from hockey.ui.core.placement import fitted
from hockey.ui.core.scene import do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.launch import come_in, opened
from hockey.ui.loop import STEP, Loop
from hockey.ui.parts import Button
from hockey.ui.screen import Screen
from hockey.ui.screens import exhibition
from hockey.ui.session.lineup import Wishes
from hockey.ui.session.live_game import LiveGame
from hockey.ui.session.settings import FILE_NAME, SettingsFile
from hockey.ui.table.draw import layout
from hockey.ui.table.scene import Table
from hockey.ui.table.stage import Stage

T = TypeVar("T")
MOST_FRAMES = 20_000


class HandWorker(Executor):
    """Runs each job at once, on this thread; or while it is `held`, only when it is stepped."""

    def __init__(self) -> None:
        self.held = False
        self.waiting: list[tuple[Future[Any], Callable[[], object]]] = []

    def submit(self, job: Callable[..., T], /, *args: Any, **named: Any) -> Future[T]:
        future: Future[T] = Future()
        self.waiting.append((future, partial(job, *args, **named)))
        if not self.held:
            self.release()
        return future

    def step(self) -> None:
        """Runs the oldest, even if it has been cancelled: on a thread it might have begun."""
        future, job = self.waiting.pop(0)
        with suppress(InvalidStateError):
            try:
                answer = job()
            except Exception as error:
                future.set_exception(error)
            else:
                future.set_result(answer)

    def release(self) -> None:
        self.held = False
        while self.waiting:
            self.step()


class Driver:
    def __init__(self, app: App, loop: Loop) -> None:
        self.app, self.loop = app, loop
        self._table: Table | None = None
        self.now = 0.0
        # Whether it picks a card whenever a person is asked to cut.
        self.cuts = True
        self.after_frame: Callable[[], object] = do_nothing

    @property
    def table(self) -> Table:
        """The topmost one, or else the last to have been on show."""
        self._table = self.app.nav.find(Table) or self._table
        assert self._table
        return self._table

    @property
    def game(self) -> Game:
        assert isinstance(self.table.source, LiveGame)
        return self.table.source.game

    @property
    def stage(self) -> Stage:
        return self.table.stage

    @property
    def worker(self) -> HandWorker:
        assert isinstance(self.app.worker, HandWorker)
        return self.app.worker

    @property
    def buttons(self) -> dict[str, Rect]:
        """Where the top screen's are, by their labels."""
        top = self.app.nav.top
        controls = top.layout().controls.values() if isinstance(top, Screen) else ()
        return {each.action.label: area for each, area in controls if isinstance(each, Button)}

    def frame(self, seconds: float = STEP) -> None:
        if not isinstance(self.app.worker, HandWorker):
            self.app.worker.submit(do_nothing).result()
        if self.cuts and isinstance(top := self.app.nav.top, Table) and top.cutting:
            top.handle(Key("space"))
        self.now += seconds
        self.loop.frame(self.now)
        if isinstance(top := self.app.nav.top, Screen) and top.overflows:
            raise AssertionError(f"{type(top).__name__} does not fit: {top.overflows}")
        self._table = self.app.nav.find(Table) or self._table
        self.after_frame()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.frame()

    def until(self, done: Callable[[], object]) -> None:
        for _ in range(MOST_FRAMES):
            if done():
                return
            self.frame()
        raise TimeoutError(f"the game is stuck on {type(self.app.nav.top).__name__}")

    def settle(self) -> None:
        """Until the game waits for a person."""
        self.until(
            lambda: (
                not isinstance(self.app.nav.top, Table)
                or self.stage.asking
                or (self.table.cutting and not self.cuts)
                or self.stage.awaited is not None
            )
        )

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(Event(kind, details))

    def press(self, *names: str) -> None:
        for name in names:
            self.post_key(name)
            self.frame()

    def post_key(self, name: str) -> None:
        code = pygame.key.key_code({"enter": "return"}.get(name, name)) if name.isascii() else 0
        text = {"space": " "}.get(name, name if len(name) == 1 else "")
        self.post(pygame.KEYDOWN, key=code, scancode=0, mod=0, unicode=text)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=code, scancode=0, mod=0, unicode=text)

    def point(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=in_window(at))
        self.frame()

    def click(self, at: Point, after: float = 0.6, button: int = pygame.BUTTON_LEFT) -> None:
        """`after` is the time since the last frame: too short a time makes a double click."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=in_window(at), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=in_window(at), button=button)
        self.frame(after)

    def spot(self, card: Card) -> Point:
        """A point on a card of the near hand that no other card covers."""
        slots = self.stage.position.slots
        area = layout.hand_slot(slots.index(card), len(slots))
        return area.left + 16, area.centery

    def take_turn(self, pick: Callable[[Stage], Card] | None = None) -> None:
        """Does the next thing that the game waits for, by mouse."""
        self.settle()
        top, stage = self.app.nav.top, self.stage
        if isinstance(top, Dialog) and not self.game.over:
            self.click(next(iter(self.buttons.values())).center)
        elif stage.awaited is not None:
            self.click(layout.HAND.center)
        elif stage.asking:
            card = pick(stage) if pick else stage.position.view.legal[0]
            self.click(self.spot(card))

    def play_out(self, pick: Callable[[Stage], Card] | None = None) -> None:
        table = self.table
        while not self.game.over:
            self.take_turn(pick)
        self.until(lambda: self.app.nav.top is not table)

    def resize(self, size: Point) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])


def in_window(at: Point, size: Point | None = None) -> Point:
    area = fitted(size or pygame.display.get_window_size())
    x, y = (at[0] + 0.5) * area.width / WIDTH, (at[1] + 0.5) * area.height / HEIGHT
    return area.left + int(x), area.top + int(y)


@contextmanager
def driven(
    deal: int | None = None,
    size: Point | None = (640, 480),
    bare: bool = False,
    threads: bool = False,
    name: str | None = None,
    **settings: Any,
) -> Iterator[Driver]:
    """A game in the folder that HOCKEY_HOME names. `name` and `settings` hold for this run alone.

    It goes straight to the table; or if `bare`, to wherever `hockey` with no options would.
    Without `threads`, its jobs are done by a `HandWorker`.
    """
    file = SettingsFile(data_dir() / FILE_NAME)
    no_settings = not (data_dir() / FILE_NAME).exists()
    file.settings = replace(file.settings, **settings)
    worker = None if threads else HandWorker()
    with opened(Autosave(find_scores()), file, do_nothing, worker) as (app, loop):
        driver = Driver(app, loop)
        app.session.household.grant(Wishes(name=name))
        if size:
            driver.resize(size)
        if bare:
            come_in(app, no_settings)
        else:
            exhibition.begin(app, Wishes(deal, settings.get("rules"), name=name))
        driver.wait(2 * STEP)
        yield driver

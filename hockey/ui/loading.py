"""Fetching a screen's data off the drawing thread, so that the screen can simply be given it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import Rect, Surface

from hockey.ui.app import App
from hockey.ui.core.inputs import Input, Key, Typed
from hockey.ui.core.palette import BLACK, TEAL
from hockey.ui.core.scene import Action, Scene
from hockey.ui.dialog import Overlay
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Column, Drawing, Layers, Part, Text, button_row

T = TypeVar("T")
# A wait that is shorter than this is neither shown nor spoken.
UNNOTICED = 0.25


class Meter:
    """How far a job has got, from 0 to 1. The job calls it, and the screen reads it."""

    share = 0.0

    def __call__(self, share: float) -> None:
        self.share = share


def progress_bar(share: float) -> Part:
    def paint(canvas: Surface, area: Rect) -> None:
        canvas.fill(BLACK, area)
        canvas.fill(TEAL, (area.left, area.top + 1, round(share * area.width), area.height - 2))

    return Drawing(paint, size=(0, 8))


class Loading(Overlay, Generic[T]):
    """It gives way to `screen(fetch())`, or to a page that says why it could not.

    Keys that are pressed before the wait shows go on to that screen.
    """

    def __init__(
        self,
        app: App,
        waiting: str,
        fetch: Callable[[], T],
        screen: Callable[[T], Scene],
        meter: Meter | None = None,
    ) -> None:
        super().__init__(app)
        self._waiting, self._waited, self._ahead = waiting, 0.0, list[Key | Typed]()
        self._meter, self._share = meter, 0.0
        self.jobs.start(fetch, lambda data: self._give_way(screen(data)), self._fail)

    def parts(self) -> Part:
        return super().parts() if self._waited >= UNNOTICED else Layers()

    def body(self) -> Part:
        back = Action("Back", self.app.nav.back, "escape")
        bar = progress_bar(self._share) if self._meter else None
        return Column(Text(self._waiting, align=CENTRE), bar, button_row([back]), gap=4)

    def handle(self, event: Input) -> bool:
        if self._waited >= UNNOTICED:
            return super().handle(event)
        if event == Key("escape"):
            self.app.nav.back()
        elif isinstance(event, Key | Typed):
            self._ahead.append(event)
        return True

    def update(self, seconds: float) -> bool:
        before, self._waited = self._waited, self._waited + seconds
        shown, self._share = self._share, self._meter.share if self._meter else 0.0
        return before < UNNOTICED <= self._waited or shown != self._share

    def _give_way(self, scene: Scene) -> None:
        self.app.nav.replace(scene)
        for event in self._ahead if self._waited < UNNOTICED else ():
            self.app.handle(event)

    def _fail(self, why: str) -> None:
        self.app.nav.replace(Message(self.app, why))


class Message(Page):
    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self._text = text

    def body(self) -> Part:
        return Text(self._text, align=CENTRE)

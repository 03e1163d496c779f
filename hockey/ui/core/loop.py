"""The main loop: fixed steps of time, and a picture only when something has changed."""

import time

import pygame

from hockey.ui.app import App
from hockey.ui.core.inputs import Reader
from hockey.ui.core.window import Window

RATE = 60
STEP = 1 / RATE
# After a freeze, the time beyond so many steps is dropped, not caught up.
MOST_STEPS = 4
KEY_REPEAT_MS = (350, 70)
_NEEDS_SHOWING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, app: App, window: Window) -> None:
        self._app, self.window = app, window
        self._reader = Reader(window.on_canvas)
        self._last: float | None = None
        self._owed = 0.0
        pygame.key.set_repeat(*KEY_REPEAT_MS)

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self._app.running:
            self.frame(time.monotonic())
            clock.tick(RATE)

    def frame(self, now: float) -> None:
        for event in pygame.event.get():
            self._handle(event, now)
        if not self._app.running:
            return
        for _ in range(self._steps_due(now)):
            self._app.update(STEP)
        if self._app.changed:
            self.window.set_fullscreen(self._app.settings.fullscreen)
            self._app.draw(self.window.canvas)
            self.window.show()

    def _handle(self, event: pygame.event.Event, now: float) -> None:
        if event.type == pygame.QUIT:
            self._app.stop()
        elif event.type in _NEEDS_SHOWING:
            self.window.forget()
            self._app.changed = True
        elif self._app.running and (done := self._reader.read(event, now)):
            self._app.handle(done)

    def _steps_due(self, now: float) -> int:
        # The first frame has no step, so that nothing comes between the launch and the picture.
        passed = 0.0 if self._last is None else now - self._last
        self._last, self._owed = now, min(self._owed + passed, MOST_STEPS * STEP)
        # Rounding, so that a frame which comes a hair early is not left without its step.
        steps = max(0, round(self._owed / STEP))
        self._owed -= steps * STEP
        return steps

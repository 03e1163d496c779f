"""The main loop: fixed steps of time, and a picture only when something has changed."""

import time
from collections.abc import Callable

import pygame

from hockey.ui.app import App
from hockey.ui.core.gamepad import Gamepads
from hockey.ui.core.inputs import KEY_REPEAT_MS, InputReader
from hockey.ui.core.window import Window

RATE = 60
STEP = 1 / RATE
# After a freeze, the time beyond so many steps is dropped, not caught up.
MOST_STEPS = 4
# The window's place is remembered once it has lain still so long.
AT_REST_SECONDS = 0.5
_NEEDS_SHOWING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWRESIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, app: App, window: Window) -> None:
        self._app, self.window = app, window
        self._reader = InputReader(window.on_canvas)
        self.gamepads = Gamepads()
        self._last: float | None = None
        self._owed = 0.0
        self._moved: float | None = None
        pygame.key.set_repeat(*KEY_REPEAT_MS)

    def run(self) -> None:
        self.run_until(lambda: False)

    def run_until(self, done: Callable[[], bool]) -> None:
        """Or until the window is closed."""
        clock = pygame.time.Clock()
        self.frame(time.perf_counter())
        self.gamepads.start()
        while self._app.running and not done():
            # On Windows `monotonic` ticks every 15.6 ms, which is nearly a whole frame.
            self.frame(time.perf_counter())
            clock.tick(RATE)
        self.gamepads.close()
        self._remember_place()

    def frame(self, now: float) -> None:
        events = pygame.event.get()
        for done in (*self._reader.read(events, now), *self.gamepads.read(events, now)):
            if self._app.running:
                self._app.handle(done)
        for event in events:
            self._follow_desktop(event.type, now)
        if not self._app.running:
            return
        if self._moved is not None and now > self._moved + AT_REST_SECONDS:
            self._remember_place()
        for _ in range(self._steps_due(now)):
            self._app.update(STEP)
        if self._app.changed:
            self.window.set_fullscreen(self._app.settings.fullscreen)
            self._app.draw(self.window.canvas)
            self.window.show()

    def _follow_desktop(self, kind: int, now: float) -> None:
        if kind == pygame.QUIT:
            self._app.stop()
        if kind == pygame.AUDIODEVICEREMOVED:
            self._app.audio.lose_device()
        if kind in _MOVES:
            self._moved = now
        if kind in _NEEDS_SHOWING:
            self.window.forget()
            self._app.changed = True

    def _remember_place(self) -> None:
        window, settings, self._moved = self.window, self._app.settings, None
        window.note_place()
        if (window.place, window.maximised) != (settings.window, settings.maximised):
            self._app.remember(window=window.place, maximised=window.maximised)

    def _steps_due(self, now: float) -> int:
        # The first frame has no step, so that nothing comes between the launch and the picture.
        passed = 0.0 if self._last is None else now - self._last
        self._last, self._owed = now, min(self._owed + passed, MOST_STEPS * STEP)
        # Rounding, so that a frame which comes a hair early is not left without its step.
        steps = max(0, round(self._owed / STEP))
        self._owed -= steps * STEP
        return steps

"""The desktop window: its place, its pointer, and full screen."""

import os
from contextlib import suppress
from typing import Any

import pygame
from pygame import Rect, Surface

from hockey.engine.errors import HockeyError
from hockey.ui.core import sdl
from hockey.ui.core.output import SurfaceOutput, TextureOutput
from hockey.ui.core.palette import HEIGHT, WIDTH, Point
from hockey.ui.core.placement import fitted, placed, screen_of

TITLE = "Hockey"
NO_DISPLAY = (
    "there is no display to open a window on.\n"
    "Start the game from a desktop; STATS, 'hockey review' and 'hockey match' need none."
)
_HINTS = {
    # Without these a click that focuses the window is lost, and the screen saver never starts.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # SDL would ask the desktop to switch its compositor off, for every program's windows.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # Windows would otherwise stretch, and blur, the picture on a scaled desktop.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}
# Left, top, width and height.
Bounds = tuple[int, int, int, int]


class Window:
    """`place` is where it lies when it is neither maximised nor full screen."""

    def __init__(
        self,
        icon: Surface,
        pointer: Surface,
        place: Bounds = (0, 0, 0, 0),
        maximised: bool = False,
        fullscreen: bool = False,
    ) -> None:
        open_display()
        self.canvas, self._pointer = Surface((WIDTH, HEIGHT)), pointer
        area = placed(Rect(place), sdl.work_areas())
        retina = pygame.display.get_driver() == "cocoa"
        self._output = TextureOutput(area.size) if retina else SurfaceOutput(area.size)
        self.place: Bounds = (*area.topleft, *area.size)
        self.maximised = maximised
        window = self._output.window
        window.title = TITLE
        window.set_icon(_enlarged(icon, 4))
        window.position = area.topleft
        window.show()
        # Only now is its frame known. Without this it creeps by a title bar at each launch.
        self._take_place()
        if fullscreen:
            self._fill_screen()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self.note_place()
            self._fill_screen()
        elif self._fullscreen and not fullscreen:
            self._output.window.set_windowed()
            pygame.event.pump()
            self._take_place()

    def note_place(self) -> None:
        """Call it at rest: a desktop resizes a window before it says that it has maximised it."""
        window: Any = self._output.window  # pygame and pygame-ce give its figures different types.
        if not (self._fullscreen or sdl.is_minimised(window.id)):
            self.maximised = sdl.is_maximised(window.id)
            if not self.maximised:
                area = Rect(window.position, window.size)
                self.place = (*area.topleft, *area.size)

    def on_canvas(self, point: Point) -> Point:
        """A point in the letterbox comes out beyond the canvas's edges."""
        area = self._picture()
        x, y = point[0] - area.left, point[1] - area.top
        return x * WIDTH // area.width, y * HEIGHT // area.height

    def forget(self) -> None:
        """The window was resized or uncovered, so all of it must be shown again."""
        self._afresh = True

    def show(self) -> None:
        if self._afresh:
            arrow = _enlarged(self._pointer, max(2, self._picture().width // 400))
            with suppress(pygame.error):  # Some drivers have no coloured pointers.
                pygame.mouse.set_cursor((0, 0), arrow)
        self._output.show(self.canvas, self._afresh)
        self._afresh = False

    def close(self) -> None:
        pygame.display.quit()

    def _take_place(self) -> None:
        window, area = self._output.window, placed(Rect(self.place), sdl.work_areas())
        window.size, window.position = area.size, area.topleft
        if self.maximised:
            window.maximize()
        self._fullscreen, self._afresh = False, True

    def _fill_screen(self) -> None:
        window = self._output.window
        if pygame.display.get_driver() == "x11" and not sdl.has_frame(window.id):
            # There may be no window manager to do this.
            screen = screen_of(Rect(self.place), sdl.work_areas())
            window.size, window.position = screen.size, screen.topleft
        window.set_fullscreen(desktop=True)
        self._fullscreen = self._afresh = True

    def _picture(self) -> Rect:
        width, height = self._output.window.size
        return fitted((width, height))


def open_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise HockeyError(NO_DISPLAY) from error
    # With no display SDL picks a driver that shows nothing. That will do only if it was asked for.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise HockeyError(NO_DISPLAY)


def _enlarged(picture: Surface, scale: int) -> Surface:
    """With an alpha channel, which is how a desktop takes what is clear."""
    clear = Surface(picture.get_size(), pygame.SRCALPHA)
    clear.blit(picture, (0, 0))
    return pygame.transform.scale_by(clear, scale)

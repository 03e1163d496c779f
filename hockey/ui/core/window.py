"""The desktop window, which shows the 640x200 canvas sharp and at about 4:3."""

import os
import warnings

import pygame
from pygame import Rect, Surface

from hockey.engine.errors import HockeyError
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import HEIGHT, WIDTH, Point

TITLE = "Hockey"
BEST_SIZE = (1280, 1000)
# The height of a title bar and a task bar.
FURNITURE = 80
SHARE_OF_DESKTOP = 0.85
# Whole factors keep rows and columns even. They are worth so much of the area and of the shape.
LEAST_AREA, SHAPES = 0.8, (1.22, 1.45)
# Rows that are compared and shown together: a large window is too slow to send whole.
STRIP = 8
NO_DISPLAY = (
    "there is no display to open a window on.\n"
    "Start the game from a desktop; STATS, 'hockey review' and 'hockey match' need none."
)


def fitted(window: Point) -> Rect:
    """Where the picture goes in a window of this size."""
    width = max(1, min(window[0], window[1] * 4 // 3))
    height = max(1, width * 3 // 4)
    whole = width // WIDTH * WIDTH, min(round(height / HEIGHT), window[1] // HEIGHT) * HEIGHT
    large_enough = whole[0] * whole[1] >= LEAST_AREA * width * height
    if large_enough and SHAPES[0] <= whole[0] / whole[1] <= SHAPES[1]:
        width, height = whole
    return Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
        _open_display()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(sprite("icon", scale=4))
        self._size = _first_size()
        self._open(fullscreen)
        self.canvas = Surface((WIDTH, HEIGHT))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            if fullscreen:
                self._size = pygame.display.get_window_size()
            self._open(fullscreen)
            if not fullscreen:
                # A window manager answers the first request by restoring a size of its own.
                pygame.event.pump()
                self._open(fullscreen)

    def on_canvas(self, point: Point) -> Point:
        """A point in the letterbox comes out beyond the canvas's edges."""
        area = fitted(pygame.display.get_window_size())
        x, y = point[0] - area.left, point[1] - area.top
        return x * WIDTH // area.width, y * HEIGHT // area.height

    def forget(self) -> None:
        """The window was resized or uncovered, so all of it must be shown again."""
        self._shown = b""

    def show(self) -> None:
        """Sends the strips of the canvas that have changed."""
        screen = pygame.display.get_surface()
        assert screen
        area, pixels = fitted(screen.get_size()), self.canvas.get_buffer().raw
        afresh, stride = not self._shown, STRIP * self.canvas.get_pitch()
        if afresh:
            screen.fill((0, 0, 0))
            _set_pointer(area)
        changed = [
            self._scale_strip(start // stride * STRIP, screen, area)
            for start in range(0, len(pixels), stride)
            if pixels[start : start + stride] != self._shown[start : start + stride]
        ]
        pygame.display.update([screen.get_rect()] if afresh else changed)
        self._shown = pixels

    def close(self) -> None:
        pygame.display.quit()

    def _open(self, fullscreen: bool) -> None:
        size = pygame.display.get_desktop_sizes()[0] if fullscreen else self._size
        # pygame-ce warns if the desktop picks another size, and any size will do.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            pygame.display.set_mode(size, pygame.FULLSCREEN if fullscreen else pygame.RESIZABLE)
        self._fullscreen = fullscreen
        self.forget()

    def _scale_strip(self, row: int, screen: Surface, area: Rect) -> Rect:
        top, bottom = (area.height * y // HEIGHT for y in (row, row + STRIP))
        strip = self.canvas.subsurface(0, row, WIDTH, STRIP)
        scaled = pygame.transform.scale(strip, (area.width, bottom - top))
        return screen.blit(scaled, (area.left, area.top + top))


def _open_display() -> None:
    # Without these a click that focuses the window is lost, and the screen saver never starts.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # So that the window does not creep away as it goes to full screen and back.
    os.environ.setdefault("SDL_VIDEO_CENTERED", "1")
    # Windows would otherwise stretch, and blur, the picture on a scaled desktop.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise HockeyError(NO_DISPLAY) from error
    # With no display SDL picks a driver that shows nothing. That will do only if it was asked for.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise HockeyError(NO_DISPLAY)


def _first_size() -> Point:
    desktop = pygame.display.get_desktop_sizes()[0]
    if desktop[0] >= BEST_SIZE[0] and BEST_SIZE[1] + FURNITURE <= desktop[1] < 1.3 * BEST_SIZE[1]:
        return BEST_SIZE
    return fitted((int(desktop[0] * SHARE_OF_DESKTOP), int(desktop[1] * SHARE_OF_DESKTOP))).size


def _set_pointer(area: Rect) -> None:
    arrow = sprite("pointer", scale=max(2, area.width // 400)).convert_alpha()
    try:
        pygame.mouse.set_cursor((0, 0), arrow)
    except pygame.error:
        return  # Some drivers have no coloured pointers; the system's own will do.

"""Two ways to get the canvas into a window, sharp and at about 4:3."""

import warnings
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import video

from hockey.ui.core.palette import HEIGHT, WIDTH, Point
from hockey.ui.core.placement import fitted

# Rows that are compared and shown together: a large window is too slow to send whole.
STRIP = 8
_LETTERBOX = (0, 0, 0, 255)


class SurfaceOutput:
    """Scales on the processor, and sends only what has changed. It needs no graphics driver."""

    def __init__(self, size: Point) -> None:
        # pygame-ce warns if the desktop picks another size, and of the handle that both offer.
        with warnings.catch_warnings(action="ignore"):
            pygame.display.set_mode(size, pygame.RESIZABLE | pygame.HIDDEN)
            self.window = video.Window.from_display_module()
        self._shown = b""

    def show(self, canvas: Surface, afresh: bool) -> None:
        screen = pygame.display.get_surface()
        assert screen
        area, pixels = fitted(screen.get_size()), canvas.get_buffer().raw
        stride = STRIP * canvas.get_pitch()
        if afresh:
            screen.fill(_LETTERBOX)
        changed = [
            _scale_strip(canvas, start // stride * STRIP, screen, area)
            for start in range(0, len(pixels), stride)
            if afresh or pixels[start : start + stride] != self._shown[start : start + stride]
        ]
        pygame.display.update([screen.get_rect()] if afresh else changed)
        self._shown = pixels


class TextureOutput:
    """The one way that pygame has to every pixel of a Retina screen. macOS blurs the other."""

    def __init__(self, size: Point) -> None:
        flag = "allow_high_dpi" if hasattr(pygame, "IS_CE") else "allow_highdpi"
        sharp: dict[str, Any] = {flag: True}
        self.window = video.Window(size=size, hidden=True, resizable=True, **sharp)
        self.renderer = video.Renderer(self.window)
        self.renderer.draw_color = _LETTERBOX
        self._texture = video.Texture(self.renderer, (WIDTH, HEIGHT), streaming=True)

    def show(self, canvas: Surface, afresh: bool) -> None:
        # The window's size is in points, as the pointer's place is, and the renderer's in pixels.
        width, height = self.window.size
        scale = self.renderer.get_viewport().width / width
        area = Rect([round(scale * each) for each in fitted((width, height))])
        self._texture.update(canvas)
        self.renderer.clear()
        self._texture.draw(dstrect=area)
        self.renderer.present()


def _scale_strip(canvas: Surface, row: int, screen: Surface, area: Rect) -> Rect:
    top, bottom = (area.height * y // HEIGHT for y in (row, row + STRIP))
    scaled = pygame.transform.scale(
        canvas.subsurface(0, row, WIDTH, STRIP), (area.width, bottom - top)
    )
    return screen.blit(scaled, (area.left, area.top + top))

"""Pictures. `alt` is what the spoken table says of one, and only an ornament has none."""

from collections.abc import Callable

from pygame import Rect, Surface

from hockey.ui.art.font import CENTRE
from hockey.ui.core.palette import Point
from hockey.ui.parts.part import Light, Part, aligned


class Picture(Part):
    def __init__(self, picture: Surface, alt: str = "", align: float = CENTRE) -> None:
        self._picture, self._alt, self._align = picture, alt, align

    def size(self, width: int) -> Point:
        return self._picture.get_size()

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        canvas.blit(self._picture, aligned(self._picture.get_size(), area, self._align))

    @property
    def said(self) -> str:
        return self._alt


class Drawing(Part):
    """A chart or an animation, painted by hand. `click` must be a short cut for some control."""

    def __init__(
        self,
        paint: Callable[[Surface, Rect], object],
        alt: str = "",
        size: Point = (0, 0),
        click: Callable[[Point, Rect], object] | None = None,
    ) -> None:
        self._paint, self._alt, self._size, self._click = paint, alt, size, click

    def size(self, width: int) -> Point:
        return self._size

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        self._paint(canvas, area)

    @property
    def said(self) -> str:
        return self._alt

    def clicked(self, at: Point, area: Rect) -> bool:
        if self._click:
            self._click(at, area)
        return self._click is not None

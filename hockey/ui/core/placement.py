"""Where the window goes on the desktop, and where the picture goes in the window."""

from collections.abc import Sequence
from math import prod

from pygame import Rect

from hockey.ui.core.palette import HEIGHT, WIDTH, Point

# Room for a title bar, on a desktop that is scaled to 150% too.
TITLE_BAR = 48
SMALLEST = (WIDTH // 2, WIDTH * 3 // 8)
SHARE_OF_DESKTOP = 0.85
# Whole factors keep rows and columns even. They are worth so much of the area and of the shape.
LEAST_AREA, SHAPES = 0.8, (1.22, 1.45)


def fitted(window: Point) -> Rect:
    """Where the picture goes in a window of this size."""
    width = max(1, min(window[0], window[1] * 4 // 3))
    height = max(1, width * 3 // 4)
    columns = width // WIDTH * WIDTH
    rows = min(round(height / HEIGHT), window[1] // HEIGHT) * HEIGHT
    # Even columns matter more than even rows, as a letter's stems are so thin.
    for size in (columns, rows), (columns, columns * 3 // 4):
        large_enough = size[0] * size[1] >= LEAST_AREA * width * height
        if large_enough and SHAPES[0] <= size[0] / size[1] <= SHAPES[1]:
            width, height = size
            break
    return Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


def placed(remembered: Rect, screens: Sequence[Rect]) -> Rect:
    """Where it was, brought wholly onto a screen. With no such place, the middle of the first."""
    usable = remembered.width >= SMALLEST[0] and remembered.height >= SMALLEST[1]
    screen = screen_of(remembered, screens)
    if usable and screen.contains(remembered):
        return remembered
    room = Rect(screen.left, screen.top + TITLE_BAR, screen.width, screen.height - TITLE_BAR)
    size = min(remembered.width, room.width), min(remembered.height, room.height)
    window = Rect(remembered.topleft, size if usable else _first_size(room))
    if not (usable and screen.colliderect(remembered)):
        window.center = room.center
    return window.clamp(room)


def screen_of(window: Rect, screens: Sequence[Rect]) -> Rect:
    """The one that shows most of it; the first, if none shows any."""
    return max(screens, key=lambda screen: prod(screen.clip(window).size))


def _first_size(room: Rect) -> Point:
    largest = fitted(room.size)
    if largest.width % WIDTH == 0:
        return largest.size
    return fitted((int(room.width * SHARE_OF_DESKTOP), int(room.height * SHARE_OF_DESKTOP))).size

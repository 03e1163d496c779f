"""What the player does, in the canvas's terms. No scene sees a pygame event."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from hockey.ui.core.palette import Point

# A burst of clicks in one spot lasts so long from its first, and goes on while they are so close.
BURST_SECONDS, BURST_GAP, BURST_PIXELS = 0.5, 0.2, 12
_REPEATING = {"left", "right", "up", "down", "backspace", "page up", "page down"}
_SAME_AS = {"return": "enter", " ": "space", "?": "f1", "f11": "f", "=": "+", "_": "-"}
# Keys by their place, so that the digits need no shift and the letters no Latin layout.
_DIGITS = dict(enumerate("1234567890", start=pygame.KSCAN_1))
_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", start=pygame.KSCAN_A))


@dataclass(frozen=True)
class Click:
    """The left button. `again` marks all but the first of a double or triple click."""

    at: Point
    again: bool = False


@dataclass(frozen=True)
class RightButton:
    at: Point
    down: bool


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Key:
    """`writes` says that a `Typed` may follow, so a text field should keep this key to itself."""

    name: str
    writes: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


Input = Click | RightButton | Hover | Key | Typed


def moves_on(event: Input) -> bool:
    """Whether this is one of the ways to end a pause."""
    if isinstance(event, Key):
        return event.name in ("enter", "space")
    return isinstance(event, Click) and not event.again


class Reader:
    """Turns pygame's events into inputs."""

    def __init__(self, on_canvas: Callable[[Point], Point]) -> None:
        self._on_canvas = on_canvas
        self._held: set[int] = set()
        self._burst_until, self._burst_at = 0.0, (0, 0)

    def read(self, event: pygame.event.Event, now: float) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._on_canvas(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Click(self._on_canvas(event.pos), self._is_again(event.pos, now))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if (
                event.button == pygame.BUTTON_RIGHT
            ):
                return RightButton(self._on_canvas(event.pos), event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL if event.y:
                return Key("up" if event.y > 0 else "down")
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _is_again(self, point: Point, now: float) -> bool:
        near = max(abs(a - b) for a, b in zip(point, self._burst_at, strict=True)) <= BURST_PIXELS
        again = near and now < self._burst_until
        self._burst_at = point
        self._burst_until = (
            max(self._burst_until, now + BURST_GAP) if again else now + BURST_SECONDS
        )
        return again

    def _key(self, event: pygame.event.Event) -> Key | None:
        name, repeated = _name(event), event.key in self._held
        self._held.add(event.key)
        # Chords belong to the desktop: Alt+F4 and Ctrl+C must not play or check.
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI):
            return None
        if repeated and name not in _REPEATING:
            return None
        if name == "tab":
            return Key("up" if event.mod & pygame.KMOD_SHIFT else "down")
        return Key(name, writes=bool(event.unicode) and event.unicode.isprintable())


def _name(event: pygame.event.Event) -> str:
    char: str = event.unicode.lower()
    if event.scancode in _DIGITS:
        name = _DIGITS[event.scancode]
    elif char and char.isprintable():
        name = char if char.isascii() else _LETTERS.get(event.scancode, char)
    else:
        name = pygame.key.name(event.key)
        # The keypad's keys are named "[1]".
        name = name[1:-1] if len(name) == 3 and name[0] == "[" else name
    return _SAME_AS.get(name, name)

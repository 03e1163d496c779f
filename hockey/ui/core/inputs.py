"""What the player does, in the canvas's terms. No scene sees a pygame event."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import zip_longest
from pathlib import Path

import pygame
from pygame.event import Event

from hockey.ui.core import clipboard
from hockey.ui.core.palette import Point

# A burst of clicks in one spot lasts so long from its first, and goes on while they are so close.
BURST_SECONDS, BURST_GAP, BURST_PIXELS = 0.5, 0.2, 12
# Before a held key repeats, and between repeats.
KEY_REPEAT_MS = (350, 70)
_REPEATING = {"left", "right", "up", "down", "backspace", "page up", "page down"}
_SAME_AS = {"return": "enter", " ": "space", "?": "f1", "f11": "f", "f5": "-", "f6": "+"}
# Keys by their place, so that the digits need no shift and the letters no Latin layout.
_DIGITS = dict(enumerate("1234567890", start=pygame.KSCAN_1))
_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", start=pygame.KSCAN_A))
_LAST_LATIN = "\u024f"
# The keypad while it types no digits.
_KEYPAD = {
    pygame.K_KP2: "down",
    pygame.K_KP3: "page down",
    pygame.K_KP4: "left",
    pygame.K_KP6: "right",
    pygame.K_KP8: "up",
    pygame.K_KP9: "page up",
    pygame.K_KP1: "end",
    pygame.K_KP7: "home",
    pygame.K_KP_PERIOD: "delete",
}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
# Windows reports AltGr as Ctrl with Alt.
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE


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


class Device(Enum):
    KEYBOARD = auto()
    WHEEL = auto()
    PAD = auto()


@dataclass(frozen=True)
class Key:
    """`writes` says that a `Typed` may follow, so a text field should keep this key to itself.

    `also` is a second meaning of the same press, for where the first has no use: on a French
    keyboard the 6 key types a minus. Ctrl+C, or Cmd+C, is the key named "copy".
    """

    name: str
    writes: bool = field(default=False, compare=False)
    also: str = field(default="", compare=False)
    device: Device = field(default=Device.KEYBOARD, compare=False)


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pasted:
    """The clipboard's text, or text that was dropped on the window; line ends and all."""

    text: str


@dataclass(frozen=True)
class Dropped:
    """A file or folder that was dragged onto the window."""

    path: Path


Input = Click | RightButton | Hover | Key | Typed | Pasted | Dropped


def stepped(place: int, arrow: str, count: int) -> int:
    """The next of so many places in an arrow's direction, going round at either end."""
    return (place + (-1 if arrow in ("left", "up") else 1)) % count


def moves_on(event: Input) -> bool:
    """Whether this is one of the ways to end a pause."""
    if isinstance(event, Key):
        return event.name in ("enter", "space")
    return isinstance(event, Click) and not event.again


class InputReader:
    """Turns pygame's events into inputs."""

    def __init__(self, on_canvas: Callable[[Point], Point]) -> None:
        self._on_canvas = on_canvas
        self._held: set[tuple[int, int]] = set()
        self._burst_until, self._burst_at = 0.0, (0, 0)

    def read(self, events: Sequence[Event], now: float) -> Iterator[Input]:
        in_chord = False
        for event, following in zip_longest(events, events[1:]):
            # X11 types a letter that is not Latin even with Ctrl held.
            if in_chord and event.type == pygame.TEXTINPUT:
                continue
            in_chord = event.type == pygame.KEYDOWN and _is_command(event)
            typed = following is not None and following.type == pygame.TEXTINPUT
            if done := self._input(event, typed, now):
                yield done
        # X11 drops each line of a text as an event of its own.
        if lines := [event.text for event in events if event.type == pygame.DROPTEXT]:
            yield Pasted("\n".join(lines)[: clipboard.MAX_BYTES])

    def _input(self, event: Event, typed: bool, now: float) -> Input | None:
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
                return Key("up" if event.y > 0 else "down", device=Device.WHEEL)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.KEYDOWN:
                return self._press(event, typed)
            case pygame.KEYUP:
                self._held.discard((event.key, event.scancode))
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

    def _press(self, event: Event, typed: bool) -> Input | None:
        repeated = (event.key, event.scancode) in self._held
        self._held.add((event.key, event.scancode))
        if _is_command(event):
            return None if repeated else _command(event)
        # With Alt a key is the desktop's, or only types: Alt+F4 and AltGr+Z must play nothing.
        if event.mod & _ALT:
            return None
        key = _key(event, typed)
        return key if key.name and (key.name in _REPEATING or not repeated) else None


def _is_command(event: Event) -> bool:
    return bool(event.mod & _COMMAND and not event.mod & _ALT)


def _command(event: Event) -> Input | None:
    """Ctrl, or a Mac's Cmd, with a letter."""
    letter = chr(event.key) if 0 < event.key < 128 else _LETTERS.get(event.scancode)
    if letter in ("q", "w"):
        pygame.event.post(Event(pygame.QUIT))
    elif letter == "v":
        return Pasted(clipboard.paste())
    return Key("copy") if letter == "c" else None


def _key(event: Event, typed: bool) -> Key:
    """A key that means nothing by itself, such as an accent, comes back with no name."""
    char: str = event.unicode.lower() if event.unicode.isprintable() else ""
    shift = event.mod & pygame.KMOD_SHIFT
    if event.scancode in _DIGITS and not shift:
        return Key(_DIGITS[event.scancode], True, also=char if char in ("+", "-") else "")
    if event.scancode in _DIGITS and char.isdigit() and not typed:
        # An accent above a digit types nothing yet, and pygame reports the digit.
        return Key("")
    if event.key == pygame.K_TAB:
        return Key("up" if shift else "down")
    if not char:
        name = _KEYPAD.get(event.key) or pygame.key.name(event.key)
    elif char == "=" and not shift:
        name = "+"
    else:
        name = _LETTERS.get(event.scancode, char) if char > _LAST_LATIN else char
    return Key(_SAME_AS.get(name, name), writes=bool(char))

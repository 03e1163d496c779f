"""A part, a control, and the layout that a tree of them comes to."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from pygame import Rect, Surface

from hockey.text import sentence
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import Point

_SYMBOLS = {"◀": " left ", "▶": " right ", "▲": " up ", "▼": " down ", " · ": ". "}
_SILENT = re.compile("[★✓]")


class Light(NamedTuple):
    """Whether a control has the keys, and whether it is under the pointer."""

    focused: bool = False
    pointed: bool = False


class Part:
    """Parts are made afresh whenever they are needed, so none holds any state."""

    # Its share of the room that its row or column has to spare.
    share = 0

    def grow(self, share: int = 1) -> Self:
        self.share = share
        return self

    def size(self, width: int) -> Point:
        """What it needs, if it may be so wide."""
        return 0, 0

    def place(self, area: Rect, layout: "Layout") -> None:
        layout.add(self, area)

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        pass

    @property
    def said(self) -> str:
        return ""

    def clicked(self, at: Point, area: Rect) -> bool:
        """Whether it had a use for the click."""
        return False


class Control(Part):
    """A part that can take the focus."""

    # It is known by this from one frame to the next.
    name = ""
    enabled = True
    # Side by side, such controls are one stop for up and down, and left and right go along them.
    in_a_line = False

    def handle(self, event: Input) -> bool:
        """Input while it has the focus. Whether it was used."""
        return False

    def shortcut(self, key: Key) -> bool:
        """A key that nothing in focus has used."""
        return False

    def hovered(self, at: Point, area: Rect) -> None:
        pass

    @property
    def said_in_focus(self) -> str:
        return self.said


class Placed(NamedTuple):
    part: Part
    area: Rect


class Layout:
    """Every part with its place, in the order in which they are drawn, read and visited."""

    def __init__(self) -> None:
        self.placed: list[Placed] = []
        self.controls: dict[str, tuple[Control, Rect]] = {}
        self.sayings: list[str] = []
        # What did not fit. It is cut short on the screen, and fails any test that draws it.
        self.overflows: list[str] = []

    @staticmethod
    def of(part: Part, area: Rect) -> "Layout":
        part.place(area, layout := Layout())
        return layout

    def add(self, part: Part, area: Rect) -> None:
        self.placed.append(Placed(part, area))
        self.say(part.said)
        if isinstance(part, Control):
            while part.name in self.controls:
                part.name += "'"
            self.controls[part.name] = part, area

    def say(self, text: str) -> None:
        if words := aloud(text):
            self.sayings.append(words)

    @contextmanager
    def gathering(self) -> Iterator[list[str]]:
        """What the parts placed meanwhile would have said is put in this list instead."""
        outer, self.sayings = self.sayings, []
        yield self.sayings
        self.sayings = outer

    def fit(self, needed: int, room: int, what: Part) -> None:
        if needed > room:
            about = " ".join(self.sayings[-2:])
            self.overflows.append(f"{type(what).__name__} needs {needed} of {room}, near {about!r}")


def aloud(text: str) -> str:
    """As a sentence, with words for the arrows."""
    for symbol, word in _SYMBOLS.items():
        text = text.replace(symbol, word)
    words = " ".join(_SILENT.sub("", text).split())
    return words and sentence(words)


def aligned(size: Point, area: Rect, across: float, down: float = 0.5) -> Rect:
    left = area.left + int((area.width - size[0]) * across)
    return Rect((left, area.top + int((area.height - size[1]) * down)), size)

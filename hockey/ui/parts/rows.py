"""A list to choose from."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, write
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, WHITE, YELLOW, Point
from hockey.ui.parts.containers import Box, Child
from hockey.ui.parts.part import Control, Layout, Light
from hockey.ui.widgets.boxes import box

T = TypeVar("T")
MARGIN, SCROLL_BAR = 2 * CELL, 2 * CELL


class Cursor:
    """Which row is chosen. A screen keeps it, as its parts keep nothing."""

    def __init__(self, row: int = 0) -> None:
        self.row = row

    def of(self, items: Sequence[T]) -> T:
        return items[min(self.row, len(items) - 1)]


class Rows(Control, Generic[T]):
    """It shows a page at a time, and `show` is asked only for the items on it.

    Enter opens the chosen row. In a `menu` one click does, and the pointer chooses; otherwise a
    click chooses, for some button to act on, and a second opens. `numbered` rows open by a digit.
    """

    share = 1

    def __init__(
        self,
        cursor: Cursor,
        items: Sequence[T],
        show: Callable[[T], Child],
        open: Callable[[T], object] | None = None,
        *,
        height: int = 12,
        menu: bool = False,
        numbered: bool = False,
        name: str = "list",
    ) -> None:
        self._cursor, self._items, self._show, self._open = cursor, items, show, open
        self._height, self._menu, self._numbered = height, menu, numbered
        self.name, self.enabled = name, bool(items)
        cursor.row = max(0, min(cursor.row, len(items) - 1))
        # The rows on show, each with its place and its words.
        self.areas: dict[int, Rect] = {}
        self._words: dict[int, str] = {}
        self._page = 1

    def size(self, width: int) -> Point:
        return width, self._height * (1 if self.share else len(self._items))

    def place(self, area: Rect, layout: Layout) -> None:
        layout.add(self, area)
        self._page = max(1, area.height // self._height)
        first = self._cursor.row // self._page * self._page
        width = area.width - SCROLL_BAR * self._scrolls
        for line, row in enumerate(range(len(self._items))[first:][: self._page]):
            self.areas[row] = Rect(
                area.left, area.top + line * self._height, width, self._height - 1
            )
            inside = self.areas[row].inflate(-self._margin - 4, 0)
            inside.left = area.left + self._margin
            with layout.gathering() as words:
                Box(self._show(self._items[row])).place(inside, layout)
            self._words[row] = f"{row + 1}: " * self._numbered + " ".join(words)
            layout.say(self._words[row])
        if self._scrolls:
            layout.say(f"Rows {first + 1} to {max(self.areas) + 1} of {len(self._items):,}")

    def draw(self, canvas: Surface, area: Rect, light: Light) -> None:
        for row, line in self.areas.items():
            chosen, y = row == self._cursor.row, line.centery - CELL // 2
            if chosen or self._height > 2 * CELL:
                box(canvas, line, BLACK if chosen else DESK)
            write(canvas, "▶" * chosen, (line.left + 4, y), YELLOW if light.focused else GREY)
            if self._numbered and row < 9:
                write(canvas, str(row + 1), (line.left + MARGIN, y), FROST)
        if self._scrolls:
            self._draw_scroll_bar(canvas, _scroll_bar(area))

    @property
    def said_in_focus(self) -> str:
        return self._words.get(self._cursor.row, "")

    def handle(self, event: Input) -> bool:
        """At either end of the list, up and down go on to the next control."""
        row = self._cursor.row
        match event:
            case Key("up") if row > 0:
                self._cursor.row -= 1
            case Key("down") if row < len(self._items) - 1:
                self._cursor.row += 1
            case Key("enter" | "space") if self._open:
                self._open(self._items[row])
            case _:
                return False
        return True

    def shortcut(self, key: Key) -> bool:
        if key.name in ("page up", "page down"):
            self._turn(1 if key.name == "page down" else -1)
        elif self._numbered and self._open and key.name in [*"123456789"][: len(self._items)]:
            self._cursor.row = int(key.name) - 1
            self._open(self._items[self._cursor.row])
        else:
            return False
        return True

    def hovered(self, at: Point, area: Rect) -> None:
        if self._menu and (row := self._under(at)) is not None:
            self._cursor.row = row

    def clicked(self, at: Point, area: Rect) -> bool:
        if (row := self._under(at)) is not None:
            opens, self._cursor.row = self._menu or row == self._cursor.row, row
            if opens and self._open:
                self._open(self._items[row])
        elif self._scrolls and _scroll_bar(area).collidepoint(at):
            self._turn(1 if at[1] > area.centery else -1)
        return True

    @property
    def _scrolls(self) -> bool:
        return len(self._items) > self._page

    @property
    def _margin(self) -> int:
        return MARGIN * (1 + self._numbered)

    def _under(self, at: Point) -> int | None:
        return next((row for row, area in self.areas.items() if area.collidepoint(at)), None)

    def _turn(self, pages: int) -> None:
        self._cursor.row = max(0, min(self._cursor.row + pages * self._page, len(self._items) - 1))

    def _draw_scroll_bar(self, canvas: Surface, bar: Rect) -> None:
        box(canvas, bar, BLACK)
        track = bar.inflate(-4, -2 * CELL - 4)
        pages = -(-len(self._items) // self._page)
        height = max(3, track.height // pages)
        top = track.top + (track.height - height) * (self._cursor.row // self._page) // (pages - 1)
        canvas.fill(FROST, (track.left, top, track.width, height))
        write(canvas, "▲", (bar.left + 2, bar.top + 1), WHITE)
        write(canvas, "▼", (bar.left + 2, bar.bottom - CELL - 1), WHITE)


def _scroll_bar(area: Rect) -> Rect:
    return Rect(area.right - SCROLL_BAR + 4, area.top, SCROLL_BAR - 4, area.height - 1)

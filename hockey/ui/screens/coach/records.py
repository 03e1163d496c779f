"""Choosing a record file to review: from a folder's list, or by dropping it on the window."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.engine.errors import HockeyError
from hockey.resources import data_dir
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, RIGHT, clipped, drawable, write, write_lines
from hockey.ui.core.inputs import Click, Dropped, Hover, Input, Key
from hockey.ui.core.palette import BLACK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.coach.review import ReviewPage
from hockey.ui.screens.page import INSIDE, Page

SUFFIXES = (".txt", ".csv", ".tsv", ".eml")
ROWS, ROWS_TOP, ROW_HEIGHT = 13, 28, LINE + 1
COLUMNS = INSIDE.width // CELL
INVITATION = "You can also drop a record file, or a folder, on this window at any time."
NONE_HERE = "There are no record files here. Export, in a review, saves one in Exported."


class Entry(NamedTuple):
    path: Path
    is_folder: bool

    @property
    def label(self) -> str:
        return f"{self.path.name} (folder)" if self.is_folder else self.path.name


class RecordsPage(Page):
    title = "Open a record"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._exported = data_dir() / "records"
        self._show(self._exported, [])
        self._look_in(self._exported)

    def actions(self) -> Sequence[Action]:
        folder, more = self._folder, len(self._entries) > ROWS
        return [
            Action("Open", self._open_chosen, "enter", bool(self._entries)),
            Action(
                "Parent", partial(self._look_in, folder.parent), "left", folder != folder.parent
            ),
            Action("More", self._turn_page, "right", more),
            Action("Home", lambda: self._look_in(Path.home()), "h"),
            Action("Exported", partial(self._look_in, self._exported), "e"),
        ]

    def handle(self, event: Input) -> bool:
        steps = {"up": -1, "down": 1, "page up": -ROWS, "page down": ROWS}
        match event:
            case Dropped(path):
                # Unlike Path.is_dir, this does not raise where it may not look.
                self._open(Entry(path, os.path.isdir(path)))  # noqa: PTH112
            case Click(at) | Hover(at) if hit := [
                n for n in self._page if _row(n).collidepoint(at)
            ]:
                self._chosen = hit[0]
                if isinstance(event, Click) and not event.again:
                    self._open_chosen()
            case Key(name) if name in steps and self._entries:
                self._choose(max(0, min(self._chosen + steps[name], len(self._entries) - 1)))
            case _:
                return super().handle(event)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        folder, room = drawable(str(self._folder)), COLUMNS - 14
        shown = folder if len(folder) <= room else f"…{folder[1 - room :]}"
        write(canvas, shown, INSIDE.topleft, YELLOW)
        for number in self._page:
            entry, area, chosen = self._entries[number], _row(number), number == self._chosen
            if chosen:
                canvas.fill(BLACK, area)
            text = clipped(f"{'▶' if chosen else ' '} {entry.label}", COLUMNS)
            write(canvas, text, area.move(0, 1).topleft, FROST if entry.is_folder else WHITE)
        if self._entries:
            place = f"{self._chosen + 1} of {len(self._entries)}"
            write(canvas, place, INSIDE.topright, FROST, RIGHT)
        else:
            write_lines(canvas, NONE_HERE, INSIDE.inflate(0, -140), WHITE, CENTRE)
        write(canvas, INVITATION, (INSIDE.centerx, INSIDE.bottom - LINE), FROST, CENTRE)

    def spoken(self) -> str:
        chosen = f"{self._entries[self._chosen].label}." if self._entries else NONE_HERE
        return f"Folder {self._folder.name}. {chosen} Up and down choose. {self.buttons.spoken()}"

    @property
    def _page(self) -> range:
        first = self._chosen // ROWS * ROWS
        return range(first, min(first + ROWS, len(self._entries)))

    def _turn_page(self) -> None:
        self._choose(self._page.stop % len(self._entries))

    def _choose(self, number: int) -> None:
        self._chosen = number
        self.app.narrate(self._entries[number].label, at_once=True)

    def _open_chosen(self) -> None:
        self._open(self._entries[self._chosen])

    def _open(self, entry: Entry) -> None:
        if entry.is_folder:
            self._look_in(entry.path)
        else:
            self.app.nav.open(ReviewPage(self.app, entry.path))

    def _look_in(self, folder: Path) -> None:
        def listed(entries: list[Entry]) -> None:
            self._show(folder, entries)
            self.announce()

        self.app.jobs.start(partial(_entries, folder), listed)

    def _show(self, folder: Path, entries: list[Entry]) -> None:
        self._folder, self._entries, self._chosen = folder, entries, 0


def _row(number: int) -> Rect:
    return Rect(INSIDE.left, ROWS_TOP + number % ROWS * ROW_HEIGHT, INSIDE.width, ROW_HEIGHT)


def _entries(folder: Path) -> list[Entry]:
    """Record files, newest first, and then folders by name."""
    try:
        with os.scandir(folder) as listing:
            found = [each for each in listing if not each.name.startswith(".")]
        files = [each for each in found if each.name.lower().endswith(SUFFIXES) and each.is_file()]
        files.sort(key=lambda each: -each.stat().st_mtime)
        folders = sorted((each for each in found if each.is_dir()), key=lambda e: e.name.casefold())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise HockeyError(f"The folder {folder} cannot be read: {error.strerror}.") from None
    return [Entry(Path(each.path), each.is_dir()) for each in (*files, *folders)]

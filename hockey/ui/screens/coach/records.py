"""Choosing a record file to review: from a folder's list, or by dropping it on the window."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.resources import data_dir
from hockey.ui.app import App
from hockey.ui.art.font import drawable
from hockey.ui.core.inputs import Click, Dropped, Input
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Column, Cursor, Part, Rows, Text
from hockey.ui.screens.coach.review import review_scene

SUFFIXES = (".txt", ".csv", ".tsv", ".eml")
LONGEST_PATH = 76
INVITATION = "You can also drop a record file, or a folder, on this window at any time."
NONE_HERE = "There are no record files here. Export, in a review, saves one in Exported."


class Entry(NamedTuple):
    path: Path
    is_folder: bool


class RecordsPage(Page):
    """It is open before its folder is read, to catch whatever was dropped on the window."""

    title = "Open a record"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._folder = self._exported = data_dir() / "records"
        self._entries: Sequence[Entry] | None = None
        self._cursor = Cursor()
        self._look_in(self._exported)

    def body(self) -> Part:
        path = drawable(str(self._folder))
        shown = path if len(path) <= LONGEST_PATH else f"…{path[1 - LONGEST_PATH :]}"
        return Column(
            Text(shown, YELLOW, said=f"Folder {self._folder.name}"),
            Rows(self._cursor, self._entries, _listed, self._open, height=10, menu=True)
            if self._entries
            else Text("" if self._entries is None else NONE_HERE, align=CENTRE).grow(),
            Text(INVITATION, FROST, CENTRE),
            gap=4,
        )

    def actions(self) -> Sequence[Action]:
        entries, parent = self._entries or (), self._folder.parent
        return [
            Action("Open", lambda: self._open(self._cursor.of(entries)), "enter", bool(entries)),
            Action("Parent", partial(self._look_in, parent), "left", parent != self._folder),
            Action("Home", lambda: self._look_in(Path.home()), "h"),
            Action("Exported", partial(self._look_in, self._exported), "e"),
        ]

    def handle(self, event: Input) -> bool:
        match event:
            case Dropped(path):
                # Unlike Path.is_dir, this does not raise where it may not look.
                self._open(Entry(path, os.path.isdir(path)))  # noqa: PTH112
            case Click(again=True):
                pass  # A double click on a folder would open whatever took its place.
            case _:
                return super().handle(event)
        return True

    def _open(self, entry: Entry) -> None:
        if entry.is_folder:
            self._look_in(entry.path)
        else:
            self.app.nav.open(review_scene(self.app, entry.path))

    def _look_in(self, folder: Path) -> None:
        self.jobs.start(lambda: (folder, _entries(folder)), self._show)

    def _show(self, found: tuple[Path, Sequence[Entry]]) -> None:
        (self._folder, self._entries), self._cursor = found, Cursor()


def _listed(entry: Entry) -> Part:
    if entry.is_folder:
        return Text(f"{entry.path.name} (folder)", FROST, clip=True)
    return Text(entry.path.name, WHITE, clip=True)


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

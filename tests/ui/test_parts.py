"""What follows from a screen's parts."""

import pytest
from pygame import Rect

from hockey.ui.core.inputs import Click, Hover, Key
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import Box, Button, Choice, Column, Cursor, Grid, Row, Rows, Text
from hockey.ui.parts.part import Layout

ROOM = Rect(0, 0, 80, 17)


@pytest.mark.parametrize(
    ("part", "fits"),
    [
        (Text("ten letter ten letter"), True),
        (Text("ten letter ten letter more"), False),
        (Text("a name that goes on and on and on", clip=True), True),
        (Text("HUGE", scale=(4, 2)), True),
        (Column("one", "two", "three"), False),
        (Row("sixsix", "four"), False),
        (Row(Text("sixsix", clip=True).grow(), "four"), True),
        (Box("one two three four", pad=(8, 0)), False),
        (Button(Action("A long label", print)), False),
        (Grid([["Ann", "10,000", "10,000"]], "<>>"), False),
    ],
)
def test_what_does_not_fit_is_known(part, fits):
    assert (Layout.of(part, ROOM).overflows == []) == fits


def test_a_row_of_figures_is_read_with_its_headings():
    grid = Grid([["Ann", "3", "1"]], "<>>", ["", "Won", "Lost"])
    assert Layout.of(grid, Rect(0, 0, 200, 40)).sayings == ["Ann, Won 3, Lost 1."]


def test_a_choice_with_too_many_options_for_its_line_gets_arrows():
    options, chosen, room = {n: f"Option {n}" for n in range(9)}, [], Rect(10, 10, 300, 12)
    choice = Choice("Seat", options, 0, chosen.append)
    for cell in choice.cells(room):
        assert room.contains(cell.area)
        choice.clicked(cell.area.center, room)
    assert chosen == [8, 0, 1]


class Sample(Page):
    def __init__(self, app):
        super().__init__(app)
        self.cursor, self.size, self.done = Cursor(), 1, []

    def body(self):
        sizes = Choice("Size", {1: "Small", 2: "Large"}, self.size, self._resize)
        rows = Rows(self.cursor, range(100), lambda n: f"Row {n}", self.done.append)
        return Column(sizes, "That is too large." if self.size == 2 else None, rows)

    def actions(self):
        return [Action("Start", lambda: self.done.append("start"), "enter")]

    def _resize(self, size):
        self.size = size


@pytest.fixture
def sample(play):
    app = play().app
    app.nav.open(screen := Sample(app))
    return screen


def test_enter_is_its_buttons_until_something_in_focus_has_a_use_for_it(sample):
    for key in ("enter", "down", "down", "enter", "right", "enter"):
        sample.handle(Key(key))
    assert sample.done == ["start", 1, "start"]


def test_a_warning_that_appears_is_spoken_with_the_change_that_brought_it(sample):
    sample.spoken()
    sample.handle(Key("right"))
    assert sample.news().startswith("Size: Large. That is too large.")
    assert sample.news() == ""


def test_the_mouse_alone_reaches_every_row(sample):
    rows, area = sample.layout().controls["list"]
    for _ in range(9):
        sample.handle(Click((area.right - 4, area.bottom - 4)))
    at = sample.layout().controls["list"][0].areas[98].center
    sample.handle(Hover(at))
    sample.handle(Click(at))
    assert (sample.cursor.row, sample.done) == (98, [])
    sample.handle(Click(at))
    assert sample.done == [98] and 98 not in rows.areas

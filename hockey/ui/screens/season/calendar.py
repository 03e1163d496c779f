"""A month of deals of the day, with how each went."""

from calendar import Calendar
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import Rect, Surface

from hockey.season.daily import Daily, is_late
from hockey.season.results import YOU
from hockey.storage.rows import Finished
from hockey.ui.art.font import CENTRE, RIGHT, write
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, TEAL, WHITE, YELLOW, Point
from hockey.ui.core.scene import Action
from hockey.ui.parts import Button, Column, Drawing, Part, Row, Text
from hockey.ui.widgets.boxes import box, outline

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
ACROSS, DOWN, HEADINGS, MOST_WEEKS = 46, 13, 10, 6
Tries = Mapping[Daily, Finished]


def calendar(tries: Tries, today: Daily, chosen: Daily, pick: Callable[[Daily], object]) -> Part:
    """The month of the chosen day. Left and right choose another, and so does a click."""

    def click(at: Point, area: Rect) -> None:
        for daily, cell in _cells(chosen, area):
            if cell.collidepoint(at):
                pick(daily)

    month = [daily for daily, _ in _cells(chosen, Rect(0, 0, 0, 0)) if daily in tries]
    won = sum(daily.result(tries[daily]).winner == YOU for daily in month)
    alt = f"This month: {len(month)} played, {won} won"
    size = ACROSS * len(WEEKDAYS), HEADINGS + DOWN * MOST_WEEKS
    heading = Row(
        Button(Action("Earlier", partial(pick, chosen.later(-1)), "left")),
        Text(f"{chosen.day:%B %Y}", YELLOW, CENTRE).grow(),
        Button(Action("Later", partial(pick, chosen.later()), "right", chosen < today)),
    )
    return Column(heading, Drawing(partial(_paint, tries, today, chosen), alt, size, click), gap=3)


def _cells(chosen: Daily, area: Rect) -> Iterator[tuple[Daily, Rect]]:
    for number, day in enumerate(Calendar().itermonthdates(chosen.day.year, chosen.day.month)):
        week, weekday = divmod(number, len(WEEKDAYS))
        if day.month == chosen.day.month:
            corner = area.left + weekday * ACROSS, area.top + HEADINGS + week * DOWN
            yield Daily(day), Rect(corner, (ACROSS - 2, DOWN - 1))


def _paint(tries: Tries, today: Daily, chosen: Daily, canvas: Surface, area: Rect) -> None:
    for column, name in enumerate(WEEKDAYS):
        write(canvas, name, (area.left + column * ACROSS + ACROSS // 2, area.top), FROST, CENTRE)
    for daily, cell in _cells(chosen, area):
        paper, ink, mark = DESK, WHITE, ""
        if game := tries.get(daily):
            paper, mark = (TEAL, "W") if daily.result(game).winner == YOU else (FROST, "L")
            ink, mark = BLACK, mark + "*" * is_late(game)
        if daily <= today or game:
            box(canvas, cell, paper)
        else:
            ink = GREY
        write(canvas, str(daily.day.day), (cell.left + 20, cell.top + 2), ink, RIGHT)
        write(canvas, mark, (cell.left + 25, cell.top + 2), ink)
        if daily == chosen:
            outline(canvas, cell.inflate(2, 2), YELLOW)

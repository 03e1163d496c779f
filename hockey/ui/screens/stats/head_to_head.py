"""The record between each pair of sides that have met."""

from collections.abc import Sequence

from pygame import Rect, Surface

from hockey.engine.win_rate import Outcome
from hockey.stats.summaries import HeadToHead
from hockey.stats.wording import pair_text, percent, tally_text
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, RIGHT, clipped, write
from hockey.ui.core.inputs import Input
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, ORANGE, TEAL, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.stats.sheet import BODY, Sheet, said
from hockey.ui.widgets.buttons import HEIGHT, Buttons

ROWS, ROW = 11, 11
_CHIPS = {Outcome.WON: ("W", TEAL), Outcome.LOST: ("L", ORANGE), Outcome.TIED: ("T", GREY)}
_VERSUS, _EDGES = BODY.left + 132, (384, 432, 548)


class HeadToHeadList(Sheet):
    def __init__(self, app: App, rows: Sequence[HeadToHead]) -> None:
        self._app, self._rows, self._start = app, rows, 0

    def handle(self, event: Input) -> bool:
        return len(self._rows) > ROWS and self._buttons.handle(event)

    def draw(self, canvas: Surface) -> None:
        for heading, x in zip(("Record", "Rate", "Goals"), _EDGES, strict=True):
            write(canvas, heading, (x, BODY.top), YELLOW, RIGHT)
        write(canvas, "Lately", (BODY.right, BODY.top), YELLOW, RIGHT)
        for number, row in enumerate(self._shown, 1):
            _draw_row(canvas, row, BODY.top + number * ROW)
        if len(self._rows) > ROWS:
            self._buttons.draw(canvas)

    def spoken(self) -> str:
        rows = (
            (f"{row.name} against {row.opponent}", tally_text(row.tally)) for row in self._shown
        )
        return said(rows) + " Down for more." * (self._start + ROWS < len(self._rows))

    @property
    def _shown(self) -> Sequence[HeadToHead]:
        return self._rows[self._start :][:ROWS]

    @property
    def _buttons(self) -> Buttons:
        actions = [
            Action("Previous", lambda: self._scroll(-ROWS), "up", self._start > 0),
            Action(
                "More", lambda: self._scroll(ROWS), "down", self._start + ROWS < len(self._rows)
            ),
        ]
        return Buttons.row(actions, BODY.bottom - HEIGHT)

    def _scroll(self, rows: int) -> None:
        self._start += rows
        self._app.narrate(self.spoken(), at_once=True)


def _draw_row(canvas: Surface, row: HeadToHead, y: int) -> None:
    canvas.fill(DESK, (BODY.left, y - 2, BODY.width, 1))
    write(canvas, clipped(row.name, 15), (_VERSUS - 12, y), WHITE, RIGHT)
    write(canvas, "v", (_VERSUS, y), FROST, CENTRE)
    write(canvas, clipped(row.opponent, 15), (_VERSUS + 12, y))
    cells = tally_text(row.tally), percent(row.tally.rate), pair_text(row.goals)
    for cell, x in zip(cells, _EDGES, strict=True):
        write(canvas, cell, (x, y), WHITE, RIGHT)
    for back, outcome in enumerate(reversed(row.latest), 1):
        letter, paper = _CHIPS[outcome]
        chip = Rect(BODY.right + 2 - back * (CELL + 5), y - 1, CELL + 3, ROW - 2)
        canvas.fill(paper, chip)
        write(canvas, letter, (chip.left + 2, y), BLACK)

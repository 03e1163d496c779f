"""What works on this machine: the report of `hockey doctor`, to copy into a bug report."""

from pathlib import Path
from textwrap import wrap

from pygame import Surface

from hockey import processes
from hockey.engine.errors import HockeyError
from hockey.ui.app import App
from hockey.ui.art.font import CELL, LINE, write
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.page import INSIDE, Page

COLUMNS, ROWS = INSIDE.width // CELL, INSIDE.height // LINE
# The report's third column starts here, and a line that is too long goes on under it.
INDENT = 17
PATIENCE = 60
WAITING = "The doctor is in. Say ah…"


class Doctor(Page):
    title = "Doctor: what works here"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.report = ""
        scores = app.session.autosave.store.path
        app.jobs.start(lambda: _examined(scores), self._show, self._show)

    def actions(self) -> list[Action]:
        return [Action("Copy, for a bug report", self._copy, "c", enabled=bool(self.report))]

    def handle(self, event: Input) -> bool:
        return super().handle(Key("c") if event == Key("copy") else event)

    def draw_sheet(self, canvas: Surface) -> None:
        lines = (self.report or WAITING).splitlines()
        paragraphs = [wrap(line, COLUMNS, subsequent_indent=" " * INDENT) for line in lines]
        if sum(map(len, paragraphs)) > ROWS:
            paragraphs = [
                [rows[0], f"{rows[1][:-1]}…"] if rows[2:] else rows for rows in paragraphs
            ]
        gap = min(6, (INSIDE.height - LINE * sum(map(len, paragraphs))) // len(paragraphs))
        y = INSIDE.top + gap // 2
        for number, rows in enumerate(paragraphs):
            for row in rows:
                write(canvas, row, (INSIDE.left, y), FROST if number else YELLOW)
                if number:
                    write(canvas, row[:INDENT], (INSIDE.left, y), WHITE)
                y += LINE
            y += gap

    def spoken(self) -> str:
        if not self.report:
            return WAITING
        return " ".join([*(f"{line}." for line in self.report.splitlines()), self.buttons.spoken()])

    def _show(self, report: str) -> None:
        self.report = report
        self.announce()

    def _copy(self) -> None:
        if clipboard.copy(self.report):
            self.app.tell("Copied. Paste it into your bug report.")
        else:
            self.app.warn("The desktop would not take it. Run 'hockey doctor' in a terminal.")


def _examined(scores: Path) -> str:
    """In a process of its own, as its checks open and close the display and the mixer."""
    with processes.start("doctor", f"--scores={scores}") as doctor:
        try:
            report = doctor.communicate(timeout=PATIENCE)[0]
        finally:
            doctor.kill()
    if not report:
        raise HockeyError("The checks ended with no report. Run 'hockey doctor' in a terminal.")
    return report.decode(errors="replace").replace("\r\n", "\n")

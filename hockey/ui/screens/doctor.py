"""What works on this machine: the report of `hockey doctor`, to copy into a bug report."""

from functools import partial
from pathlib import Path

from hockey import processes
from hockey.engine.errors import HockeyError
from hockey.ui.app import App
from hockey.ui.art.font import CELL, wrapped
from hockey.ui.core import clipboard
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import COPY, Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import (
    Box,
    Column,
    Part,
    Row,
    Text,
)

COLUMNS, ROWS = 76, 18
# The report's third column starts here, and a line that is too long goes on under it.
INDENT = 17
PATIENCE = 60
WAITING = "The doctor is in. Say ah…"


def doctor_page(app: App) -> Scene:
    examine = partial(_examined, app.session.autosave.store.path)
    return Loading(app, WAITING, examine, partial(Doctor, app))


class Doctor(Page):
    title = "Doctor: what works here"

    def __init__(self, app: App, report: str) -> None:
        super().__init__(app)
        self.report = report

    def body(self) -> Part:
        """If there is too much, each finding is cut to two rows. It is spoken and copied whole."""
        first, *findings = self.report.splitlines()
        rows = 1 + sum(len(wrapped(line[INDENT:], COLUMNS - INDENT)) for line in findings)
        lines = (_finding(line, ROWS if rows <= ROWS else 2) for line in findings)
        return Column(Text(first, YELLOW), *lines, gap=6 if rows <= 13 else 1, align=0.5)

    def actions(self) -> list[Action]:
        return [Action("Copy, for a bug report", self._copy, COPY)]

    def _copy(self) -> None:
        if clipboard.copy(self.report):
            self.app.tell("Copied. Paste it into your bug report.")
        else:
            self.app.warn("The desktop would not take it. Run 'hockey doctor' in a terminal.")


def _finding(line: str, most_rows: int) -> Part:
    subject = Box(Column(line[:INDENT].rstrip()), width=INDENT * CELL)
    rows = (Text(row, FROST) for row in wrapped(line[INDENT:], COLUMNS - INDENT, most_rows))
    return Box(Row(subject, Column(*rows).grow(), gap=0), said=line)


def _examined(scores: Path) -> str:
    """In a process of its own, as its checks open and close the display and the mixer."""
    report = processes.output(processes.start("doctor", f"--scores={scores}"), PATIENCE)
    if not report:
        raise HockeyError("The checks ended with no report. Run 'hockey doctor' in a terminal.")
    return report.decode(errors="replace").replace("\r\n", "\n")

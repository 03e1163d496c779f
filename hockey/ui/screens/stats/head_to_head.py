"""The record between each pair of sides that have met."""

from collections.abc import Iterable, Sequence

from hockey.engine.win_rate import Outcome
from hockey.stats.summaries import HeadToHead
from hockey.stats.wording import pair_text, percent, tally_text
from hockey.ui.art.font import CELL
from hockey.ui.core.palette import BLACK, FROST, GREY, ORANGE, TEAL, WHITE, YELLOW, Colour
from hockey.ui.parts import RIGHT, Box, Column, Cursor, Part, Row, Rows, Space, Text
from hockey.ui.parts.rows import SCROLL_BAR
from hockey.ui.screens.stats.figures import said_with_to

ROWS, ROW, LATELY = 12, 11, 8 * CELL
HEADINGS = ("Record", "Rate", "Goals")
_CHIPS = {
    Outcome.WON: ("won", TEAL),
    Outcome.LOST: ("lost", ORANGE),
    Outcome.TIED: ("tied", GREY),
}


def head_to_head(cursor: Cursor, pairs: Sequence[HeadToHead]) -> Part:
    columns = zip(HEADINGS, *map(_figures, pairs), strict=True)
    widths = [(max(map(len, column)) + 1) * CELL for column in columns]

    def cells(texts: Iterable[str], ink: Colour) -> Iterable[Part]:
        return (Box(Text(t, ink, RIGHT), width=w) for t, w in zip(texts, widths, strict=True))

    def row(pair: HeadToHead) -> Part:
        home, away = Text(pair.name, align=RIGHT, clip=True), Text(pair.opponent, clip=True)
        lately = Box(Row(*map(_chip, pair.latest), gap=1, align=RIGHT), width=LATELY)
        line = Row(
            home.grow(), Text("v", FROST), away.grow(), *cells(_figures(pair), WHITE), lately
        )
        return Box(line, said=_said(pair))

    lately = Box(Text("Lately", YELLOW, RIGHT), width=LATELY)
    margin = Space(4 + SCROLL_BAR * (len(pairs) > ROWS))
    headings = Row(Row(*cells(HEADINGS, YELLOW), lately), margin, gap=0, align=RIGHT)
    rows = Rows(cursor, pairs, row, height=ROW, name="rivals")
    return Column(Box(headings, said=""), Box(rows, height=ROWS * ROW), gap=3)


def _figures(pair: HeadToHead) -> tuple[str, str, str]:
    return tally_text(pair.tally), percent(pair.tally.rate), pair_text(pair.goals)


def _chip(outcome: Outcome) -> Part:
    word, paper = _CHIPS[outcome]
    return Box(Text(word[0].upper(), BLACK), paper, pad=(2, 1))


def _said(pair: HeadToHead) -> str:
    record, rate, goals = map(said_with_to, _figures(pair))
    lately = ", ".join(_CHIPS[outcome][0] for outcome in pair.latest)
    figures = f"record {record}, rate {rate}, goals {goals}"
    return f"{pair.name} versus {pair.opponent}: {figures}. Lately: {lately}"

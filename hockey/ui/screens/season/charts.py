"""The paper's table and its play-off bracket. Each fills the same column."""

from collections.abc import Sequence

from pygame import Rect, Surface

from hockey.season import newspaper
from hockey.season.results import YOU, Series
from hockey.season.season import Race, Season
from hockey.season.standings import Standing, signed
from hockey.ui.art.font import CELL, LINE
from hockey.ui.core.palette import BLACK, BROWN, DESK, WHITE, YELLOW, Colour
from hockey.ui.parts import Box, Column, Drawing, Part, Row, Space, Text

NAME_LETTERS = 12
# Each column's heading, and how a figure in it is spoken.
COLUMNS = {
    " W": "won {}",
    " L": "lost {}",
    " T": "tied {}",
    " GD": "goal difference {}",
    "Pts": "points {}",
}
WIDTH = (NAME_LETTERS + len(" ".join(COLUMNS)) + 2) * CELL


def table(season: Season, race: Race) -> Part:
    through, lines = newspaper.places_at_stake(race), list[Part]()
    for heading, group in race.groups.items():
        lines.append(Box(_line(heading.upper(), [*COLUMNS], DESK), said=f"The {heading} table"))
        for place, row in enumerate(group):
            if place == through:
                lines.append(Drawing(_draw_dots, size=(0, 3)))
            own = WHITE if row.team == YOU else None
            lines.append(_line(season.name(row.team), _figures(row), BLACK, own))
    notes = (Text(note, DESK) for note in newspaper.table_notes(season, race))
    return Box(Column(*lines, Space(), Box(Column(*notes), pad=(4, 0)), gap=0), width=WIDTH)


def bracket(season: Season, race: Race) -> Part:
    """Before the play-offs, it is as they would be drawn from today's table."""
    semis = race.semi_finals or [Series(teams, 0) for teams in race.seeded]
    pairs = Column(*(_pair(season, each, "Semi-final") for each in semis), gap=3)
    unknown = Box(Column(Text("?", BLACK), Text("?", BLACK)), WHITE, BROWN, pad=(4, 2), said="")
    final = _pair(season, race.final, "Final") if race.final else unknown
    tree = Row(
        pairs.grow(), Drawing(_draw_fork, size=(8, 0)), Column(final, align=0.5).grow(), gap=0
    )
    heading = "Play-offs" if race.play_offs else "Play-offs, as things stand"
    notes = (Text(note, DESK) for note in newspaper.bracket_notes(season, race))
    column = Column(Text(heading.upper(), DESK, said=heading), tree, Space(), *notes)
    return Box(column, pad=(2, 0), width=WIDTH)


def _pair(season: Season, series: Series, name: str) -> Part:
    rows, said = [], []
    # A single game has no score until it is played.
    scored = series.wins_needed > 1 or series.winner
    for team in series.teams:
        figure = str(series.shown(team)) if scored else ""
        ink = BROWN if series.games and series.winner not in (None, team) else BLACK
        rows.append(Row(Text(season.name(team), ink, clip=True).grow(), Text(figure, ink), gap=2))
        said.append(f"{season.name(team)} {figure}".strip())
    fill = YELLOW if YOU in series.teams else WHITE
    return Box(Column(*rows), fill, BROWN, pad=(4, 2), said=f"{name}: {', '.join(said)}")


def _figures(row: Standing) -> Sequence[object]:
    return row.wins, row.losses, row.ties, signed(row.margin), row.points


def _line(name: str, figures: Sequence[object], ink: Colour, fill: Colour | None = None) -> Part:
    cells = [
        Text(f"{figure:>{len(heading)}}", ink, said=words.format(figure))
        for figure, (heading, words) in zip(figures, COLUMNS.items(), strict=True)
    ]
    said = ", ".join([name, *(cell.said for cell in cells)])
    row = Row(Text(name, ink, clip=True).grow(), *cells)
    return Box(row, fill, pad=(4, 0), height=LINE, said=said)


def _draw_dots(canvas: Surface, area: Rect) -> None:
    for x in range(area.left + 4, area.right - 4, CELL):
        canvas.fill(BLACK, (x, area.centery, CELL // 2, 1))


def _draw_fork(canvas: Surface, area: Rect) -> None:
    top, bottom, half = area.top + LINE + 1, area.bottom - LINE - 2, area.width // 2
    canvas.fill(BROWN, (area.centerx - 1, top, 2, bottom - top + 1))
    for x, y in ((area.left, top), (area.left, bottom), (area.centerx, area.centery)):
        canvas.fill(BROWN, (x, y, half, 1))

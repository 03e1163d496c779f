"""The paper's back page: the fixtures, the latest results, the bracket and the tie-breaks."""

from hockey.season import newspaper, phrases
from hockey.season.results import YOU
from hockey.season.season import Season
from hockey.ui.app import App
from hockey.ui.art.font import CELL
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, WHITE
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Row, Rule, Text
from hockey.ui.screens.season import charts

# So few nights leave room for the other game of each.
ONE_COLUMN = 6
ORDER = "Level on points: wins, then goal difference (GD), then goals scored."


class Fixtures(Page):
    title = "Fixtures and results"
    paper, edge = BEIGE, BLACK

    def __init__(self, app: App, season: Season) -> None:
        super().__init__(app)
        self._season = season

    def body(self) -> Part:
        season, race = self._season, self._season.race
        nights = [self._night(night) for night in range(race.division.nights)]
        half, (heading, *results) = len(nights) // 2, newspaper.results(season, race)
        columns: list[Part] = [Column(*each).grow() for each in (nights[:half], nights[half:])]
        if len(nights) <= ONE_COLUMN:
            others = Column(*map(self._other_game, range(len(nights))))
            columns = [
                Box(Column(*nights), width=len(" 6 Ruthless L default ") * CELL),
                others.grow(),
            ]
        left = Column(
            Text("FIXTURES", DESK, said="Fixtures"),
            Row(*columns, gap=4),
            Rule(BROWN),
            Text(heading.upper(), DESK, said=heading),
            *(Text(line, BLACK) for line in results),
            gap=2,
        )
        # The front page has the other.
        chart = charts.table if race.in_play_offs else charts.bracket
        ties = (Text(phrases.tie_break(season, tie), BLACK) for tie in race.tie_breaks)
        page = Column(
            Text("The Back Page", BLACK, CENTRE, (2, 1)),
            Rule(BLACK),
            Box(Row(left.grow(), Rule(BROWN), chart(season, race), gap=3), pad=(-4, 1)).grow(),
            Rule(BLACK),
            Box(Column(Text(ORDER, DESK), *ties), pad=(-4, 1)),
        )
        return Box(page, pad=(0, -2))

    def _other_game(self, night: int) -> Part:
        season, race = self._season, self._season.race
        line = " v ".join(map(season.name, race.division.pairings(night)[1]))
        if night < len(race.nights):
            line = newspaper.score_line(season, race.nights[night][1])
        return Text(line, DESK, said=f"Night {night + 1}: {line}")

    def _night(self, night: int) -> Part:
        season, race = self._season, self._season.race
        rival, mark, said = season.name(race.division.pairings(night)[0][1]), "", "to come"
        if coming := night == len(race.nights):
            mark = said = "next"
        elif night < len(race.nights):
            game = race.nights[night][0]
            verb = "Tied" if not game.winner else "Won" if game.winner == YOU else "Lost"
            score = "{}-{}".format(*game.goals) if game.gave_up is None else "default"
            mark, said = f"{verb[0]} {score}", f"{verb} {score}"
        line = Text(f"{night + 1:>2} {rival:<8} {mark}", BLACK)
        fill = WHITE if coming else None
        return Box(line, fill, pad=(0, 0), said=f"Game {night + 1}, {rival}: {said}")

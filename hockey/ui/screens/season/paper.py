"""The newspaper between games, which is the season's own screen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.season import newspaper
from hockey.season.divisions import QUALIFIERS
from hockey.season.league import League, keep
from hockey.season.results import YOU
from hockey.season.season import Race, Season
from hockey.season.setup import SeasonSetup, really_played
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.ui.app import App
from hockey.ui.art.font import CELL, LINE, short_name
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, WHITE, YELLOW, Colour
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    RIGHT,
    Box,
    Column,
    Drawing,
    Part,
    Row,
    Rule,
    Space,
    Text,
)
from hockey.ui.screens.season.cups import cups_page
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.scouting import likeness, panel, scouting
from hockey.ui.session.lineup import Lineup

NAME_LETTERS = 12
# Each column's heading, and how a figure in it is spoken.
COLUMNS = {"GP": "played {}", " W": "won {}", " L": "lost {}", " T": "tied {}", "Pts": "points {}"}
TABLE_WIDTH = (NAME_LETTERS + len(" ".join(COLUMNS)) + 2) * CELL


def latest_season(autosave: Autosave, person: Person) -> tuple[Season, bool] | None:
    """With whether its next game has been begun."""
    if not (season := League(autosave).current(person)):
        return None
    begun = {game.event for game in autosave.playing.unfinished(person)}
    return season, bool(season.next and season.next.tag in begun)


class Paper(Page):
    paper, edge = BEIGE, BLACK

    def __init__(self, app: App, season: Season, begun: bool = False) -> None:
        super().__init__(app)
        self.season, self._begun = season, begun
        # The page has room for only so much of a name.
        self._printed = season.called(short_name(season.person, NAME_LETTERS))
        self._story, self._race = newspaper.article(self._printed), season.race
        if season.setup.unplayed:
            _play_on(app, app.session.person, season.setup)

    @property
    def title(self) -> str:
        return f"Season {self.season.number}: {self._printed.person}"

    def body(self) -> Part:
        story = self._story
        number = Text(f"No. {len(self.season.games) + 1}", DESK)
        name, motto = Text("The Dot Matrix", BLACK, CENTRE, (2, 1)), "All the news that fits"
        table = Box(_table(self._printed, self._race), width=TABLE_WIDTH)
        page = Column(
            Row(number.grow(), name, Text(motto, DESK, RIGHT).grow()),
            Rule(BLACK),
            Text(story.headline.upper(), BLACK, CENTRE, (2, 2), said=story.headline),
            Rule(BLACK),
            Box(Row(self._news().grow(), Rule(BROWN), table, gap=3), pad=(-4, 1)).grow(),
            self._ahead(),
        )
        return Box(page, pad=(0, -2))

    def actions(self) -> Sequence[Action]:
        app, season = self.app, self.season
        first = Action("New season", self._sign_up, "enter")
        if fixture := season.next:
            label = "Back to the game" if self._begun else f"Play {season.name(fixture.opponent)}"
            play = partial(enter, app, fixture.tag, self._lineup(fixture.opponent), fixture.deal)
            first = Action(label, play, "enter")
        return [
            first,
            Action("Other division" if self._at_home else "Own division", self._turn_page, "o"),
            Action("Cups", lambda: app.nav.open(cups_page(app)), "c"),
            Action("Who plays", self._sign_up, "y"),
        ]

    def _news(self) -> Part:
        story = self._story
        photo = Box(likeness(story.pictured, self._mood()), DESK, BLACK, pad=(2, 1))
        words = Column(Text(story.text, BLACK), Text(f'"{story.quote}"', DESK))
        heading, *results = newspaper.results(self._printed, self._race)
        return Column(
            Box(Row(Column(photo), words.grow(), gap=4), height=5 * LINE),
            Rule(BROWN),
            Text(heading.upper(), DESK, said=heading),
            *(Text(line, BLACK) for line in results),
            gap=2,
        )

    def _ahead(self) -> Part:
        season = self.season
        if not (fixture := season.next):
            first, *rest = self._wrap_up()
            lines = Text(first, YELLOW, CENTRE), *(Text(line, align=CENTRE) for line in rest)
            return panel(Column(*lines, gap=4, align=0.5))
        rival = season.name(fixture.opponent)
        heading = f"NEXT: {rival}. {newspaper.stage(season)}. {newspaper.stakes(fixture)}"
        return scouting(self.app, self._lineup(fixture.opponent), heading.strip())

    def _lineup(self, opponent: str) -> Lineup:
        return one_on_one(self.season.setup.rules, self.app.session.person, opponent)

    @property
    def _at_home(self) -> bool:
        return self._race is self.season.race

    def _turn_page(self) -> None:
        self._race = self.season.other_race if self._at_home else self.season.race

    def _sign_up(self) -> None:
        self.app.nav.go(Place.SIGN_UP)

    def _mood(self) -> Mood:
        games = self.season.games
        if not games or not games[-1].winner:
            return Mood.SMUG
        return Mood.SHOCKED if games[-1].winner == YOU else Mood.GLEEFUL

    def _wrap_up(self) -> list[str]:
        season, games = self._printed, self.season.games
        holders = (
            f"{race.division.cup}: {season.name(race.champion)}."
            for race in (season.race, season.other_race)
            if race.champion
        )
        wins = sum(game.winner == YOU for game in games)
        goals = [sum(game.goals[side] for game in games) for side in (0, 1)]
        return [
            " ".join(holders),
            f"You won {wins} of {len(games)} games, scored {goals[0]} and let in {goals[1]}.",
            "You go up to the Upper Division." if season.promoted else "The ice will keep.",
        ]


def _play_on(app: App, person: Person, setup: SeasonSetup) -> None:
    """One pair at a time, so that a computer at the table is not kept waiting for the worker."""
    if pairs := setup.unplayed:
        job = partial(setup.after, pairs[:1], really_played(setup.seed, setup.rules))
        app.jobs.start(job, partial(_play_on, app, person))
    else:
        keep(app.session.autosave, person, setup)


def _table(season: Season, race: Race) -> Part:
    (through, note), lines = _prize(race), list[Part]()
    for heading, group in race.groups.items():
        lines.append(Box(_line(heading.upper(), [*COLUMNS], DESK), said=f"The {heading} table"))
        for place, row in enumerate(group):
            if place == through:
                lines.append(Drawing(_draw_dots, size=(0, 3)))
            figures = row.games, row.wins, row.losses, row.ties, row.points
            own = WHITE if row.team == YOU else None
            lines.append(_line(season.name(row.team), figures, BLACK, own))
    foot = Box(Text(note, DESK), pad=(4, 0))
    return Column(*lines, Space(), foot, gap=0 if race.division.west else 3)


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


def _prize(race: Race) -> tuple[int, str]:
    """How many places are above the table's dotted line, and what they win."""
    if race.division.west:
        return race.qualifiers, "Top 2 of each play off"
    if len(race.table) < QUALIFIERS:
        return 2, "Top 2 play the final"
    return 1, "Come first, and you go up"

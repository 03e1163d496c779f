"""The newspaper between games, which is the season's own screen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.season import newspaper
from hockey.season.divisions import QUALIFIERS
from hockey.season.league import keep
from hockey.season.results import YOU
from hockey.season.season import Race, Season
from hockey.season.setup import SeasonSetup, really_played
from hockey.storage.people import Person
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.faces import PORTRAIT
from hockey.ui.art.font import (
    CELL,
    CENTRE,
    LINE,
    RIGHT,
    drawable,
    short_name,
    write,
    write_lines,
)
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, WHITE, YELLOW, Colour
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.page import SHEET, Page
from hockey.ui.screens.season.ceremony import Cups
from hockey.ui.screens.season.entering import enter, is_waiting, one_on_one
from hockey.ui.screens.season.scouting import Scouting, draw_portrait
from hockey.ui.widgets.boxes import box

PRINT = SHEET.inflate(-16, -4)
PHOTO = Rect(PRINT.left, 48, *PORTRAIT)
STORY = Rect(PHOTO.right + 8, 48, 296, 5 * LINE)
RESULTS = Rect(PRINT.left, 97, STORY.right - PRINT.left, 4 * LINE)
TABLE = Rect(404, 48, PRINT.right - 404, 86)
NEXT = Rect(SHEET.left + 4, 138, SHEET.width - 8, 44)
NAME_LETTERS = 12
# Each column's heading, and how many cells from the table's right edge it ends.
COLUMNS = {"GP": 13, "W": 10, "L": 7, "T": 4, "Pts": 0}


class Paper(Page):
    def __init__(self, app: App, season: Season) -> None:
        super().__init__(app)
        self.season = season
        # The page has room for only so much of a name.
        self._printed = season.called(short_name(season.person, NAME_LETTERS))
        self._story, self._race = newspaper.article(self._printed), season.race
        if season.setup.unplayed:
            _play_on(app, app.session.person, season.setup)
        self._scouting, self._play = None, Action("New season", self._sign_up, "enter")
        if fixture := season.next:
            lineup = one_on_one(season.setup.rules, app.session.person, fixture.opponent)
            rival = season.name(fixture.opponent)
            heading = f"NEXT: {rival}. {newspaper.stage(season)}. {newspaper.stakes(fixture)}"
            self._scouting = Scouting(app, lineup, heading)
            label = "Back to the game" if is_waiting(app, fixture.tag) else f"Play {rival}"
            self._play = Action(
                label, partial(enter, app, fixture.tag, lineup, fixture.deal), "enter"
            )

    @property
    def title(self) -> str:
        return f"Season {self.season.number}: {self._printed.person}"

    def actions(self) -> Sequence[Action]:
        return [
            self._play,
            Action("Other division" if self._at_home else "Own division", self._turn_page, "o"),
            Action("Cups", lambda: self.app.nav.open(Cups(self.app)), "c"),
            Action("Who plays", self._sign_up, "y"),
        ]

    def draw_sheet(self, canvas: Surface) -> None:
        box(canvas, SHEET, BEIGE, BLACK)
        self._draw_head(canvas)
        canvas.fill(BLACK, PHOTO.inflate(4, 2))
        canvas.fill(DESK, PHOTO)
        draw_portrait(canvas, self._story.pictured, self._mood(), PHOTO.topleft)
        below = write_lines(canvas, self._story.text, STORY, BLACK)
        rest = Rect(STORY.left, below, STORY.width, STORY.bottom - below)
        write_lines(canvas, f'"{self._story.quote}"', rest, DESK)
        canvas.fill(BROWN, (RESULTS.left, RESULTS.top - 3, RESULTS.width, 1))
        heading, *lines = self._results()
        write(canvas, heading.upper(), RESULTS.topleft, DESK)
        for row, line in enumerate(lines, 1):
            write(canvas, line, (RESULTS.left, RESULTS.top + row * (LINE + 1)), BLACK)
        canvas.fill(BROWN, (TABLE.left - 10, TABLE.top - 1, 2, TABLE.height + 2))
        _draw_table(canvas, self._printed, self._race)
        if self._scouting:
            self._scouting.draw(canvas, NEXT)
            return
        box(canvas, NEXT, DESK)
        for row, (line, ink) in enumerate(
            zip(self._wrap_up(), (YELLOW, WHITE, WHITE), strict=True)
        ):
            write(canvas, line, (NEXT.centerx, NEXT.top + 6 + row * 12), ink, CENTRE)

    def spoken(self) -> str:
        season, story = self._printed, self._story
        sentences = self._results()
        for heading, group in self._race.groups.items():
            sentences.append(f"The {heading} table")
            sentences += (f"{season.name(r.team)}, {counted(r.points, 'point')}" for r in group)
        league = f"{'. '.join(sentences)}. {_prize(self._race)[1]}."
        ahead = self._scouting.spoken() if self._scouting else " ".join(self._wrap_up())
        news = (
            f"{story.headline}. {story.text} {story.quote} {league} {ahead}"
            if self._at_home
            else league
        )
        return f"{news} {self.buttons.spoken()}"

    @property
    def _at_home(self) -> bool:
        return self._race is self.season.race

    def _turn_page(self) -> None:
        self._race = self.season.other_race if self._at_home else self.season.race
        self.announce()

    def _sign_up(self) -> None:
        self.app.nav.go(Place.SIGN_UP)

    def _mood(self) -> Mood:
        games = self.season.games
        if not games or not games[-1].winner:
            return Mood.SMUG
        return Mood.SHOCKED if games[-1].winner == YOU else Mood.GLEEFUL

    def _results(self) -> list[str]:
        return newspaper.results(self._printed, self._race)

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

    def _draw_head(self, canvas: Surface) -> None:
        write(canvas, "The Dot Matrix", (PRINT.centerx, PRINT.top + 1), BLACK, CENTRE, (2, 1))
        write(canvas, f"No. {len(self.season.games) + 1}", (PRINT.left, PRINT.top + 1), DESK)
        write(canvas, "All the news that fits", (PRINT.right, PRINT.top + 1), DESK, RIGHT)
        for y in (PRINT.top + 10, PHOTO.top - 4):
            canvas.fill(BLACK, (PRINT.left, y, PRINT.width, 1))
        headline = drawable(self._story.headline.upper())
        wide = 2 if 2 * CELL * len(headline) <= SHEET.width - 8 else 1
        write(canvas, headline, (PRINT.centerx, PRINT.top + 13), BLACK, CENTRE, (wide, 2))


def _play_on(app: App, person: Person, setup: SeasonSetup) -> None:
    """One pair at a time, so that a computer at the table is not kept waiting for the worker."""
    if pairs := setup.unplayed:
        job = partial(setup.after, pairs[:1], really_played(setup.seed, setup.rules))
        app.jobs.start(job, partial(_play_on, app, person))
    else:
        keep(app.session.autosave, person, setup)


def _draw_table(canvas: Surface, season: Season, race: Race) -> None:
    def draw_row(y: int, name: str, figures: Sequence[object], ink: Colour) -> None:
        write(canvas, name, (TABLE.left, y), ink)
        for figure, cells in zip(figures, COLUMNS.values(), strict=True):
            write(canvas, str(figure), (TABLE.right - cells * CELL, y), ink, RIGHT)

    through, note = _prize(race)
    y, step = TABLE.top, LINE if race.division.west else 13
    for heading, group in race.groups.items():
        draw_row(y, heading.upper(), [*COLUMNS], DESK)
        for place, row in enumerate(group):
            y += step + (place == through)
            if row.team == YOU:
                canvas.fill(WHITE, (TABLE.left - 4, y - 1, TABLE.width + 6, LINE))
            figures = row.games, row.wins, row.losses, row.ties, row.points
            draw_row(y, season.name(row.team), figures, BLACK)
            if place == through:
                for x in range(TABLE.left, TABLE.right, CELL):
                    canvas.fill(BLACK, (x, y - (step - 5) // 2, CELL // 2, 1))
        y += step + 2
    write(canvas, note, (TABLE.left, TABLE.bottom - CELL + 1), DESK)


def _prize(race: Race) -> tuple[int, str]:
    """How many places are above the table's dotted line, and what they win."""
    if race.division.west:
        return race.qualifiers, "Top 2 of each play off"
    if len(race.table) < QUALIFIERS:
        return 2, "Top 2 play the final"
    return 1, "Come first, and you go up"

"""The newspaper between games, which is the season's own screen."""

from collections.abc import Sequence
from functools import partial

from hockey.personality import Mood
from hockey.season import newspaper
from hockey.season.league import League, keep
from hockey.season.results import YOU
from hockey.season.season import Race, Season
from hockey.season.setup import SeasonSetup, really_played
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import BEIGE, BLACK, BROWN, DESK, RED, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    RIGHT,
    Box,
    Column,
    Part,
    Row,
    Rule,
    Text,
)
from hockey.ui.screens.season import charts
from hockey.ui.screens.season.cups import cups_page
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.fixtures import Fixtures
from hockey.ui.screens.season.scouting import likeness, panel, scouting
from hockey.ui.session.lineup import Lineup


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
        self._printed = season.called(short_name(season.person, charts.NAME_LETTERS))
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
        chart = charts.bracket if self._at_home and self._race.in_play_offs else charts.table
        table, ink = chart(self._printed, self._race), BLACK
        if self.season.won or self.season.just_promoted:
            motto, ink = "★ EXTRA! EXTRA! ★", RED
        page = Column(
            Row(number.grow(), name, Text(motto, DESK, RIGHT).grow()),
            Rule(BLACK),
            Text(story.headline.upper(), ink, CENTRE, (2, 2), said=story.headline),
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
            Action("Fixtures", lambda: app.nav.open(Fixtures(app, self._printed)), "x"),
            Action(self._other_race.division.key.title(), self._turn_page, "o"),
            Action("Cups", lambda: app.nav.open(cups_page(app)), "c"),
            Action("Who plays", self._sign_up, "y"),
        ]

    def _news(self) -> Part:
        story, (heading, *results) = self._story, newspaper.results(self._printed, self._race)
        text = Box(Column(Text(story.text, BLACK))).grow()
        if not self._at_home:
            scores = (Text(line, BLACK) for line in results)
            return Column(text, Rule(BROWN), Text(heading.upper(), DESK, said=heading), *scores)
        photo = Box(likeness(story.pictured, self._mood()), DESK, BLACK, pad=(2, 1))
        quote = f'"{story.quote}"'
        said = f"{self.season.name(story.pictured)}: {quote}"
        aside = Text(f'Amiga, from upstairs: "{story.aside}"', BROWN) if story.aside else None
        words = Column(Text(quote, DESK, said=said), aside, align=0.5)
        return Column(text, Row(photo, words.grow(), gap=4))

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

    @property
    def _other_race(self) -> Race:
        return self.season.other_race if self._at_home else self.season.race

    def _turn_page(self) -> None:
        self._race = self._other_race

    def _sign_up(self) -> None:
        self.app.nav.go(Place.SIGN_UP)

    def _mood(self) -> Mood:
        games = self.season.games
        if not games or not games[-1].winner or self._story.pictured != games[-1].teams[1]:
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
            "You go up to the Upper Division." if season.going_up else "The ice will keep.",
        ]


def _play_on(app: App, person: Person, setup: SeasonSetup) -> None:
    """One pair at a time, so that a computer at the table is not kept waiting for the worker."""
    if pairs := setup.unplayed:
        job = partial(setup.after, pairs[:1], really_played(setup.seed, setup.rules))
        app.jobs.start(job, partial(_play_on, app, person))
    else:
        keep(app.session.autosave, person, setup)

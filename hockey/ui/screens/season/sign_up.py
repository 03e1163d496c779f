"""Signing up for a season: who is playing, and under which rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.engine.deals import fresh_deal
from hockey.names import fits
from hockey.personality import Mood
from hockey.season.divisions import DIVISIONS, LOWER, UPPER, Division
from hockey.season.league import League, keep
from hockey.season.season import Season
from hockey.season.setup import SEASON_RULES, SeasonSetup, make_setup, really_played
from hockey.storage.autosave import Autosave
from hockey.storage.people import NAMELESS, Person
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import DESK, FROST, ICE, ORANGE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Choice,
    Column,
    Drawing,
    Part,
    Picture,
    Row,
    Space,
    Text,
    TextField,
    form,
)
from hockey.ui.parts.fields import Field
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.headings import heading
from hockey.ui.screens.season.paper import Paper, latest_season
from hockey.ui.screens.season.scouting import likeness
from hockey.ui.widgets.boxes import box

FRAMES = 15
OPENING = "Fetching the paper…"
WARMING_UP = "The computers are playing their fixtures…"


class Standing(NamedTuple):
    """Someone's latest season, and whether they have ever been promoted."""

    season: Season | None = None
    promoted: bool = False

    @property
    def unfinished(self) -> bool:
        return bool(self.season and not self.season.over)

    def division(self, wanted: str) -> Division:
        if self.season and self.unfinished:
            return self.season.setup.division
        return DIVISIONS[wanted] if self.promoted else LOWER


def season_scene(app: App) -> Scene:
    fetch = partial(latest_season, app.session.autosave, app.session.person)
    return Loading(app, OPENING, fetch, partial(_paper_or_form, app))


def sign_up_page(app: App) -> Scene:
    return Loading(app, OPENING, partial(_standings, app.session.autosave), partial(SignUp, app))


def _paper_or_form(app: App, found: tuple[Season, bool] | None) -> Scene:
    return Paper(app, *found) if found else sign_up_page(app)


def _standings(autosave: Autosave) -> dict[Person | None, Standing]:
    league, everyone = League(autosave), autosave.roster.people.everyone
    return {each: Standing(league.current(each), league.promoted(each)) for each in everyone}


def _new_setup(autosave: Autosave, person: Person, rules: str, wanted: str) -> SeasonSetup | None:
    """None if they have a season under way, which may just have come along to a new name."""
    league, seed = League(autosave), fresh_deal()
    if (standing := Standing(league.current(person), league.promoted(person))).unfinished:
        return None
    begun = league.next_beginning(person)
    return make_setup(seed, rules, standing.division(wanted), begun, really_played(seed, rules))


class SignUp(Page):
    title = "The season"

    def __init__(self, app: App, standings: Mapping[Person | None, Standing]) -> None:
        super().__init__(app)
        name, self._standings = app.session.person.name, standings
        self._name = "" if name == NAMELESS else name
        last = self._standing.season
        usual = app.settings.rules if app.settings.rules in SEASON_RULES else "amiga"
        self._rules = last.setup.rules if last else usual
        self._wanted = UPPER.key
        # How long the computers have been playing, if they are.
        self._waited: float | None = None

    def body(self) -> Part:
        bill = _bill(self._standing.division(self._wanted), self._standing.promoted)
        if self._waited is not None:
            ice = Drawing(partial(_draw_resurfacing, self._waited), size=(0, 28))
            return Column(bill, ice, Text(WARMING_UP, YELLOW, CENTRE), gap=10)
        fields = [*self._fields()]
        advice = next((field.about for field in fields if field.name == self.focus), "")
        if self._standing.unfinished:
            advice = f"{short_name(self._person, 12)}: season under way. Another name has its own."
        return Column(bill, form(*fields).grow(), Text(advice, FROST, CENTRE), gap=6)

    def actions(self) -> Sequence[Action]:
        label = "Go on with the season" if self._standing.unfinished else "Begin the season"
        return [Action(label, self._accept, "enter", enabled=self._waited is None)]

    def update(self, seconds: float) -> bool:
        if (before := self._waited) is None:
            return False
        self._waited = before + seconds
        # Every frame drawn is time taken from the computers.
        return int(self._waited * FRAMES) != int(before * FRAMES)

    def _fields(self) -> Iterator[Field]:
        about, change = "Each name has a season of its own.", partial(setattr, self, "_name")
        yield TextField("Name", self._name, change, about, blank=NAMELESS, allows=fits, letters=40)
        if self._standing.unfinished:
            return
        titles = {name: rules.title for name, rules in SEASON_RULES.items()}
        about, change = SEASON_RULES[self._rules].summary, partial(setattr, self, "_rules")
        yield Choice("Rules", titles, self._rules, change, about)
        if self._standing.promoted:
            titles, about = (
                {key: key.title() for key in DIVISIONS},
                "You have earned your place upstairs.",
            )
            yield Choice("Division", titles, self._wanted, partial(setattr, self, "_wanted"), about)

    @property
    def _person(self) -> str:
        return self._name.strip() or NAMELESS

    @property
    def _standing(self) -> Standing:
        """Of whoever has the name that is typed."""
        person = self.app.session.autosave.roster.people.housemate(self._person)
        return self._standings.get(person, Standing())

    def _accept(self) -> None:
        app, person = self.app, self._person
        offer_games_along(app, [person] * (person != app.session.person.name), self._begin)

    def _begin(self) -> None:
        session = self.app.session
        if (person := session.autosave.roster.named(self._person)) != session.person:
            session.hand_over(person)
        self._waited = None if self._standing.unfinished else 0.0
        job = partial(_new_setup, session.autosave, person, self._rules, self._wanted)
        self.jobs.start(job, self._keep, self._failed)

    def _keep(self, setup: SeasonSetup | None) -> None:
        autosave, person = self.app.session.autosave, self.app.session.person
        if setup:
            keep(autosave, person, setup)
        self.jobs.start(partial(latest_season, autosave, person), self._to_the_paper, self._failed)

    def _to_the_paper(self, found: tuple[Season, bool] | None) -> None:
        self.app.nav.begin(_paper_or_form(self.app, found))

    def _failed(self, why: str) -> None:
        self._waited = None
        self.app.warn(why)


def _bill(division: Division, promoted: bool) -> Part:
    rivals = (
        Column(likeness(name, Mood.SMUG), Text(name.capitalize(), FROST, CENTRE))
        for name in division.computers
    )
    words = Column(
        heading(f"The {division.cup}", (2, 2)),
        *(Text(line, align=CENTRE) for line in _terms(division, promoted)),
        Space(),
        Row(*rivals, gap=8 if division == UPPER else 32, align=CENTRE),
        gap=3,
    )
    cup = Picture(sprite(f"{division.key} cup", scale=2))
    return Box(Row(cup, words.grow()), DESK, height=100)


def _terms(division: Division, promoted: bool) -> list[str]:
    prize = "There is nothing higher."
    if division.promotes:
        prize = "Top the table or win the cup, and you go up."
        prize = "Your place upstairs is safe." if promoted else prize
    return [f"{division.nights} games, then play-offs, at your own pace.", prize]


def _draw_resurfacing(seconds: float, canvas: Surface, ice: Rect) -> None:
    box(canvas, ice, ICE)
    machine = sprite("resurfacer", ORANGE)
    x = ice.left + int(seconds * 120) % (ice.width - machine.get_width())
    canvas.blit(machine, machine.get_rect(midleft=(x, ice.centery)))

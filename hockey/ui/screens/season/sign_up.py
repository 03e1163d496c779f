"""Signing up for a season: who is playing, and under which rules."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.engine.deals import fresh_deal
from hockey.names import fits
from hockey.personality import Mood
from hockey.season.divisions import DIVISIONS, LOWER, UPPER, Division
from hockey.season.league import League, keep
from hockey.season.season import Season
from hockey.season.setup import SEASON_RULES, SeasonSetup, make_setup, really_played
from hockey.storage.people import NAMELESS, Person
from hockey.ui.app import App
from hockey.ui.art.faces import PORTRAIT
from hockey.ui.art.font import CENTRE, short_name, write
from hockey.ui.art.sprites import sprite
from hockey.ui.core.inputs import Input
from hockey.ui.core.palette import DESK, FROST, ICE, ORANGE, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.page import INSIDE, FormPage
from hockey.ui.screens.season.paper import Paper
from hockey.ui.screens.season.scouting import draw_portrait
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.fields import HEIGHT, Choice, Field, TextField

BILL = Rect(INSIDE.left, INSIDE.top, INSIDE.width, 100)
FORM = Rect(INSIDE.left + 80, BILL.bottom + 6, INSIDE.width - 80, HEIGHT)
ROW, FRAMES = 15, 15
WARMING_UP = "The computers are playing their fixtures…"


def season_scene(app: App) -> Scene:
    season = League(app.session.autosave).current(app.session.person)
    return Paper(app, season) if season else SignUp(app)


class SignUp(FormPage):
    title = "The season"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._league = League(app.session.autosave)
        person = app.session.person
        self._name = "" if person.name == NAMELESS else person.name
        self._standings: dict[Person | None, tuple[Season | None, bool]] = {None: (None, False)}
        last = self._league.current(person)
        usual = app.settings.rules if app.settings.rules in SEASON_RULES else "amiga"
        self._rules = last.setup.rules if last else usual
        self._wanted = UPPER.key
        # How long the computers have been playing, if they are.
        self._waited: float | None = None

    @property
    def fields(self) -> list[Field]:
        def setter(name: str) -> partial[None]:
            return partial(setattr, self, name)

        about, area = "Each name has a season of its own.", Rect(FORM.topleft, (232, HEIGHT))
        fields: list[Field] = [
            TextField("Name", about, area, self._name, NAMELESS, fits, setter("_name"))
        ]
        if self._unfinished:
            return fields
        titles = {name: rules.title for name, rules in SEASON_RULES.items()}
        about = SEASON_RULES[self._rules].summary
        fields.append(
            Choice("Rules", about, FORM.move(0, ROW), titles, self._rules, setter("_rules"))
        )
        if self._standing[1]:
            titles = {key: key.title() for key in DIVISIONS}
            about, room = "You have earned your place upstairs.", FORM.move(0, 2 * ROW)
            fields.append(Choice("Division", about, room, titles, self._wanted, setter("_wanted")))
        return fields

    def actions(self) -> Sequence[Action]:
        label = "Go on with the season" if self._unfinished else "Begin the season"
        return [Action(label, self._accept, "enter", enabled=self._waited is None)]

    def handle(self, event: Input) -> bool:
        if self._waited is None:
            return super().handle(event)
        return self.buttons.handle(event)

    def update(self, seconds: float) -> bool:
        if (before := self._waited) is None:
            return False
        self._waited = before + seconds
        # Every frame drawn is time taken from the computers.
        return int(self._waited * FRAMES) != int(before * FRAMES)

    def draw_sheet(self, canvas: Surface) -> None:
        division, fields = self._division, self.fields
        box(canvas, BILL, DESK)
        cup = sprite(f"{division.key} cup", scale=2)
        canvas.blit(cup, cup.get_rect(midleft=(BILL.left + 8, BILL.centery)))
        middle = (BILL.left + cup.get_width() + BILL.right) // 2
        write(canvas, f"THE {division.cup.upper()}", (middle, BILL.top + 4), YELLOW, CENTRE, (2, 2))
        for row, line in enumerate(_terms(division)):
            write(canvas, line, (middle, BILL.top + 24 + 10 * row), WHITE, CENTRE)
        step = PORTRAIT[0] + (8 if division == UPPER else 32)
        for place, computer in enumerate(division.computers):
            x = middle + step * (place - len(division.computers) // 2)
            draw_portrait(canvas, computer, Mood.SMUG, (x - PORTRAIT[0] // 2, BILL.top + 48))
            write(canvas, computer.capitalize(), (x, BILL.bottom - 11), FROST, CENTRE)
        if self._waited is not None:
            _draw_resurfacing(canvas, self._waited)
            return
        for number, field in enumerate(fields):
            write(canvas, field.label, (INSIDE.left, field.area.top + 2))
            field.draw(canvas, number == self.focus)
        write(canvas, self._advice(), (INSIDE.centerx, INSIDE.bottom - 9), FROST, CENTRE)

    def spoken(self) -> str:
        if self._waited is not None:
            return WARMING_UP
        division = self._division
        terms = f"The {division.cup}. {' '.join(_terms(division))} Up and down choose a line."
        return f"{terms} {self.fields[self.focus].spoken()} {self.buttons.spoken()}"

    @property
    def _person(self) -> str:
        return self._name.strip() or NAMELESS

    @property
    def _standing(self) -> tuple[Season | None, bool]:
        """The latest season of whoever has this name, and whether they have been promoted."""
        person = self.app.session.autosave.roster.people.housemate(self._person)
        if person and person not in self._standings:
            self._standings[person] = self._league.current(person), self._league.promoted(person)
        return self._standings[person]

    @property
    def _unfinished(self) -> Season | None:
        season = self._standing[0]
        return season if season and not season.over else None

    @property
    def _division(self) -> Division:
        if season := self._unfinished:
            return season.setup.division
        return DIVISIONS[self._wanted] if self._standing[1] else LOWER

    def _advice(self) -> str:
        if self._unfinished:
            return f"{short_name(self._person, 12)}: season under way. Another name has its own."
        return self.fields[self.focus].about

    def _accept(self) -> None:
        app, person = self.app, self._person
        offer_games_along(app, [person] * (person != app.session.person.name), self._begin)

    def _begin(self) -> None:
        session = self.app.session
        if (person := session.autosave.roster.named(self._person)) != session.person:
            session.hand_over(person)
        # Games taken along to a new name may have brought a season with them.
        self._league, self._standings = League(session.autosave), {}
        if self._unfinished:
            self._to_the_paper()
            return
        seed, self._waited = fresh_deal(), 0.0
        meetings = really_played(seed, self._rules)
        begun = self._league.next_beginning(person)
        job = partial(make_setup, seed, self._rules, self._division, begun, meetings)
        self.app.jobs.start(job, self._keep, self._failed)
        self.announce()

    def _keep(self, setup: SeasonSetup) -> None:
        """Someone who has gone back meanwhile has thought better of it."""
        if self in self.app.nav.scenes:
            keep(self.app.session.autosave, self.app.session.person, setup)
            self._to_the_paper()

    def _failed(self, why: str) -> None:
        self._waited = None
        self.app.warn(why)

    def _to_the_paper(self) -> None:
        self.app.nav.begin(season_scene(self.app))


def _terms(division: Division) -> list[str]:
    prize = (
        "Top the table or win the cup, and you go up."
        if division == LOWER
        else "There is nothing higher."
    )
    return [f"{division.nights} games, then play-offs, at your own pace.", prize]


def _draw_resurfacing(canvas: Surface, seconds: float) -> None:
    ice = Rect(INSIDE.left, BILL.bottom + 16, INSIDE.width, 28)
    box(canvas, ice, ICE)
    machine = sprite("resurfacer", ORANGE)
    x = ice.left + int(seconds * 120) % (ice.width - machine.get_width())
    canvas.blit(machine, machine.get_rect(midleft=(x, ice.centery)))
    write(canvas, WARMING_UP, (ice.centerx, ice.bottom + 6), YELLOW, CENTRE)

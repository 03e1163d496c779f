"""The two cups, with the names that stay on them."""

from collections.abc import Mapping, Sequence
from functools import partial

from hockey.season.divisions import DIVISIONS, Division
from hockey.season.league import Cup, League
from hockey.season.season import Season
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.ui.app import App
from hockey.ui.art.font import clipped, short_name, wrapped
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import BLACK, BROWN, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Column,
    Part,
    Picture,
    Row,
    Text,
)
from hockey.ui.screens.season.ceremony import Ceremony

Winners = Mapping[Division, Sequence[Cup]]


def cups_page(app: App) -> Scene:
    fetch = partial(_read, app.session.autosave, app.session.person)
    return Loading(app, "Polishing the cups…", fetch, lambda found: Cups(app, *found))


def _read(autosave: Autosave, person: Person) -> tuple[Winners, Season | None]:
    league = League(autosave)
    winners = {each: league.cups_won(each) for each in DIVISIONS.values()}
    own = [cup for cups in winners.values() for cup in cups if cup.winner == person]
    return winners, league.with_seed(person, own[-1].seed) if own else None


class Cups(Page):
    """Everyone who shares this SCORES shares the cups. `own` is the best season that won one."""

    title = "The cups"

    def __init__(self, app: App, winners: Winners, own: Season | None) -> None:
        super().__init__(app)
        self._winners, self._own = winners, own

    def body(self) -> Part:
        return Row(*(_on_plinth(*each).grow() for each in self._winners.items()))

    def actions(self) -> Sequence[Action]:
        if not (own := self._own):
            return []
        app = self.app
        return [Action("Lift it again", lambda: app.nav.open(Ceremony(app, own)), "enter")]


def _on_plinth(division: Division, winners: Sequence[Cup]) -> Part:
    lines, name = _engraved(winners), f"The {division.cup}"
    words = (Text(line, BLACK, CENTRE, (1, 2 if len(lines) <= 2 else 1)) for line in lines)
    plate = Box(Column(*words, gap=2, align=0.5), YELLOW, pad=(2, 2), height=54)
    plinth = Box(Column(Text(name.upper(), align=CENTRE, said=name), plate), BROWN, BLACK)
    return Column(Picture(sprite(f"{division.key} cup", scale=2)), plinth, gap=0, align=1)


def _engraved(winners: Sequence[Cup]) -> list[str]:
    """A line for each person, so that no name is crowded off by another's later wins."""
    won: dict[str, list[Cup]] = {}
    for cup in reversed(winners):
        won.setdefault(cup.winner.name.upper(), []).append(cup)
    entries = [
        (name, cups[0].inscription if len(cups) == 1 else f"{len(cups)} times")
        for name, cups in won.items()
    ]
    if len(entries) > 5:
        return wrapped(", ".join(short_name(name, 10) for name in won), 34, 5)
    lines = [f"{clipped(name, 33 - len(feat))}, {feat}" for name, feat in entries]
    return lines or ["This space to let"]

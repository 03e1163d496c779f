"""Who is playing, of the people who share this machine."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.storage.people import Person
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, clipped, write
from hockey.ui.core.inputs import Input
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.page import INSIDE, ListPage
from hockey.ui.widgets.buttons import HEIGHT, Buttons

MOST = 9
FIRST = Rect(INSIDE.left + 130, INSIDE.top + 26, 224, HEIGHT)
ABOUT = "Each person has their own record, season and feats."


class Household(ListPage):
    """The latest to have played come first. Anyone else types their name."""

    title = "Who is playing?"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        here = app.session.person
        self._people = app.session.autosave.roster.people.household[:MOST]
        actions = [
            Action(clipped(person.name, 24), partial(self._choose, person), str(number))
            for number, person in enumerate(self._people, 1)
        ]
        self.people = Buttons(actions, [FIRST.move(0, 14 * row) for row in range(len(actions))])
        self.chosen = self._people.index(here) if here in self._people else 0

    def actions(self) -> Sequence[Action]:
        return [
            Action("Choose", self.open_chosen, "enter"),
            Action("Someone else", partial(self.app.nav.go, Place.WELCOME), "y"),
        ]

    def row_areas(self) -> Sequence[Rect]:
        return self.people.areas

    def open_chosen(self) -> None:
        self.people.actions[self.chosen].run()

    def chosen_spoken(self) -> str:
        return self._people[self.chosen].name

    def handle(self, event: Input) -> bool:
        return super().handle(event) or self.people.handle(event)

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, "WHO IS PLAYING?", (INSIDE.centerx, INSIDE.top + 3), YELLOW, CENTRE, (3, 2))
        self.people.lit = self.chosen
        self.people.draw(canvas)
        for person, area in zip(self._people, self.people.areas, strict=True):
            games = counted(self.app.session.autosave.results.scores.record_of(person.id).games)
            text = f"{games}, playing now" if person == self.app.session.person else games
            write(canvas, text, (area.right + 12, area.top + 2), WHITE)
        write(canvas, ABOUT, (INSIDE.centerx, INSIDE.bottom - 8), FROST, CENTRE)

    def spoken(self) -> str:
        return f"Who is playing? {self.people.spoken()} {self.buttons.spoken()}"

    def _choose(self, person: Person) -> None:
        self.app.session.hand_over(person)
        self.app.nav.go(Place.HOME)

"""Who is playing, of the people who share this machine."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.text import comparable, counted
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, clipped, write
from hockey.ui.core.inputs import Input
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.hand_over import hand_over
from hockey.ui.screens.page import INSIDE, ListPage
from hockey.ui.session.lineup import person_here
from hockey.ui.widgets.buttons import HEIGHT, Buttons

MOST = 9
FIRST = Rect(INSIDE.left + 130, INSIDE.top + 26, 224, HEIGHT)
ABOUT = "Each person has their own record, season and feats."


class Household(ListPage):
    """The latest to have played come first. Anyone else types their name."""

    title = "Who is playing?"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._list_people([])
        app.background(lambda: app.session.history().people(), self._list_people)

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
        return self._names[self.chosen]

    def handle(self, event: Input) -> bool:
        return super().handle(event) or self.people.handle(event)

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, "WHO IS PLAYING?", (INSIDE.centerx, INSIDE.top + 3), YELLOW, CENTRE, (3, 2))
        self.people.lit = self.chosen
        self.people.draw(canvas)
        for number, (name, area) in enumerate(zip(self._names, self.people.areas, strict=True)):
            games = counted(self.app.session.autosave.games_of(name))
            text = games if number else f"{games}, playing now"
            write(canvas, text, (area.right + 12, area.top + 2), WHITE)
        write(canvas, ABOUT, (INSIDE.centerx, INSIDE.bottom - 8), FROST, CENTRE)

    def spoken(self) -> str:
        return f"Who is playing? {self.people.spoken()} {self.buttons.spoken()}"

    def _list_people(self, recorded: Sequence[str]) -> None:
        settings = self.app.settings
        known: dict[str, str] = {}
        for name in person_here(settings), *(name for name, _ in settings.household), *recorded:
            known.setdefault(comparable(name), name)
        self._names = [*known.values()][:MOST]
        actions = [
            Action(clipped(name, 24), partial(self._choose, name), str(number))
            for number, name in enumerate(self._names, 1)
        ]
        self.people = Buttons(actions, [FIRST.move(0, 14 * row) for row in range(len(actions))])
        if recorded:
            self.announce()

    def _choose(self, name: str) -> None:
        hand_over(self.app, name)
        self.app.nav.go(Place.HOME)

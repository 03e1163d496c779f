"""Who is playing, of the people who share this machine."""

from collections.abc import Sequence
from functools import partial

from hockey.engine.errors import HockeyError
from hockey.names import fits, valid_name
from hockey.storage.people import NAMELESS, NameTaken, Person
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog, Overlay
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Column,
    Cursor,
    Part,
    Row,
    Rows,
    Text,
    TextField,
    button_row,
    form,
)
from hockey.ui.screens.headings import heading

ABOUT = "Each person has their own record, season, practice and usual game."
LETTERS = 20


class Household(Page):
    """Everyone keeps their number: they are in the order in which they came."""

    title = "Who is playing?"
    takes_digits = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        here = app.session.person
        self._cursor = Cursor(self._people.index(here))

    def body(self) -> Part:
        show = partial(_line, self.app)
        rows = Rows(self._cursor, self._people, show, self._choose, numbered=True)
        return Column(heading(self.title), rows, Text(ABOUT, FROST, CENTRE), gap=6)

    def actions(self) -> Sequence[Action]:
        app, person = self.app, self._cursor.of(self._people)
        others = app.session.autosave.roster.people.everyone[1:]
        return [
            Action("Choose", partial(self._choose, person), "enter"),
            Action("Add", partial(app.nav.go, Place.WELCOME), "y"),
            Action("Rename", lambda: app.nav.open(Rename(app, person)), "r"),
            Action("Join to…", lambda: app.nav.open(JoinTo(app, person)), "j", bool(others)),
            Action("Remove", partial(self._remove, person), "x", person != app.session.person),
        ]

    @property
    def _people(self) -> list[Person]:
        return self.app.session.household.people

    def _choose(self, person: Person) -> None:
        self.app.session.hand_over(person)
        self.app.nav.go(Place.HOME)

    def _remove(self, person: Person) -> None:
        remove = Action("Remove", partial(self.app.session.household.remove, person), "y")
        answers = [Action("Keep", do_nothing, "escape"), remove]
        text = "They leave this list. Every game stays in STATS, and their name brings it all back."
        self.app.nav.open(Dialog(self.app, f"Remove {_short(person)}?", text, answers))


class Rename(Overlay):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person, self._fault = person, ""
        self._name = "" if person.name == NAMELESS else person.name

    def body(self) -> Part:
        note = self._fault or "Their games, seasons and practice keep up with the name."
        cancel = self.closing(Action("Cancel", do_nothing, "escape"))
        return Column(
            Text(f"Rename {_short(self._person)}", YELLOW, CENTRE),
            form(TextField("New name", self._name, self._type, allows=fits, letters=44)),
            Text(note, YELLOW if self._fault else FROST, CENTRE),
            button_row([Action("Rename", self._rename, "enter"), cancel]),
            gap=4,
        )

    def _type(self, name: str) -> None:
        self._name, self._fault = name, ""

    def _rename(self) -> None:
        try:
            self.app.session.household.rename(self._person, valid_name(self._name))
        except NameTaken:
            self._fault = "Someone else has that name. If they are one, use Join."
        except HockeyError:
            self._fault = "A name needs at least one letter."
        else:
            self.app.nav.back()


class JoinTo(Page):
    """For one person who has come to have two names."""

    title = "Join two people"

    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person, self._cursor = person, Cursor()
        everyone = app.session.autosave.roster.people.everyone
        self._others = [each for each in everyone if each != person]

    def body(self) -> Part:
        question = Text(f"Who is the same person as {_short(self._person)}?", YELLOW, CENTRE)
        rows = Rows(self._cursor, self._others, partial(_line, self.app), self._ask, menu=True)
        return Column(question, rows, gap=6)

    def _ask(self, other: Person) -> None:
        text = (
            f"All that {_short(self._person)} has goes to {_short(other)}: games, seasons and "
            "practice. This cannot be undone."
        )
        join = Action("They are one person", partial(self._join, other), "y")
        answers = [Action("They are two", do_nothing, "escape"), join]
        self.app.nav.open(Dialog(self.app, "Join them for good?", text, answers))

    def _join(self, other: Person) -> None:
        try:
            self.app.session.household.join(self._person, other)
        except HockeyError as error:
            self.app.tell(f"{error}.")
        else:
            self.app.nav.back()


def _line(app: App, person: Person) -> Part:
    games = counted(app.session.autosave.results.scores.record_of(person.id).games)
    notes = {"playing now": person == app.session.person, "a friend": person.distant}
    about = ", ".join([*(note for note, holds in notes.items() if holds), games])
    return Row(Text(person.name, clip=True).grow(), Text(about, FROST))


def _short(person: Person) -> str:
    return short_name(person.name, LETTERS)

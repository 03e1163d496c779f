"""New game: the rules, who sits where, and perhaps a deal number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from hockey.engine.deals import MAX_DEAL
from hockey.engine.rules import RULES
from hockey.engine.sides import Side
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.ui.app import App
from hockey.ui.art.faces import SIZE, face
from hockey.ui.art.font import CENTRE, RIGHT, write, write_lines
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import DESK, FROST, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import READ_ALOUD, Action
from hockey.ui.screens import exhibition
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.session.lineup import Lineup, person_name
from hockey.ui.session.settings import A_PERSON
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.fields import HEIGHT, Choice, Field, TextField

LEFT, ROW = INSIDE.left + 80, 14
NAME_LEFT, NAME_LETTERS = 392, 60
PARTNERS = (INSIDE.right, 98)
ABOUT = Rect(INSIDE.left, 128, INSIDE.width, 43)
KINDS = {A_PERSON: "Person"} | {name: name.capitalize() for name in PLAYERS}
REMEMBERED = ("rules", "seats", "names", "checking")


class Row(NamedTuple):
    field: Field
    # The seat that it sets up, if any.
    seat: int | None = None


class NewGame(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._draft = app.settings
        self._deal = ""
        self._focus = 0

    @property
    def title(self) -> str:
        return "New game"

    @property
    def fields(self) -> list[Field]:
        return [row.field for row in self._rows()]

    def actions(self) -> Sequence[Action]:
        return [Action("Start", self._start, "enter")]

    def handle(self, event: Input) -> bool:
        fields, partners = self.fields, self._partners()
        if isinstance(event, Click):
            hit = [n for n, field in enumerate(fields) if field.area.collidepoint(event.at)]
            if not hit:
                return super().handle(event)
            self._focus = hit[0]
        if isinstance(event, Key) and event.name in ("up", "down"):
            self._focus = (self._focus + (1 if event.name == "down" else -1)) % len(fields)
        elif not fields[self._focus].handle(event):
            # A name that is typed on the wrong line must not run the menus' commands.
            stray = isinstance(event, Key) and event.writes and event.name != READ_ALOUD
            return super().handle(event) or stray
        news = self._partners() if self._partners() != partners else ""
        self.app.narrate(f"{self.fields[self._focus].spoken()} {news}", at_once=True)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        rows = [*self._rows()]
        for number, (field, seat) in enumerate(rows):
            field.draw(canvas, number == self._focus)
            if field.area.left == LEFT:
                ink = WHITE if seat is None else SIDES[Side.of(seat)]
                write(canvas, field.label, (INSIDE.left, field.area.top + 2), ink)
        self._draw_about(canvas, rows[self._focus])
        write(canvas, self._partners(), PARTNERS, YELLOW, RIGHT)
        warning = "Starting abandons the game in play. Nothing of it is recorded."
        advice, ink = "▲▼ choose a line   ◀▶ change it", FROST
        if self.app.session.under_way:
            advice, ink = warning, YELLOW
        write(canvas, advice, (INSIDE.centerx, ABOUT.bottom + 3), ink, CENTRE)

    def spoken(self) -> str:
        keys = "Up and down choose, left and right change, Enter starts."
        return f"New game. {keys} {self.fields[self._focus].spoken()} {self._partners()}"

    def _partners(self) -> str:
        draft = self._draft
        kinds = draft.seats[: RULES[draft.rules].seats]
        if len(kinds) == 2:
            return ""
        if kinds.count(A_PERSON) != 1:
            return "Seats 1 and 3 are partners, against seats 2 and 4."
        opposite = (kinds.index(A_PERSON) + 2) % len(kinds)
        return f"Your partner is {KINDS[kinds[opposite]]}, in seat {opposite + 1}."

    def _rows(self) -> Iterator[Row]:
        draft, y = self._draft, INSIDE.top + 2
        rules = RULES[draft.rules]
        titles = {name: each.title for name, each in RULES.items()}
        change = partial(self._set, "rules")
        yield Row(Choice("Rules", rules.summary, _room(y), titles, rules.name, change))
        y += 4
        for seat in range(rules.seats):
            y += ROW
            yield from (Row(field, seat) for field in self._seat_fields(seat, y))
        y += ROW + 4
        if rules.checking:
            about = "Once a turn you may see a card on your left, and must show one on your right."
            options, change = {True: "On", False: "Off"}, partial(self._set, "checking")
            yield Row(Choice("Checking", about, _room(y), options, draft.checking, change))
            y += ROW
        about = "A number gives the same cards on every machine. Leave it empty for a fresh deal."
        area, change_deal = Rect(LEFT, y, 176, HEIGHT), partial(setattr, self, "_deal")
        yield Row(TextField("Deal", about, area, self._deal, "at random", _is_deal, change_deal))

    def _seat_fields(self, seat: int, y: int) -> Iterator[Field]:
        draft = self._draft
        kind = draft.seats[seat]
        about = "People share the screen, and hand it over between turns."
        if kind in PLAYERS:
            about = PLAYERS[kind].about
        if not Lineup.chosen(draft).people:
            about += " With no person seated, you watch."
        change = partial(self._set_seat, "seats", seat)
        yield Choice(f"Seat {seat + 1}", about, _room(y, NAME_LEFT), KINDS, kind, change)
        if kind == A_PERSON:
            yield TextField(
                "Name",
                "Type a name. STATS keeps a record for each.",
                Rect(NAME_LEFT, y, INSIDE.right - NAME_LEFT, HEIGHT),
                draft.names[seat],
                person_name(draft, seat),
                lambda name: len(name) <= NAME_LETTERS,
                partial(self._set_seat, "names", seat),
            )

    def _draw_about(self, canvas: Surface, row: Row) -> None:
        """With the face of the computer in this row's seat, or else of the first that plays."""
        box(canvas, ABOUT, DESK)
        here = [] if row.seat is None else [self._draft.seats[row.seat]]
        computers = [seat.name for seat in Lineup.chosen(self._draft).seats if not seat.is_person]
        text = ABOUT.inflate(-24, -12)
        if who := next((name for name in here + computers if name in PLAYERS), None):
            canvas.blit(face(PLAYERS[who].face, Mood.SMUG), ABOUT.move(6, 2))
            text = Rect(text.left + SIZE[0], text.top, text.width - SIZE[0], text.height)
        write_lines(canvas, row.field.about, text.move(0, 2))

    def _set(self, name: str, value: Any) -> None:
        self._draft = replace(self._draft, **{name: value})

    def _set_seat(self, name: str, seat: int, value: str) -> None:
        values = getattr(self._draft, name)
        self._set(name, (*values[:seat], value, *values[seat + 1 :]))

    def _start(self) -> None:
        self.app.remember(**{name: getattr(self._draft, name) for name in REMEMBERED})
        deal = int(self._deal) if self._deal else None
        exhibition.start(self.app, Lineup.chosen(self._draft), deal)


def _room(y: int, right: int = INSIDE.right) -> Rect:
    return Rect(LEFT, y, right - LEFT, HEIGHT)


def _is_deal(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= MAX_DEAL

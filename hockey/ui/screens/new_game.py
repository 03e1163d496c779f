"""New game: the rules, who sits where, and perhaps a deal number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from hockey.engine.deals import MAX_DEAL
from hockey.engine.rules import RULES
from hockey.engine.sides import Side
from hockey.names import fits
from hockey.personality import Mood, Personality
from hockey.players import PLAYERS
from hockey.season.competitions import SERIES_LENGTHS
from hockey.ui.app import App
from hockey.ui.art.faces import SIZE, face, portrait
from hockey.ui.art.font import CENTRE, RIGHT, write, write_lines
from hockey.ui.core.inputs import Click, Input
from hockey.ui.core.palette import BLACK, DESK, FROST, NAVY, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.navigator import Place
from hockey.ui.screens import exhibition
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.page import INSIDE, FormPage
from hockey.ui.screens.season.series import begin_series, waiting_series
from hockey.ui.session.lineup import Lineup, name_here, person_name
from hockey.ui.session.settings import A_PERSON
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.fields import HEIGHT, Choice, Field, TextField

LEFT, ROW = INSIDE.left + 80, 14
NAME_LEFT = 392
PARTNERS = (INSIDE.right, 98)
ABOUT = Rect(INSIDE.left, 128, INSIDE.width, 43)
GALLERY = Rect(INSIDE.left, 76, INSIDE.width, SIZE[1] + 11)
KINDS = {A_PERSON: "Person"} | {name: name.capitalize() for name in PLAYERS}
SERIES_LEFT = 292
LENGTHS = {1: "1 game"} | {n: f"{'Best of ' * (n == 3)}{n}" for n in SERIES_LENGTHS}


class FormRow(NamedTuple):
    field: Field
    # The seat that it sets up, if any.
    seat: int | None = None


class NewGame(FormPage):
    title = "New game"

    def __init__(self, app: App, best_of: int = 1) -> None:
        super().__init__(app)
        self._draft = app.settings
        self._deal, self._best_of = "", best_of

    @property
    def fields(self) -> list[Field]:
        return [row.field for row in self._rows()]

    def actions(self) -> Sequence[Action]:
        go = self.app.nav.go
        return [
            Action("Start", self._start, "enter"),
            Action("Invite a friend", partial(go, Place.INVITE), "f2"),
            Action("Join a friend", partial(go, Place.JOIN), "f3"),
        ]

    def handle(self, event: Input) -> bool:
        partners = self._partners()
        used = (isinstance(event, Click) and self._pick_portrait(event)) or super().handle(event)
        if self._partners() != partners:
            self.app.narrate(self._partners())
        return used

    def draw_sheet(self, canvas: Surface) -> None:
        rows = [*self._rows()]
        for number, (field, seat) in enumerate(rows):
            field.draw(canvas, number == self.focus)
            if field.area.left == LEFT:
                ink = WHITE if seat is None else SIDES[Side.of(seat)]
                write(canvas, field.label, (INSIDE.left, field.area.top + 2), ink)
        shown = self._computer_shown(rows[self.focus])
        for name, area in self.portraits().items():
            _draw_portrait(canvas, PLAYERS[name], area, chosen=name == shown)
        _draw_about(canvas, rows[self.focus].field.about, shown)
        write(canvas, self._partners(), PARTNERS, YELLOW, RIGHT)
        warning = "Starting abandons the game in play. Nothing of it is recorded."
        advice, ink = "▲▼ choose a line   ◀▶ change it", FROST
        if self.app.session.at_stake:
            warning = "The game in play counts. Before it is forfeited, you will be asked."
        elif self._best_of > 1:
            warning = "The game in play stays saved."
        if self.app.session.under_way and name_here(self._draft) == self.app.session.person.name:
            advice, ink = warning, YELLOW
        write(canvas, advice, (INSIDE.centerx, ABOUT.bottom + 3), ink, CENTRE)

    def spoken(self) -> str:
        keys = "Up and down choose, left and right change, Enter starts."
        return f"New game. {keys} {self.fields[self.focus].spoken()} {self._partners()}"

    def portraits(self) -> dict[str, Rect]:
        """The league, weakest first. Four seats leave no room for it."""
        if RULES[self._draft.rules].seats > 2:
            return {}
        width = GALLERY.width // len(PLAYERS)
        first = Rect(GALLERY.left + 1, GALLERY.top, width - 2, GALLERY.height)
        return {name: first.move(place * width, 0) for place, name in enumerate(PLAYERS)}

    def _pick_portrait(self, click: Click) -> bool:
        """It takes the focused computer's seat, or else the last computer's, or else seat 2."""
        name = next((n for n, area in self.portraits().items() if area.collidepoint(click.at)), "")
        if name:
            kinds, focused = self._draft.seats, [*self._rows()][self.focus].seat
            seat = next((n for n in (focused, 1, 0) if n is not None and kinds[n] in PLAYERS), 1)
            self._set_seat("seats", seat, name)
            self.focus = [row.seat for row in self._rows()].index(seat)
            self.app.narrate(self.fields[self.focus].spoken(), at_once=True)
        return bool(name)

    def _partners(self) -> str:
        draft = self._draft
        kinds = draft.seats[: RULES[draft.rules].seats]
        if len(kinds) == 2:
            return ""
        if kinds.count(A_PERSON) != 1:
            return "Seats 1 and 3 are partners, against seats 2 and 4."
        opposite = (kinds.index(A_PERSON) + 2) % len(kinds)
        return f"Your partner is {KINDS[kinds[opposite]]}, in seat {opposite + 1}."

    def _rows(self) -> Iterator[FormRow]:
        draft, y = self._draft, INSIDE.top + 2
        rules = RULES[draft.rules]
        titles = {name: each.title for name, each in RULES.items()}
        change = partial(self._set, "rules")
        yield FormRow(Choice("Rules", rules.summary, _room(y), titles, rules.name, change))
        gap = 1 if self.portraits() else 4
        y += gap
        for seat in range(rules.seats):
            y += ROW
            yield from (FormRow(field, seat) for field in self._seat_fields(seat, y))
        y += ROW + gap
        if rules.checking:
            about = "Once a turn you may see a card on your left, and must show one on your right."
            options, change = {True: "On", False: "Off"}, partial(self._set, "checking")
            yield FormRow(Choice("Checking", about, _room(y), options, draft.checking, change))
            y += ROW
        about = "A number gives the same cards on every machine. Leave it empty for a fresh deal."
        area, change_deal = Rect(LEFT, y, 176, HEIGHT), partial(setattr, self, "_deal")
        yield FormRow(
            TextField("Deal", about, area, self._deal, "at random", _is_deal, change_deal)
        )
        if Lineup.chosen(draft).people:
            about = "A series goes to the first side to win more than half. It waits between games."
            room = Rect(SERIES_LEFT, y, INSIDE.right - SERIES_LEFT, HEIGHT)
            change = partial(setattr, self, "_best_of")
            yield FormRow(Choice("Length", about, room, LENGTHS, self._best_of, change))

    def _seat_fields(self, seat: int, y: int) -> Iterator[Field]:
        draft = self._draft
        kind = draft.seats[seat]
        about = "People share the screen, and hand it over between turns."
        if kind in PLAYERS:
            entry = PLAYERS[kind]
            watching = not Lineup.chosen(draft).people
            advice = "With no person seated, you watch." if watching else f"Tip: {entry.tip}"
            about = f"{entry.about}\n{entry.style}\n{advice}"
        change = partial(self._set_seat, "seats", seat)
        yield Choice(f"Seat {seat + 1}", about, _room(y, NAME_LEFT), KINDS, kind, change)
        if kind == A_PERSON:
            yield TextField(
                "Name",
                "Type a name. STATS keeps a record for each.",
                Rect(NAME_LEFT, y, INSIDE.right - NAME_LEFT, HEIGHT),
                draft.names[seat],
                person_name(draft, seat),
                fits,
                partial(self._set_seat, "names", seat),
            )

    def _computer_shown(self, row: FormRow) -> str | None:
        """The one in this row's seat, or else the first that plays."""
        here = [] if row.seat is None else [self._draft.seats[row.seat]]
        computers = [seat.name for seat in Lineup.chosen(self._draft).seats if not seat.is_person]
        return next((name for name in here + computers if name in PLAYERS), None)

    def _set(self, name: str, value: Any) -> None:
        self._draft = replace(self._draft, **{name: value})

    def _set_seat(self, name: str, seat: int, value: str) -> None:
        values = getattr(self._draft, name)
        self._set(name, (*values[:seat], value, *values[seat + 1 :]))

    def _start(self) -> None:
        draft, known = self._draft, self.app.settings.names
        lineup, deal = Lineup.chosen(draft), int(self._deal) if self._deal else None
        seated = zip(draft.seats[: lineup.rules.seats], draft.names, strict=False)
        typed = [name for kind, name in seated if kind == A_PERSON and name not in known]
        offer_games_along(self.app, typed, partial(self._begin, lineup, deal))

    def _begin(self, lineup: Lineup, deal: int | None) -> None:
        self.app.session.household.choose(self._draft)
        self.app.session.leave_others_game()
        if self._best_of > 1 and lineup.people:
            begin_series(self.app, lineup, self._best_of, deal)
        else:
            exhibition.start(self.app, lineup, deal)


def series_scene(app: App) -> Scene:
    return waiting_series(app, partial(NewGame, app, 3)) or NewGame(app, 3)


def _draw_portrait(canvas: Surface, entry: Personality, area: Rect, chosen: bool) -> None:
    box(canvas, area, YELLOW if chosen else NAVY, YELLOW if chosen else NAVY)
    picture = portrait(entry.face, Mood.GLEEFUL if chosen else Mood.CALM)
    frame = picture.get_rect(midtop=(area.centerx, area.top + 1))
    canvas.fill(DESK, frame)
    canvas.blit(picture, frame)
    place = area.centerx, area.bottom - 9
    write(canvas, KINDS[entry.name], place, BLACK if chosen else WHITE, CENTRE)


def _draw_about(canvas: Surface, about: str, computer: str | None) -> None:
    box(canvas, ABOUT, DESK)
    text = ABOUT.inflate(-24, -6)
    if computer:
        canvas.blit(face(PLAYERS[computer].face, Mood.SMUG), ABOUT.move(6, 2))
        text = Rect(text.left + SIZE[0], text.top, text.width - SIZE[0], text.height)
    for paragraph, ink in zip(about.split("\n"), (WHITE, FROST, YELLOW), strict=False):
        below = write_lines(canvas, paragraph, text, ink)
        text = Rect(text.left, below, text.width, text.bottom - below)


def _room(y: int, right: int = INSIDE.right) -> Rect:
    return Rect(LEFT, y, right - LEFT, HEIGHT)


def _is_deal(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= MAX_DEAL

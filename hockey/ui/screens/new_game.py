"""New game: the rules, who sits where, and perhaps a deal number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from hockey.engine.deals import MAX_DEAL
from hockey.engine.rules import PERIODS, RULES
from hockey.engine.sides import Side
from hockey.names import fits
from hockey.personality import Mood, Personality
from hockey.players import PLAYERS
from hockey.season.competitions import SERIES_LENGTHS
from hockey.storage.people import NAMELESS
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.faces import face, portrait
from hockey.ui.core.palette import BLACK, DESK, FROST, NAVY, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Choice,
    Column,
    Layers,
    Part,
    Picture,
    Row,
    Space,
    Text,
    TextField,
    Tile,
)
from hockey.ui.parts.fields import Field
from hockey.ui.screens import exhibition
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.forfeit import cost_of_abandoning
from hockey.ui.screens.season.series import begin_series, series_dialog
from hockey.ui.session.lineup import Lineup, name_here, person_name
from hockey.ui.session.settings import A_PERSON

KINDS = {A_PERSON: "Person"} | {name: name.capitalize() for name in PLAYERS}
KEYS = "▲ and ▼ choose a line. ◀ and ▶ change it."
LENGTHS = {1: "1 game"} | {n: f"{'Best of ' * (n == 3)}{n}" for n in SERIES_LENGTHS}
ABOUT_PERIODS = "A short game is one period. STATS counts it apart, and it is not rated."
PERIOD_CHOICES = {PERIODS: "Full", 1: "Short"}


class Line(NamedTuple):
    """Of the form. It is labelled with its first field's name."""

    fields: Sequence[Field]
    # The seat that it sets up, if any.
    seat: int | None = None


class NewGame(Page):
    title = "New game"

    def __init__(self, app: App, best_of: int = 1) -> None:
        super().__init__(app)
        self._draft = app.settings
        self._deal, self._best_of = "", best_of

    def body(self) -> Part:
        lines, partners, warning = [*self._lines()], self._partners(), self._warning()
        abouts = {field.name: field.about for line in lines for field in line.fields}
        abouts |= {KINDS[name]: self._report(name) for name in PLAYERS}
        shown = self._computer_shown()
        advice = Text(warning or KEYS, YELLOW if warning else FROST, CENTRE)
        return Layers(
            Column(advice, align=1),  # It is at the foot, but is the first to be spoken.
            Column(
                Column(*map(_labelled, lines), gap=2),
                Text(partners, YELLOW, CENTRE).grow() if partners else self._league(shown),
                _about(abouts.get(self.focus or "", ""), shown),
                Space(height=8),
                gap=2,
            ),
        )

    def actions(self) -> Sequence[Action]:
        go = self.app.nav.go
        return [
            Action("Start", self._start, "enter"),
            Action("Invite a friend", partial(go, Place.INVITE), "f2"),
            Action("Join a friend", partial(go, Place.JOIN), "f3"),
        ]

    def _warning(self) -> str:
        """A game waits for those who sit in it. A nameless person may take theirs to any name."""
        session = self.app.session
        if not (session.under_way and session.live):
            return ""
        seated = {comparable(seat.name) for seat in session.live.seats if seat.is_person}
        if session.person.name != NAMELESS and comparable(name_here(self._draft)) not in seated:
            return ""
        if session.at_stake:
            return "The game in play counts. Before it is forfeited, you will be asked."
        if self._best_of > 1 and Lineup.chosen(self._draft).people:
            return "The game in play stays saved."
        return f"Starting abandons the game in play. {cost_of_abandoning(self.app)}"

    def _league(self, shown: str | None) -> Part:
        """Weakest first. Four seats leave no room for it."""
        tiles = (
            Tile(Action(KINDS[name], partial(self._pick, name)), _portrait(entry, name == shown))
            for name, entry in PLAYERS.items()
        )
        return Row(*(tile.grow() for tile in tiles), gap=0).grow()

    def _pick(self, computer: str) -> None:
        """It takes the focused computer's seat, or else the last computer's, or else seat 2."""
        kinds, seats = self._draft.seats, (self._seat_in_focus(), 1, 0)
        seat = next((n for n in seats if n is not None and kinds[n] in PLAYERS), 1)
        self._set_seat("seats", seat, computer)
        self.focus = next(line.fields[0].name for line in self._lines() if line.seat == seat)

    def _partners(self) -> str:
        draft = self._draft
        kinds = draft.seats[: RULES[draft.rules].seats]
        if len(kinds) == 2:
            return ""
        if kinds.count(A_PERSON) != 1:
            return "Seats 1 and 3 are partners, against seats 2 and 4."
        opposite = (kinds.index(A_PERSON) + 2) % len(kinds)
        return f"Your partner is {KINDS[kinds[opposite]]}, in seat {opposite + 1}."

    def _lines(self) -> Iterator[Line]:
        draft, rules = self._draft, RULES[self._draft.rules]
        titles = {name: each.title for name, each in RULES.items()}
        change = partial(self._set, "rules")
        yield Line([Choice("Rules", titles, rules.name, change, rules.summary)])
        yield from (Line([*self._seat_fields(seat)], seat) for seat in range(rules.seats))
        if rules.checking:
            about = "Once a turn you may see a card on your left, and must show one on your right."
            options, change = {True: "On", False: "Off"}, partial(self._set, "checking")
            yield Line([Choice("Checking", options, draft.checking, change, about)])
        yield Line([*self._deal_fields()])

    def _seat_fields(self, seat: int) -> Iterator[Field]:
        draft, change = self._draft, partial(self._set_seat, "seats", seat)
        kind = draft.seats[seat]
        yield Choice(f"Seat {seat + 1}", KINDS, kind, change, self._report(kind))
        if kind == A_PERSON:
            yield TextField(
                f"Name in seat {seat + 1}",
                draft.names[seat],
                partial(self._set_seat, "names", seat),
                "Type a name. STATS keeps a record for each.",
                blank=person_name(draft, seat),
                allows=fits,
                letters=40,
            )

    def _deal_fields(self) -> Iterator[Field]:
        about = "A number gives the same cards on every machine. Leave it empty for a fresh deal."
        change = partial(setattr, self, "_deal")
        yield TextField("Deal", self._deal, change, about, blank="at random", allows=_is_deal)
        if Lineup.chosen(self._draft).people:
            about = "A series goes to the first side to win more than half. It waits between games."
            change = partial(setattr, self, "_best_of")
            yield Choice("Length", LENGTHS, self._best_of, change, about)
        change = partial(self._set, "periods")
        yield Choice("Periods", PERIOD_CHOICES, self._draft.periods, change, ABOUT_PERIODS)

    def _report(self, kind: str) -> str:
        if not (entry := PLAYERS.get(kind)):
            return "People share the screen, and hand it over between turns."
        watching = not Lineup.chosen(self._draft).people
        advice = "With no person seated, you watch." if watching else f"Tip: {entry.tip}"
        return f"{entry.about}\n{entry.style}\n{advice}"

    def _seat_in_focus(self) -> int | None:
        seats = {field.name: line.seat for line in self._lines() for field in line.fields}
        return seats.get(self.focus or "")

    def _computer_shown(self) -> str | None:
        """The one whose portrait or seat is in focus, or else the first that plays."""
        seat = self._seat_in_focus()
        here = (self.focus or "").lower() if seat is None else self._draft.seats[seat]
        computers = [each.name for each in Lineup.chosen(self._draft).seats if not each.is_person]
        return next((name for name in (here, *computers) if name in PLAYERS), None)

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
    return series_dialog(app, partial(NewGame, app, 3))


def _labelled(line: Line) -> Part:
    first, *rest = line.fields
    ink = WHITE if line.seat is None else SIDES[Side.of(line.seat)]
    label = Box(Text(first.name, ink, said=""), width=72)
    if rest and line.seat is None:
        return Row(label, Row(first.grow(), *rest, gap=20).grow())
    narrow = line.seat is not None
    return Row(
        label, Box(first, width=200) if narrow else first.grow(), *(each.grow() for each in rest)
    )


def _portrait(entry: Personality, chosen: bool) -> Part:
    picture = Picture(portrait(entry.face, Mood.GLEEFUL if chosen else Mood.CALM))
    name = Text(KINDS[entry.name], BLACK if chosen else WHITE, CENTRE)
    card = Column(Box(picture, DESK, pad=(0, 0)), name)
    return Box(card, YELLOW if chosen else NAVY, pad=(2, 1))


def _about(about: str, computer: str | None) -> Part:
    picture = Picture(face(PLAYERS[computer].face, Mood.SMUG)) if computer else None
    words = Column(*map(Text, about.split("\n"), (WHITE, FROST, YELLOW)), align=0.5)
    return Box(Row(picture, words.grow(), gap=6), DESK, height=43)


def _is_deal(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= MAX_DEAL

"""Before the cut: the host's codes, and who has yet to come."""

from collections.abc import Callable, Sequence
from functools import partial

from hockey.engine.sides import Side
from hockey.remote.addresses import relay_name, relay_notice
from hockey.remote.messages import HOST
from hockey.remote.party import Party
from hockey.remote.status import Status
from hockey.ui.app import App
from hockey.ui.art.sprites import sprite
from hockey.ui.core import clipboard
from hockey.ui.core.palette import BLACK, DESK, FROST, RED, SIDES, WHITE, YELLOW, Point
from hockey.ui.core.scene import COPY, Action
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Column,
    Cursor,
    Drawing,
    Layers,
    Part,
    Picture,
    Row,
    Rows,
    Space,
    Text,
)
from hockey.ui.screens.friends.wording import PLACES, failure, hold_up, name_of, relays_words


class Lobby(Page):
    """`start_over` goes back to the form that led here."""

    def __init__(self, app: App, party: Party, start_over: Callable[[], None]) -> None:
        super().__init__(app)
        self._party, self._start_over, self._cursor = party, start_over, Cursor()
        self._status = party.status

    @property
    def title(self) -> str:
        status = self._status
        if _all_met(status):
            return "Play a friend"
        return f"Invite: {status.rules.title}" if status.hosting else "Join"

    def body(self) -> Part:
        seats = _awaited(self._status)
        if len(seats) > 1:
            slots: Part = Rows(self._cursor, seats, self._row, self._use, height=40)
        else:
            slots = self._only(seats[0] if seats else HOST)
        notice = Text(relay_notice(self._status.relay), FROST, CENTRE)
        if words := relays_words(self._status):
            notice = Text(words[0], YELLOW, CENTRE)
        return Column(Text(self._heading, align=CENTRE), slots.grow(), notice, gap=3)

    def actions(self) -> Sequence[Action]:
        status, party = self._status, self._party
        seat = self._cursor.of(_awaited(status) or [HOST])
        failed = bool(failure(status, seat))
        if not status.hosting:
            stuck = failed or status.dismissed
            return [Action("Try another code", self._start_over, "enter")] if stuck else []
        if status.number:
            replace = partial(party.replace_guest, seat)
            return [Action("Computer plays", replace, "c", status.seats[seat].replaceable)]
        return [
            Action("Copy", partial(self._use, seat), COPY, bool(_code(status, seat))),
            Action("New code", partial(party.new_code, seat), "enter" if failed else "n"),
            Action("Change…", self._start_over, "e"),
        ]

    def update(self, seconds: float) -> bool:
        before, status = self._status, self._party.status
        self._status, seats, settings = status, _awaited(status), self.app.settings
        for row, seat in enumerate(seats):
            if failure(status, seat) and not failure(before, seat):
                self._cursor.row = row
        fresh = [seat for seat in seats if _code(status, seat) not in ("", _code(before, seat))]
        # A code is spoken even without the spoken table, as it is there to be read out.
        for seat in fresh if settings.speech and not settings.spoken_table else ():
            place = f"{PLACES[seat]}. " if len(seats) > 1 else ""
            self.app.audio.narrate(place + _read_out(_code(status, seat)))
        return status != before

    @property
    def _heading(self) -> str:
        status = self._status
        if not status.hosting:
            return f"You are {name_of(status, status.seat)}, joining a friend's game."
        if _all_met(status):
            return "The cards are cut as soon as everyone is here."
        if len(status.friends) == 1:
            return "Read this code to your friend, who chooses Join and types it."
        return "Give each friend a code to type under Join. ▲▼ choose one."

    def _only(self, seat: int) -> Part:
        status = self._status
        slot = Column(
            self._place(seat) if seat and status.rules.seats > 2 else None,
            self._large_code(seat, (4, 3)),
            Text(self._progress(seat), align=CENTRE),
            gap=8,
            align=CENTRE,
        )
        framed = Box(slot, RED if failure(status, seat) else BLACK, DESK, height=66)
        click = Drawing(lambda canvas, area: None, click=lambda at, area: self._use(seat))
        skaters = (Picture(sprite("skater", SIDES[n], mirrored=bool(n))) for n in (0, 1))
        facing = Row(*skaters, gap=48, align=CENTRE)
        return Column(Space(), Layers(framed, click), Space(), facing, Space())

    def _row(self, seat: int) -> Part:
        shown = self._large_code(seat, (2, 2)) or Text(self._progress(seat), align=CENTRE)
        slot = Column(self._place(seat), shown.grow())
        return Box(slot, RED if failure(self._status, seat) else None, pad=(6, 3))

    def _place(self, seat: int) -> Part:
        return Text(PLACES[seat], WHITE if failure(self._status, seat) else SIDES[Side.of(seat)])

    def _large_code(self, seat: int, scale: Point) -> Part | None:
        code = _code(self._status, seat)
        return Text(code, YELLOW, CENTRE, scale, said=_read_out(code)) if code else None

    def _progress(self, seat: int) -> str:
        status = self._status
        if failed := failure(status, seat):
            return failed
        if _code(status, seat):
            return "Waiting for your friend to join."
        if not status.seats[seat].name:
            if status.seats[seat].line.signal:
                return "Looking for your friend…"
            return f"Calling the relay at {relay_name(status.relay)}…"
        if held_up := hold_up(status, None if seat == HOST else seat):
            return held_up
        if status.number or len(_awaited(status)) > 1:
            return f"{name_of(status, seat)} is here."
        return f"{name_of(status, seat)} is here. Waiting for the others."

    def _use(self, seat: int) -> None:
        """Copies the seat's code, or makes another if it has failed."""
        status = self._status
        if code := _code(status, seat):
            copied = clipboard.copy(code)
            self.app.tell("The code is copied." if copied else "There is no clipboard here.")
        elif status.hosting and not status.number and failure(status, seat):
            self._party.new_code(seat)


def _awaited(status: Status) -> list[int]:
    return status.friends if status.hosting else [HOST]


def _all_met(status: Status) -> bool:
    return all(status.seats[seat].met for seat in _awaited(status))


def _code(status: Status, seat: int) -> str:
    """One that can still be used."""
    spent = status.seats[seat].met or failure(status, seat)
    return "" if spent else status.seats[seat].line.code


def _read_out(code: str) -> str:
    return f"The code is {code.replace('-', ', ')}."

"""Before the cut: the host's codes, and who has yet to come."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.engine.sides import Side
from hockey.remote.addresses import relay_name, relay_notice
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.remote.messages import HOST
from hockey.remote.party import Party
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, write, write_lines
from hockey.ui.art.sprites import sprite
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Click, Input, Key, stepped
from hockey.ui.core.palette import BLACK, DESK, FROST, RED, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.friends.wording import failure, hold_up, name_of
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.widgets.boxes import box

SLOTS = Rect(INSIDE.left, INSIDE.top + 16, INSIDE.width, 114)
NOTICE = Rect(INSIDE.left, INSIDE.bottom - 28, INSIDE.width, 28)
PLACES = {1: "On your left", 2: "Your partner", 3: "On your right"}


class Lobby(Page):
    """`start_over` goes back to the form that led here."""

    def __init__(self, app: App, party: Party, start_over: Callable[[], None]) -> None:
        super().__init__(app)
        self._party, self._end, self._start_over = party, party.end, start_over
        self._chosen = self._seats[0] if self._seats else HOST
        self._said = ""

    @property
    def title(self) -> str:
        return f"Invite: {self._end.rules.title}" if isinstance(self._end, Host) else "Join"

    def actions(self) -> Sequence[Action]:
        end, seat = self._end, self._chosen
        failed = bool(failure(self._party, seat))
        if isinstance(end, Guest):
            stuck = failed or end.state.dismissal
            return [Action("Try another code", self._start_over, "enter")] if stuck else []
        if end.number:
            replace = partial(end.replace_guest, seat)
            return [Action("Computer plays", replace, "c", seat in end.replaceable)]
        return [
            Action("Copy", self._copy, "c", bool(self._code(seat))),
            Action("New code", partial(self._party.new_code, seat), "enter" if failed else "n"),
            Action("Change…", self._start_over, "e"),
        ]

    def handle(self, event: Input) -> bool:
        seats = self._seats
        match event:
            case Key("copy") if self._code(self._chosen):
                self._copy()
            case Key("up" | "down" as arrow) if self._chosen in seats:
                self._chosen = seats[stepped(seats.index(self._chosen), arrow, len(seats))]
                self.app.narrate(self._told(self._chosen), at_once=True)
            case Click(at) if hit := [s for s in seats if self._slot(s).collidepoint(at)]:
                self._chosen = hit[0]
                if self._code(self._chosen):
                    self._copy()
            case _:
                return super().handle(event)
        return True

    def update(self, seconds: float) -> bool:
        """A code is spoken even without the spoken table, as it is there to be read out."""
        if (news := " ".join(map(self._told, self._seats))) == self._said:
            return False
        self._said = news
        self._chosen = next((s for s in self._seats if failure(self._party, s)), self._chosen)
        if any(map(self._code, self._seats)) and self.app.settings.speech:
            self.app.say(news)
        else:
            self.app.narrate(news, at_once=True)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        write(canvas, self._heading, (INSIDE.centerx, INSIDE.top + 3), WHITE, CENTRE)
        for seat in self._seats:
            self._draw_slot(canvas, seat, self._slot(seat))
        if len(self._seats) == 1:
            for side, x in enumerate((SLOTS.centerx - 72, SLOTS.centerx + 24)):
                skater = sprite("skater", SIDES[side], mirrored=bool(side))
                canvas.blit(skater, (x, SLOTS.bottom - 30))
        write_lines(canvas, relay_notice(self._party.relay), NOTICE, FROST, CENTRE)

    def spoken(self) -> str:
        slots = " ".join(map(self._told, self._seats))
        return f"{self._heading} {slots} {self.buttons.spoken()} {relay_notice(self._party.relay)}"

    @property
    def _seats(self) -> list[int]:
        if isinstance(self._end, Guest):
            return [HOST]
        return [seat for seat, each in enumerate(self._end.sitters) if seat and not each.computer]

    @property
    def _heading(self) -> str:
        if isinstance(self._end, Guest):
            return f"You are {name_of(self._end, self._end.seat)}, joining a friend's game."
        if len(self._seats) == 1:
            return "Read this code to your friend, who chooses Join and types it."
        return "Give each friend a code to type under Join. ▲▼ choose one."

    def _slot(self, seat: int) -> Rect:
        if len(self._seats) == 1:
            return Rect(SLOTS.left, SLOTS.top + 8, SLOTS.width, 66)
        return Rect(SLOTS.left, SLOTS.top + 38 * self._seats.index(seat), SLOTS.width, 36)

    def _code(self, seat: int) -> str:
        """One that can still be used."""
        line = self._party.peers.get(seat)
        spent = self._end.state.secrets[seat] or failure(self._party, seat)
        return line.code if line and not spent else ""

    def _status(self, seat: int) -> str:
        party, end, line = self._party, self._end, self._party.peers.get(seat)
        if failed := failure(party, seat):
            return failed
        if self._code(seat):
            return "Waiting for your friend to join."
        if not end.sitters[seat].name:
            if line and line.signal:
                return "Looking for your friend…"
            return f"Calling the relay at {relay_name(party.relay)}…"
        others = " Waiting for the others." if len(self._seats) == 1 and not end.number else ""
        return (
            hold_up(party, None if seat == HOST else seat)
            or f"{name_of(end, seat)} is here.{others}"
        )

    def _told(self, seat: int) -> str:
        place = f"{PLACES[seat]}: " if len(self._seats) > 1 else ""
        code = self._code(seat).replace("-", ", ")
        return f"{place}The code is {code}." if code else f"{place}{self._status(seat)}"

    def _draw_slot(self, canvas: Surface, seat: int, area: Rect) -> None:
        several, failed, code = len(self._seats) > 1, failure(self._party, seat), self._code(seat)
        chosen = several and seat == self._chosen
        box(canvas, area, RED if failed else BLACK, YELLOW if chosen else DESK)
        if several or (seat and self._end.rules.seats > 2):
            label = f"{'▶' if chosen else ' '}{PLACES[seat]}"
            ink = WHITE if failed else SIDES[Side.of(seat)]
            write(canvas, label, (area.left + 6, area.top + 3), ink)
        if not code:
            text = Rect(area.left + 16, area.centery - 5, area.width - 32, 18)
            write_lines(canvas, self._status(seat), text, WHITE, CENTRE)
        elif several:
            write(canvas, code, (area.centerx, area.top + 14), YELLOW, CENTRE, (2, 2))
        else:
            scale = min(4, (area.width - 8) // (len(code) * CELL)), 3
            write(canvas, code, (area.centerx, area.top + 14), YELLOW, CENTRE, scale)
            write(canvas, self._status(seat), (area.centerx, area.bottom - 16), WHITE, CENTRE)

    def _copy(self) -> None:
        copied = clipboard.copy(self._code(self._chosen))
        self.app.tell("The code is copied." if copied else "There is no clipboard here.")

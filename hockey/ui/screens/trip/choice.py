"""After a win: one piece of three, with the next house rule and the bag in view."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import transform

from hockey.engine.gear import Gear
from hockey.speech.gear_words import boast
from hockey.trip import story
from hockey.trip.trip import Trip
from hockey.ui.app import App
from hockey.ui.art.font import CELL, LINE
from hockey.ui.art.gear import gear_picture
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, ORANGE, TEAL, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.parts import CENTRE, Box, Column, Part, Picture, Row, Text, Tile
from hockey.ui.screens.trip.common import TripPage, slots

SLOT, ABREAST = 29, 2
# It leaves the rest to a piece in the host's words, which may be longer than its text.
RULE_WIDTH = 37 * CELL


class GearChoice(TripPage):
    """With a full bag it has a second step, and nothing is settled until that is done."""

    takes_digits = True

    def __init__(
        self, app: App, trip: Trip, choose: Callable[[Gear | None, Gear | None], object]
    ) -> None:
        super().__init__(app, trip)
        self._choose = choose
        self._taking: Gear | None = None
        self.focus = trip.offers[0].name

    @property
    def title(self) -> str:
        return "Road Trip: choose your gear"

    def body(self) -> Part:
        trip = self.trip
        ask = f"Take one, with ◀ ▶ and Enter. The bag has room for {self._room}."
        if trip.bag_is_full:
            ask = "Take one, and leave something behind: the bag is full."
        if self._taking:
            ask = f"What makes way for {self._taking.name}?"
        bag = [self._slot(n, piece).grow() for n, piece in enumerate(slots(trip), 1)]
        if self._roomy:
            bag = bag[: min(ABREAST, len(trip.bag) + 1)]
        return Column(
            self._next_stop(),
            Row(*(self._offer(n, p).grow() for n, p in enumerate(trip.offers, 1)), gap=4).grow(),
            Text(ask, YELLOW, CENTRE),
            *(Row(*bag[n : n + ABREAST], gap=0) for n in range(0, len(bag), ABREAST)),
            gap=2,
        )

    def actions(self) -> Sequence[Action]:
        label = "Keep the bag as it is" if self.trip.bag else "Take nothing"
        return [Action(label, partial(self._choose, None, None), "x")]

    def way_out(self) -> Action:
        if self._taking:
            return Action("Think again", self._think_again, "escape")
        return super().way_out()._replace(label="Later")

    @property
    def _room(self) -> int:
        return self.trip.plan.road.bag - len(self.trip.bag)

    @property
    def _roomy(self) -> bool:
        """While the bag takes up one line, the offers have large pictures."""
        return len(self.trip.bag) <= ABREAST

    def _next_stop(self) -> Part:
        stop, host = self.trip.stop, story.host_of(self.trip.stop)
        if not stop.carries:
            label = f"Next is {host}, whose house rule is {stop.rule.name}."
            return Box(Column(Text(label, ORANGE), stop.rule.text), pad=(4, 0))
        rule = Column(Text(f"Next: {host}, with {stop.rule.name}", ORANGE), stop.rule.text)
        carried = (
            Column(Text(f"{host}'s {p.name}", ORANGE), boast(p)).grow() for p in stop.carries
        )
        return Box(Row(Box(rule, width=RULE_WIDTH), *carried), pad=(4, 0))

    def _offer(self, number: int, piece: Gear) -> Part:
        find = self.trip.finds[-1]
        found = Text("★ Found!", TEAL) if find and find.piece == piece else None
        lit = piece == self._taking if self._taking else self.focus == piece.name
        key = None if self._taking else Text(f"Key {number}", FROST)
        name = Column(Text(piece.name, YELLOW if lit else WHITE), Row(key, found), align=0.5)
        picture = transform.scale_by(gear_picture(piece.name), 2 if self._roomy else 1)
        head = Row(Picture(picture), name.grow(), gap=4)
        text = Text(piece.text, GREY if self._taking and not lit else WHITE)
        card = Box(
            Column(head, Box(Column(text), height=4 * LINE), gap=2, align=0.5),
            DESK if lit else BLACK,
            TEAL if found else DESK,
        )
        if self._taking:
            return card
        return Tile(Action(piece.name, partial(self._take, piece), str(number)), card)

    def _slot(self, number: int, piece: Gear | None) -> Part:
        if not piece:
            empty = Text(f"Room for {self._room} more", GREY, CENTRE)
            return Box(empty, BLACK, self.paper, height=SLOT)
        name = f"{number} {piece.name}" if self._taking else piece.name
        worth = story.worth(self.trip, piece)
        tally = Text(f"{worth.brief} ", YELLOW if worth.goals else FROST, said=worth.whole)
        title = Row(Text(name, TEAL, said=f"In the bag: {piece.name}").grow(), tally)
        inside = Row(Picture(gear_picture(piece.name)), Column(title, piece.text).grow(), gap=3)
        lit = self._taking and self.focus == piece.name
        slot = Box(inside, DESK if lit else BLACK, self.paper, pad=(2, 1), height=SLOT)
        if not self._taking:
            return slot
        return Tile(
            Action(piece.name, partial(self._choose, self._taking, piece), str(number)), slot
        )

    def _take(self, piece: Gear) -> None:
        if self.trip.bag_is_full:
            self._taking, self.focus = piece, story.idlest(self.trip).name
        else:
            self._choose(piece, None)

    def _think_again(self) -> None:
        assert self._taking
        self.focus, self._taking = self._taking.name, None

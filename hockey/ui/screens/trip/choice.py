"""After a win: one piece of three, with the next house rule and the bag in view."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import transform

from hockey.engine.gear import Gear
from hockey.trip import story
from hockey.trip.trip import Trip
from hockey.ui.app import App
from hockey.ui.art.font import LINE
from hockey.ui.art.gear import gear_picture
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, ORANGE, TEAL, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Picture, Row, Text, Tile
from hockey.ui.screens.trip.common import NARROW_MARGIN, slots

SLOT, ABREAST = 29, 2


class GearChoice(Page):
    """With a full bag it has a second step, and nothing is settled until that is done."""

    margin = NARROW_MARGIN
    takes_digits = True

    def __init__(
        self, app: App, trip: Trip, choose: Callable[[Gear | None, Gear | None], object]
    ) -> None:
        super().__init__(app)
        self._trip, self._choose, self._uses = trip, choose, story.uses(trip)
        self._taking: Gear | None = None
        self.focus = trip.offers[0].name

    @property
    def title(self) -> str:
        return "Road Trip: choose your gear"

    def body(self) -> Part:
        trip = self._trip
        room = trip.plan.road.bag - len(trip.bag)
        ask = f"Take one, with ◀ ▶ and Enter. The bag has room for {room}."
        if trip.bag_is_full:
            ask = "Take one, and leave something behind: the bag is full."
        if self._taking:
            ask = f"What makes way for {self._taking.name}?"
        bag = [self._slot(n, piece).grow() for n, piece in enumerate(slots(trip), 1)]
        if self._roomy:
            bag = bag[:ABREAST]
        return Column(
            self._next_stop(),
            Row(*(self._offer(n, p).grow() for n, p in enumerate(trip.offers, 1)), gap=4).grow(),
            Text(ask, YELLOW, CENTRE),
            *(Row(*bag[n : n + ABREAST], gap=0) for n in range(0, len(bag), ABREAST)),
            gap=2,
        )

    def actions(self) -> Sequence[Action]:
        label = "Keep the bag as it is" if self._trip.bag else "Take nothing"
        return [Action(label, partial(self._choose, None, None), "x")]

    def way_out(self) -> Action:
        if self._taking:
            return Action("Think again", self._think_again, "escape")
        return super().way_out()._replace(label="Later")

    @property
    def _roomy(self) -> bool:
        """While the bag takes up one line, the offers have large pictures."""
        return len(self._trip.bag) <= ABREAST

    def _next_stop(self) -> Part:
        stop, host = self._trip.stop, story.host_of(self._trip.stop)
        blocks = [(f"Next: {host}, with {stop.rule.name}", stop.rule)]
        blocks += [(f'+ {piece.name} ("you" is {host})', piece) for piece in stop.carries]
        if len(blocks) == 1:
            blocks = [(f"Next is {host}, whose house rule is {stop.rule.name}.", stop.rule)]
        columns = (Column(Text(label, ORANGE), piece.text).grow() for label, piece in blocks)
        return Box(Row(*columns), pad=(4, 0))

    def _offer(self, number: int, piece: Gear) -> Part:
        find = self._trip.finds[-1]
        found = Text("★ Found!", TEAL) if find and find.piece == piece else None
        lit = piece == self._taking if self._taking else self.focus == piece.name
        name = Column(Text(piece.name, YELLOW if lit else WHITE), found, align=0.5)
        key = None if self._taking else Text(str(number), FROST, said="")
        picture = transform.scale_by(gear_picture(piece.name), 2 if self._roomy else 1)
        head = Row(Picture(picture), name.grow(), key, gap=4)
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
            empty = Text("Room in the bag", GREY, CENTRE)
            return Box(empty, BLACK, self.paper, height=SLOT)
        name = f"{number} {piece.name}" if self._taking else piece.name
        used = self._uses[piece.name]
        tally = Text(f"Used {used} times " if used > 1 else "Used once ", GREY) if used else None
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
        if self._trip.bag_is_full:
            idlest = min(self._trip.bag, key=lambda own: self._uses[own.name])
            self._taking, self.focus = piece, idlest.name
        else:
            self._choose(piece, None)

    def _think_again(self) -> None:
        assert self._taking
        self.focus, self._taking = self._taking.name, None

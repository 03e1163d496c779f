"""Where a trip begins: the choice of road, the trip of the day, and a friend's seed."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from hockey.engine.deals import MAX_DEAL
from hockey.trip.career import roads_open, roads_won
from hockey.trip.logbook import Entry, next_road, waiting
from hockey.trip.plan import ROADS, plan_of
from hockey.trip.trip import Trip
from hockey.ui.app import App
from hockey.ui.art.sweaters import dressed
from hockey.ui.core.inputs import Input, Pasted
from hockey.ui.core.palette import FROST, ICE, TEAL, YELLOW
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Overlay
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Box,
    Choice,
    Column,
    Part,
    Picture,
    Row,
    Text,
    TextField,
    button_row,
    form,
)
from hockey.ui.screens.trip.common import NARROW_MARGIN, the_map

PITCH = (
    "You play a short game at each rink, and every host bends a rule. Win, and you choose a piece "
    "of gear that bends one your way. Lose, and you play it again. The third loss sends you home."
)
SHARED = re.compile(rf"seed\s+(\d+)(?:\s+--road\s+([1-{len(ROADS)}]))?")


class Depot(Page):
    margin = NARROW_MARGIN
    title = "Road Trip"

    def __init__(
        self,
        app: App,
        entries: Sequence[Entry],
        set_off: Callable[[int], object],
        today: Callable[[], object],
        seeded: Callable[[int, int], object],
    ) -> None:
        super().__init__(app)
        self._entries, self._set_off, self._today, self._seeded = entries, set_off, today, seeded
        trips = [entry.trip for entry in entries]
        self._open, self._won = len(roads_open(trips)), roads_won(trips)
        self._choose(min(next_road(entries), self._open))

    def body(self) -> Part:
        road = self._preview.plan.road
        roads = {each.number: each.name.removeprefix("The ") for each in ROADS}
        prize = f"Win it for the {road.sweater} sweater."
        if road in self._won:
            prize = f"★ You have its {road.sweater} sweater."
        elif road.number > self._open:
            prize = f"Closed until you win {ROADS[road.number - 2].name}."
        sweater = Box(Picture(dressed("skater", TEAL, road.number)), ICE, pad=(4, 1))
        about = Column(Text(road.about, YELLOW), Text(prize, FROST), gap=2, align=0.5)
        return Column(
            the_map(self._preview, 1),
            Choice("Road", roads, road.number, self._choose, anywhere=True),
            Row(sweater, about.grow()),
            Text(PITCH).grow(),
            gap=3,
        )

    def actions(self) -> Sequence[Action | None]:
        road = self._preview.plan.road.number
        is_open, under_way = road <= self._open, waiting(self._entries)
        go_on = None
        if under_way:
            # The one that has waited longest, so that each can be reached in its turn.
            trip = under_way[-1].trip
            resume = partial(self._seeded, trip.plan.seed, trip.plan.road.number)
            go_on = Action(f"Back to stop {trip.number}", resume, "o")
        seed = SeedBox(self.app, road, self._seeded)
        return [
            Action("Set off", partial(self._set_off, road), "enter", is_open),
            go_on,
            Action("Today's trip", self._today, "d"),
            Action("Seed…", partial(self.app.nav.open, seed), "e", is_open),
        ]

    def _choose(self, road: int) -> None:
        self._preview = Trip(plan_of(0, road))


class SeedBox(Overlay):
    def __init__(self, app: App, road: int, set_off: Callable[[int, int], object]) -> None:
        super().__init__(app)
        self._set_off, self._seed, self._road = set_off, "", road

    def body(self) -> Part:
        field = TextField("Seed", self._seed, partial(setattr, self, "_seed"), allows=_is_a_seed)
        answers = [
            Action("Set off", self._go, "enter", bool(self._seed)),
            Action("Back", do_nothing, "escape"),
        ]
        return Column(
            Text("The same seed has the same cards and the same offers.", YELLOW, CENTRE),
            form(field),
            button_row(map(self.closing, answers)),
            gap=4,
        )

    def _go(self) -> None:
        self._set_off(int(self._seed), self._road)

    def handle(self, event: Input) -> bool:
        """A friend's whole line may be pasted, and it brings its road."""
        if isinstance(event, Pasted) and (line := SHARED.search(event.text)):
            self._seed, self._road, event = "", int(line[2] or 1), Pasted(line[1])
        return super().handle(event)


def _is_a_seed(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= MAX_DEAL

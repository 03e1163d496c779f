"""The end of a trip, won or lost: its story, stop by stop."""

from collections.abc import Sequence

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.stats.wording import pair_text
from hockey.storage.people import Person
from hockey.trip import story
from hockey.trip.plan import ROADS
from hockey.trip.trip import Phase, Played, Trip
from hockey.ui.app import App
from hockey.ui.art.faces import portrait
from hockey.ui.art.sprites import sprite
from hockey.ui.art.sweaters import dressed
from hockey.ui.core import clipboard
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, ICE, ORANGE, TEAL, WHITE, YELLOW
from hockey.ui.core.scene import COPY, Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Picture, Row, Space, Text
from hockey.ui.screens.trip.common import NARROW_MARGIN, bag_strip


class Ending(Page):
    margin = NARROW_MARGIN

    def __init__(self, app: App, trip: Trip, person: Person, onward: Sequence[Action] = ()) -> None:
        super().__init__(app)
        self._trip, self._onward = trip, onward
        self._sweater = app.session.household.sweater_of(person)

    @property
    def title(self) -> str:
        return story.title(self._trip)

    def body(self) -> Part:
        trip, road = self._trip, self._trip.plan.road
        won = trip.phase is Phase.WON
        figure = (
            dressed("skater cheer", TEAL, road.number, scale=2)
            if won
            else sprite("bus", mirrored=trip.over, scale=2)
        )
        footnote = f"Seed {trip.plan.seed}. The {road.sweater} sweater is still out there."
        if won:
            footnote = f"★ The {road.sweater} sweater is yours. There is no harder road."
            if harder := ROADS[road.number :]:
                footnote = f"★ The {road.sweater} sweater is yours. {harder[0].name} is open."
        elif self._sweater >= road.number:
            footnote = f"Seed {trip.plan.seed}."
        words = Column(
            Text(story.headline(trip), YELLOW if won else WHITE, scale=(2, 2)),
            Text(" ".join(story.story(trip))).grow(),
            Text(footnote, YELLOW if won else FROST),
        )
        stops = (self._stop(number).grow() for number in range(1, len(trip.plan.stops) + 1))
        return Column(
            Row(Box(Picture(figure), ICE, pad=(4, 1)), words.grow(), Space(2)).grow(),
            Row(*stops, gap=2),
            bag_strip(trip),
            gap=3,
        )

    def actions(self) -> Sequence[Action]:
        return [*self._onward, Action("Copy for a friend", self._copy, COPY)]

    def _stop(self, number: int) -> Part:
        stop, games = self._trip.plan.stops[number - 1], story.games_at(self._trip, number)
        host = story.host_of(stop)
        if not games:
            unmet = Column(Text(host, GREY, CENTRE), align=0.5)
            return Box(unmet, BLACK, pad=(2, 1), said=f"{host}: not played")
        face = portrait(PLAYERS[stop.host].face, Mood.SORE if games[-1].won else Mood.GLEEFUL)
        results = [f"{'W' if game.won else 'L'} {pair_text(game.score)}" for game in games]
        lines = (
            Text(result, TEAL if game.won else ORANGE, CENTRE, clip=True)
            for result, game in zip(results, games, strict=True)
        )
        said = ", ".join(f"{_verdict(game)} {pair_text(game.score)}" for game in games)
        head = Box(Picture(face), DESK, pad=(0, 0))
        return Box(Column(head, *lines), BLACK, pad=(2, 1), said=f"{host}: {said}")

    def _copy(self) -> None:
        line = story.shared(self._trip)
        if clipboard.copy(line):
            self.app.tell("Copied. With the seed, a friend gets the same cards and offers.")
        else:
            self.app.warn(f"There is no clipboard here. The seed is {self._trip.plan.seed}.")


def _verdict(game: Played) -> str:
    return "won" if game.won else "conceded at" if game.conceded else "lost"

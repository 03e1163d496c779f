"""Before each game: the bus on the map, the host, and the house rule."""

from collections.abc import Callable, Sequence

from hockey.personality import Mood
from hockey.trip import story
from hockey.trip.trip import Trip
from hockey.ui.app import App
from hockey.ui.core.palette import FROST, RED, WHITE, YELLOW
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.parts import Box, Column, Part, Row, Text
from hockey.ui.screens.trip.common import (
    TripPage,
    bag_strip,
    host_picture,
    house_rules,
    the_map,
)
from hockey.ui.session.settings import Pace

DRIVE_SECONDS = 1.2
STAKES = "Each win earns a piece of gear. The third loss sends you home."
ONE_TRY = "Everyone has these cards today, and one trip of three lives."


class Arrival(TripPage):
    """The bus drives in, and nothing waits for it."""

    def __init__(
        self,
        app: App,
        trip: Trip,
        play: Callable[[], object],
        give_up: Callable[[], object],
        depot: Action,
    ) -> None:
        super().__init__(app, trip)
        self._play, self._give_up, self._depot = play, give_up, depot
        self._tried = bool(story.games_at(trip, trip.number))
        parked = self._tried or trip.moves or app.settings.pace == Pace.INSTANT
        self._to_go = 0.0 if parked else 1.0

    @property
    def title(self) -> str:
        return story.title(self.trip)

    def body(self) -> Part:
        trip, stop = self.trip, self.trip.stop
        where = Text(f"{story.headline(trip)}, at {story.rink_of(stop)}", YELLOW)
        last = story.lives_left(trip) == 1
        warning = Box(Text("LAST LIFE", WHITE), RED, pad=(6, 0)) if last else None
        opening = ONE_TRY if trip.plan.day else STAKES
        stakes = None if stop.carries else Text(story.dare(trip) if trip.games else opening, FROST)
        words = Column(Row(where.grow(), warning), *house_rules(stop), stakes, gap=2, align=0.5)
        host = host_picture(stop, Mood.SMUG if self._tried else Mood.CALM)
        return Column(
            the_map(trip, trip.number - self._to_go**2),
            Row(host, words.grow(), gap=6).grow(),
            bag_strip(trip),
            gap=2,
        )

    def actions(self) -> Sequence[Action]:
        label = "Go on with the game" if self.trip.moves else "Try again" if self._tried else "Play"
        give_up = Action(
            "Give up…", self._ask, "x", enabled=bool(self.trip.games or self.trip.moves)
        )
        return [Action(label, self._play, "enter"), self._depot, give_up]

    def update(self, seconds: float) -> bool:
        moving, self._to_go = self._to_go > 0, max(0, self._to_go - seconds / DRIVE_SECONDS)
        return moving

    def _ask(self) -> None:
        answers = [Action("Give up", self._give_up, "y"), Action("Drive on", do_nothing, "escape")]
        text = "The trip ends here, as a loss. If you only leave, it waits for you."
        self.app.nav.open(Dialog(self.app, "Turn the bus round?", text, answers, lit=1))

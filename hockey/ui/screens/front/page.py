"""The front page: where the game opens, and where every way back ends."""

import random
from collections.abc import Mapping
from functools import partial

from pygame import Rect, Surface, transform

from hockey.engine.sides import Side
from hockey.personality import Mood, Personality
from hockey.players import PLAYERS
from hockey.season.competitions import Competition
from hockey.storage.people import NAMELESS
from hockey.ui.app import App
from hockey.ui.art.faces import face
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import BLACK, DESK, FROST, NAVY, WHITE, WIDTH, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.navigator import Place
from hockey.ui.parts import (
    CENTRE,
    At,
    Box,
    Button,
    Column,
    Drawing,
    Layers,
    Part,
    Picture,
    Row,
    Text,
    button_row,
)
from hockey.ui.screen import Screen
from hockey.ui.screens.friends.summary import friends_waiting
from hockey.ui.screens.front.marquee import (
    SCROLLER,
    SECONDS,
    marquee,
    scroller,
)
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.names import Names, record_title

BUBBLE = Rect(8, 71, WIDTH - 16, 13)
MENU = Rect(8, 88, 432, 84)
FACE = Rect(444, 92, 192, 78)
FOOT = Rect(0, MENU.bottom, WIDTH, SCROLLER.top - MENU.bottom)
ABOUT_LETTERS = 37
PART_OF = {
    Competition.SEASON: "in the season",
    Competition.SERIES: "in a series",
    Competition.DAILY: "deal of the day",
    Competition.CHALLENGE: "a challenge",
}
BOAST = (
    "EDDYSTONE 1961 ★ AMIGA 1987 ★ YOUR DESK, TONIGHT ★ "
    "EIGHT MACHINES, AND NOT ONE OF THEM PEEKS ★ GREETINGS TO IDA AND THE BOSS"
)
LEGEND = "Arrows choose · Enter or Space goes · F1 Help"
WAYS = (
    ("Season", Place.SEASON, "w", "A league, play-offs and a cup"),
    ("Friend", Place.FRIEND, "j", "Play someone far away"),
    ("Practice", Place.PRACTICE, "g", "Lessons, puzzles and drills"),
    ("STATS", Place.STATS, "s", "Your record, graphs and feats"),
)


def front_page(app: App) -> Scene:
    """A saved game is taken up now, so that the first button says what it will do."""
    live, waiting = app.session.resume(), {}
    parked = {game.event or "" for game in app.session.unfinished()} - {live and live.event}
    if any(map(Competition.SEASON.parts, parked)):
        waiting[Place.SEASON] = "★ A game in the season is waiting"
    if friends_waiting(app):
        waiting[Place.FRIEND] = "★ A game with a friend is waiting"
    return FrontPage(app, waiting)


class FrontPage(Screen):
    """`waiting` has words for each way in that has an unfinished game behind it."""

    notices_end = BUBBLE.top - 1

    def __init__(self, app: App, waiting: Mapping[Place, str]) -> None:
        super().__init__(app)
        self._waiting = waiting
        self._age = 0.0 if app.settings.pace.factor else SECONDS
        self._speaker: Personality | None = None
        self._line, self._mood = "", Mood.CALM

    @property
    def title(self) -> str:
        return record_title(self.app, self._lineup.seats, periods=self._lineup.rules.periods)

    def shown(self) -> None:
        self.focus = "enter"

    def update(self, seconds: float) -> bool:
        moving, rival = self._age < SECONDS, self._rival
        self._age = min(SECONDS, self._age + seconds)
        if rival is self._speaker:
            return moving
        self._speaker = rival
        self._line, self._mood = _hello(rival)
        return True

    def parts(self) -> Part:
        return Layers(
            Drawing(lambda canvas, area: canvas.fill(DESK)),
            marquee("Hockey, the front page", self._age),
            At(MENU, Box(self._ways(), NAVY, WHITE, pad=(8, 4))),
            At(FOOT, button_row(self._more())),
            At(FACE, Picture(transform.scale(face(self._rival.face, self._mood), FACE.size))),
            _bubble(self._rival, self._line) if self._line else None,
            scroller(BOAST, LEGEND, self._age),
        )

    def _ways(self) -> Part:
        def way(label: str, place: Place, key: str, about: str) -> Part:
            button = Button(Action(label, partial(self.app.nav.go, place), key))
            words = Text(self._waiting.get(place, about), YELLOW if place is Place.TABLE else FROST)
            return Row(Box(button, width=108), words.grow(), gap=10)

        first = way("Go on" if self._in_play else "Play", Place.TABLE, "enter", self._matchup())
        return Column(first, *(way(*each) for each in WAYS), gap=4)

    def _more(self) -> list[Action]:
        go, person = self.app.nav.go, self.app.session.person.name
        who = "Who are you?" if person == NAMELESS else f"Not {short_name(person, 10)}?"
        return [
            Action("New game", partial(go, Place.NEW_GAME), "n"),
            Action("Series", partial(go, Place.SERIES), "e"),
            Action("Deal of the day", partial(go, Place.DAILY), "d"),
            Action(who, partial(go, Place.HOUSEHOLD), "y"),
            Action("Quit", partial(go, Place.QUIT), "q"),
            Action("Menu", self.app.show_menu, "escape"),
        ]

    @property
    def _in_play(self) -> Lineup | None:
        live = self.app.session.live
        return live.lineup if live and not live.game.over else None

    @property
    def _lineup(self) -> Lineup:
        return self._in_play or self.app.session.household.lineup

    @property
    def _rival(self) -> Personality:
        """Where no computer is faced, the Amiga keeps the door."""
        return PLAYERS.get(self._lineup.opponent or "", PLAYERS["amiga"])

    def _matchup(self) -> str:
        lineup = self._lineup
        home, away = (Names(lineup.seats).side(side, 12) for side in Side)
        live = self.app.session.live
        tag = live.event or "" if live and self._in_play else ""
        part_of = (words for kind, words in PART_OF.items() if kind.parts(tag))
        sides, what = f"{home} v {away}", next(part_of, f"{lineup.rules.title} rules")
        return f"{sides}, {what}" if len(sides) + len(what) + 2 <= ABOUT_LETTERS else sides


def _bubble(speaker: Personality, line: str) -> Part:
    def tail(canvas: Surface, area: Rect) -> None:
        for row in range(5):
            canvas.fill(WHITE, (FACE.centerx - 20, area.bottom + row, 20 - 4 * row, 1))

    words = Text(line, BLACK, CENTRE, said=f"{speaker.name.capitalize()}: {line}")
    return At(BUBBLE, Box(words, WHITE), Drawing(tail))


def _hello(rival: Personality) -> tuple[str, Mood]:
    from hockey.speech.taunts import script_for  # The first picture does not wait for it.

    lines = [line for line in script_for(rival).get("hello", ()) if line.needs <= {"human"}]
    line = random.choice(lines) if lines else None
    return (line.template, line.mood) if line else ("", Mood.CALM)

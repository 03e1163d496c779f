"""The front page: where the game opens, and where every way back ends."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface, transform

from hockey.engine.rules import PERIODS
from hockey.engine.sides import Side
from hockey.personality import Mood, Personality
from hockey.players import PLAYERS
from hockey.season.competitions import Competition
from hockey.storage.people import NAMELESS, Person
from hockey.ui.app import App
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, short_name
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import BLACK, DESK, FROST, NAVY, WHITE, WIDTH, YELLOW
from hockey.ui.core.scene import Action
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
    Tile,
    button_row,
)
from hockey.ui.screen import Screen
from hockey.ui.screens.front.marquee import SECONDS, marquee, scroller
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.names import Names, record_title

if TYPE_CHECKING:
    from hockey.ui.screens.front.career import Career

BUBBLE = Rect(8, 70, WIDTH - 16, 12)
MENU = Rect(8, 85, 440, 74)
FACE = Rect(448, 83, 192, 78)
TRIP = Rect(8, 162, 172, 26)
FOOT = Rect(TRIP.right, 162, WIDTH - TRIP.right, 26)
COLUMNS = 134, 152, 134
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


class Next(NamedTuple):
    """What Enter does, and the computer that waits there."""

    label: str
    lines: Sequence[str]
    run: Callable[[], object]
    rival: str | None
    # Of a season's game. Any other is the one in play, or the usual one.
    fixture: Lineup | None = None


class FrontPage(Screen):
    """Every control has its place from the first picture, and the worker fills in the words.

    What is next is shown only once it is known. An Enter that comes sooner waits for it.
    """

    notices_end = BUBBLE.top - 1
    takes_digits = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._age = 0.0 if app.settings.pace.factor else SECONDS
        self._next: Next | None = None
        self._career: Career | None = None
        self._notes: dict[str, str] = {}
        self._speaker: Personality | None = None
        self._line, self._mood = "", Mood.CALM
        self._entered, self._day = False, date.today()

    @property
    def title(self) -> str:
        lineup = (self._next and self._next.fixture) or self._lineup
        return record_title(self.app, lineup.seats, periods=lineup.rules.periods)

    def shown(self) -> None:
        """A saved game is taken up now, so that the first button says what it will do."""
        self.focus, self._entered = "enter", False
        live, person = self.app.session.resume(), self.app.session.person
        self._next = self._at_the_table() if live and not self._in_a_fixture else None
        self.jobs.cancel()
        self.jobs.start(partial(_read_career, self.app, person), self._know, self._do_without)

    def update(self, seconds: float) -> bool:
        moving, self._age = self._age < SECONDS, min(SECONDS, self._age + seconds)
        if self._day != date.today():
            self._look_for_errands()
        return moving

    def parts(self) -> Part:
        speaker, cups = self._speaker, self._career.cups if self._career else ()
        picture = speaker and transform.scale(face(speaker.face, self._mood), FACE.size)
        return Layers(
            Drawing(lambda canvas, area: canvas.fill(DESK)),
            marquee("Hockey, the front page", self._age, cups),
            At(MENU, Box(self._ways(), NAVY, WHITE, pad=(6, 3))),
            At(TRIP, self._trip()),
            At(FOOT, Column(button_row(self._games()), button_row(self._more()), gap=2)),
            At(FACE, Picture(picture)) if picture else None,
            _bubble(speaker, self._line) if speaker and self._line else None,
            scroller(BOAST, LEGEND, self._age),
        )

    def _ways(self) -> Part:
        app, up_next, go = self.app, self._next, self.app.nav.go
        button = Button(Action(up_next.label if up_next else "Play", self._enter, "enter"))
        words = Column(*map(Text, up_next.lines if up_next else (), (YELLOW, WHITE)), align=0.5)
        cards = [
            self._card("Season", partial(go, Place.SEASON), "w"),
            self._card("Deal of the day", partial(go, Place.DAILY), "d"),
            self._card("Puzzle", partial(_open_puzzle, app), "z"),
            self._card("Friend", partial(go, Place.FRIEND), "j"),
            self._card("Challenges", partial(go, Place.CHALLENGES), "c"),
            self._card("Practice", partial(go, Place.PRACTICE), "g"),
        ]
        first = Row(Box(button, width=100), words.grow())
        sized = [Box(card, width=width) for card, width in zip(cards, COLUMNS * 2, strict=True)]
        return Column(first.grow(), Row(*sized[:3], gap=4), Row(*sized[3:], gap=4), gap=2)

    def _card(self, label: str, run: Callable[[], object], key: str) -> Part:
        return Tile(Action(label, run, key), Box(self._words(label, key), DESK, pad=(3, 2)))

    def _trip(self) -> Part:
        action = Action("Road Trip", partial(self.app.nav.go, Place.TRIP), "f4")
        inside = Row(Picture(sprite("bus")), self._words(action.label, action.key).grow(), gap=6)
        return Tile(action, Box(inside, NAVY, WHITE, pad=(6, 4)))

    def _words(self, label: str, key: str) -> Part:
        note = self._notes.get(label, "")
        name = Row(Text(key.upper(), YELLOW, said=""), Text(label), gap=CELL - 2)
        return Column(name, Text(note, YELLOW if note.startswith("★") else FROST, clip=True))

    def _games(self) -> list[Action]:
        go = self.app.nav.go
        return [
            Action("The Amiga, 1987", partial(_play_1987, self.app), "1"),
            Action("Two players", partial(go, Place.TWO_PLAYERS), "2"),
            Action("New game", partial(go, Place.NEW_GAME), "n"),
        ]

    def _more(self) -> list[Action]:
        go, person = self.app.nav.go, self.app.session.person.name
        who = "Who are you?" if person == NAMELESS else f"Not {short_name(person, 10)}?"
        return [
            Action("Series", partial(go, Place.SERIES), "e"),
            Action("STATS", partial(go, Place.STATS), "s"),
            Action(who, partial(go, Place.HOUSEHOLD), "y"),
            Action("Quit", partial(go, Place.QUIT), "q"),
            Action("Menu", self.app.show_menu, "escape"),
        ]

    def _enter(self) -> None:
        self._entered = not self._next
        if self._next:
            self._next.run()

    def _know(self, career: "Career") -> None:
        from hockey.ui.screens.front.greeting import greeting

        before, self._career = self._career, career
        self._next = self._next or self._in_the_season(career) or self._at_the_table()
        self._notes["Season"] = career.standing
        # Where no computer is faced, the Amiga keeps the door.
        speaker = PLAYERS.get(self._next.rival or "", PLAYERS["amiga"])
        if not before or (speaker, career.deed) != (self._speaker, before.deed):
            self._speaker, (self._line, self._mood) = speaker, greeting(speaker, career.deed)
        if self._entered:
            self._enter()
        else:
            self._look_for_errands()

    def _do_without(self, why: str) -> None:
        """A plain game needs no SCORES, and its trouble has a notice of its own."""
        self._next = self._next or self._at_the_table()
        self._speaker = PLAYERS.get(self._next.rival or "", PLAYERS["amiga"])
        if self._entered:
            self._enter()

    def _look_for_errands(self) -> None:
        """A job for each, so that a game begun meanwhile waits for one at most."""
        self._day, person = date.today(), self.app.session.person
        for label in ("Deal of the day", "Friend", "Road Trip", "Puzzle", "Challenges", "Practice"):
            look = partial(_read_errand, self.app, person, label)
            self.jobs.start(look, partial(self._notes.__setitem__, label), lambda why: None)

    @property
    def _in_play(self) -> Lineup | None:
        live = self.app.session.live
        return live.lineup if live and not live.game.over else None

    @property
    def _in_a_fixture(self) -> str | None:
        """The tag of the game in play, if it is a season's."""
        tag = live.event if (live := self.app.session.live) and self._in_play else None
        return tag if Competition.SEASON.parts(tag or "") else None

    @property
    def _lineup(self) -> Lineup:
        return self._in_play or self.app.session.household.lineup

    def _at_the_table(self) -> Next:
        """The game in play, or else the usual one."""
        lineup, live = self._lineup, self.app.session.live
        home, away = (Names(lineup.seats).side(side, 12) for side in Side)
        tag = live.event or "" if live and self._in_play else ""
        part_of = (words for kind, words in PART_OF.items() if kind.parts(tag))
        lines = [f"{home} v {away}, {next(part_of, f'{lineup.rules.title} rules')}"]
        if lineup.rules.periods < PERIODS:
            lines = [f"{home} v {away}", f"A short game, {lineup.rules.title} rules"]
        sit_down = partial(self.app.nav.go, Place.TABLE)
        return Next("Go on" if self._in_play else "Play", lines, sit_down, lineup.opponent)

    def _in_the_season(self, career: "Career") -> Next | None:
        from hockey.ui.screens.season.entering import enter, one_on_one

        app, season = self.app, career.season
        if not (season and career.headline):
            return None
        if self._in_a_fixture not in (None, season.next and season.next.tag):
            return None
        lines = career.headline.replace(". ", ".\n", 1).splitlines()
        if not (fixture := season.next):
            return Next("Begin", lines, partial(app.nav.go, Place.SIGN_UP), None)
        lineup = one_on_one(season.setup.rules, app.session.person, fixture.opponent)
        play = partial(enter, app, fixture.tag, lineup, fixture.deal)
        return Next("Go on" if career.begun else "Play", lines, play, fixture.opponent, lineup)


def _bubble(speaker: Personality, line: str) -> Part:
    def tail(canvas: Surface, area: Rect) -> None:
        for row in range(4):
            canvas.fill(WHITE, (FACE.centerx - 20, area.bottom + row, 16 - 4 * row, 1))

    words = Text(line, BLACK, CENTRE, said=f"{speaker.name.capitalize()}: {line}")
    return At(BUBBLE, Box(words, WHITE), Drawing(tail))


# The first picture waits for none of these imports.


def _read_career(app: App, person: Person) -> "Career":
    from hockey.ui.screens.front.career import read_career

    return read_career(app.session.autosave, app.session.history(), person)


def _read_errand(app: App, person: Person, label: str) -> str:
    from hockey.ui.screens.front.errands import ERRANDS

    return ERRANDS[label](app, person)


def _play_1987(app: App) -> None:
    from hockey.ui.screens.front.plain_games import play_1987

    play_1987(app)


def _open_puzzle(app: App) -> None:
    from hockey.ui.screens.practice.puzzles import open_todays_puzzle

    open_todays_puzzle(app)

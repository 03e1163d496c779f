"""The front page: where the game opens, and where every way back ends."""

import random
from functools import partial

from pygame import Rect, Surface, transform

from hockey.engine.sides import Side
from hockey.personality import Mood, Personality
from hockey.players import PLAYERS
from hockey.season.competitions import Competition
from hockey.storage.people import NAMELESS
from hockey.ui.app import App
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, CENTRE, short_name, write
from hockey.ui.core.inputs import Hover, Input, Key, stepped
from hockey.ui.core.palette import BLACK, DESK, FROST, NAVY, WHITE, WIDTH, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.navigator import Place
from hockey.ui.screens.front.marquee import SECONDS, draw_marquee, draw_scroller
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.names import Names, record_title
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import Buttons

BUBBLE = Rect(8, 71, WIDTH - 16, 13)
MENU = Rect(8, 88, 432, 84)
FIRST = Rect(MENU.left + 8, MENU.top + 4, 108, 13)
FACE = Rect(444, 92, 192, 78)
FOOT = 175
ABOUT_LEFT = FIRST.right + 10
ABOUT_LETTERS = (MENU.right - ABOUT_LEFT) // CELL - 1
PART_OF = {
    Competition.SEASON: "in the season",
    Competition.SERIES: "in a series",
    Competition.DAILY: "deal of the day",
}
BOAST = (
    "EDDYSTONE 1961 ★ AMIGA 1987 ★ YOUR DESK, TONIGHT ★ "
    "EIGHT MACHINES, AND NOT ONE OF THEM PEEKS ★ GREETINGS TO IDA AND THE BOSS"
)
LEGEND = "Arrows choose · Enter or Space goes · F1 Help · Esc Menu"
WAYS = (
    ("Season", Place.SEASON, "w", "A league, play-offs and a cup"),
    ("Friend", Place.FRIEND, "j", "Play someone far away"),
    ("Practice", Place.PRACTICE, "g", "Lessons, puzzles and drills"),
    ("STATS", Place.STATS, "s", "Your record, graphs and feats"),
)


class FrontPage(Scene):
    """The arrows move the light, and Enter takes what is lit. The pointer only lends it."""

    notices_end = BUBBLE.top - 1

    def __init__(self, app: App) -> None:
        super().__init__(app.new_jobs())
        self._app = app
        # A saved game is taken up now, so that the first button says what it will do.
        app.session.resume()
        live = app.session.live
        parked = {game.event or "" for game in app.session.unfinished()} - {live and live.event}
        self._fixture_waits = any(map(Competition.SEASON.parts, parked))
        self._friend_waits = _a_friend_waits(app)
        self._age = 0.0 if app.settings.pace.factor else SECONDS
        self._chosen = 0
        self._pointed: int | None = None
        self._speaker: Personality | None = None
        self._line, self._mood = "", Mood.CALM

    @property
    def title(self) -> str:
        return record_title(self._app, self._lineup.seats)

    @property
    def buttons(self) -> Buttons:
        app, go = self._app, self._app.nav.go
        ways = [
            Action("Go on" if self._in_play else "Play", partial(go, Place.TABLE), "enter"),
            *(Action(label, partial(go, place), key) for label, place, key, _ in WAYS),
        ]
        person = app.session.person.name
        who = "Who are you?" if person == NAMELESS else f"Not {short_name(person, 10)}?"
        more = [
            Action("New game", partial(go, Place.NEW_GAME), "n"),
            Action("Series", partial(go, Place.SERIES), "e"),
            Action("Deal of the day", partial(go, Place.DAILY), "d"),
            Action(who, partial(go, Place.HOUSEHOLD), "y"),
            Action("Quit", partial(go, Place.QUIT), "q"),
        ]
        areas = [FIRST.move(0, 16 * row) for row in range(len(ways))]
        lit = self._chosen if self._pointed is None else self._pointed
        return Buttons([*ways, *more], [*areas, *Buttons.row(more, FOOT).areas], lit)

    def handle(self, event: Input) -> bool:
        buttons = self.buttons
        match event:
            case Hover(at):
                self._pointed = buttons.under(at)
            case Key("up" | "down" | "left" | "right" as arrow):
                self._chosen, self._pointed = (
                    stepped(self._chosen, arrow, len(buttons.actions)),
                    None,
                )
                self._app.narrate(buttons.actions[self._chosen].label, at_once=True)
            case Key("enter" | "space"):
                chosen, self._chosen = self._chosen, 0
                buttons.actions[chosen].run()
            case _:
                return buttons.handle(event)
        return True

    def update(self, seconds: float) -> bool:
        moving, rival = self._age < SECONDS, self._rival
        self._age = min(SECONDS, self._age + seconds)
        if rival is self._speaker:
            return moving
        self._speaker = rival
        self._line, self._mood = _hello(rival)
        return True

    def draw(self, canvas: Surface) -> None:
        canvas.fill(DESK)
        draw_marquee(canvas, self._age)
        box(canvas, MENU, NAVY, WHITE)
        buttons = self.buttons
        buttons.draw(canvas)
        abouts = self._matchup(), *(self._waiting.get(place, about) for _, place, _, about in WAYS)
        for about, area in zip(abouts, buttons.areas, strict=False):
            write(canvas, about, (ABOUT_LEFT, area.top + 3), YELLOW if area == FIRST else FROST)
        canvas.blit(transform.scale(face(self._rival.face, self._mood), FACE.size), FACE)
        if self._line:
            box(canvas, BUBBLE, WHITE)
            for row in range(5):
                canvas.fill(WHITE, (FACE.centerx - 20, BUBBLE.bottom + row, 20 - 4 * row, 1))
            write(canvas, self._line, (BUBBLE.centerx, BUBBLE.top + 3), BLACK, CENTRE)
        draw_scroller(canvas, BOAST, LEGEND, self._age)

    def spoken(self) -> str:
        news = ". ".join([self._matchup(), *self._waiting.values()]).replace("★ ", "")
        return f"Hockey, the front page. {news}. {self.buttons.spoken()}"

    @property
    def _waiting(self) -> dict[Place, str]:
        """The ways in that have an unfinished game behind them, other than the one in play."""
        waiting = {}
        if self._fixture_waits:
            waiting[Place.SEASON] = "★ A game in the season is waiting"
        if self._friend_waits:
            waiting[Place.FRIEND] = "★ A game with a friend is waiting"
        return waiting

    @property
    def _in_play(self) -> Lineup | None:
        live = self._app.session.live
        return live.lineup if live and not live.game.over else None

    @property
    def _lineup(self) -> Lineup:
        return self._in_play or self._app.session.household.lineup

    @property
    def _rival(self) -> Personality:
        """Where no computer is faced, the Amiga keeps the door."""
        return PLAYERS.get(self._lineup.opponent or "", PLAYERS["amiga"])

    def _matchup(self) -> str:
        lineup = self._lineup
        home, away = (Names(lineup.seats).side(side, 12) for side in Side)
        live = self._app.session.live
        tag = live.event or "" if live and self._in_play else ""
        part_of = (words for kind, words in PART_OF.items() if kind.parts(tag))
        sides, what = f"{home} v {away}", next(part_of, f"{lineup.rules.title} rules")
        return f"{sides}, {what}" if len(sides) + len(what) + 2 <= ABOUT_LETTERS else sides


def _a_friend_waits(app: App) -> bool:
    if not app.session.autosave.secrets.all():
        return False
    from hockey.ui.screens.friends.visit import waiting_games  # It is slow to import.

    return bool(waiting_games(app))


def _hello(rival: Personality) -> tuple[str, Mood]:
    from hockey.speech.taunts import script_for  # The first picture does not wait for it.

    lines = [line for line in script_for(rival).get("hello", ()) if line.needs <= {"human"}]
    line = random.choice(lines) if lines else None
    return (line.template, line.mood) if line else ("", Mood.CALM)

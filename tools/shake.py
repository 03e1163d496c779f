"""Throws seeded random input at every screen: no crash, no illegal play, no dead end.

python -m tools.shake --events 1000000

It types into the Relay field like any other, so its friends are in memory and it has no network.
"""

import argparse
import os
import pkgutil
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import chain, cycle, repeat
from pathlib import Path
from unittest.mock import patch

from tools.driving import Driver, driven, in_window

# isort: split
from typing import cast

import pygame
from msgspec.structs import replace

import hockey.ui
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.remote.guest import Guest, GuestState
from hockey.remote.link import Link
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.resources import data_dir
from hockey.season.results import Result
from hockey.season.setup import Meetings
from hockey.storage.autosave import Autosave
from hockey.trip.logbook import Entry, Logbook
from hockey.trip.plan import plan_of
from hockey.trip.trip import Played
from hockey.ui.core.palette import HEIGHT, WIDTH
from hockey.ui.core.scene import Scene
from hockey.ui.dialog import Dialog
from hockey.ui.loop import MOST_STEPS, STEP
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Final
from hockey.ui.screens.friends import visit
from hockey.ui.screens.front.page import FrontPage
from hockey.ui.screens.opening import Opening
from hockey.ui.screens.season import paper
from hockey.ui.screens.season.ceremony import Ceremony
from hockey.ui.screens.trip.journey import Journey
from hockey.ui.session.settings import Pace
from hockey.ui.table.draw import layout
from hockey.ui.table.scene import Table
from tools.seeding import seeded
from tools.switchboard import Switchboard

KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789+-?é中",
    *("f1", "f10", "f11", "tab", "backspace", "delete", "page up", "page down"),
    *("left", "right", "up", "down", "enter", "space") * 4,
    *("escape",) * 6,
)
SIZES = ((640, 480), (641, 203), (1, 1), (333, 777), (400, 300), (2, 300))
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)
TEXTS = ("\x00", "\x1b[31m", "=1+1", "🏒", "\u202e", "'; --", "9" * 9)
# Events between checks.
SPELL = 250
# A scene that only others are built on, unlike a Table or a Final.
BASES = {"Screen", "Overlay", "Page", "Form", "Listing", "Exercise"}
# Enough to sign up, and then to win every game of a season and its play-offs.
CUP_STEPS = 100


class Shaker:
    """Noise alone never ends a game or gets far into a screen, so it has help with both."""

    def __init__(self, driver: Driver, seed: int) -> None:
        self._driver, self._random = driver, random.Random(seed)
        self._board = Switchboard()
        self._friends: dict[str, Party] = {}
        self._disks: dict[str, Autosave] = {}
        self._open = ExitStack()
        self.scenes: Counter[str] = Counter()

    def shake(self, events: int) -> None:
        driver, dice = self._driver, self._random
        # The letter picker is reached from a field.
        routes = [place for place in Place if place is not Place.LETTERS]
        places = cycle(dice.sample(routes, len(routes)))
        with self._open:
            for stand_in in (
                patch.object(visit, "Link", self._board.link),
                patch("os.scandir", _fenced(data_dir())),
                # The rest of the league would take nearly all the time.
                patch.object(paper, "really_played", _home_wins),
            ):
                self._open.enter_context(stand_in)
            for spell in range(events // SPELL):
                if spell % 80 == 9:
                    self._win_a_cup()
                elif spell % 20 == 15:
                    self._travel(spell // 20)
                elif spell % 10 == 4:
                    self._invite()
                elif spell % 10 == 8:
                    self._practise(5 - spell // 10 % 5)
                elif spell % 10 != 1:
                    driver.app.nav.go(next(places))
                if spell % 10 in (1, 4):
                    self._play_out()
                if spell % 10 == 4:
                    driver.press("escape")
                for _ in range(SPELL):
                    self._make_noise()
                self._check()
            driver.app.nav.open(Opening(driver.app, upgrading=True))  # Only a launch leads there.
            self._frame()
            driver.app.nav.back()

    def _frame(self, seconds: float = STEP) -> None:
        driver = self._driver
        self._be_friends()
        driver.frame(seconds)
        # A player who quit has started the game again.
        driver.app.running = True
        self.scenes[type(driver.app.nav.top).__name__] += 1

    def _make_noise(self) -> None:
        dice = self._random
        noise: dict[Callable[[], None], float] = {
            self._key: 8,
            self._click: 8,
            self._hover: 3,
            self._button: 3,
            self._other: 1,
            self._menu_item: 0.2,
            self._linger: 0.2,
        }
        dice.choices([*noise], [*noise.values()])[0]()
        if dice.random() < 0.3:
            self._frame(dice.choice((STEP, MOST_STEPS * STEP, 0.5)))

    def _button(self) -> None:
        """Any but the last, which is the way out. At a table, a card."""
        top = self._driver.app.nav.top
        if isinstance(top, Table):
            self._play_a_card(top)
        elif areas := [*self._driver.buttons.values()][:-1]:
            self._driver.click(self._random.choice(areas).center)
        self._frame()

    def _menu_item(self) -> None:
        app = self._driver.app
        if not app.nav.top.overlay:
            self._random.choice([a for a in chain(*app.menus().values()) if a.enabled]).run()

    def _linger(self, seconds: int = 20) -> None:
        app = self._driver.app
        for _ in range(4 * seconds):
            app.update(0.25)

    def _play_a_card(self, table: Table) -> None:
        position = table.stage.position
        if table.stage.asking:
            card = self._random.choice(position.view.legal)
            self._driver.post_key(layout.KEYS[position.slots.index(card)].lower())
        else:
            self._driver.post_key("space")

    def _play_out(self) -> None:
        """It may also be left in the middle, for the noise to find it so."""
        app = self._driver.app
        pace = app.settings.pace
        app.remember(pace=Pace.INSTANT)
        for _ in range(self._random.choice((10, 600, 600))):
            if isinstance(top := app.nav.top, Table):
                self._linger(1)
                self._play_a_card(top)
            elif isinstance(top, Final):
                break
            elif isinstance(top, Dialog):
                self._driver.post_key("enter")
            self._frame()
        app.remember(pace=pace)

    def _practise(self, row: int) -> None:
        self._driver.app.nav.go(Place.PRACTICE)
        self._frame()
        self._driver.press(str(row))
        self._frame()
        self._linger(40)
        self._frame()

    def _invite(self) -> None:
        self._driver.app.nav.go(Place.INVITE)
        self._driver.press("enter")

    def _be_friends(self) -> None:
        """Someone answers every invitation, plays any legal card, and wants a rematch."""
        if not (here := visit.current(self._driver.app)):
            return
        self._driver.app.session.autosave.written(1)
        for code in (peer.code for peer in here.party.peers.values() if peer.code):
            if code not in self._friends:
                name = f"Friend {len(self._friends)}"
                scores = self._open.enter_context(closing(Autosave(data_dir() / name / "SCORES")))
                self._disks[code] = scores
                guest = Guest(GuestState(name=name, relay=here.party.relay, code=code))
                new_link = cast(Callable[[str, str], Link], self._board.link)
                self._friends[code] = Party(SavedEnd(scores, guest), "", new_link)
        for code, party in self._friends.items():
            party.pump()
            self._disks[code].written(1)
            party.pump()
            end = party.end
            if end.seat_log and end.seat_log.view.legal:
                end.play(self._random.choice(end.seat_log.view.legal))
            elif end.cut and not end.seat_log and end.cut.winner == end.seat:
                end.choose_dealer(self._random.randrange(2))
            elif end.state.stance.recorded:
                end.take_stance(again=True)

    def _travel(self, turn: int) -> None:
        """To each screen of a Road Trip in turn, by wins that were never played."""
        app = self._driver.app
        book = Logbook(app.session.autosave, app.session.person)
        key, trip = book.begin(plan_of(self._random.randrange(10**6)))
        for stop in range(1, (5, 8, 0, 1)[turn % 4] + 1):
            if trip.offers:
                trip = trip.choose(trip.offers[0], trip.bag[0] if trip.bag_is_full else None)
            trip = replace(trip, games=(*trip.games, Played(stop, True, (1, 0), False, "")))
        Journey(app, book, book.save(Entry(key, trip))).show()

    def _win_a_cup(self) -> None:
        """The computers concede, which they never would."""
        app = self._driver.app
        pace = app.settings.pace
        app.remember(pace=Pace.INSTANT)
        app.session.abandon()
        app.session.hand_over(
            app.session.autosave.roster.named(f"Champion {self._random.randrange(10**6)}")
        )
        app.nav.go(Place.HOME)
        app.nav.go(Place.SEASON)
        for _ in range(CUP_STEPS):
            if isinstance(top := app.nav.top, Ceremony):
                app.remember(pace=pace)
                return
            if isinstance(top, Table):
                self._driver.settle()
                app.session.give_up(Side.AWAY)
                top.concede(Side.AWAY)
            self._driver.frame()
            self._linger(1)
            self._driver.press("enter")
            self._frame()
        raise AssertionError(f"no way to the cup from: {app.nav.top.spoken()}")

    def _spot(self) -> tuple[int, int]:
        dice = self._random
        return in_window((dice.randrange(-20, WIDTH + 20), dice.randrange(-8, HEIGHT + 8)))

    def _key(self) -> None:
        self._driver.post_key(self._random.choice(KEYS))

    def _click(self) -> None:
        button = self._random.choice((1,) * 8 + (2, 3, 4, 5))
        spot = self._spot()
        for _ in range(self._random.choice((1, 1, 1, 2, 3))):
            self._driver.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)
        if self._random.random() < 0.9:
            self._driver.post(pygame.MOUSEBUTTONUP, pos=self._spot(), button=button)

    def _hover(self) -> None:
        self._driver.post(pygame.MOUSEMOTION, pos=self._spot())

    def _other(self) -> None:
        driver, dice = self._driver, self._random
        match dice.randrange(4):
            case 0:
                driver.resize(dice.choice(SIZES))
            case 1:
                driver.post(dice.choice(WINDOW_EVENTS))
            case 2:
                driver.post(pygame.MOUSEWHEEL, x=0, y=dice.choice((-1, 0, 1)))
            case _:
                driver.post(pygame.TEXTINPUT, text=dice.choice(TEXTS))

    def _check(self) -> None:
        """Esc and Home lead to the front page, and Enter to a legal game that moves."""
        driver, app = self._driver, self._driver.app
        self._frame()
        for _ in range(2 * len(app.nav.scenes)):
            if len(app.nav.scenes) > 1:
                driver.press("escape" if _has_escape(app.nav.top) else "enter")
        assert len(app.nav.scenes) == 1, f"no way out of {app.nav.scenes}"
        driver.press("home")
        assert isinstance(app.nav.top, FrontPage), f"no way home from {app.nav.top}"
        driver.press("enter")
        game = driver.game
        assert Game.from_record(game.record()).moves == game.moves
        made = len(game.moves)
        driver.until(
            lambda: (
                len(game.moves) > made
                or isinstance(app.nav.top, Final | Dialog)
                or driver.stage.asking
                or driver.stage.awaited is not None
            )
        )


def _has_escape(scene: object) -> bool:
    if not isinstance(scene, Dialog):
        return True
    return "escape" in scene.layout().controls


def _home_wins(seed: int, rules: str) -> Meetings:
    return lambda teams: repeat(Result(teams, (2, 1)))


def _fenced(home: Path) -> Callable[..., object]:
    """Open a record may wander over the whole disk. Here it is refused, outside the game's own."""
    scandir, own = os.scandir, (home, Path(hockey.ui.__file__).parents[2])

    def list_folder(folder: str | Path = ".") -> object:
        if isinstance(folder, Path) and not any(map(folder.is_relative_to, own)):
            raise PermissionError(0, "Permission denied")
        return scandir(folder)

    return list_folder


def every_scene() -> set[str]:
    for module in pkgutil.walk_packages(hockey.ui.__path__, "hockey.ui."):
        pkgutil.resolve_name(module.name)

    def built_on(kind: type[Scene]) -> Iterator[str]:
        for each in kind.__subclasses__():
            if each.__module__.startswith("hockey."):
                yield from (each.__name__, *built_on(each))

    return {*built_on(Scene)} - BASES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        # With no audio device, as thousands of lines a minute would only keep a voice busy.
        os.environ.update(HOCKEY_HOME=home, HOCKEY_SCORES=home, SDL_AUDIODRIVER="none")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        # Or SDL would turn a kill into a QUIT, after which the game is started again.
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
        with seeded(args.seed), driven(args.seed) as driver:
            shaker = Shaker(driver, args.seed)
            shaker.shake(args.events)
    missed = sorted(every_scene() - {*shaker.scenes})
    print(f"{args.events:,} events and no fault. Frames by scene: {dict(shaker.scenes)}")
    print(f"Not reached: {', '.join(missed)}." if missed else "Every scene was reached.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())

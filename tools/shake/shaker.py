"""Spells of noise, each begun at another screen, and each followed by a check."""

import os
import pkgutil
import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import cycle, repeat
from pathlib import Path
from unittest.mock import patch

import hockey.ui
from hockey.game import Game
from hockey.resources import data_dir
from hockey.season.results import Result
from hockey.season.setup import Meetings
from hockey.ui.core.scene import Scene
from hockey.ui.dialog import Dialog
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Final
from hockey.ui.screens.friends import visit
from hockey.ui.screens.front.page import FrontPage
from hockey.ui.screens.season import paper
from hockey.ui.screens.season.sign_up import SignUp
from hockey.ui.screens.spelling import Spelling
from tools.driving import Driver
from tools.shake.errands import Errands
from tools.shake.friends import Friends
from tools.shake.noise import Noise

# Events between checks.
SPELL = 250
# A scene that only others are built on, unlike a Table or a Final.
BASES = {"Screen", "Overlay", "Page", "Form", "Listing", "Exercise", "TripPage"}


def shake(driver: Driver, seed: int, events: int) -> Counter[str]:
    """Gives the frames that each kind of scene had."""
    dice = random.Random(seed)
    # The letter picker is reached from a field.
    routes = [place for place in Place if place is not Place.LETTERS]
    places = cycle(dice.sample(routes, len(routes)))
    with ExitStack() as opened:
        friends = Friends(driver, dice, opened)
        noise = Noise(driver, dice, friends.answer)
        errands = Errands(driver, dice, noise)
        opened.enter_context(patch.object(visit, "Link", friends.board.link))
        opened.enter_context(patch("os.scandir", _fenced(data_dir())))
        # The rest of the league would take nearly all the time.
        opened.enter_context(patch.object(paper, "really_played", _home_wins))
        for spell in range(events // SPELL):
            if spell % 80 == 9:
                errands.win_a_cup()
            elif spell % 20 == 15:
                errands.travel(spell // 20)
            elif spell % 10 == 1:
                noise.play_out()
            elif spell % 10 == 4:
                errands.invite()
                noise.play_out()
                driver.press("escape")
            elif spell % 10 in (3, 6):
                next(errands.others)()
            elif spell % 10 == 8:
                errands.practise(5 - spell // 10 % 5)
            else:
                driver.app.nav.go(next(places))
            noise.frame()
            for _ in range(SPELL):
                noise.make()
            driver.worker.release()
            noise.frame()
            _check(driver)
    return noise.scenes


def _check(driver: Driver) -> None:
    """Esc and Home lead to the front page, and Enter to a legal game that moves."""
    app = driver.app
    for _ in range(2 * len(app.nav.scenes)):
        if len(app.nav.scenes) > 1:
            driver.press("escape" if _has_escape(app.nav.top) else "enter")
    assert len(app.nav.scenes) == 1, f"no way out of {app.nav.scenes}"
    driver.press("home")
    assert isinstance(app.nav.top, FrontPage), f"no way home from {app.nav.top}"
    driver.press("enter")
    if isinstance(app.nav.top, SignUp):
        driver.press("home", "1")
    game = driver.game
    assert Game.from_record(game.record()).moves == game.moves
    made = len(game.moves)
    driver.until(
        lambda: (
            len(game.moves) > made
            or isinstance(app.nav.top, Final | Dialog | Spelling)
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

from hockey.ui.navigator import Place
from hockey.ui.screens.doctor import Doctor
from hockey.ui.screens.spelling import Spelling
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot

FINDINGS = """Hockey 1.0.0
System           Linux, Python 3.11, from source
Display  works   x11, 1920 by 1080
Sound    FAILS   no audio device could be opened, so the game is silent, and will stay so
Voice    works   the bundled eSpeak NG
Coach    works   it gave a hint
Online   works   no connection was tried
SCORES   works   12 games
Log      empty   hockey.log
"""


@shot
def welcome(play, cast):
    (driver := at(Place.WELCOME, play())).press(*cast.name)
    return driver


@shot
def front_page(play, cast):
    return at(Place.HOME, play(rules="partners" if cast.most else "amiga"))


@shot
def new_game(play, cast):
    (driver := play()).take_turn()
    at(Place.NEW_GAME, driver).press(*["down"] * 3)
    return driver


@shot
def new_game_for_partners(play, cast):
    seats = ("person",) * 4 if cast.most else ("person", "amiga", "rookie", "turbo")
    return at(Place.NEW_GAME, play(rules="partners", seats=seats))


@shot
def how_to_score(play, cast):
    return at(Place.HELP, play(rules="partners" if cast.most else "amiga"))


@shot
def how_to_play(play, cast):
    (driver := how_to_score(play, cast)).press("right")
    return driver


@shot
def what_there_is(play, cast):
    (driver := how_to_score(play, cast)).press("left")
    return driver


@shot
def keys(play, cast):
    return at(Place.KEYS, play())


@shot
def doctor(play, cast):
    lines = (line + " and more" * 30 * cast.most for line in FINDINGS.splitlines()[1:])
    (driver := play()).app.nav.open(Doctor(driver.app, "\n".join(["Hockey 1.0.0", *lines])))
    return driver


@shot
def spelling(play, cast):
    (driver := play()).app.nav.open(Spelling(driver.app, "田中", 0 if cast.most else None))
    driver.press(*cast.name)
    return driver

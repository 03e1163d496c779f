from datetime import date

from hockey.challenge.ledger import Ledger
from hockey.challenge.line import line_of
from hockey.season.daily import Daily
from hockey.season.divisions import LOWER, UPPER
from hockey.ui.navigator import Place
from hockey.ui.screens.doctor import Doctor
from hockey.ui.screens.spelling import Spelling
from tests.challenge.games import attempt
from tests.ui.careers import at_home, in_a_season, played_out, with_mistakes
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
def front_page_in_mid_season(play, cast):
    driver = play()
    in_a_season(driver, 2, cast.name)
    played_out(driver, Daily(date.today()).later(-1).tag, cast.name, "purl", 3)
    return at_home(driver)


@shot
def front_page_of_a_champion(play, cast):
    driver = play()
    for back in range(3):
        played_out(driver, Daily(date.today()).later(-back).tag, cast.name, "purl", 3)
    for seed, division in enumerate((LOWER, LOWER, UPPER)):
        in_a_season(driver, 99, cast.name, division, seed)
    session = driver.app.session
    Ledger(session.autosave, session.person).receive(line_of(attempt(cast.other)))
    with_mistakes(driver, cast.name)
    return at_home(driver)


@shot
def two_players(play, cast):
    driver = play()
    for name in (cast.other, "Cy"):
        driver.app.session.autosave.roster.named(name)
    return at(Place.TWO_PLAYERS, driver)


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

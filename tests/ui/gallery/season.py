from dataclasses import replace
from datetime import date, timedelta

from hockey.season.daily import Daily
from hockey.season.divisions import LONG_LOWER, LOWER, UPPER
from hockey.season.league import Cup
from hockey.season.season import Earlier
from hockey.ui.navigator import Place
from hockey.ui.screens.season.ceremony import CHEERED, Ceremony
from hockey.ui.screens.season.cups import Cups
from hockey.ui.screens.season.paper import Paper
from hockey.ui.screens.season.sign_up import SignUp, Standing
from tests.season import seasons
from tests.ui.careers import played_out
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot


def opened(driver, screen, *data):
    driver.app.nav.open(screen(driver.app, *data))
    return driver


def champion(cast, division=LOWER):
    season = seasons.season("", division, cast.name)
    while season.next:
        season = seasons.after(season, (3, 1))
    return season


@shot
def sign_up(play, cast):
    return at(Place.SEASON, play())


@shot
def sign_up_promoted(play, cast):
    driver = play()
    return opened(driver, SignUp, {driver.app.session.person: Standing(champion(cast), True)})


@shot
def sign_up_waiting(play, cast):
    (driver := sign_up(play, cast)).frame()
    driver.worker.held = True
    driver.press("enter")
    return driver


@shot
def paper(play, cast):
    return opened(play(), Paper, seasons.season("WLW", LOWER, cast.name))


@shot
def paper_after_a_real_game(play, cast):
    season, _ = seasons.after_a_real_game(seasons.season("LW", LOWER, cast.name), 3)
    return opened(play(), Paper, season)


@shot
def paper_promoted(play, cast):
    return opened(play(), Paper, seasons.season("WWWWWW", LOWER, cast.name))


@shot
def paper_in_the_play_offs(play, cast):
    return opened(play(), Paper, seasons.season("WLWLWLW", LOWER, cast.name))


@shot
def paper_for_the_champion(play, cast):
    season = replace(seasons.season("", UPPER, cast.name), number=2)
    return opened(play(), Paper, replace(season, earlier=[Earlier(LOWER.key, True, True)]))


@shot
def fixtures(play, cast):
    letters, division = ("WLTLLWWLLWLTL", LONG_LOWER) if cast.most else ("WLLW", LOWER)
    (driver := opened(play(), Paper, seasons.season(letters, division, cast.name))).press("x")
    return driver


@shot
def paper_upstairs(play, cast):
    return opened(play(), Paper, seasons.season("WLWWWWLWW", UPPER, cast.name))


@shot
def paper_at_the_end(play, cast):
    return opened(play(), Paper, champion(cast, UPPER if cast.most else LOWER))


@shot
def ceremony(play, cast):
    (driver := opened(play(), Ceremony, champion(cast))).app.update(CHEERED + 3)
    return driver


@shot
def cups(play, cast):
    driver, season = play(), champion(cast)
    names = cast.name, cast.other, *"CDE" * cast.most
    won = [Cup(driver.app.session.autosave.roster.named(n), 1, season.inscription) for n in names]
    return opened(driver, Cups, {LOWER: won, UPPER: []}, season)


def week(play, cast, days_back):
    driver = play()
    for back in days_back:
        daily = Daily(date.today() - timedelta(back))
        tag = daily.tag_on(date.today()) if back == 4 else daily.tag
        for name in (cast.name, cast.other, *"CDEFG" * cast.most):
            played_out(driver, tag, name, daily.opponent, back + len(name) + ord(name[0]))
    played_out(driver, Daily(date.today()).tag, "Cy", "quill", 1)
    return at(Place.DAILY, driver)


@shot
def deal_of_the_day(play, cast):
    return week(play, cast, (1, 2, 8))


@shot
def deal_of_the_day_played(play, cast):
    return week(play, cast, (0, 1, 2, 4))


@shot
def series_waiting(play, cast):
    (driver := at(Place.SERIES, play())).press("enter")
    driver.take_turn()
    return at(Place.SERIES, driver)

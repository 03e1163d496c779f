import os
from contextlib import chdir
from pathlib import Path

from hockey.coach.rating import SETTLED
from hockey.engine.seats import Seat, SeatKind
from hockey.match.games import Match, play_game
from hockey.resources import data_dir
from hockey.storage.paths import find_scores
from hockey.ui.core.inputs import Dropped
from hockey.ui.navigator import Place
from tests.engine.games import random_game
from tests.recorded_games import record_games
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot

AMIGA = Seat(SeatKind.COMPUTER, "amiga")


def played(play, rules, *names):
    """With a game on record for these people. The Amiga has any other seat."""
    seats = [Seat(SeatKind.PERSON, name) if name else AMIGA for name in names]
    game = random_game(rules, 3)
    record_games(find_scores(), game.rewound(len(game.moves), seats=seats))
    return play()


def reviewed(driver, go=lambda driver: at(Place.REVIEW, driver)):
    go(driver)
    driver.frame()
    return driver


def dropped(play, text):
    driver, file = play(), data_dir() / "sheet.txt"
    file.write_text(text, "utf-8")
    return reviewed(driver, lambda driver: driver.app.handle(Dropped(file)))


@shot
def review(play, cast):
    return reviewed(played(play, "amiga", cast.name, cast.other * cast.most))


@shot
def review_account(play, cast):
    (driver := review(play, cast)).press("x")
    return driver


@shot
def review_for_partners(play, cast):
    return reviewed(played(play, "partners", cast.name, cast.other, "Cy", "Di"))


@shot
def review_account_for_partners(play, cast):
    driver = reviewed(played(play, "partners", cast.name, cast.other, "", ""))
    driver.press("x")
    return driver


@shot
def review_warnings(play, cast):
    players = f"Players: {cast.name}, {cast.other}\nDealer: {cast.other}"
    return dropped(play, f"Rules: amiga\n{players}\n4 4\n9 9\n10 K\nK 2\nJ 7\n")


@shot
def review_of_a_short_record(play, cast):
    (driver := review_warnings(play, cast)).press("escape")
    return driver


@shot
def replay(play, cast):
    (driver := review(play, cast)).press("enter")
    return driver


@shot
def replay_for_partners(play, cast):
    (driver := review_account_for_partners(play, cast)).press("escape", "enter")
    return driver


@shot
def replay_at_the_end(play, cast):
    (driver := replay(play, cast)).press(*["page down"] * 17)
    return driver


@shot
def habits(play, cast):
    return at(Place.HABITS, played(play, "amiga", cast.name, ""))


@shot
def habits_rated(play, cast):
    seats = Seat(SeatKind.PERSON, cast.name), AMIGA
    games = (random_game("amiga", deal, seats=seats) for deal in range(SETTLED))
    record_games(find_scores(), *games)
    return at(Place.HABITS, play())


@shot
def review_with_no_mistake(play, cast):
    game = play_game(Match(("ruthless", "amiga"), 2, 1), 0)
    seats = Seat(SeatKind.PERSON, cast.name), AMIGA
    record_games(find_scores(), game.rewound(len(game.moves), seats=seats))
    return reviewed(play())


@shot
def habits_unrated(play, cast):
    return at(Place.HABITS, played(play, "partners", cast.name, cast.other, "", ""))


def folder(play, names):
    driver, here = play(), Path("Boxing Day")
    with chdir(data_dir()):
        (here / "Last year" if names else here).mkdir(parents=True)
        for age, name in enumerate(names):
            (here / name).touch()
            os.utime(here / name, (0, 10**9 - age))
        driver.app.handle(Dropped(here))
    return driver


@shot
def records(play, cast):
    return folder(play, [f"{cast.name * 2} {n}.txt" for n in range(20)] if cast.most else ["1.txt"])


@shot
def no_records(play, cast):
    return folder(play, [])

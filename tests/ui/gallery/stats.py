from dataclasses import replace

from hockey.coach import EVALUATOR
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.win_rate import Tally
from hockey.players import PLAYERS
from hockey.stats.history import History
from hockey.storage.paths import find_scores
from hockey.storage.queries.filters import EVERY_GAME
from hockey.ui.navigator import Place
from hockey.ui.screens.stats.screen import Stats, Tab, read_totals
from tests.stats.results import LOSS, WIN, result
from tests.storage.samples import AMIGA, store
from tests.ui.careers import in_a_season
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot

OVERTIME = [[2, 0], [0, 1], [0, 1], [1, 0]]
# Noon, so that the day is the same in nearly every time zone.
TIME = "2027-02-{:02}T12:00:00Z"


def at_tab(tab, play, cast, *, rivals=True, reviewed=True, short=0):
    one, other = (Seat(SeatKind.PERSON, name) for name in (cast.name, cast.other))
    tables = [(one, AMIGA)] * 18
    if rivals:
        tables += [(p, Seat(SeatKind.COMPUTER, name)) for name in PLAYERS for p in (other, one)]
        tables += [(one, AMIGA, other, AMIGA), (one, other)]
    scores = (WIN, LOSS, LOSS, OVERTIME, LOSS, WIN, LOSS)
    games = (
        result(n, seats, scores[n % 7], time=TIME.format(1 + n // 2))
        for n, seats in enumerate(tables)
    )
    late = {"time": TIME.format(27), "short": 1}
    shorts = (result(50 + n, tables[0], [[0, 0], [0, 0], LOSS[n]], **late) for n in range(short))
    store(find_scores(), *games, *shorts)
    history = History(find_scores())
    for number, seats in enumerate(tables if reviewed else tables[:9], 1):
        error = 45 - number + number % 3 * 4
        errors, stakes = (error, 4, 9, 4)[: len(seats)], [{"stake": 80}] * len(seats)
        history.store_review(number, EVALUATOR, (error, 4), (5, -5), errors, stakes)
    (driver := play()).settle()
    totals = read_totals(history, EVERY_GAME)
    totals = totals._replace(summary=swollen(totals.summary)) if cast.most else totals
    driver.app.nav.open(Stats(driver.app, history, totals))
    driver.press(*["right"] * [*Tab].index(tab))
    return driver


def swollen(summary):
    """As after a hundred thousand games."""
    tally, pair = Tally(44_444, 44_444, 11_111), (888_888, 888_888)
    own = summary.details
    own = own._replace(
        **dict.fromkeys(("tally", "overtime", "when_led", "when_behind"), tally),
        **dict.fromkeys(("passes", "steals", "shutouts"), pair),
        goals_by_period=(pair,) * 4,
        streak=-1000,
        longest_streaks=(1000, 1000),
        reviews=own.reviews and own.reviews._replace(tally=tally, adjusted_wins=44_444.4),
    )
    pairs = tuple(replace(each, tally=tally, goals=pair) for each in summary.head_to_head)
    return summary._replace(details=own, head_to_head=pairs)


@shot
def stats_with_no_games(play, cast):
    (driver := play()).settle()
    driver.app.nav.go(Place.STATS)
    return driver


@shot
def stats_score(play, cast):
    return at_tab(Tab.SCORE, play, cast)


@shot
def stats_score_against_amiga(play, cast):
    return at_tab(Tab.SCORE, play, cast, rivals=False)


@shot
def stats_details(play, cast):
    return at_tab(Tab.DETAILS, play, cast)


@shot
def stats_head_to_head(play, cast):
    return at_tab(Tab.HEAD_TO_HEAD, play, cast)


@shot
def stats_coach(play, cast):
    return at_tab(Tab.COACH, play, cast)


@shot
def stats_coach_catching_up(play, cast):
    return at_tab(Tab.COACH, play, cast, reviewed=False)


@shot
def stats_games(play, cast):
    (driver := at_tab(Tab.GAMES, play, cast)).press("down", "down")
    return driver


@shot
def stats_cups(play, cast):
    in_a_season(driver := play(), 99, cast.name)
    at(Place.STATS, driver).press(*["right"] * [*Tab].index(Tab.FEATS))
    driver.frame()
    driver.app.nav.top.focus = "Floppy Cup"
    return driver


@shot
def stats_feats(play, cast):
    return at_tab(Tab.FEATS, play, cast)


@shot
def stats_with_short_games(play, cast):
    return at_tab(Tab.SCORE, play, cast, short=3)


@shot
def stats_listing_short_games(play, cast):
    (driver := at_tab(Tab.GAMES, play, cast, short=3)).wait(0.1)
    return driver

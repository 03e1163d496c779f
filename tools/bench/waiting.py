"""Measures the share of a game in which a person cannot play, on the game's own clock.

python -m tools.bench.waiting [--games N] [--rules NAME] [--periods 1] [--pace PACE] [--trips N]

The person plays as the Amiga would, takes 1.5 s over each card, and ends no pause. With --trips it
times the games of Road Trips that reach the last rink, played by `trips.Planner`.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

from hockey import Card, View
from hockey.cli.options import add_periods, add_rules
from hockey.players import player_for_move
from hockey.trip.logbook import Logbook
from hockey.trip.plan import plan_of
from hockey.trip.trip import Trip
from hockey.ui.core.inputs import Key
from hockey.ui.loop import STEP
from hockey.ui.screens import exhibition
from hockey.ui.screens.trip.journey import Journey
from hockey.ui.session.settings import Pace
from tools.bench.trips import Planner, chosen_well
from tools.driving import Driver, driven

THINKING = 1.5


class Seconds(NamedTuple):
    thinking: float
    waiting: float

    @property
    def share(self) -> float:
        return self.waiting / (self.thinking + self.waiting)


def timed(driver: Driver, deal: int) -> Seconds:
    """From the cut to the final screen. Nothing is drawn, and the computer thinks in no time."""
    app = driver.app
    exhibition.start(app, app.session.household.lineup, deal)
    return _at_the_table(driver, lambda view: player_for_move("amiga", deal, view).choose(view))


def timed_trip(driver: Driver, seed: int) -> tuple[Trip, Seconds]:
    """The time at its tables. Reading the map and choosing gear are left out."""
    app, you, games = driver.app, Planner(seed), []
    book = Logbook(app.session.autosave, app.session.person)
    entry = book.begin(plan_of(seed))
    while not entry.trip.over:
        if entry.trip.offers:
            entry = book.save(entry._replace(trip=chosen_well(entry.trip, Random(seed))))
        (journey := Journey(app, book, entry)).play()
        games.append(_at_the_table(driver, you.choose))
        entry = entry._replace(trip=journey.trip)
    return entry.trip, Seconds(*map(sum, zip(*games, strict=True)))


def _at_the_table(driver: Driver, choose: Callable[[View], Card]) -> Seconds:
    app, table, cards, frames = driver.app, driver.table, 0, 0
    while app.nav.top is table:
        if table.cutting:
            table.handle(Key("space"))
        elif table.stage.asking:
            cards += 1
            app.update(THINKING)
            table.play(choose(table.stage.position.view))
            app.update(0)
        else:
            frames += 1
            app.update(STEP)
    return Seconds(cards * THINKING, frames * STEP)


def measured(driver: Driver, games: int) -> Seconds:
    """The mean, over the first so many deals."""
    return _mean([timed(driver, deal) for deal in range(1, games + 1)])


def report_games(driver: Driver, games: int) -> None:
    mean = measured(driver, games)
    print(f"A game takes {sum(mean):.0f} s, and {mean.waiting:.0f} s is waiting: {mean.share:.1%}")


def report_trips(driver: Driver, trips: int) -> None:
    each = (timed_trip(driver, seed) for seed in count(1))
    whole = (seconds for trip, seconds in each if trip.stop == trip.plan.stops[-1])
    mean = _mean([*islice(whole, trips)])
    print(
        f"A trip takes {sum(mean) / 60:.1f} minutes at the table, and {mean.share:.1%} is waiting. "
        f"Each further second a card adds {mean.thinking / THINKING / 60:.1f} minutes."
    )


def _mean(each: Sequence[Seconds]) -> Seconds:
    return Seconds(*(sum(column) / len(each) for column in zip(*each, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--trips", type=int)
    parser.add_argument("--pace", choices=[*Pace], default=Pace.QUICK)
    add_rules(parser, "the rule set", "amiga")
    add_periods(parser)
    settings = vars(parser.parse_args())
    games, trips = settings.pop("games"), settings.pop("trips")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOCKEY_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ.pop("HOCKEY_SCORES", None)
        with driven(speech=False, ruthless_offered=True, **settings) as driver:
            (report_trips if trips else report_games)(driver, trips or games)


if __name__ == "__main__":
    main()

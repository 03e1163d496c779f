"""Measures the share of a game in which a person cannot play, on the game's own clock.

python -m tools.bench.waiting [--games N] [--rules NAME] [--periods 1] [--pace PACE]

The person plays as the Amiga would, takes 1.5 s over each card, and ends no pause.
"""

import argparse
import os
import tempfile
from typing import NamedTuple

from hockey.cli.options import add_periods, add_rules
from hockey.players import player_for_move
from hockey.ui.core.inputs import Key
from hockey.ui.loop import STEP
from hockey.ui.screens import exhibition
from hockey.ui.session.settings import Pace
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
    app, cards, frames = driver.app, 0, 0
    exhibition.start(app, app.session.household.lineup, deal)
    table = driver.table
    while app.nav.top is table:
        if table.cutting:
            table.handle(Key("space"))
        elif table.stage.asking:
            cards += 1
            app.update(THINKING)
            view = table.stage.position.view
            table.play(player_for_move("amiga", deal, view).choose(view))
            app.update(0)
        else:
            frames += 1
            app.update(STEP)
    return Seconds(cards * THINKING, frames * STEP)


def measured(driver: Driver, games: int) -> Seconds:
    """The mean, over the first so many deals."""
    each = [timed(driver, deal) for deal in range(1, games + 1)]
    return Seconds(*(sum(column) / games for column in zip(*each, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--pace", choices=[*Pace], default=Pace.QUICK)
    add_rules(parser, "the rule set", "amiga")
    add_periods(parser)
    settings = vars(parser.parse_args())
    games = settings.pop("games")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOCKEY_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ.pop("HOCKEY_SCORES", None)
        with driven(speech=False, ruthless_offered=True, **settings) as driver:
            mean = measured(driver, games)
    print(f"A game takes {sum(mean):.0f} s, and {mean.waiting:.0f} s is waiting: {mean.share:.1%}")


if __name__ == "__main__":
    main()

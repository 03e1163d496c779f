"""A rating that follows a person's results, on a scale that the computers' strength fixes."""

from collections.abc import Iterable
from math import log, sqrt
from typing import NamedTuple

from hockey.engine.win_rate import Z_95
from hockey.players import PLAYERS

# As in chess, 400 points more is odds of ten to one. The original Amiga stands at 1500.
PER_LOG_ODDS, ANCHOR, ANCHORED = 400 / log(10), 1500, "amiga"
# A newcomer's rating and its standard deviation, and how far skill may drift in a game.
START, DOUBT, DRIFT = 1350.0, 200.0, 6.0
# With so few games a rating is called provisional.
PROVISIONAL = 10
UNRATED = "For a rating, play a computer one against one, on a fresh deal, unaided."


class Rating(NamedTuple):
    value: int
    # Half a 95% interval.
    margin: int
    games: int
    # What the latest game did to it.
    change: int

    def __str__(self) -> str:
        return f"{self.value}{' (provisional)' if self.games < PROVISIONAL else ''}"


def computer_ratings() -> dict[str, int]:
    """From each one's measured share of wins against one yardstick."""
    odds = {name: log(each.strength / (1 - each.strength)) for name, each in PLAYERS.items()}
    return {name: round(ANCHOR + PER_LOG_ODDS * (odds[name] - odds[ANCHORED])) for name in odds}


def rating_after(results: Iterable[tuple[str, float]]) -> Rating | None:
    """Each result, oldest first, is a computer's name and 1 for a win, 0.5 or 0."""
    from openskill.models import BradleyTerryFull

    # The default `gamma` slows the settling, which suits games of many players.
    model = BradleyTerryFull(
        mu=START, sigma=DOUBT, beta=PER_LOG_ODDS / sqrt(2), tau=DRIFT, gamma=lambda *_: 1.0
    )
    computers, ratings = computer_ratings(), [model.rating()]
    for name, result in results:
        # A computer's strength is known, so it starts afresh at its own rating in every game.
        teams = [[ratings[-1]], [model.rating(float(computers[name]), 1.0)]]
        ratings.append(model.rate(teams, ranks=[1.0 - result, float(result)])[0][0])
    if len(ratings) == 1:
        return None
    before, now = ratings[-2:]
    change = round(now.mu) - round(before.mu)
    return Rating(round(now.mu), round(Z_95 * now.sigma), len(ratings) - 1, change)

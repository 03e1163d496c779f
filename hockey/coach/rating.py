"""A rating that follows a person's results, on a scale that the computers' strength fixes."""

from collections.abc import Iterable
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from hockey.engine.win_rate import Z_95
from hockey.players import PLAYERS
from hockey.text import counted

# As in chess, 400 points more is odds of ten to one. The original Amiga stands at 1500.
PER_LOG_ODDS, ANCHOR, ANCHORED = 400 / log(10), 1500, "amiga"
# A newcomer's rating and its standard deviation, and how far skill may drift in a game.
START, DOUBT, DRIFT = 1350.0, 200.0, 6.0
# A rating is not shown until it rests on so many games.
SETTLED = 10
UNRATED = "For a rating, play a computer one against one, on a fresh deal, unaided."


class Rating(NamedTuple):
    value: int
    # Half a 95% interval.
    margin: int
    games: int
    # What the latest game did to it.
    change: int

    @property
    def settled(self) -> bool:
        return self.games >= SETTLED

    @property
    def news(self) -> str:
        """No change is told from a figure that was never shown."""
        if self.games <= SETTLED or not self.change:
            return str(self)
        return f"{self}, {'down' if self.change < 0 else 'up'} {abs(self.change)}"

    def __str__(self) -> str:
        if self.settled:
            return f"Rating {self.value}"
        return f"{counted(SETTLED - self.games, 'more game')} to get a rating"


def computer_ratings() -> dict[str, int]:
    """From each one's measured share of wins against one yardstick."""
    odds = {name: log(each.strength / (1 - each.strength)) for name, each in PLAYERS.items()}
    return {name: round(ANCHOR + PER_LOG_ODDS * (odds[name] - odds[ANCHORED])) for name in odds}


def ratings_after(results: Iterable[tuple[str, float]]) -> list[Rating]:
    """One for each result, oldest first: a computer's name and 1 for a win, 0.5 or 0."""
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
    return [
        Rating(round(now.mu), round(Z_95 * now.sigma), games, round(now.mu) - round(before.mu))
        for games, (before, now) in enumerate(pairwise(ratings), 1)
    ]

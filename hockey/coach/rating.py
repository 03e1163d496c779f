"""A rating that follows a person's results, on a scale that the computers' strength fixes."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat
from hockey.engine.win_rate import Z_95
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.storage.rows import Marks
from hockey.text import counted

# As in chess, 400 points more is odds of ten to one. The original Amiga stands at 1500.
PER_LOG_ODDS, ANCHOR, ANCHORED = 400 / log(10), 1500, "amiga"
# A newcomer's rating and its standard deviation, and how far skill may drift in a game.
START, DOUBT, DRIFT = 1350.0, 200.0, 6.0
# A rating is not shown until it rests on so many games.
SETTLED = 10
# A level game may be abandoned for nothing until more cards than this have been played.
FREE_CARDS = 10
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


def why_unrated(
    seats: Sequence[Seat], seat: int, short: bool, marks: Marks, won: bool
) -> str | None:
    """Help voids only a win, or anyone could void a lost game by asking for a hint."""
    other = seats[1 - seat]
    reasons = {
        "a short game": short,
        "two against two": len(seats) > 2,
        "a game between people": other.is_person or marks.replaced,
        "an unknown opponent": other.name not in PLAYERS,
        "a chosen or replayed deal": marks.chosen_deal,
        "a win with a hint": won and marks.hinted,
        "a win with the unseen panel": won and marks.open_count,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def lost_by_leaving(game: Game, seat: int, marks: Marks) -> bool:
    """Whether to abandon it is a rated loss. No one runs from a lead, or from a level start."""
    if why_unrated(game.seats, seat, game.periods < PERIODS, marks, won=False):
        return False
    lead = game.score[seat] - game.score[1 - seat]
    return lead < 0 or (lead == 0 and len(game.moves) > FREE_CARDS)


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

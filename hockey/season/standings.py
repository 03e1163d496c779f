"""A division's table: two points for a win, and one for a tie."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from hockey.season.results import Result

WIN, TIE = 2, 1
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Standing(NamedTuple):
    team: str
    wins: int
    losses: int
    ties: int
    goals_for: int
    goals_against: int

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def points(self) -> int:
        return WIN * self.wins + TIE * self.ties

    @property
    def margin(self) -> int:
        return self.goals_for - self.goals_against


class Parting(Enum):
    """What parts two teams that are level on points, in order. Each names a `Standing`'s figure."""

    WINS = "wins"
    MARGIN = "margin"
    GOALS = "goals_for"
    NOTHING = "points"


class TieBreak(NamedTuple):
    above: str
    below: str
    parting: Parting
    figures: tuple[int, int]


def signed(margin: int) -> str:
    return f"{margin:+}" if margin else "0"


def tie_breaks(table: Sequence[Standing]) -> list[TieBreak]:
    """Between neighbours who have played."""
    level = ((a, b) for a, b in pairwise(table) if a.points == b.points and a.games and b.games)
    return [_tie_break(*pair) for pair in level]


def _tie_break(above: Standing, below: Standing) -> TieBreak:
    figures = {each: (getattr(above, each.value), getattr(below, each.value)) for each in Parting}
    parting = next((each for each, (a, b) in figures.items() if a != b), Parting.NOTHING)
    return TieBreak(above.team, below.team, parting, figures[parting])


def standings(teams: Sequence[str], results: Sequence[Result], penalty: int) -> list[Standing]:
    """By points, wins, goal difference and goals; and then in the order given."""
    results = [_awarded(game, penalty) for game in results]
    rows = [_standing(team, [game for game in results if team in game.teams]) for team in teams]
    return sorted(rows, key=lambda row: (-row.points, -row.wins, -row.margin, -row.goals_for))


def _awarded(game: Result, penalty: int) -> Result:
    """A side that gives up loses its goals and lets in more, so it is better off playing on."""
    if game.gave_up is None or not penalty:
        return game
    against = game.goals[game.gave_up.other] + penalty
    return game._replace(goals=(against, 0) if game.gave_up else (0, against))


def _standing(team: str, games: Sequence[Result]) -> Standing:
    winners = [game.winner for game in games]
    wins, ties = winners.count(team), winners.count(None)
    scored, let_in = (sum(game.goals_of(team)[n] for game in games) for n in (0, 1))
    return Standing(team, wins, len(games) - wins - ties, ties, scored, let_in)

"""One game's result, and a series of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from hockey.engine.rules import PERIODS
from hockey.engine.sides import Side
from hockey.storage.rows import Finished, periods_of

# A person's team, whatever they are called. The other teams go by their computers' names.
YOU = "you"
Teams = tuple[str, str]
# The goals that a season's table awards against a side that gives up.
PENALTY = 5


class Result(NamedTuple):
    teams: Teams
    goals: tuple[int, int]
    overtime: bool = False
    # The side that conceded or forfeited, and so lost whatever the score.
    gave_up: Side | None = None
    forfeited: bool = False
    # The most goals by which each side trailed.
    deficits: tuple[int, int] = (0, 0)
    # Only a person's game has one.
    record: str = ""

    @staticmethod
    def of(game: Finished, teams: Teams) -> Result:
        return Result(
            teams,
            (game.goals_0, game.goals_1),
            len(periods_of(game.periods)) > PERIODS,
            None if game.gave_up is None else Side(game.gave_up),
            bool(game.forfeited),
            (game.deficit_0, game.deficit_1),
            game.record,
        )

    @property
    def winner(self) -> str | None:
        home, away = self.goals
        if self.gave_up is not None:
            return self.teams[self.gave_up.other]
        return None if home == away else self.teams[away > home]

    def goals_of(self, team: str) -> tuple[int, int]:
        """For and against."""
        side = Side(self.teams.index(team))
        return self.goals[side], self.goals[side.other]


class Series(NamedTuple):
    """The first to so many wins. A tie counts for neither, and is played again."""

    teams: Teams
    wins_needed: int
    games: tuple[Result, ...] = ()
    # A team that starts a game up.
    host: str | None = None

    def after(self, games: Iterable[Result]) -> Series:
        """Any games beyond the deciding one are left out."""
        series = self
        for game in games:
            if series.winner:
                break
            series = series._replace(games=(*series.games, game))
        return series

    @property
    def best_of(self) -> int:
        return 2 * self.wins_needed - 1

    @property
    def winner(self) -> str | None:
        return next((team for team in self.teams if self.wins(team) >= self.wins_needed), None)

    def wins(self, team: str) -> int:
        return sum(game.winner == team for game in self.games) + (team == self.host)

    def shown(self, team: str) -> int:
        """Its games won; or its goals, once a single game has been played out to settle it."""
        if self.best_of == 1 and self.winner and self.games[-1].gave_up is None:
            return self.games[-1].goals_of(team)[0]
        return self.wins(team)

    def rival_of(self, team: str) -> str:
        return self.teams[self.teams[0] == team]

    def score_of(self, team: str) -> tuple[int, int]:
        """Games won and lost."""
        return self.wins(team), self.wins(self.rival_of(team))


def first_of_each(games: Iterable[Finished], since: str = "") -> dict[str, Finished]:
    """By tag. A merge may bring a second playing of the same fixture, which does not count.

    A game's own clock is believed, unless it puts the game before `since`, when none was played.
    Its `sort_time` would not do: one game with the clock ahead moves that of every later one.
    """
    first: dict[str, Finished] = {}
    for game in sorted(games, key=lambda g: (g.time if g.time >= since else g.sort_time, g.uuid)):
        first.setdefault(game.event or "", game)
    return first

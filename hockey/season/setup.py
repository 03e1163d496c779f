"""All that is stored of a season: its seed, and the games that the computers played among them.

They play as the season begins, every game that it could call for, and the scores are kept back
until their night. So no merge or later release can change a result.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count, islice
from typing import Any

import msgspec

from hockey.engine.deals import derived_seed
from hockey.engine.rules import PERIODS, RULES
from hockey.match.games import Match, play_game
from hockey.season.divisions import FORMAT, FORMATS, SEMI_WINS, Division
from hockey.season.results import PENALTY, Result, Series, Teams

SEASON_RULES = {name: rules for name, rules in RULES.items() if rules.seats == 2}
# Gives a pair's games, one after another, for as long as they are wanted.
Meetings = Callable[[Teams], Iterator[Result]]


@dataclass(frozen=True)
class SeasonSetup:
    seed: int
    rules: str
    # The person's.
    division: Division
    # As `1987-12-25T20:00:00Z`.
    begun: str
    # Each pair's games in order, the weaker computer first.
    meetings: Mapping[Teams, Sequence[Result]]
    # A season keeps its own, as another could redraw play-offs that have been played.
    penalty: int = PENALTY
    format: int = FORMAT

    @property
    def divisions(self) -> list[Division]:
        return [*FORMATS[self.format].values()]

    @property
    def unplayed(self) -> list[Teams]:
        """The person need not wait for the other division, so its pairs play afterwards."""
        pairs = (teams for division in self.divisions for teams in _pairs(division))
        return [teams for teams in pairs if teams not in self.meetings]

    def after(self, pairs: Iterable[Teams], meetings: Meetings) -> "SeasonSetup":
        """Once these have played too. Raises StopIteration if a pair's games run out."""
        played = {teams: self._enough(teams, meetings(teams)) for teams in pairs}
        return replace(self, meetings={**self.meetings, **played})

    def between(self, teams: Teams) -> Sequence[Result]:
        return self.meetings.get(teams) or self.meetings[teams[1], teams[0]]

    def as_json(self) -> dict[str, Any]:
        games = {
            " ".join(teams): [[*game.goals, int(game.overtime)] for game in games]
            for teams, games in self.meetings.items()
        }
        about = {"seed": self.seed, "rules": self.rules, "division": self.division.key}
        about["penalty"] = self.penalty
        return {"format": self.format, **about, "begun": self.begun, "meetings": games}

    def _enough(self, teams: Teams, games: Iterator[Result]) -> list[Result]:
        """A pair meets in at most one series, so its scheduled games and the longest series do."""
        division = next(each for each in self.divisions if teams[0] in each.computers)
        scheduled = [*islice(games, division.legs)]
        series = Series(teams, max(SEMI_WINS, division.final_wins))
        while not series.winner:
            series = series.after([next(games)])
        return [*scheduled, *series.games]


class _Stored(msgspec.Struct):
    format: int
    seed: int
    rules: str
    division: str
    begun: str
    # Each game is the two sides' goals, and 1 if it went to overtime.
    meetings: dict[str, list[tuple[int, int, int]]]
    penalty: int = 0


def really_played(seed: int, rules: str) -> Meetings:
    def games(teams: Teams) -> Iterator[Result]:
        for number in count():
            game = play_game(Match(teams, 1, derived_seed(seed, *teams, number), rules), 0)
            yield Result(teams, game.score, game.period > PERIODS)

    return games


def make_setup(
    seed: int, rules: str, division: Division, begun: str, meetings: Meetings
) -> SeasonSetup:
    """With the games of the person's own division."""
    return SeasonSetup(seed, rules, division, begun, {}).after(_pairs(division), meetings)


def read_setup(body: object) -> SeasonSetup | None:
    """None for what is not a season of a known format. It may have been merged from anywhere."""

    def games(teams: Teams) -> Iterator[Result]:
        for home, away, overtime in stored.meetings[" ".join(teams)]:
            yield Result(teams, (home, away), bool(overtime))

    try:
        stored = msgspec.convert(body, _Stored)
        rules, division = SEASON_RULES[stored.rules].name, FORMATS[stored.format][stored.division]
        setup = SeasonSetup(
            stored.seed, rules, division, stored.begun, {}, stored.penalty, stored.format
        ).after(_pairs(division), games)
        return setup.after((t for t in setup.unplayed if " ".join(t) in stored.meetings), games)
    except (KeyError, ValueError, StopIteration):
        return None


def _pairs(division: Division) -> Iterator[Teams]:
    return combinations(division.computers, 2)

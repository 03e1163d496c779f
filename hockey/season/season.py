"""Where a season stands. It follows from the setup and the person's recorded games alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from math import ceil
from typing import NamedTuple

from hockey.engine.deals import derived_seed
from hockey.season.competitions import Competition
from hockey.season.divisions import (
    FINAL_WINS,
    LOWER,
    QUALIFIERS,
    SEMI_WINS,
    UPPER,
    Division,
)
from hockey.season.results import YOU, Result, Series, Teams
from hockey.season.setup import SeasonSetup
from hockey.season.standings import WIN, Standing, standings
from hockey.speech.rivalry import Occasion

# Before so many nights, first place means little.
EARLY = 3


class Fixture(NamedTuple):
    """The person's next game."""

    opponent: str
    tag: str
    deal: int
    occasion: Occasion
    series: Series | None = None


class Race(NamedTuple):
    """One division's season so far."""

    division: Division
    nights: Sequence[Sequence[Result]]
    table: Sequence[Standing]
    semi_finals: Sequence[Series] = ()
    final: Series | None = None

    @property
    def play_offs(self) -> list[Series]:
        return [*self.semi_finals, *([self.final] if self.final else [])]

    @property
    def in_play_offs(self) -> bool:
        return any(series.games for series in self.play_offs)

    @property
    def champion(self) -> str | None:
        return self.final.winner if self.final else None

    @property
    def groups(self) -> dict[str, list[Standing]]:
        """The table, under its heading; or its East and its West. The person is in the first."""
        if not (west := self.division.west):
            return {self.division.key.title(): [*self.table]}
        east = [row for row in self.table if row.team not in west]
        return {"East": east, "West": [row for row in self.table if row.team in west]}

    @property
    def own_group(self) -> list[Standing]:
        return next(iter(self.groups.values()))

    @property
    def place(self) -> int:
        """The person's in their group, from 0."""
        return [row.team for row in self.own_group].index(YOU)

    @property
    def qualifiers(self) -> int:
        """From each group."""
        return QUALIFIERS // len(self.groups)


@dataclass(frozen=True)
class Season:
    person: str
    # Counted from 1, among that person's.
    number: int
    setup: SeasonSetup
    # The person's games, by tag.
    played: Mapping[str, Result]

    @cached_property
    def race(self) -> Race:
        """The person's division."""
        division = self.setup.division
        nights = (n for n in range(division.nights) if self._scheduled(n) not in self.played)
        return self._race(division, next(nights, division.nights))

    @cached_property
    def other_race(self) -> Race:
        """It keeps pace with the person's, and holds its play-offs with their last game."""
        ours = self.setup.division
        other = LOWER if ours == UPPER else UPPER
        if self.setup.unplayed:
            return self._race(other, 0)
        nights = ceil(len(self.race.nights) * other.nights / ours.nights)
        return self._race(other, nights, play_offs=self.over)

    @property
    def over(self) -> bool:
        return self.race.champion is not None

    @property
    def won(self) -> bool:
        return self.race.champion == YOU

    @property
    def inscription(self) -> str:
        """What is engraved on the cup, if it was won."""
        if not self.won:
            return ""
        final = self.own_series[-1]
        return "{}-{} over {}".format(*final.score_of(YOU), self.name(final.rival_of(YOU)))

    @property
    def promoted(self) -> bool:
        """By winning the lower division: its table, or its cup."""
        topped = bool(self.race.play_offs) and self.race.place == 0
        return self.setup.division == LOWER and (topped or self.won)

    @property
    def games(self) -> list[Result]:
        """The person's, in order."""
        scheduled = [night[0] for night in self.race.nights]
        return scheduled + [game for series in self.own_series for game in series.games]

    @property
    def own_series(self) -> list[Series]:
        return [series for series in self.race.play_offs if YOU in series.teams]

    @property
    def next(self) -> Fixture | None:
        division, night = self.setup.division, len(self.race.nights)
        if night < division.nights:
            opponent, tag = division.pairings(night)[0][1], self._scheduled(night)
            return Fixture(
                opponent, tag, derived_seed(self.setup.seed, tag), self._stakes(opponent)
            )
        if self.over:
            return None
        series = self.own_series[-1]
        opponent = series.rival_of(YOU)
        tag = self._tag(opponent, division.legs + len(series.games))
        occasion = Occasion.CUP_FINAL if self.race.final else Occasion.PLAYOFF
        return Fixture(opponent, tag, derived_seed(self.setup.seed, tag), occasion, series)

    def called(self, person: str) -> "Season":
        return replace(self, person=person)

    def name(self, team: str) -> str:
        return self.person if team == YOU else team.capitalize()

    def can_qualify(self, beaten_by: str | None = None) -> bool:
        """Whether winning the rest could do it, or the rest but for a loss tonight."""
        division, points = (
            self.setup.division,
            {row.team: row.points for row in self.race.own_group},
        )
        most = points.pop(YOU) + WIN * (division.nights - len(self.race.nights) - bool(beaten_by))
        out_of_reach = sum(has + WIN * (team == beaten_by) > most for team, has in points.items())
        return out_of_reach < self.race.qualifiers

    def _stakes(self, opponent: str) -> Occasion:
        if self.can_qualify() and not self.can_qualify(beaten_by=opponent):
            return Occasion.MUST_WIN
        first, second, third, *_ = self.race.own_group
        close = first.points - WIN <= second.points > third.points
        if close and {first.team, second.team} == {YOU, opponent} and first.games >= EARLY:
            return Occasion.FIRST_PLACE
        return Occasion.FIXTURE

    def _tag(self, opponent: str, meeting: int) -> str:
        return Competition.SEASON.tag(self.setup.seed, opponent, meeting + 1)

    def _scheduled(self, night: int) -> str:
        division = self.setup.division
        return self._tag(division.pairings(night)[0][1], night // len(division.computers))

    def _meetings(self, teams: Teams, first: int) -> Iterator[Result]:
        if YOU not in teams:
            yield from self.setup.between(teams)[first:]
            return
        for meeting in count(first):
            if not (game := self.played.get(self._tag(teams[teams[0] == YOU], meeting))):
                return
            yield game

    def _race(self, division: Division, played: int, play_offs: bool = True) -> Race:
        teams = [YOU] * (division == self.setup.division) + [*division.computers]
        nights = [
            [
                next(self._meetings(pair, night // len(division.computers)))
                for pair in division.pairings(night)
                if pair[0] in teams
            ]
            for night in range(played)
        ]
        table = standings(teams, [game for night in nights for game in night], self.setup.penalty)
        race = Race(division, nights, table)
        return self._with_play_offs(race) if play_offs and played == division.nights else race

    def _with_play_offs(self, race: Race) -> Race:
        def series(teams: Sequence[str], wins: int, games: int | None = None) -> Series:
            pair = teams[0], teams[1]
            return Series(pair, wins).after([*self._meetings(pair, race.division.legs)][:games])

        order = [row.team for row in race.table]
        if len(order) < QUALIFIERS:
            return race._replace(final=series(order, FINAL_WINS))
        seeded = [order[::2], order[1::2]]
        if race.division.west:
            seeded = [[row.team for row in group[:2]] for group in race.groups.values()]
        semis = [series(teams, SEMI_WINS) for teams in seeded]
        if waiting := next((semi for semi in semis if not semi.winner), None):
            # That is the person's, and the other has got no further.
            so_far = [series(teams, SEMI_WINS, len(waiting.games)) for teams in seeded]
            return race._replace(semi_finals=so_far)
        through = sorted((semi.winner for semi in semis if semi.winner), key=order.index)
        return race._replace(semi_finals=semis, final=series(through, FINAL_WINS))

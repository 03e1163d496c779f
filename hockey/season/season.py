"""Where a season stands. It follows from the setup and the person's recorded games alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from math import ceil
from typing import NamedTuple

from hockey.engine.deals import derived_seed
from hockey.season.competitions import Competition
from hockey.season.divisions import QUALIFIERS, SEMI_WINS, Division
from hockey.season.results import YOU, Result, Series, Teams
from hockey.season.setup import SEASON_RULES, SeasonSetup
from hockey.season.standings import TIE, WIN, Standing, TieBreak, standings, tie_breaks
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


class Earlier(NamedTuple):
    """How one of the person's earlier seasons ended."""

    division: str
    promoted: bool
    won: bool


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

    @property
    def tie_breaks(self) -> list[TieBreak]:
        return [tie for group in self.groups.values() for tie in tie_breaks(group)]

    @property
    def seeded(self) -> list[Teams]:
        """Who would meet first in the play-offs, as the table stands. One pair is the final."""
        if self.division.west or len(self.table) < QUALIFIERS:
            return [(group[0].team, group[1].team) for group in self.groups.values()]
        return [(self.table[a].team, self.table[b].team) for a, b in self.division.seeding]


@dataclass(frozen=True)
class Season:
    person: str
    # Counted from 1, among that person's.
    number: int
    setup: SeasonSetup
    # The person's games, by tag.
    played: Mapping[str, Result]
    # Oldest first.
    earlier: Sequence[Earlier] = ()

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
        other = next(each for each in self.setup.divisions if each.key != ours.key)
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
        rival = final.rival_of(YOU)
        return f"{final.shown(YOU)}-{final.shown(rival)} over {self.name(rival)}"

    @property
    def promoted(self) -> bool:
        """By winning the lower division: its table, or its cup."""
        return self.setup.division.promotes and (self.sure_of_first or self.won)

    @property
    def been_up(self) -> bool:
        """Whether an earlier season has earned them their place upstairs."""
        return any(each.promoted for each in self.earlier)

    @property
    def going_up(self) -> bool:
        return self.promoted and not self.been_up

    @property
    def just_promoted(self) -> bool:
        """By the last game."""
        return self.going_up and not self.before.promoted

    @property
    def before(self) -> "Season":
        """As it stood before the last game."""
        rivals = [game.teams[1] for game in self.games]
        last = self._tag(rivals[-1], rivals.count(rivals[-1]) - 1)
        return replace(self, played={tag: g for tag, g in self.played.items() if tag != last})

    @property
    def sure_of_first(self) -> bool:
        """Whatever happens. No goal difference is safe while there are games to play."""
        (first, *rest), left = self.race.own_group, self._nights_left
        beaten = ((row.points + WIN * left, row.wins + left) for row in rest)
        return first.team == YOU and (not left or max(beaten) < (first.points, first.wins))

    @property
    def can_come_first(self) -> bool:
        """By winning the rest, though the others take points from each other too."""
        race, left = self.race, self._nights_left
        if not left:
            return race.place == 0
        points = {row.team: row.points for row in race.own_group}
        most, shares = points.pop(YOU) + WIN * left, [(WIN, 0), (0, WIN)]
        shares += [(TIE, TIE)] * (SEASON_RULES[self.setup.rules].overtimes is not None)
        tables = {tuple(points.items())}
        for night in range(len(race.nights), race.division.nights):
            for pair in race.division.pairings(night)[1:]:
                gains = [dict(zip(pair, share, strict=True)) for share in shares]
                tables = {
                    tuple((team, has + gain.get(team, 0)) for team, has in table)
                    for table in tables
                    for gain in gains
                }
        return any(all(has <= most for _, has in table) for table in tables)

    @property
    def _nights_left(self) -> int:
        return self.setup.division.nights - len(self.race.nights)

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
        points = {row.team: row.points for row in self.race.own_group}
        most = points.pop(YOU) + WIN * (self._nights_left - bool(beaten_by))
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
        division, seeded = race.division, race.seeded

        def played(series: Series, games: int | None = None) -> Series:
            return series.after([*self._meetings(series.teams, division.legs)][:games])

        if len(seeded) == 1:
            return race._replace(final=played(Series(seeded[0], division.final_wins)))
        drawn = [
            Series(teams, SEMI_WINS, host=YOU if division.hosted and YOU in teams else None)
            for teams in seeded
        ]
        semis = [*map(played, drawn)]
        if waiting := next((semi for semi in semis if not semi.winner), None):
            # That is the person's, and the other has got no further.
            so_far = [played(semi, len(waiting.games)) for semi in drawn]
            return race._replace(semi_finals=so_far)
        winners = [semi.winner for semi in semis]
        higher, lower = (row.team for row in race.table if row.team in winners)
        final = played(Series((higher, lower), division.final_wins))
        return race._replace(semi_finals=semis, final=final)

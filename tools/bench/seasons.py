"""How often a yardstick wins a cup: `python -m tools.bench.seasons lower` or `upper`.

Each pair in a division really plays so many games. Seasons are then run by the game's own rules,
with each game drawn from that pair's results. The interval comes from resampling those results,
so it covers their luck as well as that of the seasons.
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import sqrt
from statistics import mean, variance

from hockey.cli.options import positive
from hockey.engine.win_rate import Z_95
from hockey.match.games import Match
from hockey.match.pool import play_match
from hockey.season.divisions import DIVISIONS, LOWER, UPPER, Division
from hockey.season.results import YOU, Result, Teams
from hockey.season.season import Season
from hockey.season.setup import SEASON_RULES, SeasonSetup

SEED = 1225
YARDSTICKS = {LOWER: "Casual", UPPER: "Counter"}
RESAMPLES = 30
# More than any pair could need.
MEETINGS = 24
Tables = Mapping[Teams, Sequence[Result]]


def real_games(division: Division, rules: str, games: int, cores: int | None) -> Tables:
    def between(teams: Teams) -> list[Result]:
        home = f"tools.yardsticks:{YARDSTICKS[division]}" if teams[0] == YOU else teams[0]
        # The yardstick's own games matter most.
        match = Match((home, teams[1]), games if teams[0] == YOU else games // 4 + 1, SEED, rules)
        return [Result(teams, game.score) for game in play_match(match, cores=cores)]

    return {teams: between(teams) for teams in combinations((YOU, *division.computers), 2)}


def season(division: Division, tables: Tables, luck: random.Random) -> Season:
    meetings = {teams: luck.choices(games, k=MEETINGS) for teams, games in tables.items()}
    # Games that are never called for do not count, so all of the person's can be given at once.
    played = {
        f"season/0/{teams[1]}/{number}": game
        for teams, games in meetings.items()
        for number, game in enumerate(games, 1)
        if teams[0] == YOU
    }
    return Season(YOU, 1, SeasonSetup(0, "", division, "", meetings), played)


def report(division: Division, tables: Tables, seasons: int) -> str:
    luck = random.Random(SEED)

    def run(results: Tables, count: int) -> Iterator[Season]:
        return (season(division, results, luck) for _ in range(count))

    def resampled() -> Tables:
        return {teams: luck.choices(games, k=len(games)) for teams, games in tables.items()}

    ends = [(s.won, bool(s.own_series), s.promoted, len(s.games)) for s in run(tables, seasons)]
    cups, play_offs, promotions, lengths = zip(*ends, strict=True)
    rates = [mean(each.won for each in run(resampled(), seasons // 5)) for _ in range(RESAMPLES)]
    rate = mean(cups)
    # The resampled runs are short, so the luck of their seasons is swapped for the long run's.
    of_one = rate * (1 - rate)
    spread = Z_95 * sqrt(max(0, variance(rates) - of_one / (seasons // 5)) + of_one / seasons)
    return (
        f"| {division.cup} | {YARDSTICKS[division]} | {rate:.1%} ±{100 * spread:.1f} "
        f"| {mean(play_offs):.0%} in the play-offs | {mean(promotions):.0%} promoted "
        f"| {min(lengths)}-{max(lengths)}, mean {mean(lengths):.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("division", choices=DIVISIONS)
    parser.add_argument("--rules", choices=SEASON_RULES, default="amiga")
    parser.add_argument("--games", type=positive, default=1000, help="against each computer")
    parser.add_argument("--seasons", type=positive, default=2000)
    parser.add_argument("--cores", type=positive)
    args = parser.parse_args()
    division = DIVISIONS[args.division]
    tables = real_games(division, args.rules, args.games, args.cores)
    print(report(division, tables, max(5, args.seasons)))


if __name__ == "__main__":
    main()

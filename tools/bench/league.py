"""Measures the league under the `amiga` rules: the ladder, and what each tip is worth.

python -m tools.bench.league ladder [NAME ...]
python -m tools.bench.league tips [NAME ...]
"""

import argparse
from functools import reduce
from math import sqrt

from hockey.cli.options import positive
from hockey.engine.win_rate import Z_95, Tally
from hockey.match.games import Match, MatchScore
from hockey.match.pool import play_match
from hockey.players import PLAYERS
from tools.followers import TIPS
from tools.yardsticks import Attentive

# No player was tuned on this seed.
SEED = 1225
GAMES = {"ladder": 4000, "tips": 10_000}


def score(match: Match, cores: int | None = None) -> Tally:
    results = play_match(match, cores=cores)
    return reduce(MatchScore.after, (result.score for result in results), MatchScore()).tally


def against(name: str, yardstick: type, games: int, cores: int | None) -> Tally:
    return score(Match((name, f"{yardstick.__module__}:{yardstick.__name__}"), games, SEED), cores)


def rung(name: str, games: int, cores: int | None) -> str:
    found = against(name, Attentive, games, cores)
    low, high = found.interval
    return f"| `{name}` | {games:,} | {found.rate:.1%} | {100 * low:.1f}-{100 * high:.1f} |"


def tip(name: str, games: int, cores: int | None) -> str:
    """Each yardstick's share of the games, and the gain with half its 95% interval."""
    plain, follower = TIPS[name]
    before, after = (1 - (against(name, each, games, cores).rate or 0) for each in TIPS[name])
    spread = Z_95 * sqrt((before * (1 - before) + after * (1 - after)) / games)
    return (
        f"| `{name}` | {games:,} | {plain.__name__} {before:.1%} | {follower.__name__} {after:.1%} "
        f"| {100 * (after - before):+.1f} ±{100 * spread:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=GAMES)
    parser.add_argument("names", nargs="*", metavar="NAME", help="by default, all the players")
    parser.add_argument("--games", type=positive)
    parser.add_argument("--cores", type=positive)
    args = parser.parse_intermixed_args()
    if not set(args.names) <= set(PLAYERS):
        parser.error(f"choose from {', '.join(PLAYERS)}")
    measure = rung if args.what == "ladder" else tip
    for name in args.names or PLAYERS:
        print(measure(name, args.games or GAMES[args.what], args.cores), flush=True)


if __name__ == "__main__":
    main()

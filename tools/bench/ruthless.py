"""Measures `ruthless`: its time per move, and the cross-table of all players.

python -m tools.bench.ruthless moves
python -m tools.bench.ruthless table --rules amiga --games 2000 [module:Class ...]
"""

import argparse
from itertools import combinations

from hockey.cli.options import add_rules, positive
from hockey.engine.rules import RULES
from hockey.match.games import Match
from hockey.players import PLAYERS
from tools.bench.league import score
from tools.bench.players import report_speed

SEED = 2


def cross_table(names: list[str], rules: str, games: int) -> str:
    """Markdown: the row's share of games against the column, and half its 95% interval."""
    cells = {}
    for pair in combinations(names, 2):
        found = score(Match(pair, games, SEED, rules))
        share, (low, high) = found.rate or 0, found.interval
        for key, rate in ((pair, share), (pair[::-1], 1 - share)):
            cells[key] = f"{100 * rate:.1f} ±{50 * (high - low):.1f}"
    labels = [name.rpartition(":")[2] for name in names]
    rows = [["", *labels], ["---"] * (len(names) + 1)]
    for label, name in zip(labels, names, strict=True):
        rows.append([label, *(cells.get((name, other), "") for other in names)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("moves", "table"))
    parser.add_argument("others", nargs="*", metavar="module:Class", help="more for the table")
    parser.add_argument("--games", type=positive, default=100)
    add_rules(parser, "the table's rule set", "amiga")
    args = parser.parse_intermixed_args()
    if args.what == "table":
        print(cross_table([*reversed(PLAYERS), *args.others], args.rules, args.games))
        return
    for rules in RULES:
        report_speed("ruthless", rules, args.games)


if __name__ == "__main__":
    main()

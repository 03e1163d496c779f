"""Lists the computer players, weakest first, each with its scouting report."""

import argparse
import json

from hockey.players import PLAYERS

KEYS = ("name", "about", "style", "tip", "strength")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as JSON")


def run(args: argparse.Namespace) -> int:
    if args.json:
        print(json.dumps([{key: getattr(each, key) for key in KEYS} for each in PLAYERS.values()]))
        return 0
    for each in PLAYERS.values():
        print(f"{each.name:10}{each.about}\n  Style   {each.style}\n  Tip     {each.tip}\n")
    print("Weakest first. To play one: hockey --opponent NAME")
    return 0

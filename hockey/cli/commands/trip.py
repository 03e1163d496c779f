"""Opens the window at your road trip, or begins one. Enter takes the default on every screen."""

import argparse

from hockey.cli.commands.play import add_window_options, window
from hockey.cli.options import checked
from hockey.engine.deals import MAX_DEAL
from hockey.engine.errors import HockeyError
from hockey.trip.plan import ROADS
from hockey.ui.screens.trip.journey import set_off
from hockey.ui.session.lineup import Wishes


def configure(parser: argparse.ArgumentParser) -> None:
    purpose = "the trip with these cards and offers; any other waits"
    parser.add_argument("--seed", metavar="N", type=checked(_seed), help=purpose)
    roads = [road.number for road in ROADS]
    parser.add_argument("--road", type=int, choices=roads, help="the road, if it is open to you")
    add_window_options(parser)


def run(args: argparse.Namespace) -> int:
    with window(args, Wishes(name=args.name)) as app:
        set_off(app, args.seed, args.road)
    return 0


def _seed(text: str) -> int:
    if not text.isdecimal() or len(text) > 99 or int(text) > MAX_DEAL:
        raise HockeyError(f"a seed is a whole number from 0 to {MAX_DEAL}")
    return int(text)

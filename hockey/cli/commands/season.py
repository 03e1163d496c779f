"""Opens the window at your season. Enter begins one, and then plays each next game."""

import argparse

from hockey.cli.commands.play import add_window_options, window
from hockey.ui.navigator import Place
from hockey.ui.session.lineup import Wishes


def configure(parser: argparse.ArgumentParser) -> None:
    add_window_options(parser)


def run(args: argparse.Namespace) -> int:
    with window(args, Wishes(name=args.name)) as app:
        app.nav.go(Place.SEASON)
    return 0

"""Opens the window at a friend's challenge. Enter starts it."""

import argparse

from hockey.challenge.line import attempts_in
from hockey.cli.commands.play import add_window_options, window
from hockey.ui.screens.challenges.opening import pasted_challenge
from hockey.ui.session.lineup import Wishes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the line, or a mail that has it")
    add_window_options(parser)


def run(args: argparse.Namespace) -> int:
    text = " ".join(args.text)
    next(attempts_in(text))  # With no whole one, no window opens.
    with window(args, Wishes(name=args.name)) as app:
        app.nav.begin(pasted_challenge(app, text))
    return 0

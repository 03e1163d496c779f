"""Joins a friend's game. With no code, it lists the games that are waiting."""

import argparse

from hockey.cli.commands import online, play
from hockey.remote.codes import parse_code
from hockey.ui.screens.friends.forms import Join
from hockey.ui.screens.friends.waiting import friends_page


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "code", metavar="CODE", nargs="*", help="such as 7-guitarist-revenge, or a message with one"
    )
    play.add_window_options(parser)
    online.add_relay(parser)


def run(args: argparse.Namespace) -> int:
    code = parse_code(" ".join(args.code)) if args.code else ""
    with online.window(args) as app:
        if code:
            form = Join(app)
            form.draft.code = code
            online.send(form, args.name)
        else:
            app.nav.begin(friends_page(app))
    return 0

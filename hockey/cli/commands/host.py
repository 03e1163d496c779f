"""Invites a friend to a game over the network, and prints each invitation code on a line."""

import argparse
from contextlib import suppress

from hockey.cli.commands import online, play
from hockey.engine.errors import HockeyError
from hockey.engine.rules import RULES
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.ui.screens.friends.forms import Invite
from hockey.ui.screens.friends.visit import resume
from hockey.ui.session.settings import A_PERSON


def configure(parser: argparse.ArgumentParser) -> None:
    play.configure(parser)
    online.add_relay(parser)
    guests = "how many friends, in partners; computers fill the other seats"
    parser.add_argument("--guests", type=int, choices=(1, 2, 3), help=guests)


def run(args: argparse.Namespace) -> int:
    if args.deal is not None:
        raise HockeyError("no one chooses the deal of a game with a friend: leave out --deal")
    guests = args.guests or 1
    rules = args.rules or ("partners" if guests > 1 else None)
    if rules and guests >= RULES[rules].seats:
        raise HockeyError(f"{rules} has room for one guest: use --rules partners")

    def was_killed(end: Host | Guest) -> bool:
        """Whoever types the command again after a crash wants that game, and not another."""
        lost = isinstance(end, Host) and not (end.state.closed or end.settled)
        return lost and rules in (None, end.rules.name)

    with online.window(args) as app:
        if resume(app, was_killed):
            app.warn("Your interrupted game goes on. Game, Play a friend begins another.")
            return 0
        form, computer = Invite(app), args.opponent or "amiga"
        form.draft.kinds = tuple(A_PERSON if seat <= guests else computer for seat in (1, 2, 3))
        form.draft.rules = rules or form.draft.rules
        form.draft.periods = args.periods or form.draft.periods
        form.draft.on_code = _print
        online.send(form, args.name)
    return 0


def _print(code: str) -> None:
    with suppress(OSError):  # The reader may have taken one code and gone.
        print(code, flush=True)

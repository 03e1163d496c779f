"""What `hockey host` and `hockey join` share."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from hockey.cli.commands import play
from hockey.engine.errors import HockeyError
from hockey.remote.addresses import (
    PUBLIC_RELAY,
    TRANSIT_VARIABLE,
    chosen_transit,
    parse_relay,
    parse_transit,
    relay_notice,
)
from hockey.remote.link import HOW_TO_INSTALL, installed
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.screens.friends.forms import Form
from hockey.ui.screens.friends.visit import RELAY_VARIABLE
from hockey.ui.session.lineup import Wishes


def add_relay(parser: argparse.ArgumentParser) -> None:
    purpose = f"the mailbox server to meet at, in place of {RELAY_VARIABLE} or the setting"
    parser.add_argument("--relay", metavar="URL", help=purpose)
    purpose = f"the transit relay, in place of {TRANSIT_VARIABLE} or port 4001 of your own relay"
    parser.add_argument("--transit", metavar="tcp:HOST:PORT", help=purpose)


@contextmanager
def window(args: argparse.Namespace) -> Iterator[App]:
    if not installed():
        raise HockeyError(HOW_TO_INSTALL)
    if args.name and comparable(args.name) == "you":
        raise HockeyError("your friend is 'You' as well: give --name another name")
    if args.relay is not None:
        os.environ[RELAY_VARIABLE] = parse_relay(args.relay)
    elif relay := os.getenv(RELAY_VARIABLE):
        parse_relay(relay)
    if args.transit is not None:
        os.environ[TRANSIT_VARIABLE] = parse_transit(args.transit)
    chosen_transit()
    with play.window(args, Wishes(name=args.name)) as app:
        yield app


def send(form: Form, name: str | None) -> None:
    """It is left for the player to send, if that would be the first call on a stranger's relay."""
    form.draft.name = name or form.draft.name
    form.app.nav.begin(form)
    if first_time := form.relay != form.app.settings.relay_seen:
        print(relay_notice(form.relay), file=sys.stderr)
    if not first_time or form.relay != PUBLIC_RELAY:
        form.send()

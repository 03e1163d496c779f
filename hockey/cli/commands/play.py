"""Hockey: match your opponent's card for a pass, and match the next for a goal."""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from hockey.cli.background_review import Reviewer
from hockey.cli.options import add_periods, add_rules, add_scores, checked
from hockey.engine.deals import valid_deal
from hockey.names import valid_name
from hockey.players import PLAYERS
from hockey.resources import data_dir
from hockey.storage.autosave import Autosave
from hockey.storage.paths import find_scores
from hockey.ui.app import App
from hockey.ui.launch import come_in, opened, wait_for_scores
from hockey.ui.session.lineup import Wishes
from hockey.ui.session.settings import FILE_NAME, Pace, SettingsFile


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_rules(parser, "the rule set")
    add_periods(parser, default=None)
    add("--opponent", type=str.lower, choices=PLAYERS, help="the computer player to face")
    add("--deal", metavar="N", type=checked(_deal), help="play a numbered deal")
    add_window_options(parser)


def add_window_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--name", type=checked(valid_name), help="your name, for the scoreboard and for STATS")
    add("--pace", type=str.lower, choices=[*Pace], help="how long the pauses are")
    add("--speech", action=argparse.BooleanOptionalAction, help="whether the computer talks")
    add("--fullscreen", action="store_true", default=None, help="fill the screen")
    add_scores(parser)


def run(args: argparse.Namespace) -> int:
    wishes = Wishes(args.deal, args.rules, args.opponent, args.name, args.periods)
    no_settings = not os.path.lexists(data_dir() / FILE_NAME)
    with window(args, wishes) as app:
        if wishes == Wishes(name=args.name) and _back_with_a_friend(app):
            return 0
        if wishes == Wishes() and not args.pace:
            come_in(app, no_settings)
        else:
            from hockey.ui.screens import exhibition

            exhibition.begin(app, wishes)
    return 0


@contextmanager
def window(args: argparse.Namespace, wishes: Wishes) -> Iterator[App]:
    """Open a first screen. The window then runs until it is closed."""
    autosave = Autosave(find_scores(args.scores))
    settings = SettingsFile(data_dir() / FILE_NAME)
    given = {name: getattr(args, name) for name in ("pace", "speech", "fullscreen")}
    given = {name: value for name, value in given.items() if value is not None}
    settings.settings = replace(settings.settings, **given)
    with (
        closing(Reviewer(autosave.store.path)) as reviewer,
        opened(autosave, settings, reviewer.start) as (app, loop),
    ):
        if not wait_for_scores(app, loop):
            raise SystemExit(0)
        app.session.household.grant(wishes)
        yield app
        loop.run()


def _back_with_a_friend(app: App) -> bool:
    if not app.session.autosave.secrets.all():
        return False
    from hockey.ui.screens.friends.visit import resume  # Only a waiting game is worth the time.

    return resume(app)


def _deal(text: str) -> int:
    return valid_deal(int(text) if text.isdecimal() and len(text) < 100 else None)

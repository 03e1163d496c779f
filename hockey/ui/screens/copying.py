"""Putting a line for a friend on the clipboard."""

from collections.abc import Callable
from functools import partial

from hockey.game import Game
from hockey.ui.app import App
from hockey.ui.core import clipboard

COPIED = "Copied. Send it to a friend, who pastes it anywhere in Hockey."
NO_CLIPBOARD = "There is no clipboard here. STATS --challenge N prints the line of game N."


def copy_line(app: App, line: Callable[[], str]) -> None:
    """A line is replayed before it is given out, so it is made on the worker."""

    def copy(text: str) -> None:
        if clipboard.copy(text):
            app.tell(COPIED)
        else:
            app.warn(NO_CLIPBOARD)

    app.jobs.start(line, copy)


def copy_challenge(app: App, game: Callable[[], Game]) -> None:
    """Of a game that has been recorded."""
    copy_line(app, partial(_line, app, game))


def _line(app: App, game: Callable[[], Game]) -> str:
    from hockey.challenge.ledger import line_for  # The first table has no need of it.

    return line_for(app.session.autosave, game())

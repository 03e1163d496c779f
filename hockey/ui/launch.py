"""Puts the window together, and takes it apart again."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import TRIP
from hockey.ui.app import App
from hockey.ui.art.sprites import sprite
from hockey.ui.core.window import Window
from hockey.ui.loop import Loop
from hockey.ui.menus import menus
from hockey.ui.navigator import Place
from hockey.ui.routes import screen_at, screen_for
from hockey.ui.session.settings import SettingsFile

# How long another thread may keep the drawing waiting. Python's own 5 ms is a third of a frame.
SWITCH_SECONDS = 0.0005
# Seconds for SCORES to open: before the wait is shown; and after the window has been closed on it.
UNNOTICED, LONGEST_OPENING = 1.0, 300.0


@contextmanager
def opened(
    autosave: Autosave,
    settings: SettingsFile,
    review_later: Callable[[], None],
    worker: Executor | None = None,
) -> Iterator[tuple[App, Loop]]:
    """Go to a first screen, then run the loop. `autosave` is closed with the rest."""
    sys.setswitchinterval(SWITCH_SECONDS)
    saved = settings.settings
    with ExitStack() as stack:
        stack.callback(autosave.close)
        stack.callback(settings.flush)
        window = Window(
            sprite("icon"), sprite("pointer"), saved.window, saved.maximised, saved.fullscreen
        )
        stack.callback(window.close)
        worker = worker or ThreadPoolExecutor(1, "worker")
        app = App(autosave, settings, review_later, worker, screen_at, screen_for, menus)
        stack.callback(app.close)
        yield app, Loop(app, window)


def wait_for_scores(app: App, loop: Loop) -> bool:
    """Call it before anything asks who is here. False if the player quits instead."""
    autosave = app.session.autosave
    if autosave.opened(UNNOTICED):
        return True
    from hockey.ui.screens.opening import Opening

    app.nav.begin(Opening(app, autosave.upgrading))
    loop.run_until(autosave.opened)
    app.nav.clear()
    if not app.running:
        # An upgrade that is cut short is undone, and would have to begin again.
        loop.window.close()
        autosave.opened(LONGEST_OPENING)
    return app.running


def come_in(app: App, no_settings: bool) -> None:
    """With no options, a game in play goes on. Someone with settings or games is no newcomer."""
    if _back_on_the_road(app):
        return
    if app.session.resume(anyones=True):
        app.nav.go(Place.TABLE)
    else:
        has_games = app.session.autosave.results.scores.by_matchup
        app.nav.go(Place.WELCOME if no_settings and not has_games else Place.HOME)


def _back_on_the_road(app: App) -> bool:
    if not app.session.autosave.documents.newer_than_any_game(TRIP, app.session.person):
        return False
    from hockey.ui.screens.trip.journey import resume  # Only a fresh trip is worth the time.

    return resume(app)

"""Puts the window together, and takes it apart again."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from hockey.storage import Autosave
from hockey.ui.app import App
from hockey.ui.core.loop import Loop
from hockey.ui.core.window import Window
from hockey.ui.menus import menus
from hockey.ui.session.session import Session
from hockey.ui.session.settings import SettingsFile

# How long another thread may keep the drawing waiting. Python's own 5 ms is a third of a frame.
SWITCH_SECONDS = 0.0005


@contextmanager
def opened(
    keeper: Autosave, settings: SettingsFile, review_later: Callable[[], None]
) -> Iterator[tuple[Session, Loop]]:
    """Begin the evening, then run the loop. The keeper is closed with the rest."""
    sys.setswitchinterval(SWITCH_SECONDS)
    with ExitStack() as stack:
        stack.callback(keeper.close)
        window = stack.enter_context(closing(Window(settings.settings.fullscreen)))
        app = stack.enter_context(closing(App(keeper, settings)))
        evening = stack.enter_context(closing(Session(app, review_later)))
        app.menus = partial(menus, evening)
        yield evening, Loop(app, window)

"""Where `hockey` with no options goes first."""

from hockey.ui.app import App
from hockey.ui.navigator import Place
from hockey.ui.screens.front.welcome import Welcome


def come_in(app: App, no_settings: bool) -> None:
    """A game in play goes on. Someone with settings or games is no newcomer."""
    if app.session.resume(app.settings):
        app.nav.go(Place.TABLE)
    elif no_settings and not app.session.autosave.has_games:
        app.nav.begin(Welcome(app))
    else:
        app.nav.go(Place.HOME)

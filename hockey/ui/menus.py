"""The menus. A key that works on every screen is a menu item's key, and the help lists these."""

from functools import partial

from hockey.ui.app import App
from hockey.ui.audio.mixer import MAX_VOLUME
from hockey.ui.core.scene import READ_ALOUD, Action, Menus, do_nothing
from hockey.ui.navigator import Place
from hockey.ui.session.settings import Pace


def menus(app: App) -> Menus:
    settings, go = app.settings, app.nav.go
    *coaching, concede = _at_the_table(app)
    paces = [*Pace]
    next_pace = paces[(paces.index(settings.pace) + 1) % len(paces)]

    def choice(label: str, name: str, value: object, key: str) -> Action:
        """One of several. The key is shown beside the one that it would choose next."""
        ticked = getattr(settings, name) == value
        return Action(label, partial(_set, app, label, name, value), key, ticked=ticked)

    def switch(label: str, name: str, key: str) -> Action:
        on = getattr(settings, name)
        said = f"{label} {'off' if on else 'on'}"
        return Action(label, partial(_set, app, said, name, not on), key, ticked=on)

    return {
        "Game": [
            Action("New game…", partial(go, Place.NEW_GAME), "n"),
            Action("Front page", partial(go, Place.HOME), "home"),
            Action("Season", partial(go, Place.SEASON), "w", starts_group=True),
            Action("Road Trip", partial(go, Place.TRIP), "f4"),
            Action("Series…", partial(go, Place.SERIES)),
            Action("Deal of the day", partial(go, Place.DAILY), "d"),
            Action("Play a friend", partial(go, Place.FRIEND), "j"),
            Action("STATS", partial(go, Place.STATS), "s", starts_group=True),
            concede,
            Action("QUIT", partial(go, Place.QUIT), "q"),
        ],
        "Speech": [
            choice("SPEECH ON", "speech", True, "v" * (not settings.speech)),
            choice("SPEECH OFF", "speech", False, "v" * settings.speech),
            switch("Spoken table", "spoken_table", "t"),
            Action("Read aloud", lambda: app.say(app.nav.top.spoken()), READ_ALOUD),
        ],
        "Setup": [
            *(choice(f"Pace: {pace}", "pace", pace, "p" * (pace == next_pace)) for pace in paces),
            switch("Full screen", "fullscreen", "f")._replace(starts_group=True),
            Action("Louder", partial(_turn_volume, app, 1), "+", starts_group=True),
            Action("Softer", partial(_turn_volume, app, -1), "-"),
            switch("Mute", "muted", "m"),
            Action("Settings…", partial(go, Place.SETTINGS), starts_group=True),
        ],
        "Coach": [
            *coaching,
            switch("Tutor", "tutor", ""),
            Action("Practice", partial(go, Place.PRACTICE), "g"),
            Action("Review last game", partial(go, Place.REVIEW), "r", starts_group=True),
            Action("Habits & rating", partial(go, Place.HABITS), "b"),
            Action("Open a record…", partial(go, Place.RECORDS), "l"),
        ],
        "Help": [
            Action("How to play", partial(go, Place.HELP), "f1"),
            Action("Keys", partial(go, Place.KEYS), "k"),
            Action("Show tips again", partial(_set, app, "Tips are on", "tips_seen", ())),
            Action("Doctor", partial(go, Place.DOCTOR)),
            Action("ABOUT", partial(go, Place.ABOUT), "a"),
        ],
    }


def _at_the_table(app: App) -> list[Action]:
    # The front page opens without the table.
    from hockey.ui.screens.concede import concede_action
    from hockey.ui.table.scene import Table

    hint = Action("Hint", do_nothing, "h", enabled=False)
    unseen = Action("Unseen cards", do_nothing, "u", enabled=False, ticked=app.session.counting)
    if isinstance(table := app.nav.top, Table) and table.coaching:
        counting = table.stage.counting
        hint = hint._replace(run=table.hint, enabled=True)
        count = partial(table.count, not counting)
        unseen = unseen._replace(run=count, enabled=True, ticked=counting)
    return [hint, unseen, concede_action(app)]


def _set(app: App, said: str, name: str, value: object) -> None:
    app.remember(**{name: value})
    app.tell(f"{said}.")
    if name == "spoken_table":
        app.say(f"{said}. {app.nav.top.spoken() if value else ''}")


def _turn_volume(app: App, step: int) -> None:
    app.remember(volume=max(0, min(app.settings.volume + step, MAX_VOLUME)), muted=False)
    app.tell(f"Volume {app.settings.volume} of {MAX_VOLUME}.")
    app.audio.play("pass")

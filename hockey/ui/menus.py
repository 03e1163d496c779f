"""The menus. A key that works on every screen is a menu item's key, and the help lists these."""

from functools import partial

from hockey.ui import pages
from hockey.ui.audio.mixer import MAX_VOLUME
from hockey.ui.core.scene import Action, Menus, do_nothing
from hockey.ui.session.session import Session
from hockey.ui.session.settings import PACES
from hockey.ui.table.scene import Table


def menus(evening: Session) -> Menus:
    app, settings = evening.app, evening.app.settings
    table = app.top if isinstance(app.top, Table) else None
    playing = table is not None and bool(table.live.lineup.people)
    counting = (table or evening.table).stage.counting
    count = partial(table.count, not counting) if table else do_nothing
    paces = [*PACES]
    next_pace = paces[(paces.index(settings.pace) + 1) % len(paces)]

    def choice(label: str, name: str, value: object, key: str) -> Action:
        """One of several. The key is shown beside the one that it would choose next."""
        ticked = getattr(settings, name) == value
        return Action(label, partial(_set, evening, label, name, value), key, ticked=ticked)

    def switch(label: str, name: str, key: str) -> Action:
        on = getattr(settings, name)
        said = f"{label} {'off' if on else 'on'}"
        return Action(label, partial(_set, evening, said, name, not on), key, ticked=on)

    return {
        "Game": [
            Action("New game…", partial(pages.new_game, evening), "n"),
            Action("STATS", partial(pages.stats, evening), "s"),
            *(choice(f"Pace: {pace}", "pace", pace, "p" * (pace == next_pace)) for pace in PACES),
            switch("Full screen", "fullscreen", "f"),
            Action("QUIT", evening.ask_to_quit, "q"),
        ],
        "Speech": [
            choice("SPEECH ON", "speech", True, "v" * (not settings.speech)),
            choice("SPEECH OFF", "speech", False, "v" * settings.speech),
            switch("Spoken table", "spoken_table", "t"),
            Action("Read aloud", lambda: app.say(app.top.spoken()), "i"),
        ],
        "Sound": [
            Action("Louder", partial(_turn_volume, evening, 1), "+"),
            Action("Softer", partial(_turn_volume, evening, -1), "-"),
            switch("Mute", "muted", "m"),
        ],
        "Coach": [
            Action(
                "Hint", table.hint if table else do_nothing, "h", bool(table and table.stage.asking)
            ),
            Action("Unseen cards", count, "u", playing, counting),
            Action("Review last game", partial(pages.review, evening), "r"),
        ],
        "Help": [
            Action("How to play", partial(pages.how_to_play, evening), "f1"),
            Action("Keys", partial(pages.keys, evening), "k"),
            Action("Show tips again", partial(_set, evening, "Tips are on", "tips_seen", ())),
            Action("ABOUT", partial(pages.about, evening), "a"),
        ],
    }


def _set(evening: Session, said: str, name: str, value: object) -> None:
    app = evening.app
    app.remember(**{name: value})
    app.tell(f"{said}.")
    if name == "spoken_table":
        app.say(f"{said}. {app.top.spoken() if value else ''}")


def _turn_volume(evening: Session, step: int) -> None:
    app = evening.app
    app.remember(volume=max(0, min(app.settings.volume + step, MAX_VOLUME)), muted=False)
    app.tell(f"Volume {app.settings.volume} of {MAX_VOLUME}.")
    app.audio.play("pass")

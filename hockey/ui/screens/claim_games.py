"""The question for someone who played as "You", and has just given a name."""

from collections.abc import Callable, Sequence

from hockey.storage.people import NAMELESS
from hockey.text import comparable, counted
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.scene import Action
from hockey.ui.dialog import Dialog


def offer_games_along(
    app: App, names: Sequence[str], then: Callable[[], object], table_waits: bool = False
) -> None:
    """Asks those of them who have no games yet, until one says yes. `then` always follows.

    If the `table_waits` below, its game is left alone.
    """
    household, people = app.session.household, app.session.autosave.roster.people

    def games_of(name: str) -> int:
        person = people.housemate(name)
        return app.session.autosave.results.scores.record_of(person.id).games if person else 0

    typed = [name.strip() for name in names if comparable(name) not in ("", comparable(NAMELESS))]
    newcomers = [name for name in typed if not games_of(name)]
    if not (newcomers and (nameless := people.housemate(NAMELESS))):
        then()
        return
    (name, *others), games = newcomers, games_of(NAMELESS)

    def take() -> None:
        if known := people.housemate(name):
            household.join(nameless, known)
        else:
            household.rename(nameless, name)
        then()
        if games:
            app.tell(f"{counted(games)} went on the record of {short_name(name, 20)}.")

    if not table_waits:
        app.session.leave_others_game()  # A game that none has played in is no one's past.
    if not household.has_a_past(nameless):
        take()
        return
    text = (
        f'STATS holds {counted(games)} played as "{NAMELESS}". If that was you, your record and '
        "your feats come along to your new name. So do the losses."
        if games
        else f'Someone has been playing here as "{NAMELESS}". If that was you, your game, your '
        "season and your practice come along to your new name."
    )
    answers = [
        Action("Not me", lambda: offer_games_along(app, others, then, table_waits), "escape"),
        Action("That was me", take, "y"),
    ]
    app.nav.open(Dialog(app, f"Have we met, {short_name(name, 20)}?", text, answers, lit=None))

"""The question for someone who played as "You", and has just given a name."""

from collections.abc import Callable, Sequence

from hockey.text import comparable, counted
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.scene import Action
from hockey.ui.dialog import Dialog
from hockey.ui.session.lineup import NAMELESS


def offer_games_along(app: App, names: Sequence[str], then: Callable[[], object]) -> None:
    """Asks those of them who have no games yet, until one says yes. `then` always follows."""
    autosave = app.session.autosave
    games = autosave.games_of(NAMELESS)
    newcomers = [name.strip() for name in names if comparable(name) and not autosave.games_of(name)]
    if not games or not newcomers:
        then()
        return
    name, *others = newcomers

    def take() -> None:
        moved = autosave.rename(NAMELESS, name)
        then()
        if moved:
            app.tell(f"{counted(moved)} went on the record of {short_name(name, 20)}.")

    text = (
        f'STATS holds {counted(games)} played as "{NAMELESS}". If that was you, your record and '
        "your feats come along to your new name. So do the losses."
    )
    answers = [
        Action("Not me", lambda: offer_games_along(app, others, then), "escape"),
        Action("That was me", take, "y"),
    ]
    app.nav.open(Dialog(app, f"Have we met, {short_name(name, 20)}?", text, answers, lit=None))

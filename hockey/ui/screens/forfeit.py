"""The warning before a game that is part of something, such as a season, is left for another."""

from collections.abc import Callable

from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog

WARNING = "This game counts. Walk out and you forfeit it: a loss, whatever the score."


def unless_at_stake(app: App, then: Callable[[], object]) -> None:
    """Goes ahead at once, or else when the player has said what becomes of the game in play."""
    if not app.session.at_stake:
        then()
        return

    def leave(how: Callable[[], None]) -> Callable[[], object]:
        def answer() -> None:
            how()
            then()

        return answer

    answers = [
        Action("Forfeit", leave(app.session.forfeit), "y"),
        Action("Save for later", leave(app.session.abandon), "l"),
        Action("Keep playing", do_nothing, "escape"),
    ]
    text = f"{WARNING} Save it, and it waits for you."
    app.nav.open(Dialog(app, "Walk out?", text, answers, lit=len(answers) - 1))

"""What it costs to leave a game, and the warning before one that is part of something is left."""

from collections.abc import Callable

from hockey.season.competitions import Competition
from hockey.season.results import PENALTY
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog


def cost_of_giving_up(app: App) -> str:
    live = app.session.live
    if live and Competition.SEASON.parts(live.event or ""):
        return f"It is a loss, and the table strikes out your goals and adds {PENALTY} to theirs."
    return "It is a loss, whatever the score."


def cost_of_abandoning(app: App) -> str:
    """Of a plain game."""
    if app.session.rating_at_stake:
        return "Only your rating counts it, as a loss."
    return "Nothing of it is recorded."


def warning(app: App) -> str:
    return f"This game counts. Walk out and you forfeit it. {cost_of_giving_up(app)}"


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
    text = f"{warning(app)} Save it, and it waits for you."
    app.nav.open(Dialog(app, "Walk out?", text, answers, lit=len(answers) - 1))

"""QUIT: what becomes of the game in play."""

from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.screens.forfeit import cost_of_abandoning, warning

SAVE = "Save it, and it goes on next time."


def quit_dialog(app: App) -> Dialog:
    def abandon() -> None:
        (app.session.forfeit if app.session.at_stake else app.session.abandon)()
        app.stop()

    stay = Action("Keep playing", do_nothing, "escape")
    answers, lit = [Action("Quit", abandon, "y"), stay], 0
    text = "The score is safe, and the Amiga will be waiting."
    if app.session.under_way:
        later = Action("Save for later", app.stop, "l")
        leave = "Forfeit and quit" if app.session.at_stake else "Abandon and quit"
        answers = [Action(leave, abandon, "y"), later, stay]
        lit = answers.index(stay)  # A stray Q and Enter must not cost a game.
        text = f"QUIT abandons the game in play. {cost_of_abandoning(app)} {SAVE}"
    if app.session.at_stake:
        text = f"{warning(app)} {SAVE}"
    if parting := " ".join(service.parting for service in app.services):
        answers, lit, text = [Action("Quit", app.stop, "y"), stay], 0, parting
    if app.session.autosave.at_risk:
        text = "Nothing can be written to disk. Leave now, and tonight's play is lost."
    return Dialog(app, "Leave the rink?", text, answers, lit=lit)

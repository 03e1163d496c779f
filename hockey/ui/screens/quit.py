"""QUIT: what becomes of the game in play."""

from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog


def quit_dialog(app: App) -> Dialog:
    def abandon() -> None:
        app.session.abandon()
        app.stop()

    stay = Action("Keep playing", do_nothing, "escape")
    answers, lit = [Action("Quit", abandon, "y"), stay], 0
    text = "The score is safe, and the Amiga will be waiting."
    if app.session.under_way:
        later = Action("Save for later", app.stop, "l")
        answers = [Action("Abandon and quit", abandon, "y"), later, stay]
        lit = answers.index(stay)  # A stray Q and Enter must not cost a game.
        text = "QUIT records nothing of the game in play. Save it, and it goes on next time."
    if app.session.autosave.at_risk:
        text = "Nothing can be written to disk. Leave now, and tonight's play is lost."
    return Dialog(app, "Leave the rink?", text, answers, lit=lit)

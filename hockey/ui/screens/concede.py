"""Conceding: a hopeless game ends now, and is recorded as a loss."""

from functools import partial

from hockey.engine.sides import Side
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.table import prompts
from hockey.ui.table.scene import Table


def concede_dialog(app: App) -> Dialog:
    table = app.nav.find(Table)
    assert table

    def concede(side: Side) -> None:
        app.session.give_up(side)
        app.audio.hush()
        table.concede(side)

    names, sides = table.stage.names, sorted({Side.of(seat) for seat in table.source.people})
    answers = [Action("Concede", partial(concede, sides[0]), "y")]
    if len(sides) > 1:
        answers = [
            Action(f"{names.side(side, 8)} gives up", partial(concede, side), "ab"[side])
            for side in sides
        ]
    answers.append(Action("Keep playing", do_nothing, "escape"))
    score = prompts.score(table.source.view(table.stage.near), names)
    text = f"{score}. To concede ends the game now, and records a loss whatever the score."
    return Dialog(app, "Throw in the towel?", text, answers, lit=len(answers) - 1)

"""Conceding: a hopeless game ends now, and is recorded as a loss."""

from collections.abc import Sequence
from functools import partial

from hockey.engine.sides import Side
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.screens.forfeit import cost_of_giving_up
from hockey.ui.table import prompts
from hockey.ui.table.scene import Table


def concede_action(app: App) -> Action:
    """It is offered at the table of a game that counts, once someone here has played in it."""
    table = app.nav.top
    if isinstance(table, Table) and table.towel:
        return Action("Concede…", table.towel)
    if isinstance(table, Table) and table.source is app.session.live and app.session.under_way:
        return Action("Concede…", partial(_ask, app, table))
    return Action("Concede…", do_nothing, enabled=False)


def _ask(app: App, table: Table) -> None:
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
    ask_to_concede(app, table, cost_of_giving_up(app), answers)


def ask_to_concede(app: App, table: Table, cost: str, answers: Sequence[Action]) -> None:
    score = prompts.score(table.source.view(table.stage.near), table.stage.names)
    text = f"{score}. To concede ends the game now. {cost}"
    every = [*answers, Action("Keep playing", do_nothing, "escape")]
    app.nav.open(Dialog(app, "Throw in the towel?", text, every, lit=len(answers)))

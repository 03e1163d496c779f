"""Playing on from a position of a finished game. It does not count."""

from functools import partial

from hockey.game import Game
from hockey.ui.app import App
from hockey.ui.core.scene import Action
from hockey.ui.dialog import Dialog
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table


def retry(app: App, game: Game, moves: int) -> None:
    """The table lies over the screen that asked for it, and Esc goes back there."""
    again = game.rewound(moves, seats=Lineup.of(game).playable().seats)

    def ended() -> None:
        text = "This time it ended {}-{}. The game itself ended {}-{}, and that stands."
        answers = [
            Action("Try again", partial(retry, app, game, moves)),
            Action("Back to the review", app.nav.back, "escape"),
        ]
        question = text.format(*again.score, *game.score)
        app.nav.open(Dialog(app, "Practice is over", question, answers))

    mode = Mode("PRACTICE: this does not count", ended, Action("Back", app.nav.back, "escape"))
    app.nav.open(Table(app, app.session.practice(again), mode))

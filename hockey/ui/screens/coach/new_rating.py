"""The final screen's news of what its game did to a person's rating, or why it did nothing."""

from functools import partial

from pygame import Rect, Surface

from hockey.game import Game
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, write
from hockey.ui.core.palette import WHITE


class NewRating:
    """It is worked out in the background, so `text` is empty at first."""

    def __init__(self, app: App, game: Game | None) -> None:
        self._app, self.text = app, ""
        people = [seat.name for seat in game.seats if seat.is_person] if game else []
        if game and people:
            # If SCORES cannot be read, the player has been told.
            app.jobs.start(partial(_text, app, people[0], game.deal), self._show, lambda _: None)

    def draw(self, canvas: Surface, area: Rect) -> None:
        write(canvas, self.text, area.midtop, WHITE, CENTRE)

    def _show(self, text: str) -> None:
        self.text = text
        self._app.narrate(text)


def _text(app: App, person: str, deal: int) -> str:
    # The coach and its rating library would delay the first table.
    from hockey.coach.stored import rating_news

    return rating_news(app.session.history(), person, deal)

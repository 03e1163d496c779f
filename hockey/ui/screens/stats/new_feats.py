"""The final screen's news of the feats that its game has earned."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from hockey.engine.seats import people_in
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, clipped, short_name, write
from hockey.ui.art.trophies import trophy
from hockey.ui.core.palette import DESK, WHITE, YELLOW
from hockey.ui.widgets.boxes import box

if TYPE_CHECKING:
    from hockey.stats.feats import Feat

# So many pictures leave room for the words.
PICTURES, PICTURE_WIDTH = 4, 46


class NewFeats:
    """They are looked for in the background, so `earned` is empty at first."""

    def __init__(self, app: App, game: Game | None, person: str | None = None) -> None:
        """With a `person`, no one else's feats are news here."""
        self._app, self._person = app, person
        self.earned: list[tuple[str, Feat]] = []
        if game and people_in(game.seats):
            # If SCORES cannot be read, the player has been told, and the cabinet will catch up.
            job = partial(_earned_by, game, app)
            app.jobs.start(job, self._show, lambda _: None)

    def draw(self, canvas: Surface, area: Rect) -> None:
        box(canvas, area, DESK, YELLOW)
        feats = self._feats[:PICTURES]
        for number, feat in enumerate(feats):
            picture = trophy(feat.picture)
            middle = area.left + PICTURE_WIDTH * number + 30, area.centery
            canvas.blit(picture, picture.get_rect(center=middle))
        text = Rect(area.left + PICTURE_WIDTH * len(feats), area.top, 0, 0)
        text.width = area.right - text.left - 2 * CELL
        lines = (self._heading(), YELLOW), (self._titles(text.width // CELL), WHITE)
        for row, (line, ink) in enumerate(lines):
            at = text.centerx + CELL, area.top + 3 + row * 9
            write(canvas, clipped(line, text.width // CELL), at, ink, CENTRE)

    def spoken(self) -> str:
        titles = ", ".join(feat.title for feat in self._feats)
        return f"{self._heading()}: {titles}." if self.earned else ""

    @property
    def _feats(self) -> list[Feat]:
        return [*dict.fromkeys(feat for _, feat in self.earned)]

    def _heading(self) -> str:
        people = dict.fromkeys(short_name(person, 12) for person, _ in self.earned)
        return f"New in the cabinet, for {' and '.join(people)}"

    def _titles(self, letters: int) -> str:
        titles = [feat.title for feat in self._feats]
        if len(titles) == 1:
            return f"{titles[0]}: {self._feats[0].task}"
        lines = (
            ", ".join(titles[:shown]) + f" and {len(titles) - shown} more" * (shown < len(titles))
            for shown in range(len(titles), 0, -1)
        )
        return next((line for line in lines if len(line) <= letters), titles[0])

    def _show(self, earned: list[tuple[str, Feat]]) -> None:
        self.earned = [each for each in earned if self._person in (None, each[0])]
        self._app.narrate(self.spoken())


def _earned_by(game: Game, app: App) -> list[tuple[str, Feat]]:
    # The first table has no need of the statistics.
    from hockey.stats.feats import cabinet

    return app.session.history().just_earned(cabinet(PLAYERS), game)

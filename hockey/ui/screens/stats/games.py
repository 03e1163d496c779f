"""The games one by one, newest first, with the box score of the one that is chosen."""

from functools import partial

from pygame import Rect, Surface

from hockey.engine.rules import AMIGA, RULES
from hockey.stats.dates import local
from hockey.stats.history import History
from hockey.stats.wording import side_names
from hockey.storage.queries.filters import Filter
from hockey.storage.queries.games import StoredGame
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, RIGHT, clipped, write
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.parts.part import Layout, Light
from hockey.ui.screens.coach.review import review_scene
from hockey.ui.screens.stats.sheet import BODY, Sheet
from hockey.ui.widgets import buttons
from hockey.ui.widgets.box_score import box_score

ROWS, ROW = 9, 10
_STEPS = {"up": -1, "down": 1, "page up": -ROWS, "page down": ROWS}
_BOX = Rect(BODY.left, BODY.top + ROWS * ROW + 4, BODY.width, 30)


class GameList(Sheet):
    def __init__(self, app: App, history: History, chosen: Filter, count: int) -> None:
        self._app, self._read, self._count = app, partial(history.page, chosen), count
        self._index = 0
        # Where in the whole list the page on show starts, and its games.
        self._page: tuple[int, list[StoredGame]] = (0, [])
        self._fetch(0)

    def handle(self, event: Input) -> bool:
        rows = Rect(BODY.topleft, (BODY.width, len(self._page[1]) * ROW))
        match event:
            case Key(name) if name in _STEPS:
                self._choose(self._index + _STEPS[name])
            case Key("enter"):
                self._review()
            case Click(at, again) if rows.collidepoint(at):
                self._choose(self._page[0] + (at[1] - rows.top) // ROW)
                if again:
                    self._review()
            case _:
                return self._buttons.handle(event)
        return True

    def draw(self, canvas: Surface) -> None:
        start, games = self._page
        for row, listed in enumerate(games):
            _draw_row(canvas, listed, BODY.top + row * ROW, start + row == self._index)
        if game := self._game:
            canvas.fill(DESK, (BODY.left, _BOX.top - 3, BODY.width, 1))
            rules = RULES.get(game.rules, AMIGA)
            for part, area in Layout.of(
                box_score(game.box, rules, side_names(game.seats)), _BOX
            ).placed:
                part.draw(canvas, area, Light())
            write(canvas, clipped(_notes(game), BODY.width // CELL), _BOX.bottomleft, FROST)
        self._buttons.draw(canvas)

    def spoken(self) -> str:
        if not (game := self._game):
            return ""
        sides = zip(side_names(game.seats), game.score, strict=True)
        score = ", ".join(f"{name} {goals}" for name, goals in sides)
        return " ".join((f"Game {game.number}: {score}.", *(f"{w}." for w in game.marks.words)))

    @property
    def _buttons(self) -> buttons.Buttons:
        start = self._start
        actions = [
            Action("Newer", partial(self._choose, start - ROWS), enabled=start > 0),
            Action("Older", partial(self._choose, start + ROWS), "", start + ROWS < self._count),
            Action("Review", self._review, "r", self._game is not None),
        ]
        return buttons.Buttons.row(actions, BODY.bottom - buttons.HEIGHT)

    @property
    def _start(self) -> int:
        return self._index - self._index % ROWS

    @property
    def _game(self) -> StoredGame | None:
        start, games = self._page
        return games[self._index - start] if 0 <= self._index - start < len(games) else None

    def _choose(self, index: int) -> None:
        was, self._index = self._start, max(0, min(index, self._count - 1))
        if self._start != was:
            self._fetch(self._start)
        self._app.narrate(self.spoken(), at_once=True)

    def _fetch(self, start: int) -> None:
        self._app.jobs.start(partial(self._read, start, ROWS), partial(self._show, start))

    def _show(self, start: int, games: list[StoredGame]) -> None:
        self._page = start, games
        self._app.narrate(self.spoken())

    def _review(self) -> None:
        if game := self._game:
            self._app.nav.open(review_scene(self._app, game.number))


def _notes(game: StoredGame) -> str:
    notes = [f"Deal {game.deal}"] * (game.deal is not None)
    notes += [f"*{word}" for word in game.marks.words]
    if review := game.review:
        notes.append("luck {:+z.0f} v {:+z.0f}".format(*review.luck))
        notes.append("error {:.0f} v {:.0f}".format(*review.error))
    return ", ".join(notes)


def _draw_row(canvas: Surface, game: StoredGame, y: int, chosen: bool) -> None:
    if chosen:
        canvas.fill(YELLOW, (BODY.left - 4, y - 1, BODY.width + 8, ROW))
    ink, quiet = (BLACK, BLACK) if chosen else (WHITE, FROST)
    write(canvas, f"{'▶' * chosen}{game.number}", (BODY.left + 56, y), ink, RIGHT)
    when = f"{local(game.time):%Y-%m-%d} {clipped(game.rules, 8)}"
    write(canvas, when, (BODY.left + 72, y), quiet)
    middle, (home, away) = BODY.left + 392, side_names(game.seats)
    write(canvas, clipped(home, 15), (middle - 32, y), ink, RIGHT)
    write(canvas, "{:>2}-{:<2}".format(*game.score), (middle, y), ink, CENTRE)
    write(canvas, clipped(away, 15), (middle + 32, y), ink)
    marks = "OT " * game.box.overtime + "*" * bool(game.marks.words)
    write(canvas, marks.strip(), (BODY.right, y), quiet, RIGHT)

"""The games one by one, newest first, with the box score of the one that is chosen."""

from functools import partial

from pygame import Rect, Surface

from hockey.engine.rules import AMIGA, RULES
from hockey.stats.history import History
from hockey.storage.queries.games import StoredGame
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, RIGHT, clipped, write
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.coach.review import ReviewPage
from hockey.ui.table.names import Names
from hockey.ui.widgets.box_score import HEIGHT, draw_box_score

ROWS, ROW = 10, 10
_STEPS = {"up": -1, "down": 1, "page up": -ROWS, "page down": ROWS}


class GameList:
    def __init__(self, app: App, history: History, area: Rect) -> None:
        self._app, self._history, self._area = app, history, area
        self._count = self._chosen = 0
        # Where in the whole list the page on show starts, and its games.
        self._page: tuple[int, list[StoredGame]] = (0, [])

    def open(self, count: int) -> None:
        self._count = count
        self._fetch(0)

    def actions(self) -> list[Action]:
        start = self._start
        return [
            Action("Newer", partial(self._choose, start - ROWS), enabled=start > 0),
            Action("Older", partial(self._choose, start + ROWS), "", start + ROWS < self._count),
            Action("Review", self._review, "r", self._game is not None),
        ]

    def handle(self, event: Input) -> bool:
        rows = Rect(self._area.topleft, (self._area.width, len(self._page[1]) * ROW))
        match event:
            case Key(name) if name in _STEPS:
                self._choose(self._chosen + _STEPS[name])
            case Key("enter"):
                self._review()
            case Click(at, again) if rows.collidepoint(at):
                self._choose(self._page[0] + (at[1] - rows.top) // ROW)
                if again:
                    self._review()
            case _:
                return False
        return True

    def draw(self, canvas: Surface) -> None:
        area, (start, games) = self._area, self._page
        for row, listed in enumerate(games):
            self._draw_row(canvas, listed, area.top + row * ROW, start + row == self._chosen)
        if game := self._game:
            top = area.top + ROWS * ROW + 5
            canvas.fill(DESK, (area.left, top - 3, area.width, 1))
            names, rules = Names(game.seats), RULES.get(game.rules, AMIGA)
            sides = [names.side(side) for side in (0, 1)]
            draw_box_score(canvas, Rect(area.left, top, area.width, HEIGHT), game.box, rules, sides)
            notes = [f"Deal {game.deal}"] * (game.deal is not None) + [
                f"*{word}" for word in game.marks.words
            ]
            if review := game.review:
                notes.append(f"luck {review.luck[0]:+.0f}, error {review.error[0]:.0f}")
            write(canvas, clipped(", ".join(notes), 76), (area.left, top + HEIGHT + 3), FROST)

    def spoken(self) -> str:
        if not (game := self._game):
            return ""
        names = Names(game.seats)
        score = ", ".join(f"{names.side(side)} {game.score[side]}" for side in (0, 1))
        return f"Game {game.number}: {score}."

    @property
    def _start(self) -> int:
        return self._chosen - self._chosen % ROWS

    @property
    def _game(self) -> StoredGame | None:
        start, games = self._page
        return games[self._chosen - start] if 0 <= self._chosen - start < len(games) else None

    def _choose(self, index: int) -> None:
        was, self._chosen = self._start, max(0, min(index, self._count - 1))
        if self._start != was:
            self._fetch(self._start)
        self._app.narrate(self.spoken(), at_once=True)

    def _fetch(self, start: int) -> None:
        page = partial(self._history.page, start=start, size=ROWS)
        self._app.background(page, lambda games: setattr(self, "_page", (start, games)))

    def _review(self) -> None:
        if game := self._game:
            self._app.nav.open(ReviewPage(self._app, game.number))

    def _draw_row(self, canvas: Surface, game: StoredGame, y: int, chosen: bool) -> None:
        area = self._area
        if chosen:
            canvas.fill(YELLOW, (area.left - 4, y - 1, area.width + 8, ROW))
        ink, quiet = (BLACK, BLACK) if chosen else (WHITE, FROST)
        write(canvas, f"{'▶' * chosen}{game.number}", (area.left + 56, y), ink, RIGHT)
        when = f"{game.time.astimezone():%Y-%m-%d} {clipped(game.rules, 8)}"
        write(canvas, when, (area.left + 72, y), quiet)
        middle = area.left + 392
        write(canvas, clipped(game.side_name(0), 15), (middle - 32, y), ink, RIGHT)
        write(canvas, f"{game.score[0]:>2}-{game.score[1]:<2}", (middle, y), ink, CENTRE)
        write(canvas, clipped(game.side_name(1), 15), (middle + 32, y), ink)
        marks = "OT " * game.box.overtime + "*" * bool(game.marks.words)
        write(canvas, marks.strip(), (area.right, y), quiet, RIGHT)

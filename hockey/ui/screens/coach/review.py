"""The review of a game: was it luck, or was it me?"""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey import coach
from hockey.coach import Play, Review
from hockey.coach.verdicts import pupils
from hockey.engine.errors import HockeyError
from hockey.engine.rules import period_name
from hockey.game import Game
from hockey.stats.history import History
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, RIGHT, clipped, write, write_lines
from hockey.ui.core.inputs import Click, Hover, Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.coach.replay import Replay, judgement
from hockey.ui.screens.export import export
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.table import prompts
from hockey.ui.table.names import Names
from hockey.ui.widgets import charts
from hockey.ui.widgets.boxes import box, tag

GRAPH = Rect(INSIDE.left + 36, 35, 400, 45)
FIGURES = Rect(GRAPH.right + 14, GRAPH.top - 7, INSIDE.right - GRAPH.right - 14, 60)
PLAYS_TOP, PLAY_HEIGHT = 91, 30


class ReviewPage(Page):
    """Of a game in SCORES, by its number; by default, of the last game to end."""

    def __init__(self, app: App, number: int | None = None) -> None:
        super().__init__(app)
        self._message = "The coach is going over the game…"
        self._found: tuple[Game, Review] | None = None
        self._costliest: list[Play] = []
        self._chosen = 0
        game = app.session.last_game if number is None else None
        self.app.worker.start(partial(self._review, game, number), self._show, self._fail)

    @property
    def title(self) -> str:
        if not self._found:
            return "Review"
        game = self._found[0]
        return f"Review: {prompts.score(game.view(0), Names(game.seats))}"

    def actions(self) -> Sequence[Action]:
        if not self._found:
            return ()
        start = self._costliest[self._chosen].index if self._costliest else 0
        return [
            Action("See this play", partial(self._replay, start), "enter", bool(self._costliest)),
            Action("Step through", partial(self._replay, 0), "right"),
            Action("Export", partial(export, self.app, self._found[0]), "e"),
        ]

    def handle(self, event: Input) -> bool:
        rows = range(len(self._costliest))
        match event:
            case Click(at) if self._found and GRAPH.collidepoint(at):
                self._replay(charts.index_at(GRAPH, at[0], len(self._found[0].moves)))
            case Click(at) | Hover(at) if hit := [n for n in rows if _row(n).collidepoint(at)]:
                self._chosen = hit[0]
                if isinstance(event, Click):
                    self._replay(self._costliest[self._chosen].index)
            case Key("up" | "down" as arrow) if rows:
                self._chosen = (self._chosen + (1 if arrow == "down" else -1)) % len(rows)
                self.app.narrate(self._chosen_play(), at_once=True)
            case _:
                return super().handle(event)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        if not self._found:
            write_lines(canvas, self._message, INSIDE.inflate(0, -140), WHITE, CENTRE)
            return
        game, review = self._found
        names = Names(game.seats)
        write(canvas, clipped(review.verdict, 76), (INSIDE.centerx, INSIDE.top), YELLOW, CENTRE)
        self._draw_graph(canvas, review, names)
        _draw_figures(canvas, review, names)
        for number, play in enumerate(self._costliest):
            area = _row(number)
            box(canvas, area, BLACK if number == self._chosen else DESK)
            period = period_name(play.period)
            text = f"{'▶' if number == self._chosen else ' '}{period}: {judgement(play, names)}"
            write(canvas, clipped(text, 76), (area.left + 4, area.top + 1), YELLOW)
            write_lines(canvas, play.reason, Rect(area.left + 12, area.top + 10, 592, 2 * LINE))
        if not self._costliest:
            praise = "The coach finds no play to fault. The Amiga is checking its wiring."
            write(canvas, praise, _row(1).center, WHITE, CENTRE)

    def spoken(self) -> str:
        if not self._found:
            return self._message
        return f"{self._found[1].verdict} {self._chosen_play()} {self.buttons.spoken()}"

    def _chosen_play(self) -> str:
        if not (self._found and self._costliest):
            return ""
        play = self._costliest[self._chosen]
        return f"{judgement(play, Names(self._found[0].seats))} {play.reason}"

    def _review(self, game: Game | None, number: int | None) -> tuple[Game, Review]:
        autosave = self.app.session.autosave
        history = History(autosave.path, autosave.tell)
        if not (game or history.count()):
            raise HockeyError("Finish a game, and the coach will go over it.")
        game = game or history.game(number)[1]
        return game, coach.review(game)

    def _show(self, found: tuple[Game, Review]) -> None:
        self._found = found
        if (live := self.app.session.live) and live.game.deal == found[0].deal:
            live.mark(hinted=True)  # The review shows every card of the game in play.
        self._costliest = found[1].costliest(pupils(found[0]))
        self.announce()

    def _fail(self, message: str) -> None:
        self._message = message
        self.announce()

    def _replay(self, index: int) -> None:
        if self._found:
            self.app.nav.open(Replay(self.app, *self._found, index))

    def _draw_graph(self, canvas: Surface, review: Review, names: Names) -> None:
        last = len(review.curve) - 1
        charts.frame(canvas, GRAPH, ("0%", "50%", "100%"))
        charts.win_chance(canvas, GRAPH, review.curve)
        label = f"Win chance: {names.side(0)}"
        width = (len(label) + 1) * CELL
        # In whichever corner the curve leaves the more free.
        beside = review.curve[: 1 + last * width // GRAPH.width]
        y = GRAPH.bottom - LINE - 1 if min(beside) >= 1 - max(beside) else GRAPH.top + 1
        tag(canvas, label, (GRAPH.left + 2 + width // 2, y), BLACK, FROST)
        charts.goal_marks(canvas, GRAPH, [(g.index + 1, g.side) for g in review.goals], last)
        if self._costliest:
            x = charts.along(GRAPH, self._costliest[self._chosen].index, last)
            canvas.fill(YELLOW, (x, GRAPH.top, 2, GRAPH.height))


def _row(number: int) -> Rect:
    return Rect(
        INSIDE.left - 4, PLAYS_TOP + number * PLAY_HEIGHT, INSIDE.width + 8, PLAY_HEIGHT - 1
    )


def _draw_figures(canvas: Surface, review: Review, names: Names) -> None:
    for side in (0, 1):
        y = FIGURES.top + side * 22
        write(canvas, names.side(side, FIGURES.width // CELL), (FIGURES.left, y), SIDES[side])
        write(canvas, f"luck {review.luck[side]:+.0f}", (FIGURES.left, y + LINE))
        error = f"error {review.error[side]:.0f}"
        write(canvas, error, (FIGURES.right + 4, y + LINE), WHITE, RIGHT)
    write_lines(canvas, "in points of win chance", FIGURES.move(0, 42), FROST)

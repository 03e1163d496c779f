"""Stepping through a reviewed game, with every hand face up."""

from functools import partial

from pygame import Rect, Surface

from hockey.coach import Play, Review
from hockey.game import Game
from hockey.ui.app import App
from hockey.ui.art.cards import card_text
from hockey.ui.art.font import CELL, CENTRE, LINE, clipped, wrapped, write
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.screens.retry import retry
from hockey.ui.table import prompts
from hockey.ui.table.draw.layout import FOOTER, PANEL
from hockey.ui.table.draw.table import draw_table
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Prompt, Stage
from hockey.ui.widgets import charts
from hockey.ui.widgets.buttons import Buttons

TIMELINE = Rect(4, 11, 430, 19)
CHANCE = Rect(4, 32, 98, 18)
REASON = Rect(0, FOOTER.top - LINE + 1, PANEL.left - 4, FOOTER.height + LINE - 1)
CONTROLS = Rect(PANEL.left, PANEL.top, PANEL.width, FOOTER.bottom - PANEL.top)
PAGE = 10


def judgement(play: Play, names: Names) -> str:
    """The one wording of a verdict on a play, for every screen."""
    played = f"{names.subjects[play.seat]} played {card_text(play.card)}"
    if not play.loss or play.best is None:
        return f"{played}." if play.best is None else f"{played}: sound."
    cost = f"{play.grade or 'slight'}, -{play.loss:.1f}"
    return f"{played} ({cost}). Better: {card_text(play.best)}."


class Replay(Scene):
    """Each step shows the table just before a play; the last shows how the game ended."""

    notices_end = CONTROLS.top

    def __init__(self, app: App, game: Game, review: Review, index: int) -> None:
        self._app = app
        self._game, self._review = game, review
        self._names = Names(game.seats)
        self._go(self._step_at(index), quietly=True)

    @property
    def title(self) -> str:
        plays = len(self._review.plays)
        return f"Review: play {self._step + 1} of {plays}" if self._play else "Review: the end"

    def handle(self, event: Input) -> bool:
        match event:
            case Click(at) if TIMELINE.collidepoint(at):
                self._go(self._step_at(charts.index_at(TIMELINE, at[0], len(self._game.moves))))
            case Key("page up" | "page down" as key):
                self._go(self._step + (PAGE if key == "page down" else -PAGE))
            case _:
                return self.buttons.handle(event)
        return True

    def draw(self, canvas: Surface) -> None:
        draw_table(canvas, self._stage)
        for area in (TIMELINE.inflate(4, 2), CONTROLS):
            canvas.fill(DESK, area)
        curve, index = self._review.curve, self._index
        canvas.fill(BLACK, TIMELINE)
        charts.win_chance(canvas, TIMELINE, curve)
        x = min(charts.along(TIMELINE, index, len(curve) - 1), TIMELINE.right - 2)
        canvas.fill(YELLOW, (x, TIMELINE.top, 2, TIMELINE.height))
        chance = f"{clipped(self._names.labels[0], 7)} {curve[index]:.0%}"
        write(canvas, chance, CHANCE.midtop, SIDES[0], CENTRE)
        write(canvas, "hands open", CHANCE.move(0, LINE).midtop, FROST, CENTRE)
        canvas.fill(BLACK, REASON)
        reason = self._play.reason if self._play else self._review.verdict
        for row, line in enumerate(wrapped(reason, REASON.width // CELL - 1, 2)):
            write(canvas, line, (REASON.left + 4, REASON.top + 1 + row * CELL))
        self.buttons.draw(canvas)

    def spoken(self) -> str:
        return f"{self._stage.prompt.text} {self._play.reason if self._play else ''}"

    @property
    def _play(self) -> Play | None:
        return self._review.plays[self._step] if self._step < len(self._review.plays) else None

    @property
    def _index(self) -> int:
        return self._play.index if self._play else len(self._game.moves)

    def _step_at(self, index: int) -> int:
        return sum(play.index < index for play in self._review.plays)

    def _go(self, step: int, quietly: bool = False) -> None:
        self._step = max(0, min(step, len(self._review.plays)))
        game = self._game.rewound(self._index)
        position = Position.of(game.view(0), game.events, game.hands)
        self._stage = stage = Stage(position, self._names)
        stage.prompt = Prompt(f"Final: {prompts.score(position.view, self._names)}")
        if play := self._play:
            stage.cursor, stage.advised = play.card, play.best if play.loss else None
            colours = (YELLOW, BLACK) if play.grade else (BLACK, WHITE)
            stage.prompt = Prompt(judgement(play, self._names), *colours)
        self.buttons = Buttons.column(self._actions(), CONTROLS)
        if not quietly:
            self._app.narrate(self.spoken(), at_once=True)

    def _actions(self) -> list[Action]:
        step, plays = self._step, self._review.plays
        errors = [number for number, play in enumerate(plays) if play.grade]
        earlier, later = [n for n in errors if n < step], [n for n in errors if n > step]
        again = partial(retry, self._app, self._game, self._index)
        return [
            Action("Next", lambda: self._go(step + 1), "right", step < len(plays)),
            Action("Previous", lambda: self._go(step - 1), "left", step > 0),
            Action("Next error", lambda: self._go(later[0]), "down", bool(later)),
            Action("Prev error", lambda: self._go(earlier[-1]), "up", bool(earlier)),
            Action("Retry", again, "enter", step < len(plays)),
            Action("Back", self._app.nav.back, "escape"),
        ]

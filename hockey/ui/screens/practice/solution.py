"""A last hand played out card by card, with both hands face up."""

from functools import partial
from itertools import accumulate

from pygame import Rect, Surface

from hockey.engine.cards import Card, rank_name
from hockey.engine.events import EventKind
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.practice import last_hand
from hockey.ui.app import App
from hockey.ui.art.font import LINE
from hockey.ui.core.inputs import Input, Key, moves_on
from hockey.ui.core.palette import BLACK, DESK, SIDES
from hockey.ui.core.scene import Action
from hockey.ui.parts import CENTRE, RIGHT, At, Box, Drawing, Layers, Part, Text, button_row
from hockey.ui.screen import Screen
from hockey.ui.table.animations import Animations
from hockey.ui.table.draw import hands
from hockey.ui.table.draw.layout import BUBBLE, FAR, FOOTER, PANEL
from hockey.ui.table.draw.table import draw_table
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position
from hockey.ui.table.script import Runner, Script
from hockey.ui.table.stage import Prompt, Stage

WHY = "x"
CONTROLS = Rect(4, BUBBLE.top, BUBBLE.right - 4, BUBBLE.height)
FAR_NAME = Rect(4, FAR.top, FAR.left - 8, FAR.height)
CAPTION = Rect(0, FOOTER.top - LINE + 1, PANEL.left - 4, FOOTER.height + LINE - 1)


class Solution(Screen):
    """From where `game` stands: the line of the `best` card, or that of the one `played`."""

    def __init__(
        self, app: App, game: Game, names: Names, near: int, best: Card, played: Card
    ) -> None:
        super().__init__(app)
        self._view, self._names = game.view(game.turn), names
        self._start = Position.of(game.view(near), game.events, game.hands)
        self._firsts = best, played
        self._follow(best)

    @property
    def title(self) -> str:
        return f"Played out: card {self._step} of {len(self.line)}"

    def parts(self) -> Part:
        far, (what, why) = 1 - self.stage.near, self._captions[self._step]
        return Layers(
            Drawing(self._draw_table, f"{what} {why}"),
            At(FAR_NAME, Text(self._names.labels[far], SIDES[far], RIGHT, said="")),
            At(CAPTION, Text(why, align=CENTRE, said="")),
            At(CONTROLS, Box(button_row(self._actions()), pad=(0, 4))),
        )

    def handle(self, event: Input) -> bool:
        """A click on the table plays the next card, as Enter does until down lights a button."""
        if not self.focus and event in (Key("left"), Key("right")):
            self._go(1 if event == Key("right") else -1)
        elif not super().handle(event):
            if not moves_on(event):
                return False
            self._go(1)
        return True

    def update(self, seconds: float) -> bool:
        return self._flight.advance(seconds)

    def _actions(self) -> list[Action]:
        others = [card for card in self._firsts if card.rank != self.line[0].card.rank]
        return [
            Action("Previous", partial(self._go, -1), "left", self._step > 0),
            Action("Next card", partial(self._go, 1), "right", self._step < len(self.line)),
            *(Action(f"{rank_name(c.rank)} first", partial(self._follow, c), "y") for c in others),
            Action("Back", self.app.nav.back, "escape"),
        ]

    def _follow(self, first: Card) -> None:
        self.line = last_hand.line(self._view, first)
        self._captions = last_hand.captions(self.line, self._names.subjects)
        cards = (play.card for play in self.line)
        self._positions = [*accumulate(cards, Position.after, initial=self._start)]
        self._step, self.focus = 0, None
        self._show()

    def _go(self, by: int) -> None:
        if 0 <= self._step + by <= len(self.line):
            self._step += by
            self._show()
            if by > 0:
                self._flight = Runner(self._lay())
                self._flight.advance()

    def _show(self) -> None:
        step, what = self._step, self._captions[self._step].what
        self.stage = stage = Stage(self._positions[step], self._names, counting=True)
        self._flight = Runner(iter(()))
        if step:
            stage.prompt = Prompt(what, SIDES[Side.of(self.line[step - 1].view.seat)], BLACK)
        else:
            stage.prompt = Prompt(what)

    def _lay(self) -> Script:
        stage, play, after = self.stage, self.line[self._step - 1], self.stage.position
        stage.position = self._positions[self._step - 1]
        start = hands.place_of(stage, play.view.seat, play.card)
        yield from Animations(self.app, stage).card(after, start)
        stage.position = after
        if play.kind == EventKind.GOAL:
            self.app.audio.play("goal_brief")

    def _draw_table(self, canvas: Surface, area: Rect) -> None:
        draw_table(canvas, self.stage)
        canvas.fill(DESK, CONTROLS)
        canvas.fill(BLACK, CAPTION)

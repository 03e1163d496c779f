"""The final screen: how the game went, where that leaves you, and what next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.engine.events import EventKind
from hockey.engine.rules import period_name
from hockey.engine.sides import Side
from hockey.text import sentence
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, clipped, write
from hockey.ui.art.sprites import sprite
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import DESK, FROST, NAVY, SIDES, WHITE, WIDTH
from hockey.ui.core.scene import Action, Scene
from hockey.ui.navigator import Place
from hockey.ui.screens.coach.new_rating import NewRating
from hockey.ui.screens.page import BUTTONS_TOP
from hockey.ui.screens.stats.new_feats import NewFeats
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table import prompts
from hockey.ui.table.draw.boards import draw_scoreboard
from hockey.ui.table.scene import Table
from hockey.ui.widgets.box_score import draw_box_score
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import Buttons

SHEET = Rect(4, 52, WIDTH - 8, 132)
BOX_SCORE = Rect(40, 92, WIDTH - 80, 30)
FACTS = Rect(SHEET.left + 8, BOX_SCORE.bottom + 8, SHEET.width - 16, 27)
RATING = Rect(108, 38, 326, 9)
NEW_FEATS = Rect(SHEET.left + 8, SHEET.bottom - 24, SHEET.width - 16, 22)
# The Enter that hurried the horn along must not also start the next game.
DEAF_SECONDS = 0.5


class Fact(NamedTuple):
    label: str
    figure: str


class Final(Scene):
    """The result is the table's. What it means, and what may follow, are the caller's."""

    notices_end = SHEET.bottom

    def __init__(
        self,
        app: App,
        table: Table,
        title: str,
        facts: Sequence[Fact],
        footnote: str,
        actions: Sequence[Action],
    ) -> None:
        super().__init__(app.new_jobs())
        self._table, self._title, self._facts, self._footnote = table, title, facts, footnote
        self._position, self._names = table.director.position(table.stage.near), table.stage.names
        self._loser = table.stage.conceded
        self._winner = self._position.events[-1].seat if self._loser is None else self._loser.other
        self._age = 0.0
        live = table.source
        counted = live.game if isinstance(live, LiveGame) and live.sitting else None
        self._feats, self._rating = NewFeats(app, counted), NewRating(app, counted)
        table.opponent.update(0)
        home = Action("Front page", partial(app.nav.go, Place.HOME), "escape")
        self.buttons = Buttons.row([*actions, home], BUTTONS_TOP)
        if self._winner is not None and self._names.you is not None:
            won, rival = self._winner == Side.of(self._names.you), table.opponent.personality
            app.audio.play("win" if won else rival.tune if rival else "lose")

    @property
    def title(self) -> str:
        return self._title

    def handle(self, event: Input) -> bool:
        return (event == Key("enter") and self._age < DEAF_SECONDS) or self.buttons.handle(event)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._table.opponent.update(seconds)

    def draw(self, canvas: Surface) -> None:
        winner = self._winner
        canvas.fill(DESK)
        self._table.opponent.draw(canvas)
        draw_scoreboard(canvas, self._table.stage, final=True)
        self._rating.draw(canvas, RATING)
        box(canvas, SHEET, NAVY, WHITE)
        headline, ink = self._headline().upper(), WHITE if winner is None else SIDES[winner]
        scale = (4 if len(headline) <= 14 else 2, 2)
        right = write(canvas, headline, (SHEET.centerx, SHEET.top + 7), ink, CENTRE, scale)
        if winner is not None and self._loser is None and not self._names.is_machine(winner):
            for x in (right + 12, 2 * SHEET.centerx - right - 12 - sprite("cup").get_width()):
                canvas.blit(sprite("cup"), (x, SHEET.top + 4))
        write(canvas, self._ending(), (SHEET.centerx, SHEET.top + 28), WHITE, CENTRE)
        sides = [self._names.side(side) for side in Side]
        draw_box_score(canvas, BOX_SCORE, self._position.box, self._position.rules, sides)
        canvas.fill(DESK, (BOX_SCORE.left, BOX_SCORE.bottom + 3, BOX_SCORE.width, 1))
        self._draw_facts(canvas)
        if self._feats.earned:
            self._feats.draw(canvas, NEW_FEATS)
        else:
            write(canvas, self._footnote, (SHEET.centerx, SHEET.bottom - 13), FROST, CENTRE)
        self.buttons.draw(canvas)

    def spoken(self) -> str:
        facts = " ".join(f"{label}: {figure}." for label, figure in self._facts)
        rest = f"{self._feats.spoken()} {self._title}. {self._footnote} {self.buttons.spoken()}"
        score = prompts.score(self._position.view, self._names)
        return f"{sentence(self._headline())} {score}. {facts} {rest} {self._rating.text}"

    def _draw_facts(self, canvas: Surface) -> None:
        width = FACTS.width // max(1, len(self._facts))
        for number, (label, figure) in enumerate(self._facts):
            x, y = FACTS.left + width * number + width // 2, FACTS.top
            write(canvas, label, (x, y), FROST, CENTRE)
            large = len(figure) * 3 * CELL <= width
            write(canvas, figure, (x, y + 11), WHITE, CENTRE, (3, 2) if large else (1, 1))

    def _headline(self) -> str:
        winner = self._winner
        if self._loser is not None:
            return self._names.say_of_side(
                self._loser, "You concede", "{name} concedes", "{names} concede"
            )
        if winner is None:
            return "A tie"
        return self._names.say_of_side(winner, "You win!", "{name} wins!", "{names} win!")

    def _ending(self) -> str:
        """The last card stays to be read here, whatever the pace."""
        position = self._position
        if self._loser is not None:
            period = period_name(position.view.period)
            text = f"{period}: the towel is on the ice. It goes down as a loss."
        elif position.trail[-1].outcome == EventKind.GOAL:
            text = f"Last goal: {prompts.goal(position, self._names)}"
        else:
            text = prompts.game_end(position, self._names)
        return clipped(text, SHEET.width // CELL - 2)

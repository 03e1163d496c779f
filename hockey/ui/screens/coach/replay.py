"""Stepping through a reviewed game, with every hand face up."""

from collections import Counter
from functools import partial

from pygame import Rect, Surface

from hockey.coach import JudgedPlay
from hockey.engine.cards import ACES_HIGH, rank_label, rank_name
from hockey.engine.view import unseen
from hockey.speech import narration
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, clipped, write
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, NAVY, SIDES, WHITE, YELLOW, Point
from hockey.ui.core.scene import Action
from hockey.ui.parts import At, Box, Button, Column, Drawing, Layers, Part, Text
from hockey.ui.screen import Screen
from hockey.ui.screens.coach.reviewed_game import ReviewedGame
from hockey.ui.screens.practice.retry import retry
from hockey.ui.screens.practice.solution import CAPTION, WHY, Solution
from hockey.ui.table import prompts
from hockey.ui.table.draw.layout import FAR, FOOTER, PANEL, STOCK
from hockey.ui.table.draw.table import draw_table
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Prompt, Stage
from hockey.ui.widgets import charts
from hockey.ui.widgets.boxes import box

TIMELINE = Rect(4, 11, 140, 19)
UNSEEN = Rect(148, 11, 288, 20)
UNSEEN_LABEL = 8 * CELL
CHANCE = Rect(4, 32, 98, 18)
CONTROLS = Rect(PANEL.left, PANEL.top, PANEL.width, FOOTER.bottom - PANEL.top)
RETRY = "y"
PAGE = 10


class Replay(Screen):
    """Each step shows the table just before a play; the last shows how the game ended.

    The arrows step, so it is only past the last error that down reaches the buttons.
    """

    notices_end = CONTROLS.top

    def __init__(self, app: App, reviewed: ReviewedGame, index: int) -> None:
        super().__init__(app)
        self.reviewed = reviewed
        self._go(self._step_at(index))

    @property
    def title(self) -> str:
        plays = len(self.reviewed.review.plays)
        return f"Review: play {self._step + 1} of {plays}" if self._play else "Review: the end"

    def parts(self) -> Part:
        play, review = self._play, self.reviewed.review
        whose = clipped(self.reviewed.names.labels[review.side], 7)
        chance = Text(f"{whose} {review.own_curve[self._index]:.0%}", SIDES[review.side], CENTRE)
        hands = "hands open" if self.stage.looking else "at a guess"
        return Layers(
            Drawing(self._draw_table, self.stage.prompt.text),
            At(CAPTION, Box(play.reason if play else review.verdict, pad=(3, 0))),
            self._figures(play) if play else None,
            At(TIMELINE, Drawing(self._draw_timeline, click=self._jump)),
            At(CHANCE, Column(chance, Text(hands, FROST, CENTRE))),
            At(CONTROLS, Column(*map(Button, self._actions()), gap=0)),
            At(STOCK, Box(Button(why), DESK, pad=(0, 3))) if (why := self._why()) else None,
        )

    def handle(self, event: Input) -> bool:
        match event:
            case Key("page up" | "page down" as key):
                self._go(self._step + (PAGE if key == "page down" else -PAGE))
            case Key("left" | "right" as key):
                self._go(self._step + (1 if key == "right" else -1))
            case Key("up") if not self.focus and not self._errors(later=False):
                pass
            case Key("enter") if not self.focus:
                return super().handle(Key(RETRY))
            case _:
                return super().handle(event)
        return True

    @property
    def _play(self) -> JudgedPlay | None:
        plays = self.reviewed.review.plays
        return plays[self._step] if self._step < len(plays) else None

    @property
    def _index(self) -> int:
        return self._play.index if self._play else len(self.reviewed.game.moves)

    def _step_at(self, index: int) -> int:
        return sum(play.index < index for play in self.reviewed.review.plays)

    def _go(self, step: int) -> None:
        self._step, self.focus = max(0, min(step, len(self.reviewed.review.plays))), None
        game, names = self.reviewed.game.rewound(self._index), self.reviewed.names
        self._unseen = Counter(card.rank for card in unseen(game.view(game.turn)))
        # A typed record's unfinished hand is filled out with stand-ins, which stay face down.
        known = game.over or game.guessed_from is None or self._index < game.guessed_from
        position = Position.of(game.view(names.you or 0), game.events, game.hands if known else ())
        self.stage = stage = Stage(position, names, looking=known)
        self.reviewed.seen.add(self._index)
        stage.prompt = Prompt(f"Final: {prompts.score(position.view, names)}")
        if play := self._play:
            stage.cursor, stage.advised = play.card, play.best if play.loss else None
            stage.chances = play.appraisal.chances if play.appraisal else {}
            colours = (YELLOW, BLACK) if play.grade else (BLACK, WHITE)
            stage.prompt = Prompt(self.reviewed.judgement(play), *colours)

    def _jump(self, at: Point, timeline: Rect) -> None:
        self._go(self._step_at(charts.index_at(timeline, at[0], len(self.reviewed.game.moves))))

    def _errors(self, later: bool) -> list[int]:
        plays = self.reviewed.review.plays
        steps = range(self._step + 1, len(plays)) if later else range(self._step)
        return [step for step in steps if plays[step].grade]

    def _actions(self) -> list[Action]:
        step, play = self._step, self._play
        earlier, later = self._errors(later=False), self._errors(later=True)
        again = partial(retry, self.app, self.reviewed.game, self._index)
        return [
            Action("Retry", again, RETRY, bool(play and play.judged)),
            Action("Next", lambda: self._go(step + 1), "right", play is not None),
            Action("Previous", lambda: self._go(step - 1), "left", step > 0),
            Action("Next error", lambda: self._go(later[0]), "down", bool(later)),
            Action("Prev error", lambda: self._go(earlier[-1]), "up", bool(earlier)),
            Action("Back", self.app.nav.back, "escape"),
        ]

    def _why(self) -> Action | None:
        """In a last hand, where the empty pack leaves room for it."""
        play, game, stage = self._play, self.reviewed.game, self.stage
        if not (play and play.best and play.appraisal and play.appraisal.exact):
            return None
        best = play.best if play.loss else play.card

        def show() -> None:
            then = game.rewound(play.index)
            self.app.nav.open(Solution(self.app, then, stage.names, stage.near, best, play.card))

        return Action("Why?", show, WHY)

    def _figures(self, play: JudgedPlay) -> Part | None:
        """A stand-in hand has no chances, and would give a false count."""
        if not play.appraisal:
            return None
        chances = play.appraisal.by_rank
        out = ", ".join(f"{rank_name(rank)}: {self._unseen[rank]}" for rank in chances)
        figures = Drawing(partial(_draw_chances, play), narration.chances(chances))
        return Layers(
            At(FAR, figures)
            if self.reviewed.game.rules.seats > 2
            else Box(None, said=figures.said),
            At(UNSEEN, Drawing(partial(self._draw_unseen, play), f"Unseen: {out}.")),
        )

    def _draw_table(self, canvas: Surface, area: Rect) -> None:
        draw_table(canvas, self.stage)
        for covered in (TIMELINE.union(UNSEEN).inflate(4, 2), CONTROLS):
            canvas.fill(DESK, covered)
        canvas.fill(BLACK, CAPTION)

    def _draw_timeline(self, canvas: Surface, area: Rect) -> None:
        curve = self.reviewed.review.own_curve
        canvas.fill(BLACK, area)
        charts.win_chance(canvas, area, curve, self.reviewed.review.side)
        x = min(charts.along(area, self._index, len(curve) - 1), area.right - 2)
        canvas.fill(YELLOW, (x, area.top, 2, area.height))

    def _draw_unseen(self, play: JudgedPlay, canvas: Surface, area: Rect) -> None:
        """As the seat to play could count them."""
        box(canvas, area, NAVY)
        whom = self.reviewed.names.say(play.seat, "you", "{name}")
        for row, word in enumerate(("Unseen", f"by {whom}" if len(whom) < 5 else whom)):
            write(canvas, clipped(word, 7), (area.left + 4, area.top + 2 + row * LINE), FROST)
        step = (area.width - UNSEEN_LABEL) // len(ACES_HIGH)
        for column, rank in enumerate(ACES_HIGH):
            x, copies = area.left + UNSEEN_LABEL + column * step + CELL, self._unseen[rank]
            write(canvas, rank_label(rank), (x, area.top + 2), WHITE if copies else GREY, CENTRE)
            for copy in range(copies):
                row, place = divmod(copy, 2)
                canvas.fill(YELLOW, (x - 6 + 6 * place, area.top + 11 + 4 * row, 4, 3))


def _draw_chances(play: JudgedPlay, canvas: Surface, area: Rect) -> None:
    """Four open hands leave no room on the cards, so the figures go where the far hands were."""
    chances = play.appraisal.by_rank if play.appraisal else {}
    step = min(6 * CELL, area.width // max(1, len(chances)))
    for column, (rank, chance) in enumerate(chances.items()):
        x = area.centerx + round((column - (len(chances) - 1) / 2) * step)
        best = play.best is not None and rank == play.best.rank
        write(canvas, "★" * best + rank_label(rank), (x, area.top), WHITE, CENTRE)
        figure = (
            f"{chance:.1%}" if step == 6 * CELL else f"{100 * chance:.{int(step >= 5 * CELL)}f}"
        )
        write(canvas, figure, (x, area.top + LINE), YELLOW if best else FROST, CENTRE)

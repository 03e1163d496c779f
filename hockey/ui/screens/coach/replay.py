"""Stepping through a reviewed game, with every hand face up."""

from collections import Counter
from functools import partial

from pygame import Rect, Surface

from hockey.coach import JudgedPlay
from hockey.engine.cards import ACES_HIGH, rank_label, rank_name
from hockey.engine.view import unseen
from hockey.speech import narration
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, clipped, wrapped, write
from hockey.ui.core.inputs import Click, Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, NAVY, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.screens.coach.reviewed_game import ReviewedGame
from hockey.ui.screens.practice.retry import retry
from hockey.ui.table import prompts
from hockey.ui.table.draw.layout import FAR, FOOTER, PANEL
from hockey.ui.table.draw.table import draw_table
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Prompt, Stage
from hockey.ui.widgets import charts
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import Buttons

TIMELINE = Rect(4, 11, 140, 19)
UNSEEN = Rect(148, 11, 288, 20)
UNSEEN_LABEL = 8 * CELL
CHANCE = Rect(4, 32, 98, 18)
REASON = Rect(0, FOOTER.top - LINE + 1, PANEL.left - 4, FOOTER.height + LINE - 1)
CONTROLS = Rect(PANEL.left, PANEL.top, PANEL.width, FOOTER.bottom - PANEL.top)
RETRY = "y"
PAGE = 10


class Replay(Scene):
    """Each step shows the table just before a play; the last shows how the game ended."""

    notices_end = CONTROLS.top

    def __init__(self, app: App, reviewed: ReviewedGame, index: int) -> None:
        super().__init__(app.new_jobs())
        self._app, self.reviewed = app, reviewed
        self._go(self._step_at(index), quietly=True)

    @property
    def title(self) -> str:
        plays = len(self.reviewed.review.plays)
        return f"Review: play {self._step + 1} of {plays}" if self._play else "Review: the end"

    def handle(self, event: Input) -> bool:
        match event:
            case Click(at) if TIMELINE.collidepoint(at):
                moves = len(self.reviewed.game.moves)
                self._go(self._step_at(charts.index_at(TIMELINE, at[0], moves)))
            case Key("page up" | "page down" as key):
                self._go(self._step + (PAGE if key == "page down" else -PAGE))
            case Key("enter"):
                return self.buttons.handle(Key(RETRY))
            case _:
                return self.buttons.handle(event)
        return True

    def update(self, seconds: float) -> bool:
        before = self._play
        if changed := self.reviewed.update():
            self._go(self._step, quietly=self._play == before)
        return changed

    def draw(self, canvas: Surface) -> None:
        draw_table(canvas, self.stage)
        for area in (TIMELINE.union(UNSEEN).inflate(4, 2), CONTROLS):
            canvas.fill(DESK, area)
        self._draw_timeline(canvas)
        if play := self._play:
            self._draw_unseen(canvas, play)
            if self.reviewed.game.rules.seats > 2:
                _draw_chances(canvas, play)
        canvas.fill(BLACK, REASON)
        reason = self._play.reason if self._play else self.reviewed.review.verdict
        for row, line in enumerate(wrapped(reason, REASON.width // CELL, 2)):
            write(canvas, line, (REASON.left + 4, REASON.top + 1 + row * CELL))
        self.buttons.draw(canvas)

    def spoken(self) -> str:
        if not (play := self._play):
            return f"{self.stage.prompt.text} {self.reviewed.review.verdict}"
        words = [self.stage.prompt.text, play.reason]
        if play.appraisal:
            left = self._unseen
            held = (f"{rank_name(rank)}: {left[rank]}" for rank in play.appraisal.by_rank)
            words += [narration.chances(play.appraisal.by_rank), f"Unseen: {', '.join(held)}."]
        return " ".join(words)

    @property
    def _play(self) -> JudgedPlay | None:
        plays = self.reviewed.review.plays
        return plays[self._step] if self._step < len(plays) else None

    @property
    def _index(self) -> int:
        return self._play.index if self._play else len(self.reviewed.game.moves)

    def _step_at(self, index: int) -> int:
        return sum(play.index < index for play in self.reviewed.review.plays)

    def _go(self, step: int, quietly: bool = False) -> None:
        self._step = max(0, min(step, len(self.reviewed.review.plays)))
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
        self.buttons = Buttons.column(self._actions(), CONTROLS)
        if not quietly:
            self._app.narrate(self.spoken(), at_once=True)

    def _actions(self) -> list[Action]:
        step, plays = self._step, self.reviewed.review.plays
        # A play that the rollouts have cleared is still worth a look.
        errors = [number for number, play in enumerate(plays) if play.grade or play.deals]
        earlier, later = [n for n in errors if n < step], [n for n in errors if n > step]
        again = partial(retry, self._app, self.reviewed.game, self._index)
        return [
            Action("Next", lambda: self._go(step + 1), "right", step < len(plays)),
            Action("Previous", lambda: self._go(step - 1), "left", step > 0),
            Action("Next error", lambda: self._go(later[0]), "down", bool(later)),
            Action("Prev error", lambda: self._go(earlier[-1]), "up", bool(earlier)),
            Action("Retry", again, RETRY, step < len(plays) and plays[step].judged),
            Action("Back", self._app.nav.back, "escape"),
        ]

    def _draw_timeline(self, canvas: Surface) -> None:
        curve, index = self.reviewed.review.curve, self._index
        canvas.fill(BLACK, TIMELINE)
        charts.win_chance(canvas, TIMELINE, curve)
        x = min(charts.along(TIMELINE, index, len(curve) - 1), TIMELINE.right - 2)
        canvas.fill(YELLOW, (x, TIMELINE.top, 2, TIMELINE.height))
        chance = f"{clipped(self.reviewed.names.labels[0], 7)} {curve[index]:.0%}"
        write(canvas, chance, CHANCE.midtop, SIDES[0], CENTRE)
        write(
            canvas,
            "hands open" if self.stage.looking else "at a guess",
            CHANCE.move(0, LINE).midtop,
            FROST,
            CENTRE,
        )

    def _draw_unseen(self, canvas: Surface, play: JudgedPlay) -> None:
        """As the seat to play could count them. A stand-in hand would give a false count."""
        if not play.judged:
            return
        box(canvas, UNSEEN, NAVY)
        whom = self.reviewed.names.say(play.seat, "you", "{name}")
        for row, word in enumerate(("Unseen", f"by {whom}" if len(whom) < 5 else whom)):
            write(canvas, clipped(word, 7), (UNSEEN.left + 4, UNSEEN.top + 2 + row * LINE), FROST)
        step = (UNSEEN.width - UNSEEN_LABEL) // len(ACES_HIGH)
        for column, rank in enumerate(ACES_HIGH):
            x, copies = UNSEEN.left + UNSEEN_LABEL + column * step + CELL, self._unseen[rank]
            write(canvas, rank_label(rank), (x, UNSEEN.top + 2), WHITE if copies else GREY, CENTRE)
            for copy in range(copies):
                row, place = divmod(copy, 2)
                canvas.fill(YELLOW, (x - 6 + 6 * place, UNSEEN.top + 11 + 4 * row, 4, 3))


def _draw_chances(canvas: Surface, play: JudgedPlay) -> None:
    """Four open hands leave no room on the cards, so the figures go where the far hands were."""
    chances = play.appraisal.by_rank if play.appraisal else {}
    step = min(6 * CELL, FAR.width // max(1, len(chances)))
    for column, (rank, chance) in enumerate(chances.items()):
        x = FAR.centerx + round((column - (len(chances) - 1) / 2) * step)
        best = play.best is not None and rank == play.best.rank
        write(canvas, "★" * best + rank_label(rank), (x, FAR.top), WHITE, CENTRE)
        figure = (
            f"{chance:.1%}" if step == 6 * CELL else f"{100 * chance:.{int(step >= 5 * CELL)}f}"
        )
        write(canvas, figure, (x, FAR.top + LINE), YELLOW if best else FROST, CENTRE)

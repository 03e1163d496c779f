"""The counting drill: the cards go by at the table, and the question follows on a page."""

from functools import partial
from random import Random

from pygame import Rect, Surface

from hockey.engine.cards import ACES_HIGH, rank_label, rank_name
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.view import View
from hockey.players.counting import ranks_held
from hockey.practice.counting import LEVELS, Round, level_after, levels_passed, new_round
from hockey.practice.progress import PracticeFact
from hockey.ui.app import App
from hockey.ui.art.cards import far_card
from hockey.ui.art.font import CENTRE, LINE, write, write_lines
from hockey.ui.core.inputs import Click, Input, Key, stepped
from hockey.ui.core.palette import BLACK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, progress_of
from hockey.ui.session.controllers import Answer
from hockey.ui.widgets.boxes import box, outline

TILES_TOP, TILE, TILE_STEP = 84, (40, 22), 46
HAND_CARD = (42, 17)
KEYS = dict(zip("234567890jqka", ACES_HIGH, strict=True)) | {"1": "A"}


def open_drill(app: App, number: int | None = None) -> None:
    """By default, at the first level that has not been passed."""
    number = number or level_after(levels_passed(progress_of(app)), right=True)
    app.nav.open(Drill(app, new_round(number, Random())))


def _title(drawn: Round) -> str:
    return f"Counting: level {drawn.number} of {len(LEVELS)}"


class Drill(Exercise):
    """It is the controller of both seats, and plays each card when the level's time is up."""

    status = ""

    def __init__(self, app: App, drawn: Round) -> None:
        self.round, self._waited, self._over = drawn, -1.0, False
        self._answer: Answer | None = None
        seats = app.session.person.seat, Seat(SeatKind.COMPUTER, "amiga")
        excerpt = Excerpt(drawn.game.rewound(seats=seats), [self, self], 0, drawn.level.cards)
        task = f"Watch {drawn.level.cards} cards go by. Which ranks come up three times or more?"
        if drawn.level.names_the_hand:
            task = "Count the whole pack. Then tell me what I hold in the last hand."
        super().__init__(app, excerpt, _title(drawn), task)

    @property
    def legend(self) -> str:
        return f"The cards play themselves: {len(self.game.moves)} of {self.round.level.cards}"

    def ask(self, view: View, answer: Answer) -> None:
        self._answer = answer

    def update(self, seconds: float) -> bool:
        self._waited += seconds * (not self.app.audio.narrating)
        if self._waited >= self.round.level.seconds_a_card:
            self._go_on()
        return super().update(seconds)

    def finish(self) -> None:
        self._waited, self._over = 0.0, True

    def _go_on(self) -> None:
        if self._over:
            self.app.nav.open(Question(self.app, self.round))
        elif answer := self._answer:
            self._waited, self._answer = 0.0, None
            answer(self.round.cards[len(self.game.moves)])


class Question(Page):
    takes_digits = True

    def __init__(self, app: App, drawn: Round) -> None:
        super().__init__(app)
        self.round, self._cursor, self._checked = drawn, 0, False
        self._picked: set[str] = set()

    @property
    def kind(self) -> object:
        """It takes the drill's place, and the next drill takes its own."""
        return Exercise

    @property
    def title(self) -> str:
        return _title(self.round)

    def actions(self) -> list[Action]:
        if not self._checked:
            return [Action("That's my answer", self._check, "enter", bool(self._picked))]
        number = level_after(self.round.number, self._right)
        return [Action(f"Play level {number}", partial(open_drill, self.app, number), "enter")]

    def handle(self, event: Input) -> bool:
        if self._checked:
            return super().handle(event)
        match event:
            case Click(at) if hit := [rank for rank in ACES_HIGH if tile(rank).collidepoint(at)]:
                self._toggle(hit[0])
            case Key(name) if name in KEYS:
                self._toggle(KEYS[name])
            case Key("space"):
                self._toggle(ACES_HIGH[self._cursor])
            case Key("left" | "right" as arrow):
                self._cursor = stepped(self._cursor, arrow, len(ACES_HIGH))
                self._say(ACES_HIGH[self._cursor])
            case _:
                return super().handle(event)
        return True

    def draw_sheet(self, canvas: Surface) -> None:
        view, middle = self.round.view, INSIDE.centerx
        write(canvas, self._heading, (middle, INSIDE.top + 4), YELLOW, CENTRE, (2, 2))
        write_lines(canvas, self._explanation, INSIDE.move(0, 26), WHITE, CENTRE)
        if self.round.level.names_the_hand:
            left = write(canvas, "You hold ", (INSIDE.left + 130, TILES_TOP - 21), FROST)
            for place, card in enumerate(view.hand):
                at = left + place * (HAND_CARD[0] + 2), TILES_TOP - 26
                canvas.blit(far_card(card, view.rules, HAND_CARD), at)
        for rank in ACES_HIGH:
            self._draw_tile(canvas, rank)
        write_lines(canvas, self._footnote, INSIDE.move(0, INSIDE.height - 3 * LINE), FROST, CENTRE)

    def spoken(self) -> str:
        hand = ", ".join(rank_name(card.rank) for card in self.round.view.hand)
        held = f"You hold {hand}." if self.round.level.names_the_hand and not self._checked else ""
        parts = self._heading, self._explanation, held, self._footnote, self.buttons.spoken()
        return " ".join(filter(None, parts))

    @property
    def _right(self) -> bool:
        return self._picked == self.round.answer

    @property
    def _heading(self) -> str:
        if self._checked:
            return "Right!" if self._right else "Not quite."
        return "What does Amiga hold?" if self.round.level.names_the_hand else "Which are dead?"

    @property
    def _explanation(self) -> str:
        last_hand = self.round.level.names_the_hand
        if self._checked:
            names = ", ".join(rank_name(rank) for rank in ACES_HIGH if rank in self.round.answer)
            return f"{'The Amiga holds' if last_hand else 'Dead'}: {names}."
        if last_hand:
            return "It has the six cards that you have not seen. Pick each rank among them."
        return "Pick each rank that went by three times or more: it cannot be matched again."

    @property
    def _footnote(self) -> str:
        if not self._checked:
            return "Click a rank or press its key, 0 for the 10. Arrows and Space work too."
        if self._right and self.round.number == len(LEVELS):
            return "That is the top level. The BOSS could do no better."
        return "The dots show how many of each rank went by."

    def _draw_tile(self, canvas: Surface, rank: str) -> None:
        area, picked = tile(rank), rank in self._picked
        box(canvas, area, YELLOW if picked else WHITE, BLACK)
        write(canvas, rank_label(rank), (area.centerx + 1, area.top + 4), BLACK, CENTRE, (2, 2))
        mark = "✓" if picked else ""
        if self._checked:
            for copy in range(ranks_held(self.round.cards)[rank]):
                canvas.fill(YELLOW, (area.left + 3 + 9 * copy, area.bottom + 3, 7, 3))
            if picked != (rank in self.round.answer):
                mark = "wrong" if picked else "this!"
        elif rank == ACES_HIGH[self._cursor]:
            outline(canvas, area.inflate(6, 4), FROST)
        write(canvas, mark, (area.centerx, area.bottom + 9), WHITE, CENTRE)

    def _toggle(self, rank: str) -> None:
        self._picked ^= {rank}
        self._cursor = ACES_HIGH.index(rank)
        self.app.audio.play("click")
        self._say(rank)

    def _say(self, rank: str) -> None:
        state = "picked" if rank in self._picked else "not picked"
        self.app.narrate(f"{rank_name(rank)}, {state}.", at_once=True)

    def _check(self) -> None:
        self._checked = True
        if self._right:
            progress_of(self.app).add(PracticeFact.LEVEL_PASSED, str(self.round.number))
        self.app.audio.play("win" if self._right else "refuse")
        self.announce()


def tile(rank: str) -> Rect:
    left = INSIDE.centerx + (2 * ACES_HIGH.index(rank) - len(ACES_HIGH) + 1) * TILE_STEP // 2
    return Rect((left - TILE[0] // 2, TILES_TOP), TILE)

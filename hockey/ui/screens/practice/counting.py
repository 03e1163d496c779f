"""The counting drill: the cards go by at the table, and the question follows on a page."""

from functools import partial
from random import Random

from pygame import Rect, Surface

from hockey.engine.cards import ACES_HIGH, rank_label, rank_name
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.view import View
from hockey.players.counting import ranks_held
from hockey.practice.counting import LEVELS, Round, level_after, new_round
from hockey.practice.progress import PracticeFact
from hockey.ui.app import App
from hockey.ui.art.cards import far_card
from hockey.ui.core.palette import BLACK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Drawing, Part, Picture, Row, Space, Text, Tile
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, progress_of
from hockey.ui.session.controllers import Answer
from hockey.ui.table.draw.layout import RANK_KEYS

TILE_WIDTH, HAND_CARD = 40, (42, 17)


def open_drill(app: App, level: int) -> None:
    app.nav.open(Drill(app, new_round(level, Random())))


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
        self.round, self._checked = drawn, False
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

    def body(self) -> Part:
        view = self.round.view
        cards = (Picture(far_card(c, view.rules, HAND_CARD), rank_name(c.rank)) for c in view.hand)
        hand = Row(Text("You hold ", FROST), *cards, gap=2, align=CENTRE)
        return Column(
            Text(self._heading, YELLOW, CENTRE, (2, 2)),
            Text(self._explanation, align=CENTRE),
            Space(),
            hand if self.round.level.names_the_hand else None,
            Row(*map(self._tile, ACES_HIGH), gap=0, align=CENTRE),
            Space(),
            Text(self._footnote, FROST, CENTRE),
            gap=8,
        )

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
            return f"The Amiga holds: {names}." if last_hand else f"Dead: {names}."
        if last_hand:
            return "It has the six cards that you have not seen. Pick each rank among them."
        return "Pick each rank that went by three times or more: it cannot be matched again."

    @property
    def _footnote(self) -> str:
        if not self._checked:
            return "Click a rank or press its key, 0 for the 10. The arrows work too."
        if self._right and self.round.number == len(LEVELS):
            return "That is the top level. The BOSS could do no better."
        return "The dots show how many of each rank went by."

    def _tile(self, rank: str) -> Part:
        picked, name = rank in self._picked, rank_name(rank)
        seen = ranks_held(self.round.cards)[rank] if self._checked else 0
        mark, said = ("✓", f"{name}, picked") if picked else ("", name)
        if self._checked:
            said = f"{name}: {seen} went by"
            if picked != (rank in self.round.answer):
                mark = "wrong" if picked else "this!"
        label = Text(rank_label(rank), BLACK, CENTRE, (2, 2), said=said)
        face = Column(
            Box(label, YELLOW if picked else WHITE, BLACK, pad=(2, 3), width=TILE_WIDTH),
            Drawing(partial(_draw_dots, seen), size=(0, 3)),
            Text(mark, align=CENTRE),
            gap=2,
        )
        tile, toggle = (
            Box(face, pad=(3, 2)),
            Action(name, partial(self._toggle, rank), RANK_KEYS[rank].lower()),
        )
        return tile if self._checked else Tile(toggle, tile)

    def _toggle(self, rank: str) -> None:
        self._picked ^= {rank}
        self.app.audio.play("click")

    def _check(self) -> None:
        self._checked = True
        if self._right:
            progress_of(self.app).add(PracticeFact.LEVEL_PASSED, str(self.round.number))
        self.app.audio.play("win" if self._right else "refuse")


def _draw_dots(count: int, canvas: Surface, area: Rect) -> None:
    for dot in range(count):
        canvas.fill(YELLOW, (area.left + 3 + 9 * dot, area.top, 7, area.height))

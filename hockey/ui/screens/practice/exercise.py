"""The table as practice uses it: a few cards of a game, with something to do."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from hockey import coach
from hockey.coach import Judgement
from hockey.coach.phrases import NUMBERS
from hockey.engine.cards import Card, rank_name
from hockey.engine.events import Event, EventKind
from hockey.engine.view import View, after_play, unseen
from hockey.game import Game
from hockey.players import endgame
from hockey.players.counting import ranks_held
from hockey.practice.last_hand import perfect_card, perfect_ranks
from hockey.practice.progress import Progress
from hockey.ui.app import App
from hockey.ui.art.cards import card_text
from hockey.ui.core.palette import BLACK
from hockey.ui.core.scene import Action
from hockey.ui.dialog import Dialog
from hockey.ui.parts import At, Button, Layers, Part
from hockey.ui.screens.practice.solution import WHY, Solution
from hockey.ui.session.controllers import Answer, Controller, Human
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table.draw.layout import FOOTER, OVER_THE_ICE
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import PLAIN_LEGEND, Table
from hockey.ui.table.stage import Prompt, Stage

# The table's usual place for it would cover the heading of the unseen cards.
WAY_OUT = Rect(FOOTER.right - 80, FOOTER.top - 2, 76, FOOTER.height + 2)
_ENDINGS = {EventKind.PERIOD, EventKind.OVER}


def progress_of(app: App) -> Progress:
    return Progress(app.session.autosave.documents, app.session.person)


def open_box(app: App, heading: str, text: str, answers: Sequence[Action]) -> Dialog:
    app.nav.open(box := Dialog(app, heading, text, answers).within(OVER_THE_ICE))
    return box


class Scripted:
    """A controller whose card is known at once."""

    status = ""

    def __init__(self, choose: Callable[[View], Card]) -> None:
        self._choose = choose

    def ask(self, view: View, answer: Answer) -> None:
        answer(self._choose(view))


class Excerpt(LiveGame):
    """Some moves of one period, seen from one seat. It stops short of a horn or a new pack."""

    def __init__(self, game: Game, controllers: Sequence[Controller], seat: int, end: int) -> None:
        super().__init__(game, controllers)
        self._seat, self.end = seat, end
        # Whether the other hand lies face up once the open count gives it away.
        self.reveals = True
        self._last: tuple[View, Sequence[Event]] | None = None

    @staticmethod
    def for_person(game: Game, seat: int, end: int, reply: Callable[[View], Card]) -> "Excerpt":
        seats = range(game.rules.seats)
        return Excerpt(game, [Human() if n == seat else Scripted(reply) for n in seats], seat, end)

    @property
    def ended(self) -> bool:
        return self._last is not None or len(self.game.moves) >= self.end

    @property
    def events(self) -> Sequence[Event]:
        return self._last[1] if self._last else self.game.events

    def view(self, seat: int) -> View:
        view = (self._last[0] if self._last else self.game.view(seat))._replace(can_check=False)
        if self.reveals and self.counting and endgame.is_open(view):
            return view._replace(shown=tuple((1 - seat, card) for card in unseen(view)))
        return view

    def poll(self) -> Sequence[Event]:
        before, earlier = self.game.view(self._seat), len(self.game.events)
        events = super().poll()
        if _ENDINGS.isdisjoint(event.kind for event in events):
            return events
        play = [event for event in events if event.card]
        assert play[0].card
        after = after_play(before, play[0].card)._replace(pass_holder=None)
        self._last = after, [*self.game.events[:earlier], *play]
        return play


class Exercise(Table):
    """The opponent holds its tongue, and its bubble has the `task`. There are no hints."""

    def __init__(self, app: App, excerpt: Excerpt, title: str, task: str = "") -> None:
        mode = Mode(
            title,
            self.finish,
            coaching=False,
            tips=False,
            on_turn=self.begin_turn,
            stops_at=lambda _: excerpt.ended,
        )
        super().__init__(app, excerpt, mode)
        self.game = excerpt.game
        self.opponent.hold_forth(task)
        self.back = Action("Back", app.nav.back, "escape")

    @property
    def kind(self) -> object:
        return Exercise

    @property
    def legend(self) -> str:
        return PLAIN_LEGEND

    def begin_turn(self, stage: Stage) -> None:
        """The usual prompt would point at a card."""
        if not stage.in_danger:
            choice = len(ranks_held(stage.position.view.legal)) > 1
            stage.prompt = stage.prompt._replace(
                text="Your turn." + " Find the best card." * choice
            )

    def finish(self) -> None:
        raise NotImplementedError

    def judge_last_card(self, original: Game, then: Callable[[Judgement], object]) -> None:
        """Against the opponent in the `original` game, as its review does."""
        move, card = len(self.game.moves) - 1, self.game.moves[-1]
        assert isinstance(card, Card)
        self.jobs.start(partial(coach.judge_at, original, move, card), then)

    def show_result(
        self, heading: str, text: str, answers: Sequence[Action], quip: str = ""
    ) -> None:
        """The box lies over the ice, so the prompt names the last cards there."""
        names, last = self.stage.names.subjects, self.stage.position.trail[-2:]
        plays = (f"{names[play.seat]} played {card_text(play.card)}." for play in last)
        self.stage.prompt = Prompt(" ".join(plays))
        self.opponent.hold_forth(quip)
        self._result = open_box(self.app, heading, text, answers)

    def solution(self, label: str, move: int, best: Card | None = None) -> list[Action]:
        """An answer that plays the hand out from that move, if it was one of a last hand."""
        game, played = self.game.rewound(move), self.game.moves[move]
        view = game.view(game.turn)
        if not endgame.is_open(view):
            return []
        assert isinstance(played, Card)
        first = best or (played if played.rank in perfect_ranks(view) else perfect_card(view))

        def show() -> None:
            self.app.nav.open(self._result)  # To come back to.
            self.app.nav.open(Solution(self.app, game, self.stage.names, view.seat, first, played))

        return [Action(label, show, WHY)]

    def parts(self) -> Part:
        return At(WAY_OUT, Button(self.back)) if self.app.nav.top is self else Layers()

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        if self.app.nav.top is not self:
            canvas.fill(BLACK, FOOTER)

    def spoken(self) -> str:
        parts = self.opponent.caption, super().spoken(), self._trail(), self._count()
        return " ".join(filter(None, parts))

    def _trail(self) -> str:
        """Whoever joins a hand in its middle has not heard it played."""
        names, trail = self.stage.names.subjects, self.stage.position.trail
        plays = ", ".join(f"{names[play.seat]} {rank_name(play.card.rank)}" for play in trail)
        return f"Played so far: {plays}." if trail[1:] else ""

    def _count(self) -> str:
        view = self.stage.position.view
        if not self.stage.counting or (view.shown and endgame.is_open(view)) or not view.hand:
            return ""
        out = ranks_held(unseen(view))
        ranks = out if endgame.is_open(view) else ranks_held(view.hand)
        counts = (
            f"{NUMBERS[out[rank]]} {rank_name(rank)}{'s' * (out[rank] != 1)}" for rank in ranks
        )
        return f"Unseen: {', '.join(counts)}."

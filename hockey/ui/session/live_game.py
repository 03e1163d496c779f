"""A game that runs here: the Game itself, a controller for each seat, and its place in SCORES."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.events import Event
from hockey.engine.rules import Rules
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.view import View
from hockey.game import Game
from hockey.storage.autosave.playing import Sitting
from hockey.storage.rows import Marks
from hockey.ui.session.controllers import Controller, Decision, Human
from hockey.ui.session.lineup import Lineup


@dataclass
class LiveGame:
    """A Source for the table. Practice and a watched game have no `sitting`, and are not kept."""

    game: Game
    controllers: Sequence[Controller]
    sitting: Sitting | None = None
    marks: Marks = field(default_factory=Marks)
    cut: Cut | None = None
    counting: bool = False
    # The game that ended before this one, if it is known.
    previous: Game | None = None
    # Each is told of every move, once it is saved and before anything is shown of it.
    listeners: list[Callable[[Game, Sequence[Event]], None]] = field(default_factory=list)
    # Told whenever a person is to play, which leaves the worker idle.
    thinking: Callable[[Rules], None] = lambda rules: None
    _choice: Decision | None = None

    @property
    def event(self) -> str | None:
        """What it is part of, such as a season. See hockey/season/competitions.py."""
        return self.sitting.event if self.sitting else None

    @property
    def lineup(self) -> Lineup:
        return Lineup.of(self.game)

    @property
    def seats(self) -> Sequence[Seat]:
        return self.game.seats

    @property
    def people(self) -> dict[int, Human]:
        return {seat: who for seat, who in enumerate(self.controllers) if isinstance(who, Human)}

    @property
    def events(self) -> Sequence[Event]:
        return self.game.events

    @property
    def open_hands(self) -> Sequence[Sequence[Card]]:
        return () if any(seat.is_person for seat in self.seats) else self.game.hands

    @property
    def status(self) -> str:
        return self.controllers[self.game.turn].status

    @property
    def score_from_both_seats(self) -> tuple[int, int] | None:
        """The goals of two games, if the previous one was this deal with the cards swapped."""
        game, first = self.game, self.previous
        if not (first and first.over and game.over):
            return None
        if (first.deal, Lineup.of(first)) != (game.deal, self.lineup):
            return None
        if Side.of(first.first_dealer) == Side.of(game.first_dealer):
            return None
        return first.score[0] + game.score[0], first.score[1] + game.score[1]

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def rename(self, seats: Sequence[Seat]) -> None:
        if seats != self.game.seats:
            self.game = self.game.rewound(len(self.game.moves), seats=seats)

    def begin(self, dealer: int | None) -> None:
        if dealer not in (None, self.game.first_dealer):
            self.game = self.lineup.game(self.game.deal, dealer)
        self.cut = None
        self._save()

    def ask(self) -> None:
        seat, answer = self.game.turn, partial(self._take, len(self.game.moves))
        if seat in self.people:
            self.thinking(self.game.rules)
        self.controllers[seat].ask(self.game.view(seat), answer)

    def poll(self) -> Sequence[Event]:
        choice, self._choice = self._choice, None
        if choice is None:
            return ()
        events = self.game.play(choice) if isinstance(choice, Card) else self.game.check()
        self._save()
        for listener in self.listeners:
            listener(self.game, events)
        return events

    def mark(self, **marks: bool) -> None:
        if (marked := self.marks._replace(**marks)) != self.marks and not self.game.over:
            self.marks = marked
            if not self.cut:  # Until the cut has said who deals, there is no game to save.
                self._save()

    def _take(self, move: int, choice: Decision) -> None:
        """An answer that comes again, or after its turn, is dropped."""
        if move == len(self.game.moves) and self._choice is None:
            self._choice = choice

    def _save(self) -> None:
        if self.sitting:
            self.sitting.save(self.game, self.marks)

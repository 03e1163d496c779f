"""A game at the table: the Game itself, its computer players, and its place in SCORES."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from hockey.engine.cards import Card
from hockey.engine.events import Event
from hockey.engine.view import View
from hockey.game import Game
from hockey.players import Player, player, wants_to_check
from hockey.storage import Autosave, Marks
from hockey.ui.session.lineup import Lineup

CHECK: Final = "check"
Choice = Card | Literal["check"]


@dataclass
class LiveGame:
    """With no `keeper` it is practice, and nothing of it is kept."""

    game: Game
    keeper: Autosave | None
    marks: Marks = field(default_factory=Marks)
    ended: Callable[[Game], None] | None = None
    _saved: bool = False
    _players: dict[int, Player] = field(default_factory=dict)

    @property
    def lineup(self) -> Lineup:
        return Lineup.of(self.game)

    def make(self, choice: Choice) -> list[Event]:
        """The move is saved, and a finished game recorded, before anything is shown of it."""
        events = self.game.play(choice) if isinstance(choice, Card) else self.game.check()
        self.save()
        if self.game.over and self.ended:
            self.ended(self.game)
        return events

    def save(self) -> None:
        if self.keeper:
            self.keeper.save(self.game, self.marks)
            self._saved = True

    def mark(self, **marks: bool) -> None:
        if (marked := replace(self.marks, **marks)) != self.marks and not self.game.over:
            self.marks = marked
            if self._saved:  # Before the first save, the cut has yet to say who deals.
                self.save()

    def think(self, view: View) -> Choice:
        """A computer's move. For the worker's thread, where a player may take its time to load."""
        if view.seat not in self._players:
            self._players[view.seat] = player(self.game.seats[view.seat].name)
        computer = self._players[view.seat]
        return CHECK if wants_to_check(computer, view) else computer.choose(view)

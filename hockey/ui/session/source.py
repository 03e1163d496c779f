"""All that a table knows of its game, which may be running here or on another machine."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.events import Event
from hockey.engine.seats import Seat
from hockey.engine.view import View
from hockey.ui.session.controllers import Human


class Source(Protocol):
    """The table calls `begin`, then `ask` and `poll` for each move. Only `poll` moves it on."""

    # Whether the panel of unseen cards is open.
    counting: bool

    @property
    def seats(self) -> Sequence[Seat]: ...

    @property
    def people(self) -> Mapping[int, Human]:
        """Those at this screen, by seat. With none, the game is watched from seat 0."""

    @property
    def cut(self) -> Cut | None:
        """A cut that has yet to be shown, or whose winner has yet to choose the dealer."""

    @property
    def events(self) -> Sequence[Event]:
        """All that have happened, from the first card."""

    @property
    def open_hands(self) -> Sequence[Sequence[Card]]:
        """Every hand, if the game is only watched. Otherwise empty."""

    @property
    def status(self) -> str:
        """Why the next move is not coming, as a sentence. Empty while all is well."""

    def view(self, seat: int) -> View:
        """It is asked only for a seat of `people`, or for the one watched from."""

    def begin(self, dealer: int | None) -> None:
        """`dealer` is the choice of a person here who won the cut, if the rules give one."""

    def ask(self) -> None:
        """Has the seat to play asked for its move."""

    def poll(self) -> Sequence[Event]:
        """The events of the next move, or none if it has yet to come."""

    def mark(self, **marks: bool) -> None:
        """Notes that help was taken: `hinted` or `open_count`."""

"""What happens in a game, as every seat sees it."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from hockey.engine.cards import Card
from hockey.engine.gear import Act


class EventKind(StrEnum):
    """Each equals its string and prints as it, which is how outside programs know it."""

    PLAY = "play"
    PASS = "pass"
    STEAL = "steal"
    LOST = "lost"
    GOAL = "goal"
    SAVE = "save"
    CHECK = "check"
    PERIOD = "period"
    HAND = "hand"
    OVER = "over"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened. More kinds may come; ignore those that you do not know.

    play                      `seat` played `card`; at most one of the next line follows
    pass, steal, lost, goal   what that card did; `save` is a match that could not score
    check                     `seat` checked; the cards seen are in the Views alone
    period, hand              a new one has been dealt by `seat`
    over                      the game has ended; `seat` is the winning side, or None

    With gear, a play and a hand have the `acts` that it made, and a goal may count several `goals`.
    """

    kind: EventKind
    seat: int | None = None
    card: Card | None = None
    acts: tuple[Act, ...] = field(default=(), repr=False)
    goals: int = field(default=1, repr=False)


@cache
def event(kind: EventKind, seat: int | None = None, card: Card | None = None) -> Event:
    """Events are immutable and few, and sharing them is quicker than making them."""
    return Event(kind, seat, card)

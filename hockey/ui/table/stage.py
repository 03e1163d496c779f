"""All that the table shows at one moment. Scripts change it, and the drawing only reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hockey.engine.calls import Call
from hockey.engine.cards import Card
from hockey.engine.sides import Side
from hockey.personality import ORIGINAL_RINK, Rink
from hockey.speech.rivalry import Occasion
from hockey.ui.core.palette import BLACK, NAVY, WHITE, Colour, Point
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position


class Prompt(NamedTuple):
    text: str = ""
    paper: Colour = NAVY
    ink: Colour = WHITE


class Banner(NamedTuple):
    """Large words over the ice."""

    text: str
    detail: str = ""
    paper: Colour = BLACK
    ink: Colour = WHITE


class Flight(NamedTuple):
    """The newest card on the ice, on its way there."""

    start: Point
    progress: float


class Note(NamedTuple):
    """A line at the foot of the table, for so many more of a person's turns."""

    text: str
    ink: Colour
    turns: int


@dataclass
class Ice:
    """The skaters and the puck. With nothing set, they stand where the position puts them."""

    # The attacker's way to the net, from 0 to 1, and whether it began at the other end.
    rush: float = 1.0
    stolen: bool = False
    # A shot: by which side, how it ends, and how far the puck has flown.
    shooter: Side | None = None
    result: Call | None = None
    flown: float = 0.0
    resurfacer: float | None = None


@dataclass
class Stage:
    position: Position
    names: Names
    rink: Rink = ORIGINAL_RINK
    occasion: Occasion = Occasion.EXHIBITION
    # Whether the near seat's cards are face up.
    looking: bool = True
    counting: bool = False
    keys_by_rank: bool = False
    # How much of the hand has been dealt out, from 0 to 1.
    dealt: float = 1.0
    # Whether the near seat is being asked for a card.
    asking: bool = False
    cursor: Card | None = None
    advised: Card | None = None
    # The win chance after each card, where the coach has given them.
    chances: Mapping[Card, float] = field(default_factory=dict)
    # The seat to which the screen is being handed over.
    awaited: int | None = None
    prompt: Prompt = field(default_factory=Prompt)
    notes: list[Note] = field(default_factory=list)
    cut: tuple[tuple[int, Card], ...] | None = None
    # The side that has given the game up.
    conceded: Side | None = None
    flight: Flight | None = None
    call: Call | None = None
    banner: Banner | None = None
    ice: Ice = field(default_factory=Ice)
    # How far along a celebration is, and for how many more seconds the crowd jumps.
    confetti: float | None = None
    cheering: float = 0.0
    # The road of the Road Trip whose sweater each side wears.
    sweaters: Mapping[Side, int] = field(default_factory=dict)

    def note(self, text: str, ink: Colour = WHITE, turns: int = 1) -> None:
        """The newest is shown. One that has more than a turn to go comes back after it."""
        self.notes = [*(note for note in self.notes if note.turns > 1), Note(text, ink, turns)]

    def age_notes(self) -> None:
        if self.notes and (shown := self.notes.pop()).turns > 1:
            self.notes.append(shown._replace(turns=shown.turns - 1))

    @property
    def near(self) -> int:
        """The seat whose cards lie at the foot of the table."""
        return self.position.view.seat

    @property
    def all_open(self) -> bool:
        return bool(self.position.open_hands)

    @property
    def last_word(self) -> str:
        """What the clock says at the end. In the play-offs, `FINAL` would name a round."""
        return "GAME OVER" if self.occasion.in_play_offs else "FINAL"

    @property
    def in_danger(self) -> bool:
        """Whether the pass is held against a person who is at the table now."""
        return self.position.threatened and not self.names.is_machine(self.near)

"""What a table is for: a plain game, a retry, a lesson, a fixture."""

from collections.abc import Callable
from typing import NamedTuple

from hockey.speech.rivalry import Rivalry
from hockey.ui.core.scene import Action
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Stage


class Mode(NamedTuple):
    title: str
    # Called when play has stopped and the last of it has been shown.
    ended: Callable[[], object]
    # A button over the panel. With none, Esc opens the menus.
    way_out: Action | None = None
    # What asks whether to concede, in a game that is not the session's to give up.
    towel: Callable[[], None] | None = None
    # What the computer remembers as it says hello. With none, it does not.
    greeting: Rivalry | None = None
    # Whether hints and the panel of unseen cards may be had, and whether first-game tips are given.
    coaching: bool = True
    tips: bool = True
    # Whether a person picks their own card in the cut.
    cut_by_hand: bool = True
    # Whether it is played at the computer's own rink, and not at the original one.
    away: bool = True
    # Called as a person here is asked for a card. It may add a note, or change the prompt.
    on_turn: Callable[[Stage], object] | None = None
    # Asked before each move whether to stop short of the game's end.
    stops_at: Callable[[Position], bool] | None = None
    # At a table that is shared with other screens, the game's own number for seat 0 of this one.
    first_seat: int = 0

"""Every key. Those of the menus are read from the menus, so the list cannot fall behind."""

from collections.abc import Sequence

from hockey.ui.app import App
from hockey.ui.art.font import CELL
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.page import Page
from hockey.ui.parts import (
    Column,
    Grid,
    Part,
    Row,
    Space,
    Text,
)

BY_PLACE, BY_RANK = ("1-9 0 XYZ", "Play the card above it"), ("2-0 JQKA", "Play that rank")
AT_THE_TABLE = (
    ("Click", "Play a card"),
    BY_PLACE,
    ("◀ ▶ Enter", "Choose a card, play it"),
    ("C", "Check, in Partners"),
    ("H", "Hint"),
    ("U", "Unseen cards"),
    ("Space", "End a pause, or cut"),
    ("Esc", "Back, or the menus"),
    ("F10", "Menus (or right button)"),
    ("F5 F6", "Softer, louder"),
)
AFTER_A_GAME = (
    ("Enter", "Rematch"),
    ("O", "Same deal, other seat"),
    ("C", "Challenge a friend"),
    ("Esc", "Front page"),
)
_ONLY_AT_THE_TABLE = ("h", "u")
# These items are named for the value that they choose, where the key goes through all of them.
_NAMES = {"p": "Next pace", "v": "Speech on/off"}


class Keys(Page):
    title = "Keys"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        actions = [action for menu in app.menus().values() for action in menu if action.key]
        self._anywhere = [
            (action.key_label, _NAMES.get(action.key, action.label))
            for action in actions
            if action.key not in _ONLY_AT_THE_TABLE
        ]

    def body(self) -> Part:
        at_the_table = [
            BY_RANK if self.app.settings.keys_by_rank and row == BY_PLACE else row
            for row in AT_THE_TABLE
        ]
        half = (len(self._anywhere) + 1) // 2
        in_a_game = _list("At the table", at_the_table), _list("After a game", AFTER_A_GAME)
        first, rest = _list("Anywhere", self._anywhere[:half]), _list("", self._anywhere[half:])
        return Row(Column(*in_a_game, gap=9), Space(), first, Space(), rest, gap=0)


def _list(heading: str, keys: Sequence[tuple[str, str]]) -> Part:
    rows = [(Text(key, YELLOW), does) for key, does in keys]
    return Column(Text(heading, FROST), Grid(rows, "<<", elastic=1, gap=(CELL, 1)), gap=2)

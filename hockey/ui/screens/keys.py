"""Every key. Those of the menus are read from the menus, so the list cannot fall behind."""

from collections.abc import Sequence

from pygame import Surface

from hockey.ui.app import App
from hockey.ui.art.font import CELL, write
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.screens.page import INSIDE, Page

ROW = 9
AT_THE_TABLE = (
    ("Click", "Play a card"),
    ("1-9 0 XYZ", "Play the card above it"),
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

    def draw_sheet(self, canvas: Surface) -> None:
        top, left, half = INSIDE.top + 1, INSIDE.left + 35 * CELL, (len(self._anywhere) + 1) // 2
        below = _draw_list(canvas, "At the table", AT_THE_TABLE, INSIDE.left, top, 10)
        _draw_list(canvas, "After a game", AFTER_A_GAME, INSIDE.left, below + ROW, 10)
        _draw_list(canvas, "Anywhere", self._anywhere[:half], left, top, 5)
        _draw_list(canvas, "", self._anywhere[half:], left + 22 * CELL, top, 3)

    def spoken(self) -> str:
        keys = " ".join(f"{key}: {does}." for key, does in self._anywhere)
        return f"A card's number plays it; so do left, right and Enter. C checks. H hints. {keys}"


def _draw_list(
    canvas: Surface,
    heading: str,
    rows: Sequence[tuple[str, str]],
    x: int,
    y: int,
    key_letters: int,
) -> int:
    write(canvas, heading, (x, y), FROST)
    for key, does in rows:
        y += ROW
        write(canvas, key, (x, y), YELLOW)
        write(canvas, does, (x + key_letters * CELL, y), WHITE)
    return y + CELL

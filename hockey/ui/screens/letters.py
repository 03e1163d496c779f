"""The letter picker, for a gamepad, a touch screen or a mouse alone."""

from functools import partial
from string import ascii_lowercase, digits

from hockey.ui.app import App
from hockey.ui.art.font import drawable
from hockey.ui.core.inputs import Input, Key, Typed
from hockey.ui.core.palette import DESK, GREY, NAVY, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene, do_nothing
from hockey.ui.dialog import Overlay
from hockey.ui.parts import CENTRE, Box, Button, Column, Part, Row, Text, TextField, Tile
from hockey.ui.screen import Screen

LINES = (ascii_lowercase[:13], ascii_lowercase[13:], f"{digits}-'.", "áàäçéèíñóöü:/")
NAMES = {"-": "Dash", "'": "Apostrophe", ".": "Full stop", ":": "Colon", "/": "Slash"}
SHOWN_LETTERS = 40


def letter_picker(app: App) -> Scene:
    """For the field that is in focus on the top screen."""
    screen = app.nav.top
    assert isinstance(screen, Screen) and screen.focus
    field = screen.layout().controls[screen.focus][0]
    assert isinstance(field, TextField)
    return Letters(app, field)


class Letters(Overlay):
    """A word begins with a capital, unless Shift says otherwise. A keyboard still types."""

    down = 1

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self._field, self._shifted = field, False
        self.focus = next((c for c in "".join(LINES) if field.allows(field.text + c)), None)

    def body(self) -> Part:
        field = self._field
        shown = f"{field.name}: {drawable(field.text)[-SHOWN_LETTERS:]}_"
        buttons = (
            Action("Space", partial(self._type, " "), enabled=field.allows(f"{field.text} ")),
            Action("Shift", partial(setattr, self, "_shifted", not self._shifted)),
            Action("Delete", partial(self._edit, Key("backspace"))),
            self.closing(Action("Done", do_nothing, "escape")),
        )
        return Column(
            Text(shown, YELLOW, CENTRE, said=field.said),
            *(Row(*map(self._key, line), gap=2, align=CENTRE) for line in LINES),
            Row(*map(Button, buttons), align=CENTRE),
            gap=3,
        )

    def handle(self, event: Input) -> bool:
        return self._edit(event) or super().handle(event)

    def _key(self, char: str) -> Part:
        text = self._field.text
        letter = char.upper() if (text[-1:] in ("", " ", "-")) != self._shifted else char
        allowed = self._field.allows(text + letter)
        face = Text(letter, WHITE if allowed else GREY, CENTRE, (2, 1), said=NAMES.get(char))
        press = Action(char, partial(self._type, letter), enabled=allowed)
        return Tile(press, Box(face, DESK if allowed else NAVY, width=32))

    def _type(self, letter: str) -> None:
        self._shifted = False
        self._edit(Typed(letter))

    def _edit(self, event: Input) -> bool:
        return self._field.handle(event)

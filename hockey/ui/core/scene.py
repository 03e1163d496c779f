"""A screen, or something that lies over one; and the things that a player can choose on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import Surface

from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import HEIGHT
from hockey.ui.core.worker import Jobs

# The one menu key that works in a dialog and a form too, since it changes nothing.
READ_ALOUD = "i"
# The key of a button that copies: C, which Ctrl+C presses too.
COPY = "copy"
_KEY_LABELS = {COPY: "C", "escape": "Esc", "left": "◀", "right": "▶", "up": "▲", "down": "▼"}


class Action(NamedTuple):
    """A button or a menu item."""

    label: str
    run: Callable[[], object]
    key: str = ""
    enabled: bool = True
    ticked: bool = False
    # In a menu, a line is ruled above it.
    starts_group: bool = False

    @property
    def key_name(self) -> str:
        """As it is spoken."""
        return "C" if self.key == COPY else self.key.title()

    @property
    def key_label(self) -> str:
        return _KEY_LABELS.get(self.key, self.key.title())


Menus = Mapping[str, Sequence[Action]]


def do_nothing() -> None:
    """For an answer that only closes its dialog."""


def action_for(event: Input, actions: Iterable[Action]) -> Action | None:
    """The action that this key stands for."""
    name = event.name if isinstance(event, Key) and event.name else None
    keys = (name, COPY) if name == "c" else (name,)
    return next((action for action in actions if action.key in keys and action.enabled), None)


class Scene:
    """Only the top scene gets input and time, so a game waits under a menu."""

    # An overlay is drawn over the scene below it.
    overlay = False
    # Whether the digit keys are its own, even when it has no use for the one pressed.
    takes_digits = False
    # Whether nothing else can be opened while it is up.
    bars_menus = False
    # Notices reach down to this row, and so must stop short of any buttons.
    notices_end = HEIGHT

    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs

    @property
    def kind(self) -> object:
        """Only one scene of a kind is open at a time."""
        return type(self)

    @property
    def title(self) -> str:
        """For the title bar."""
        return ""

    def shown(self) -> None:
        """Called whenever it comes to the top."""

    def handle(self, event: Input) -> bool:
        """Whether the input was used. Keys that were not go on to the menus."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Whether the picture has changed."""
        return False

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

    def spoken(self) -> str:
        """What the spoken table says of this scene, as it opens and when asked."""
        raise NotImplementedError

    def news(self) -> str:
        """What it would now say that it has not said yet."""
        return ""

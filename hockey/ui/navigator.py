"""Which screens are open, and the places that any screen can ask to go to."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from hockey.ui.core.scene import Scene

S = TypeVar("S", bound=Scene)


class Place(Enum):
    """A screen that is asked for by name, so that none need import it. See routes.py."""

    WELCOME = auto()
    HOME = auto()
    HOUSEHOLD = auto()
    # The game in play, or else a new one of the usual kind.
    TABLE = auto()
    NEW_GAME = auto()
    SEASON = auto()
    SIGN_UP = auto()
    SERIES = auto()
    DAILY = auto()
    STATS = auto()
    REVIEW = auto()
    HABITS = auto()
    RECORDS = auto()
    PRACTICE = auto()
    FIRST_LESSON = auto()
    FRIEND = auto()
    INVITE = auto()
    JOIN = auto()
    HELP = auto()
    KEYS = auto()
    DOCTOR = auto()
    ABOUT = auto()
    QUIT = auto()


class Navigator:
    """A stack of scenes. `moved` is called whenever another comes to the top."""

    def __init__(self, screen_at: Callable[[Place], Scene], moved: Callable[[], None]) -> None:
        self._screen_at, self._moved = screen_at, moved
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def find(self, kind: type[S]) -> S | None:
        """The topmost open scene of this class."""
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    def go(self, place: Place) -> None:
        (self.begin if place in (Place.HOME, Place.TABLE) else self.open)(self._screen_at(place))

    def begin(self, scene: Scene) -> None:
        """Makes this the only scene."""
        self.scenes = [scene]
        self._moved()

    def open(self, scene: Scene) -> None:
        """A scene takes the place of an open one of its kind, so there is never a long way back."""
        kinds = [other.kind for other in self.scenes[1:]]
        if scene.kind in kinds:
            del self.scenes[kinds.index(scene.kind) + 1 :]
        self.scenes.append(scene)
        self._moved()

    def back(self) -> None:
        """From the only scene, the way back is home."""
        if len(self.scenes) == 1:
            self.go(Place.HOME)
        else:
            self.scenes.pop()
            self._moved()

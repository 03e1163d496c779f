"""Which screens are open, and the places that any screen can ask to go to."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar
from weakref import WeakValueDictionary

from hockey.ui.core.scene import Scene

S = TypeVar("S", bound=Scene)


class Place(Enum):
    """A screen that is asked for by name, so that none need import it. See routes.py."""

    WELCOME = auto()
    HOME = auto()
    HOUSEHOLD = auto()
    # The game in play, or else a new one of the usual kind.
    TABLE = auto()
    TWO_PLAYERS = auto()
    NEW_GAME = auto()
    SEASON = auto()
    SIGN_UP = auto()
    SERIES = auto()
    DAILY = auto()
    TRIP = auto()
    STATS = auto()
    REVIEW = auto()
    HABITS = auto()
    RECORDS = auto()
    PRACTICE = auto()
    FIRST_LESSON = auto()
    FRIEND = auto()
    INVITE = auto()
    JOIN = auto()
    CHALLENGES = auto()
    # The letter picker, for the field that is in focus.
    LETTERS = auto()
    SETTINGS = auto()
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
        self._visited: WeakValueDictionary[Place, Scene] = WeakValueDictionary()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def find(self, kind: type[S]) -> S | None:
        """The topmost open scene of this class."""
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    def go(self, place: Place) -> None:
        """If the place is open already, that and all above it are closed first."""
        scene = self._screen_at(place)
        if place in (Place.HOME, Place.TABLE):
            self.begin(scene)
            return
        earlier = self._visited.get(place)
        self._visited[place] = scene
        if earlier and earlier in self.scenes[1:]:
            self._close_from(self.scenes.index(earlier))
        self.open(scene)

    def begin(self, scene: Scene) -> None:
        """Makes this the only scene."""
        self._close_from(0, sparing=scene)
        self.open(scene)

    def clear(self) -> None:
        """As at launch: a first scene must be opened before the next frame."""
        self._close_from(0)

    def open(self, scene: Scene) -> None:
        """A scene takes the place of an open one of its kind, so there is never a long way back."""
        kinds = [other.kind for other in self.scenes[1:]]
        if scene.kind in kinds:
            self._close_from(kinds.index(scene.kind) + 1)
        self.scenes.append(scene)
        self._moved()

    def replace(self, scene: Scene) -> None:
        """In place of the top one."""
        self._close_from(len(self.scenes) - 1)
        self.open(scene)

    def back(self) -> None:
        """From the only scene, the way back is home."""
        if len(self.scenes) == 1:
            self.go(Place.HOME)
        else:
            self._close_from(len(self.scenes) - 1)
            self._moved()

    def _close_from(self, first: int, sparing: Scene | None = None) -> None:
        for scene in self.scenes[first:]:
            if scene is not sparing:
                scene.jobs.cancel()
        del self.scenes[first:]

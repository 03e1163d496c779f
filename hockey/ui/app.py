"""The stack of scenes, and what they all share: settings, sound, notices and the worker."""

from collections.abc import Callable
from itertools import chain
from typing import Any, TypeVar

from pygame import Surface

from hockey.storage import Autosave
from hockey.ui.audio import Audio
from hockey.ui.core.inputs import Click, Input, Key, RightButton
from hockey.ui.core.notices import NoticeBar
from hockey.ui.core.scene import Menus, Scene, action_for
from hockey.ui.core.worker import Worker
from hockey.ui.screens.menu import TITLE_BAR, OpenMenu, draw_title_bar
from hockey.ui.session.settings import Settings, SettingsFile

T = TypeVar("T")


class App:
    def __init__(self, keeper: Autosave, settings_file: SettingsFile) -> None:
        self.keeper, self._settings_file = keeper, settings_file
        self.audio = Audio(self.settings.speech, self.settings.volume, self.settings.muted)
        self.notices, self.worker = NoticeBar(), Worker()
        self.menus: Callable[[], Menus] = dict
        self.tally = ""
        self.scenes: list[Scene] = []
        self.running = self.changed = True
        self._clicked: Scene | None = None
        self._announced: Scene | None = None

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def remember(self, **changes: Any) -> None:
        self._settings_file.change(**changes)
        self.audio.volume, self.audio.muted = self.settings.volume, self.settings.muted
        if "speech" in changes:
            self.audio.speech = self.settings.speech

    def begin(self, scene: Scene) -> None:
        """Makes this the only scene."""
        self.scenes, self.changed = [scene], True

    def open(self, scene: Scene) -> None:
        """A scene takes the place of an open one of its kind, so there is never a long way back."""
        kinds = [other.kind for other in self.scenes[1:]]
        if scene.kind in kinds:
            del self.scenes[kinds.index(scene.kind) + 1 :]
        self.scenes.append(scene)
        self.notices.drop_news()
        self.changed = True

    def back(self) -> None:
        self.scenes.pop()
        self.notices.drop_news()
        self.changed = True

    def stop(self) -> None:
        self.running = False

    def background(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self.worker.start(job, then, self.warn)

    def warn(self, text: str) -> None:
        self.notices.trouble(text)
        self.narrate(text)
        self.changed = True

    def tell(self, text: str) -> None:
        self.notices.news(text)
        self.narrate(text, at_once=True)
        self.changed = True

    def narrate(self, text: str, at_once: bool = False) -> None:
        """Says something if the spoken table is on."""
        if self.settings.spoken_table and text:
            (self.say if at_once else self.audio.narrate)(text)

    def say(self, text: str) -> None:
        """Says something at once, whether the spoken table is on or not."""
        self.audio.hush()
        self.audio.narrate(text)

    def handle(self, event: Input) -> None:
        self.changed = True
        if isinstance(event, Click):
            # The rest of a double click must not land on whatever the first click opened.
            if event.again and self.top is not self._clicked:
                return
            self._clicked = self.top
        if isinstance(self.top, OpenMenu):
            self.top.handle(event)
        elif not (self._open_menu(event) or self.top.handle(event)) and isinstance(event, Key):
            self._run_command(event)

    def update(self, seconds: float) -> None:
        self.audio.update()
        for text in self.audio.notices() + self.keeper.notices() + self._settings_file.notices():
            self.warn(text)
        if self.top is not self._announced:
            self._announced = self.top
            if self.settings.spoken_table:
                self.narrate(self.top.spoken())
        if self.worker.deliver() | self.top.update(seconds) | self.notices.update(seconds):
            self.changed = True

    def draw(self, canvas: Surface) -> None:
        first = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        screen, *overlays = self.scenes[first:]
        screen.draw(canvas)
        draw_title_bar(canvas, screen.title or self.tally)
        for overlay in overlays:
            overlay.draw(canvas)
        self.notices.draw(canvas, screen.notices_end)
        self.changed = False

    def close(self) -> None:
        self.audio.close()
        self.worker.close()
        self.keeper.close()
        for text in self.keeper.notices():
            self.notices.trouble(text)

    def _open_menu(self, event: Input) -> bool:
        match event:
            case RightButton(at, down=True):
                self.open(OpenMenu(self, at))
            case Click(at) if TITLE_BAR.collidepoint(at):
                self.open(OpenMenu(self, at))
            case Key("f10"):
                self.open(OpenMenu(self))
            case _:
                return False
        return True

    def _run_command(self, key: Key) -> None:
        if action := action_for(key, chain(*self.menus().values())):
            action.run()
        elif key.name == "escape":
            self.open(OpenMenu(self))

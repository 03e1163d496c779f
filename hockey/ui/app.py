"""What every screen shares: the navigator, the session, settings, sound, notices and the worker."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from typing import Any, Protocol

from pygame import Surface

from hockey.names import use_spellings
from hockey.storage.autosave import Autosave
from hockey.ui.audio import Audio
from hockey.ui.core.inputs import Click, Dropped, Input, Key, Pasted, RightButton, Typed
from hockey.ui.core.palette import DESK, Point
from hockey.ui.core.scene import Menus, Scene, action_for
from hockey.ui.core.worker import Jobs
from hockey.ui.menu_bar import TITLE_BAR, OpenMenu, draw_title_bar
from hockey.ui.navigator import Navigator, Place
from hockey.ui.session.session import Session
from hockey.ui.session.settings import Settings, SettingsFile
from hockey.ui.widgets.notice_bar import NoticeBar


class Service(Protocol):
    """Something that goes on whatever is on the screen, such as a line to a friend."""

    @property
    def parting(self) -> str:
        """If its game is the one on the screen, what becomes of that when the window closes."""

    def update(self) -> bool: ...
    def close(self) -> None: ...


class App:
    def __init__(
        self,
        autosave: Autosave,
        settings_file: SettingsFile,
        review_later: Callable[[], None],
        worker: Executor,
        screen_at: Callable[["App", Place], Scene],
        screen_for: Callable[["App", str], Scene | None],
        menus: Callable[["App"], Menus],
    ) -> None:
        self._settings_file = settings_file
        use_spellings(self.settings.spellings)
        self.audio = Audio(self.settings)
        self.notices, self.worker = NoticeBar(), worker
        # For what goes on whatever is on the screen. Any other job is its scene's.
        self.jobs = self.new_jobs()
        self.session = Session(autosave, settings_file, self.jobs, self.warn, review_later)
        self.nav = Navigator(partial(screen_at, self), self._moved)
        self._screen_for = partial(screen_for, self)
        self.menus = partial(menus, self)
        self.services: list[Service] = []
        self.running = self.changed = True
        self._clicked: Scene | None = None
        self._keyed: Scene | None = None
        self._announced: Scene | None = None

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def remember(self, **changes: Any) -> None:
        self._settings_file.change(**changes)
        use_spellings(self.settings.spellings)
        self.audio.apply(self.settings)

    def stop(self) -> None:
        self.running = False

    def new_jobs(self) -> Jobs:
        return Jobs(self.worker, self.warn)

    def warn(self, text: str) -> None:
        self.notices.warning(text)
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
            if event.again and self.nav.top is not self._clicked:
                return
            self._clicked = self.nav.top
        if isinstance(event, Key):
            self._keyed = self.nav.top if event.writes else None
        elif isinstance(event, Typed):
            # The letter of a key that opened a form must not be typed into it.
            keyed, self._keyed = self._keyed, None
            if keyed not in (None, self.nav.top):
                return
        if self.nav.top.bars_menus:
            self.nav.top.handle(event)
            return
        if isinstance(event, Dropped):
            self.nav.go(Place.RECORDS)
        if isinstance(event, Pasted):
            self._paste(event)
        elif isinstance(self.nav.top, OpenMenu):
            self.nav.top.handle(event)
        elif not (self._open_menu(event) or self.nav.top.handle(event)) and isinstance(event, Key):
            self._run_command(event)
        if self.nav.top is self._announced:
            self._speak(at_once=True)

    def update(self, seconds: float) -> None:
        self.audio.update()
        if self.session.autosave.opened():
            self.changed |= self.session.household.follow_names()
        for service in [*self.services]:
            self.changed |= service.update()
        for text in (
            self.audio.notices() + self.session.autosave.notices() + self._settings_file.notices()
        ):
            self.warn(text)
        while self.jobs.deliver() or self.nav.top.jobs.deliver():
            self.changed = True
        self._speak(at_once=False)
        self.changed |= self.nav.top.update(seconds) | self.notices.update(seconds)

    def draw(self, canvas: Surface) -> None:
        first = max((n for n, scene in enumerate(self.nav.scenes) if not scene.overlay), default=0)
        screen, *overlays = self.nav.scenes[first:]
        if screen.overlay:
            canvas.fill(DESK)
        screen.draw(canvas)
        draw_title_bar(canvas, screen.title)
        for overlay in overlays:
            overlay.draw(canvas)
        self.notices.draw(canvas, screen.notices_end)
        self.changed = False

    def close(self) -> None:
        for service in [*self.services]:
            service.close()
        self.audio.close()
        self.worker.shutdown(cancel_futures=True)
        self.session.close()
        for text in self.session.autosave.notices():
            self.notices.warning(text)

    def _speak(self, at_once: bool) -> None:
        """A scene is read out as it opens, and after that only what changes on it."""
        top, opened = self.nav.top, self.nav.top is not self._announced
        self._announced = top
        if self.settings.spoken_table:
            self.narrate(top.spoken() if opened else top.news(), at_once)

    def _moved(self) -> None:
        self.notices.drop_news()
        self.nav.top.shown()
        self.changed = True

    def show_menu(self, at: Point | None = None) -> None:
        self.nav.open(OpenMenu(self.nav, self.menus(), self.new_jobs(), at))

    def _paste(self, event: Pasted) -> None:
        if scene := self._screen_for(event.text):
            (self.nav.replace if isinstance(self.nav.top, OpenMenu) else self.nav.open)(scene)
        elif not self.nav.top.handle(event):
            self.tell("There is no challenge in what was pasted. Copy the whole line.")

    def _open_menu(self, event: Input) -> bool:
        match event:
            case RightButton(at, down=True):
                self.show_menu(at)
            case Click(at) if TITLE_BAR.collidepoint(at):
                self.show_menu(at)
            case Key("f10"):
                self.show_menu()
            case _:
                return False
        return True

    def _run_command(self, key: Key) -> None:
        """Where one press is both a card's key and a command's, the card wins at the table."""
        actions = [*chain(*self.menus().values())]
        also = Key("" if self.nav.top.takes_digits else key.also)
        if action := action_for(key, actions) or action_for(also, actions):
            action.run()
        elif key.name == "escape":
            self.show_menu()

"""A scene that is described once, as parts. Drawing, speech, focus and clicks follow from them."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Rect, Surface

from hockey.ui.app import App
from hockey.ui.core.inputs import Click, Device, Hover, Input, Key, Pasted, Typed, stepped
from hockey.ui.core.palette import HEIGHT, WIDTH, Point
from hockey.ui.core.scene import READ_ALOUD, Scene
from hockey.ui.navigator import Place
from hockey.ui.parts import Part, TextField
from hockey.ui.parts.part import Control, Layout, Light, aloud

WHOLE = Rect(0, 0, WIDTH, HEIGHT)


class Screen(Scene):
    """A key goes to the control in focus, then to whichever control it is the key of.

    The focus starts on the first list or field. With none it rests, and so does not come between
    Enter and the button that shows Enter, until an arrow wakes it. The pointer only lends a light.
    """

    # The name of the control that has the keys, and of the one under the pointer.
    focus: str | None = None
    pointed: str | None = None
    # What did not fit when it was last drawn.
    overflows: Sequence[str] = ()

    def __init__(self, app: App) -> None:
        super().__init__(app.new_jobs())
        self.app = app
        self._heard: list[str] = []
        self._heard_in_focus = ""

    def parts(self) -> Part:
        raise NotImplementedError

    def layout(self) -> Layout:
        layout = Layout.of(self.parts(), WHOLE)
        usable = _usable(layout)
        if self.focus not in usable:
            first = next((name for name, each in usable.items() if not each.in_a_line), None)
            if first != self.focus:  # What is shown may depend on the focus.
                self.focus = first
                layout = Layout.of(self.parts(), WHOLE)
        return layout

    def draw(self, canvas: Surface) -> None:
        on_top = self.app.nav.top is self
        layout = self.layout()
        self.overflows = layout.overflows
        for part, area in layout.placed:
            name = part.name if isinstance(part, Control) and part.enabled and on_top else ""
            part.draw(canvas, area, Light(name == self.focus, name == self.pointed))

    def spoken(self) -> str:
        layout = self.layout()
        self._heard, self._heard_in_focus = layout.sayings, self._in_focus(layout)
        return " ".join(filter(None, (aloud(self.title), *layout.sayings)))

    def news(self) -> str:
        layout = self.layout()
        in_focus = self._in_focus(layout)
        moved = [in_focus] * (in_focus != self._heard_in_focus)
        own = aloud(layout.controls[self.focus][0].said) if self.focus else ""
        fresh = [each for each in layout.sayings if each not in (*self._heard, in_focus, own)]
        self._heard, self._heard_in_focus = layout.sayings, in_focus
        return " ".join(filter(None, (*moved, *fresh)))

    def handle(self, event: Input) -> bool:
        layout = self.layout()
        match event:
            case Hover(at):
                self._follow_pointer(layout, at)
                return False
            case Click(at):
                return self._take_click(layout, at)
            case Key() | Typed() | Pasted():
                return self._take_keys(layout, event)
        return False

    def _follow_pointer(self, layout: Layout, at: Point) -> None:
        self.pointed = None
        for name, (control, area) in layout.controls.items():
            if area.collidepoint(at):
                self.pointed = name
                control.hovered(at, area)

    def _take_click(self, layout: Layout, at: Point) -> bool:
        for part, area in reversed(layout.placed):
            if area.collidepoint(at):
                if isinstance(part, Control) and part.enabled and not part.in_a_line:
                    self.focus = part.name
                if isinstance(part, TextField) and part.gadget(area).collidepoint(at):
                    self.app.nav.go(Place.LETTERS)
                if part.clicked(at, area):
                    return True
        return False

    def _take_keys(self, layout: Layout, event: Key | Typed | Pasted) -> bool:
        usable = _usable(layout)
        by_pad = isinstance(event, Key) and event.device is Device.PAD
        if by_pad and event == Key("enter") and isinstance(usable.get(self.focus or ""), TextField):
            self.app.nav.go(Place.LETTERS)
            return True
        if self.focus and usable[self.focus].handle(event):
            return True
        if isinstance(event, Key) and self._use_key(layout, event):
            return True
        fields = [each for each in usable.values() if isinstance(each, TextField)]
        # Where there is one place to type, that is where typing goes.
        if len(fields) == 1 and event != Typed(" ") and fields[0].handle(event):
            self.focus = fields[0].name
            return True
        if event == Key(READ_ALOUD):
            self.app.say(self.spoken())
            return True
        # A name that is typed on the wrong line must not run the menus' commands.
        return bool(fields) and isinstance(event, Key) and event.writes

    def _use_key(self, layout: Layout, key: Key) -> bool:
        stops = _stops(layout)
        here = next((n for n, stop in enumerate(stops) if self.focus in stop), None)
        line = [] if here is None else stops[here]
        if key.name in ("left", "right") and self.focus and line[1:]:
            self.focus = line[stepped(line.index(self.focus), key.name, len(line))]
            self.pointed = None
            return True
        keys = [key, Key(key.also)] if key.also else [key]
        if any(control.shortcut(each) for each in keys for control in _usable(layout).values()):
            return True
        if key.name not in ("up", "down", "left", "right") or not stops:
            return False
        self.pointed, backwards = None, key.name in ("up", "left")
        if here is None or len(stops) == 1:
            names = [name for stop in stops for name in stop]
            at = names.index(self.focus) if self.focus else -(not backwards)
            self.focus = names[stepped(at, key.name, len(names))]
            return True
        # From a list, sideways is the way to the buttons that act on its chosen row.
        sideways = key.name in ("left", "right") and not layout.controls[line[0]][0].in_a_line
        stop = stops[-1 if sideways else stepped(here, key.name, len(stops))]
        x = layout.controls[self.focus or ""][1].centerx if line[1:] else 0
        self.focus = min(stop, key=lambda name: abs(layout.controls[name][1].centerx - x))
        return True

    def _in_focus(self, layout: Layout) -> str:
        return aloud(layout.controls[self.focus][0].said_in_focus) if self.focus else ""


def _usable(layout: Layout) -> dict[str, Control]:
    return {name: control for name, (control, _) in layout.controls.items() if control.enabled}


def _stops(layout: Layout) -> list[list[str]]:
    """Where up and down come to rest: each list and field, and each line of buttons."""

    def line_of(name: str) -> object:
        control, area = layout.controls[name]
        return area.top if control.in_a_line else name

    return [[*names] for _, names in groupby(_usable(layout), line_of)]

"""A full screen with a row of buttons along its foot, the last of which is the way out."""

from collections.abc import Sequence

from pygame import Rect, Surface

from hockey.ui.app import App
from hockey.ui.core.inputs import Click, Hover, Input, Key, stepped
from hockey.ui.core.palette import DESK, NAVY, WHITE, WIDTH
from hockey.ui.core.scene import READ_ALOUD, Action, Scene
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import Buttons
from hockey.ui.widgets.fields import Field

SHEET = Rect(4, 12, WIDTH - 8, 172)
# What may be written on.
INSIDE = SHEET.inflate(-24, -8)
BUTTONS_TOP = 186


class Page(Scene):
    """A new screen is a subclass with `title`, `draw_sheet`, `spoken`, and perhaps `actions`."""

    notices_end = SHEET.bottom

    def __init__(self, app: App) -> None:
        super().__init__(app.new_jobs())
        self.app = app
        self._lit: int | None = None

    def actions(self) -> Sequence[Action]:
        return ()

    def draw_sheet(self, canvas: Surface) -> None:
        raise NotImplementedError

    @property
    def buttons(self) -> Buttons:
        back = Action("Back", self.app.nav.back, "escape")
        return Buttons.row([*self.actions(), back], BUTTONS_TOP, self._lit)

    def handle(self, event: Input) -> bool:
        buttons = self.buttons
        used = buttons.handle(event)
        self._lit = buttons.lit
        return used

    def draw(self, canvas: Surface) -> None:
        canvas.fill(DESK)
        box(canvas, SHEET, NAVY, WHITE)
        self.draw_sheet(canvas)
        self.buttons.draw(canvas)

    def announce(self) -> None:
        if self.app.nav.top is self:
            self.app.narrate(self.spoken(), at_once=True)


class ListPage(Page):
    """A page of rows. Up and down, or the pointer, choose one, and a click opens it."""

    chosen = 0

    def row_areas(self) -> Sequence[Rect]:
        raise NotImplementedError

    def open_chosen(self) -> None:
        raise NotImplementedError

    def chosen_spoken(self) -> str:
        raise NotImplementedError

    def handle(self, event: Input) -> bool:
        areas = self.row_areas()
        match event:
            case Click(at) | Hover(at) if (row := Rect(at, (1, 1)).collidelist(areas)) >= 0:
                self.chosen = row
                if isinstance(event, Click):
                    self.open_chosen()
            case Key("up" | "down" as arrow) if areas:
                self.chosen = stepped(self.chosen, arrow, len(areas))
                self.app.narrate(self.chosen_spoken(), at_once=True)
            case _:
                return super().handle(event)
        return True


class FormPage(Page):
    """A page of `fields`. Up and down, or a click, choose the one that has the keys."""

    focus = 0

    @property
    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def handle(self, event: Input) -> bool:
        fields = self.fields
        if isinstance(event, Click):
            hit = [n for n, field in enumerate(fields) if field.area.collidepoint(event.at)]
            if not hit:
                return super().handle(event)
            self.focus = hit[0]
        if isinstance(event, Key) and event.name in ("up", "down"):
            self.focus = stepped(self.focus, event.name, len(fields))
        elif not fields[self.focus].handle(event):
            # A name that is typed on the wrong line must not run the menus' commands.
            stray = isinstance(event, Key) and event.writes and event.name != READ_ALOUD
            return super().handle(event) or stray
        self.edited()
        return True

    def edited(self) -> None:
        """Called when the focus has moved, or its field has changed."""
        self.app.narrate(self.fields[self.focus].spoken(), at_once=True)

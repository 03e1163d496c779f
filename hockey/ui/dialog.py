"""A question that must be answered before anything else can be done."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.text import sentence
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, wrapped, write, write_lines
from hockey.ui.core.inputs import Hover, Input, Key, stepped
from hockey.ui.core.palette import BLACK, DESK, HEIGHT, WHITE, WIDTH, YELLOW
from hockey.ui.core.scene import READ_ALOUD, Action, Scene
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import Buttons

COLUMNS = 58


class Dialog(Scene):
    """Enter takes the answer that is `lit`. With none lit, a stray Enter answers nothing.

    It keeps every key to itself, so that none acts behind it. I still reads it aloud.
    """

    overlay = True

    def __init__(
        self,
        app: App,
        heading: str,
        text: str,
        answers: Sequence[Action],
        top: int | None = None,
        lit: int | None = 0,
    ) -> None:
        self._app, self._heading, self._text = app, heading, text
        self._area = Rect(0, 0, (COLUMNS + 4) * CELL, 36 + LINE * len(wrapped(text, COLUMNS)))
        self._area.center = WIDTH // 2, HEIGHT // 2
        self._area.top = top or self._area.top
        closing = [answer._replace(run=partial(self._answer, answer)) for answer in answers]
        self.buttons = Buttons.row(closing, self._area.bottom - 16, lit)

    @property
    def kind(self) -> object:
        return self._heading

    def handle(self, event: Input) -> bool:
        buttons = self.buttons
        lit = buttons.lit or 0
        match event:
            case Key("left" | "up" | "right" | "down" as arrow):
                buttons.lit = stepped(lit, arrow, len(buttons.actions))
                self._app.narrate(buttons.actions[buttons.lit].label, at_once=True)
            case Key("enter" | "space") if buttons.lit is not None:
                buttons.actions[lit].run()
            case Hover(at) if buttons.under(at) is None:
                pass
            case Key("escape"):
                # With no answer of its own, it opens the menus, so there is always a way out.
                return buttons.handle(event)
            case Key(name) if name == READ_ALOUD:
                self._app.say(self.spoken())
            case _:
                buttons.handle(event)
        return True

    def draw(self, canvas: Surface) -> None:
        area = self._area
        box(canvas, area.inflate(8, 4), DESK)
        box(canvas, area, BLACK, YELLOW)
        write(canvas, self._heading, (area.centerx, area.top + 4), YELLOW, CENTRE)
        write_lines(canvas, self._text, area.inflate(-4 * CELL, -32), WHITE, CENTRE)
        self.buttons.draw(canvas)

    def spoken(self) -> str:
        answers = ", or ".join(action.label for action in self.buttons.actions)
        return f"{sentence(self._heading)} {self._text} {answers}? Arrows choose, Enter answers."

    def _answer(self, answer: Action) -> None:
        self._app.nav.back()
        answer.run()

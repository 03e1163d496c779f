"""The title bar and its menus: hold the right button and let go, or click, or use the keys."""

from itertools import chain

from pygame import Rect, Surface

from hockey.ui.art.font import CELL, RIGHT, clipped, write
from hockey.ui.core.inputs import Click, Hover, Input, Key, RightButton, stepped
from hockey.ui.core.palette import BLACK, DESK, GREY, WHITE, WIDTH, YELLOW, Point
from hockey.ui.core.scene import Action, Menus, Scene, action_for
from hockey.ui.core.worker import Jobs
from hockey.ui.navigator import Navigator

HEADINGS = ("Game", "Speech", "Setup", "Coach", "Help")
TITLE_BAR = Rect(0, 0, WIDTH, 10)
TITLE_LETTERS = 44
ITEM = (24 * CELL, 11)


def heading_area(menu: int) -> Rect:
    left = sum(len(heading) + 2 for heading in HEADINGS[:menu]) * CELL
    return Rect(left, 0, (len(HEADINGS[menu]) + 2) * CELL, TITLE_BAR.height)


def item_area(menu: int, item: int) -> Rect:
    return Rect((heading_area(menu).left + 2, TITLE_BAR.bottom + 1 + item * ITEM[1]), ITEM)


def draw_title_bar(canvas: Surface, title: str) -> None:
    canvas.fill(WHITE, TITLE_BAR)
    for menu, heading in enumerate(HEADINGS):
        write(canvas, heading, (heading_area(menu).left + CELL, 1), DESK)
    write(canvas, clipped(title, TITLE_LETTERS), (WIDTH - CELL, 1), BLACK, RIGHT)


class OpenMenu(Scene):
    """`at` is where the pointer is, or None if a key opened the menu."""

    overlay = True

    def __init__(self, nav: Navigator, menus: Menus, jobs: Jobs, at: Point | None) -> None:
        super().__init__(jobs)
        self._nav, self._heard = nav, ""
        self._menus = [menus[heading] for heading in HEADINGS]
        self._menu = 0
        self._item: int | None = None if at else 0
        self._dragged = False
        if at and TITLE_BAR.collidepoint(at):
            self._point_at(at)

    def handle(self, event: Input) -> bool:
        match event:
            case Hover(at):
                self._point_at(at)
                self._dragged |= self._item is not None
            case RightButton(at, down=False):
                # Let go where it was pressed, the menu stays open for a click.
                if self._dragged:
                    self._pick_at(at)
            case Click(at) | RightButton(at):
                self._pick_at(at)
            case Key("enter" | "space") if self._item is not None:
                self._pick(self._menus[self._menu][self._item])
            case Key("left" | "right" | "up" | "down" as arrow):
                self._move(arrow)
            case Key("escape" | "f10"):
                self._nav.back()
            case Key() if action := action_for(event, chain(*self._menus)):
                self._pick(action)
        return True

    def draw(self, canvas: Surface) -> None:
        heading, actions = heading_area(self._menu), self._menus[self._menu]
        canvas.fill(DESK, heading)
        write(canvas, HEADINGS[self._menu], (heading.left + CELL, 1), WHITE)
        sheet = item_area(self._menu, 0).union(item_area(self._menu, len(actions) - 1))
        canvas.fill(BLACK, sheet.inflate(4, 2))
        for number, action in enumerate(actions):
            area = item_area(self._menu, number)
            canvas.fill(YELLOW if number == self._item else WHITE, area)
            if action.starts_group:
                canvas.fill(GREY, (area.topleft, (area.width, 1)))
            ink = BLACK if action.enabled else GREY
            text = f"{'✓' if action.ticked else ' '} {action.label}"
            write(canvas, text, (area.left + 4, area.top + 2), ink)
            key_ink = DESK if action.enabled else GREY
            write(canvas, action.key_label, (area.right - 4, area.top + 2), key_ink, RIGHT)

    def spoken(self) -> str:
        action = self._menus[self._menu][self._item or 0]
        state = ", on" if action.ticked else "" if action.enabled else ", not now"
        self._heard = f"{HEADINGS[self._menu]} menu: {action.label}{state}."
        return self._heard

    def news(self) -> str:
        heard = self._heard
        return "" if self.spoken() == heard else self._heard

    def _point_at(self, at: Point) -> None:
        for menu in range(len(HEADINGS)):
            if heading_area(menu).collidepoint(at):
                self._menu = menu
        items = range(len(self._menus[self._menu]))
        self._item = next((n for n in items if item_area(self._menu, n).collidepoint(at)), None)

    def _pick_at(self, at: Point) -> None:
        self._point_at(at)
        if self._item is not None:
            self._pick(self._menus[self._menu][self._item])
        elif not heading_area(self._menu).collidepoint(at):
            self._nav.back()

    def _pick(self, action: Action) -> None:
        if action.enabled:
            self._nav.back()
            action.run()

    def _move(self, arrow: str) -> None:
        if arrow in ("left", "right"):
            self._menu, self._item = stepped(self._menu, arrow, len(HEADINGS)), 0
        else:
            items = len(self._menus[self._menu])
            self._item = 0 if self._item is None else stepped(self._item, arrow, items)

"""Time-out: things to say to a friend, and the ways to leave."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from hockey.remote.host import Host
from hockey.remote.messages import BANTER
from hockey.remote.party import Party
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, write
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import BLACK, DESK, FROST, WIDTH, YELLOW
from hockey.ui.core.scene import READ_ALOUD, Action, Scene, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.navigator import Place
from hockey.ui.screens.friends.wording import friends_of, name_of
from hockey.ui.widgets.boxes import box
from hockey.ui.widgets.buttons import HEIGHT, Buttons

SHEET = Rect(4, 52, WIDTH - 8, 136)
LINES = Rect(SHEET.left + 12, SHEET.top + 17, 304, HEIGHT * 9)
CHOICES = Rect(LINES.right + 12, LINES.top, SHEET.right - LINES.right - 24, LINES.height)


class TimeOut(Scene):
    """`end_for_good` closes the party, and tells the others so."""

    overlay = True

    def __init__(self, app: App, party: Party, end_for_good: Callable[[], None]) -> None:
        super().__init__(app.new_jobs())
        self._app, self._party, self._end_for_good = app, party, end_for_good
        lines = [
            Action(line, partial(self._say, number), str(number + 1))
            for number, line in enumerate(BANTER)
        ]
        left, right = Buttons.column(lines, LINES), Buttons.column([*self._choices()], CHOICES)
        closing = [a._replace(run=partial(self._run, a)) for a in (*left.actions, *right.actions)]
        self.buttons = Buttons(closing, [*left.areas, *right.areas])

    def handle(self, event: Input) -> bool:
        if event == Key(READ_ALOUD):
            self._app.say(self.spoken())
        elif not self.buttons.handle(event) and isinstance(event, Key):
            self.buttons.handle(Key(event.also))
        return True

    def draw(self, canvas: Surface) -> None:
        box(canvas, SHEET.inflate(8, 4), DESK)
        box(canvas, SHEET, BLACK, YELLOW)
        for heading, area in ("Say", LINES), ("Time-out", CHOICES):
            write(canvas, heading, (area.centerx, SHEET.top + 4), YELLOW, CENTRE)
        self.buttons.draw(canvas)
        write(canvas, self._footnote, (SHEET.centerx, SHEET.bottom - 13), FROST, CENTRE)

    def spoken(self) -> str:
        return f"Time-out. {self.buttons.spoken()} {self._footnote}"

    @property
    def _footnote(self) -> str:
        if self._party.end.room.help_agreed:
            return "Hints and the unseen cards are on. Using them marks the game."
        return "Hints and the unseen cards are off until everyone allows them."

    def _choices(self) -> Iterator[Action]:
        app, end = self._app, self._party.end
        heard, allows = app.settings.banter, end.state.stance.allows_help
        yield Action("Back to the game", do_nothing, "escape")
        yield Action("Mute friends" if heard else "Hear friends again", self._turn_banter, "m")
        change = partial(end.take_stance, allows_help=not allows)
        yield Action("Forbid hints" if allows else "Allow hints", change, "h")
        if isinstance(end, Host):
            for seat, key in zip(end.replaceable, "cde", strict=False):
                label = f"Computer plays for {name_of(end, seat)}"
                yield Action(label, partial(self._ask_to_replace, end, seat), key)
        if not end.settled:
            yield Action("Leave, and go on later", partial(app.nav.go, Place.HOME), "l")
        yield Action("Leave for good", self._ask_to_end, "x")

    def _run(self, action: Action) -> None:
        self._app.nav.back()
        action.run()

    def _say(self, line: int) -> None:
        if not self._party.end.connected:
            self._app.tell("No one is there to hear it.")
        elif not self._party.banter(line):
            self._app.tell("Catch your breath first.")

    def _turn_banter(self) -> None:
        self._app.remember(banter=not self._app.settings.banter)
        self._app.tell("Friends are heard." if self._app.settings.banter else "Friends are muted.")

    def _ask_to_replace(self, host: Host, seat: int) -> None:
        name = name_of(host, seat)
        text = f"The Amiga takes over {name}'s cards, and the game is marked. {name} cannot return."
        yes = Action("Replace", partial(host.replace_guest, seat), "y")
        answers = [Action("Keep waiting", do_nothing, "escape"), yes]
        self._app.nav.open(Dialog(self._app, f"Go on without {name}?", text, answers))

    def _ask_to_end(self) -> None:
        if self._party.end.settled:
            self._end_for_good()
        else:
            self._app.nav.open(
                ending_dialog(self._app, friends_of(self._party.end), self._end_for_good)
            )


def ending_dialog(app: App, friends: str, end: Callable[[], None]) -> Dialog:
    text = "No one can go on with it from here, and an unfinished game is not recorded."
    answers = [Action("Keep it", do_nothing, "escape"), Action("Give it up", end, "y")]
    return Dialog(app, f"Give up the game with {friends}?", text, answers)

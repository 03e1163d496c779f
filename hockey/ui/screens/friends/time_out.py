"""Time-out: things to say to a friend, and the ways to leave."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from hockey.remote.messages import BANTER
from hockey.remote.party import Party
from hockey.ui.app import App
from hockey.ui.core.palette import FROST, WIDTH, YELLOW
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog, Overlay
from hockey.ui.navigator import Place
from hockey.ui.parts import CENTRE, Button, Column, Part, Row, Text
from hockey.ui.screens.friends.wording import friends_of, name_of

HELP = {
    True: "Hints and the unseen cards are on. Using them marks the game.",
    False: "Hints and the unseen cards are off until everyone allows them.",
}


class TimeOut(Overlay):
    """`end_for_good` closes the party, and tells the others so."""

    width, down = WIDTH - 8, 0.8

    def __init__(self, app: App, party: Party, end_for_good: Callable[[], None]) -> None:
        super().__init__(app)
        self._party, self._end_for_good = party, end_for_good

    def body(self) -> Part:
        lines = (Action(line, partial(self._say, n), str(n + 1)) for n, line in enumerate(BANTER))
        return Column(
            Row(self._column("Say", lines), self._column("Time-out", self._choices()).grow()),
            Text(HELP[self._party.status.help_agreed], FROST, CENTRE),
            gap=8,
        )

    def _column(self, heading: str, actions: Iterable[Action]) -> Part:
        return Column(Text(heading, YELLOW, CENTRE), *map(Button, map(self.closing, actions)))

    def _choices(self) -> Iterator[Action]:
        app, status = self.app, self._party.status
        heard, allows = app.settings.banter, status.allows_help
        yield Action("Back to the game", do_nothing, "escape")
        yield Action("Mute friends" if heard else "Hear friends again", self._turn_banter, "m")
        change = partial(self._party.allow_help, not allows)
        yield Action("Forbid hints" if allows else "Allow hints", change, "h")
        gone = [seat for seat in status.friends if status.seats[seat].replaceable]
        for seat, key in zip(gone, "cde", strict=False):
            label = f"Computer plays for {name_of(status, seat)}"
            yield Action(label, partial(self._ask_to_replace, seat), key)
        if not status.settled:
            yield Action("Leave, and go on later", partial(app.nav.go, Place.HOME), "l")
        yield Action("Leave for good", self._ask_to_end, "x")

    def _say(self, line: int) -> None:
        if not any(each.connected for each in self._party.status.seats):
            self.app.tell("No one is there to hear it.")
        elif not self._party.banter(line):
            self.app.tell("Catch your breath first.")

    def _turn_banter(self) -> None:
        self.app.remember(banter=not self.app.settings.banter)
        self.app.tell("Friends are heard." if self.app.settings.banter else "Friends are muted.")

    def _ask_to_replace(self, seat: int) -> None:
        name = name_of(self._party.status, seat)
        text = f"The Amiga takes over {name}'s cards, and the game is marked. {name} cannot return."
        yes = Action("Replace", partial(self._party.replace_guest, seat), "y")
        answers = [Action("Keep waiting", do_nothing, "escape"), yes]
        self.app.nav.open(Dialog(self.app, f"Go on without {name}?", text, answers))

    def _ask_to_end(self) -> None:
        if (status := self._party.status).settled:
            self._end_for_good()
        else:
            self.app.nav.open(ending_dialog(self.app, friends_of(status), self._end_for_good))


def ending_dialog(app: App, friends: str, end: Callable[[], None]) -> Dialog:
    text = "No one can go on with it from here, and an unfinished game is not recorded."
    answers = [Action("Keep it", do_nothing, "escape"), Action("Give it up", end, "y")]
    return Dialog(app, f"Give up the game with {friends}?", text, answers)

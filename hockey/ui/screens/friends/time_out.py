"""Time-out: things to say to a friend, and the ways to leave."""

from collections.abc import Iterable, Iterator
from functools import partial

from hockey.remote.messages import BANTER, Gap
from hockey.remote.party import Party
from hockey.ui.app import App
from hockey.ui.core.palette import FROST, WIDTH, YELLOW
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog, Overlay
from hockey.ui.navigator import Place
from hockey.ui.parts import CENTRE, Button, Column, Part, Row, Text
from hockey.ui.screens.friends.leaving import Run, closing_dialog, concede_dialog, leaving_dialog
from hockey.ui.screens.friends.wording import name_of

HELP = {
    True: "Hints and the unseen cards are on. Using them marks the game.",
    False: "Hints and the unseen cards are off until everyone allows them.",
}


class TimeOut(Overlay):
    """`leave`, which concedes, and `close` keep the game until it is heard of, unlike `forget`."""

    width, down = WIDTH - 8, 0.8

    def __init__(self, app: App, party: Party, leave: Run, close: Run, forget: Run) -> None:
        super().__init__(app)
        self._party, self._leave, self._close_game, self._forget = party, leave, close, forget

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
        yield from self._endings()
        if not status.settled:
            yield Action("Leave, and go on later", partial(app.nav.go, Place.HOME), "l")
        yield Action("Leave for good", self._ask_to_end, "x")

    def _endings(self) -> Iterator[Action]:
        status = self._party.status
        friends = {seat: status.seats[seat] for seat in status.friends}
        older = [n for n, each in friends.items() if each.gap == Gap(status.seat, mendable=True)]
        if older:
            yield Action("Catch up", partial(self._ask_to_catch_up, older[0]), "u")
        if not status.under_way or status.dismissed or (status.closing and not status.broken):
            return
        if not (status.conceding or status.closing or older):
            yield Action("Concede", self._ask_to_concede, "g")
        if status.stranded:
            yield Action("Close it unfinished", self._ask_to_close, "w")
        elif any(each.calls_off for each in friends.values()):
            agreed = status.seats[status.seat].calls_off
            yield Action("Agree to call it off", self._party.call_off, "o", not agreed)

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

    def _ask_to_catch_up(self, seat: int) -> None:
        name = name_of(self._party.status, seat)
        text = (
            f"{name}'s copy has plays of yours that this one lacks, as after restoring a backup. "
            f"To catch up is to take {name}'s word for them."
        )
        yes = Action("Catch up", partial(self._party.catch_up, seat), "y")
        answers = [Action("Not now", do_nothing, "escape"), yes]
        self.app.nav.open(Dialog(self.app, f"Catch up with {name}?", text, answers))

    def _ask_to_concede(self) -> None:
        self.app.nav.open(concede_dialog(self.app, self._party.status, self._party.concede))

    def _ask_to_close(self) -> None:
        self.app.nav.open(closing_dialog(self.app, self._party.status, self._close_game))

    def _ask_to_end(self) -> None:
        app, party, status = self.app, self._party, self._party.status
        if status.settled:
            self._forget()
        elif status.result or status.conceding or status.closing:
            self._leave()
        else:
            ways = self._leave, self._close_game, self._forget, party.call_off
            app.nav.open(leaving_dialog(app, status, *ways))

"""The questions that are asked before a game with friends ends short of its last card."""

from collections.abc import Callable

from hockey.engine.sides import Side
from hockey.remote.messages import Presence
from hockey.remote.status import Status
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.screens.friends.wording import friends_of

Run = Callable[[], object]
KEEP = Action("Keep it", do_nothing, "escape")


def concede_dialog(app: App, status: Status, concede: Run) -> Dialog:
    answers = [Action("Concede", concede, "y"), Action("Keep playing", do_nothing, "escape")]
    text = f"To concede ends the game now. {_cost(status)}"
    return Dialog(app, "Throw in the towel?", text, answers, lit=1)


def leaving_dialog(
    app: App, status: Status, concede: Run, close: Run, forget: Run, call_off: Run | None = None
) -> Dialog:
    friends = friends_of(status)
    if status.under_way and not (status.conceding or status.closing or status.dismissed):
        text = f"To leave now is to concede. {_cost(status)}"
        answers = [KEEP, Action("Concede", concede, "y")]
        if call_off:
            text += " If everyone agrees to call it off, nothing is recorded."
            answers.append(Action("Offer to call it off", call_off, "o"))
        return Dialog(app, f"Leave the game with {friends}?", text, answers)
    if status.under_way and not status.closing:
        return closing_dialog(app, status, close)
    text = "It has hardly begun, so nothing is recorded."
    if status.result or status.void or status.closing:
        text = f"{friends} may not have heard how it ended, and then never will."
    answers = [KEEP, Action("Give it up", forget, "y")]
    return Dialog(app, f"Give up the game with {friends}?", text, answers)


def closing_dialog(app: App, status: Status, close: Run) -> Dialog:
    friends, text = friends_of(status), "STATS will list it as closed, and it can never go on. "
    gone = all(status.seats[seat].presence is Presence.LEFT for seat in status.friends)
    if status.broken or gone or not (status.behind or status.conceding):
        text += "No one wins."
    else:
        why = "You have conceded" if status.conceding else "You are behind"
        text += f"{why}, so it becomes your loss if a friend comes back to it."
    answers = [Action("Keep waiting", do_nothing, "escape"), Action("Close it", close, "y")]
    return Dialog(app, f"Close the game with {friends}?", text, answers)


def _cost(status: Status) -> str:
    if any(Side.of(seat) is Side.of(status.seat) for seat in status.friends):
        return "It is a loss for you and your partner."
    return "It is recorded as your loss."

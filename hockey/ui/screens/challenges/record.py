"""A person's challenges: waiting and played, and the record with each friend."""

from collections.abc import Sequence
from functools import partial

from hockey.challenge.ledger import Challenge, Ledger
from hockey.ui.app import App
from hockey.ui.art.font import CELL, short_name
from hockey.ui.core import clipboard
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, RIGHT, Box, Column, Cursor, Part, Row, Rows, Rule, Text
from hockey.ui.screens.challenges.opening import challenge_on, pasted_challenge
from hockey.ui.screens.challenges.wording import record_with, result_of, terms_of
from hockey.ui.screens.headings import between_skaters

HOW = (
    "Play a friend at any hour, with no relay.",
    "After a game against one computer, press C, and send that line by mail or chat.",
    "Your friend pastes it anywhere in the window, and plays the same cards. "
    "Their reply shows you both games.",
)
LEADS = {1: "Won", 0: "Level", -1: "Lost", None: "2nd try"}


def challenges_page(app: App) -> Scene:
    ledger = Ledger(app.session.autosave, app.session.person)
    waiting = "Looking up your challenges…"
    return Loading(app, waiting, ledger.challenges, partial(Challenges, app, ledger))


class Challenges(Page):
    def __init__(self, app: App, ledger: Ledger, challenges: Sequence[Challenge]) -> None:
        super().__init__(app)
        self._ledger, self._cursor, self._stale = ledger, Cursor(), False
        self._show(challenges)

    @property
    def title(self) -> str:
        return f"Challenges: {short_name(self._ledger.person.name, 12)}"

    def shown(self) -> None:
        """A line may have been pasted meanwhile."""
        if self._stale:
            self.jobs.start(self._ledger.challenges, self._show)
        self._stale = True

    def body(self) -> Part:
        head = Box(between_skaters("Challenges"), said="")
        if not (challenges := self._challenges):
            how = Column(*(Text(each, align=CENTRE) for each in HOW), gap=8, align=0.4)
            return Column(head, Box(how, pad=(56, 0)).grow())
        chosen = self._cursor.of(challenges)
        return Column(
            head,
            Rows(self._cursor, challenges, _described, self._open),
            Rule(),
            Text(terms_of(chosen.theirs), FROST, CENTRE),
            Text(record_with(chosen, challenges), YELLOW, CENTRE),
            gap=3,
        )

    def actions(self) -> Sequence[Action]:
        paste = Action("Paste a challenge", self._paste, "p" if self._challenges else "enter")
        if not self._challenges:
            return [paste]
        chosen = self._cursor.of(self._challenges)
        untouched = not (chosen.ours or chosen.begun)
        return [
            Action("Open", partial(self._open, chosen), "enter"),
            Action("Decline", partial(self._decline, chosen), "x", untouched),
            paste,
        ]

    def _show(self, challenges: Sequence[Challenge]) -> None:
        self._challenges = sorted(challenges, key=lambda each: bool(each.ours))

    def _open(self, challenge: Challenge) -> None:
        self.app.nav.open(challenge_on(self.app, challenge.theirs.terms, challenge.theirs.sender))

    def _decline(self, challenge: Challenge) -> None:
        self._ledger.decline(challenge)
        self._challenges.remove(challenge)
        self.app.tell("Declined. Paste its line again to have it back.")

    def _paste(self) -> None:
        self.app.nav.open(pasted_challenge(self.app, clipboard.paste()))


def _described(challenge: Challenge) -> Part:
    state, games = "In play" if challenge.begun else "To play", ""
    if ours := challenge.ours:
        state = LEADS[challenge.lead]
        games = f"you {result_of(ours)}, they {result_of(challenge.theirs)}"
    return Row(
        Box(Text(state, WHITE if ours else YELLOW), width=7 * CELL),
        Text(challenge.friend, clip=True).grow(),
        Text(games),
        Box(Text(challenge.theirs.terms.opponent.capitalize(), FROST, RIGHT), width=9 * CELL),
    )

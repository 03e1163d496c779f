"""A friend's challenge that is yet to be played. Nothing of their result is on it."""

from collections.abc import Sequence

from hockey.challenge.ledger import Challenge
from hockey.engine.rules import RULES
from hockey.ui.app import App
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Space, Text
from hockey.ui.screens.challenges.wording import billing, friend_of, terms_of
from hockey.ui.screens.headings import between_skaters
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.scouting import scouting

ABOUT = (
    "You get the same cards, and the computer answers the same plays in the same way. "
    "Your friend's result stays hidden until you finish."
)
ONE_TRY = "Only your first try counts."
SEEN = "You have had these cards before. A second try does not count."


class Offer(Page):
    def __init__(self, app: App, challenge: Challenge, seen: bool, record: str) -> None:
        super().__init__(app)
        self._challenge, self._seen, self._record = challenge, seen, record
        self._person, terms = app.session.person, challenge.theirs.terms
        lineup = one_on_one(terms.rules, self._person, terms.opponent)
        self._lineup = lineup._replace(rules=RULES[terms.rules].lasting(terms.periods))

    @property
    def title(self) -> str:
        return billing(self._challenge.friend, self._person.name)

    def body(self) -> Part:
        return Column(
            Box(between_skaters("Challenge"), said=""),
            Space(),
            Text(f"{friend_of(self._challenge)} challenges you.", WHITE, CENTRE, (2, 2)),
            Box(Text(ABOUT, align=CENTRE), pad=(24, 0)),
            Text(SEEN if self._seen else ONE_TRY, YELLOW if self._seen else WHITE, CENTRE),
            Text(self._record, FROST, CENTRE),
            Space(),
            scouting(self.app, self._lineup, terms_of(self._challenge.theirs)),
            gap=4,
        )

    def actions(self) -> Sequence[Action]:
        label = "Go on with the game" if self._challenge.begun else "Play"
        return [Action(label, self._play, "enter")]

    def _play(self) -> None:
        terms = self._challenge.theirs.terms
        enter(self.app, self._challenge.tag, self._lineup, terms.deal, dealer=terms.dealer)

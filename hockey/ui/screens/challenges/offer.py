"""A friend's challenge that is yet to be played. Nothing of their result is on it."""

from collections.abc import Sequence
from functools import partial

from hockey.challenge.attempt import UNSIGNED
from hockey.challenge.ledger import Challenge
from hockey.engine.rules import RULES
from hockey.names import fits
from hockey.storage.people import NAMELESS, NameTaken
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Space, Text, TextField, form
from hockey.ui.screens.challenges.wording import billing, friend_of, terms_of
from hockey.ui.screens.headings import between_skaters
from hockey.ui.screens.season.entering import enter, one_on_one
from hockey.ui.screens.season.scouting import scouting
from hockey.ui.session.lineup import Lineup

ABOUT = (
    "You get the same cards, and the computer answers the same plays in the same way. "
    "Your friend's result stays hidden until you finish."
)
ONE_TRY = "Only your first try counts."
SEEN = "You have had these cards before. A second try does not count."
TAKEN = "Someone here has that name. If it is you, press Y on the front page."


class Offer(Page):
    def __init__(self, app: App, challenge: Challenge, seen: bool, record: str) -> None:
        super().__init__(app)
        self._challenge, self._seen, self._record = challenge, seen, record
        person, scores = app.session.person, app.session.autosave.results.scores
        # A challenge may be the first thing that someone does, and their reply needs a name.
        self._new_here = person.name == NAMELESS and not scores.record_of(person.id).games
        self._name = ""

    @property
    def title(self) -> str:
        return billing(self._challenge.friend, self.app.session.person.name)

    @property
    def _lineup(self) -> Lineup:
        terms = self._challenge.theirs.terms
        lineup = one_on_one(terms.rules, self.app.session.person, terms.opponent)
        return lineup._replace(rules=RULES[terms.rules].lasting(terms.periods))

    def body(self) -> Part:
        rename = partial(setattr, self, "_name")
        name = TextField("Your name", self._name, rename, blank=UNSIGNED, allows=fits, letters=36)
        return Column(
            Box(between_skaters("Challenge"), said=""),
            Space(),
            Text(f"{friend_of(self._challenge)} challenges you.", WHITE, CENTRE, (2, 2)),
            Box(Text(ABOUT, align=CENTRE), pad=(24, 0)),
            Text(SEEN if self._seen else ONE_TRY, YELLOW if self._seen else WHITE, CENTRE),
            Text(self._record, FROST, CENTRE),
            Box(form(name), pad=(100, 0)) if self._new_here else None,
            Space(),
            scouting(self.app, self._lineup, terms_of(self._challenge.theirs)),
            gap=4,
        )

    def actions(self) -> Sequence[Action]:
        label = "Go on with the game" if self._challenge.begun else "Play"
        return [Action(label, self._play, "enter")]

    def _play(self) -> None:
        if comparable(self._name):
            try:
                self.app.session.household.rename(self.app.session.person, self._name.strip())
            except NameTaken:
                self.app.warn(TAKEN)
                return
        terms = self._challenge.theirs.terms
        enter(self.app, self._challenge.tag, self._lineup, terms.deal, dealer=terms.dealer)

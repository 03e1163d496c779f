"""From a pasted text, or a row of the record, to the screen that a challenge has reached."""

from collections.abc import Callable
from functools import partial

from hockey.challenge.attempt import Attempt, Terms
from hockey.challenge.comparison import compare
from hockey.challenge.ledger import Challenge, Ledger
from hockey.engine.errors import HockeyError
from hockey.ui.app import App
from hockey.ui.core.scene import Scene
from hockey.ui.loading import Loading, Message
from hockey.ui.screens.challenges.offer import Offer
from hockey.ui.screens.challenges.side_by_side import SideBySide
from hockey.ui.screens.challenges.wording import record_with

OWN = "That is your own challenge. Send it to a friend, and paste their reply here."
GONE = "That challenge is no longer in SCORES. Paste it again."


def pasted_challenge(app: App, text: str) -> Scene:
    return _opened(app, lambda ledger: ledger.receive(text))


def challenge_on(app: App, terms: Terms, sender: str) -> Scene:
    def find(ledger: Ledger) -> Challenge:
        for challenge in ledger.challenges(terms):
            if challenge.theirs.sender == sender:
                return challenge
        raise HockeyError(GONE)

    return _opened(app, find)


def _opened(app: App, find: Callable[[Ledger], Challenge | Attempt]) -> Scene:
    ledger = Ledger(app.session.autosave, app.session.person)

    def fetch() -> Callable[[], Scene]:
        if not isinstance(challenge := find(ledger), Challenge):
            return partial(Message, app, OWN)
        theirs, record = challenge.theirs, record_with(challenge, ledger.challenges())
        if challenge.ours:
            return partial(SideBySide, app, challenge, compare(challenge.ours, theirs), record)
        seen = ledger.has_seen(theirs.terms.deal, but=challenge.tag)
        return partial(Offer, app, challenge, seen, record)

    return Loading(app, "Replaying the challenge…", fetch, lambda screen: screen())

"""The table and the final screen of a challenge."""

from functools import partial

from hockey.challenge.attempt import UNSIGNED, Terms
from hockey.challenge.ledger import Ledger
from hockey.season.competitions import Competition
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.scene import COPY, Action
from hockey.ui.navigator import Place
from hockey.ui.screens.challenges.opening import challenge_on
from hockey.ui.screens.challenges.wording import billing
from hockey.ui.screens.copying import copy_challenge
from hockey.ui.screens.final import Fact, Final
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table

FOOTNOTE = "Now see how your friend did with these cards, and send your reply."


def challenge_table(app: App, live: LiveGame) -> Table | None:
    """None unless it is a challenge, or a deal of the day that a friend has sent as one."""
    tag, terms = live.event or "", Terms.of(live.game)
    if not terms or not (Competition.CHALLENGE.parts(tag) or Competition.DAILY.parts(tag)):
        return None
    ledger = Ledger(app.session.autosave, app.session.person)
    # It is asked at every sitting, since the deal may have been looked at while the game waited.
    app.jobs.start(partial(ledger.has_seen, terms.deal, tag), partial(_mark, live))
    if not (theirs := ledger.answered_by(terms, tag)):
        return None
    friend = ledger.names().get(theirs.sender, UNSIGNED)

    def compare() -> None:
        app.nav.open(challenge_on(app, terms, theirs.sender))

    def ended() -> None:
        actions = [
            Action("Side by side", compare, "enter"),
            Action("Copy your reply", partial(copy_challenge, app, lambda: live.game), COPY),
            Action("Review", partial(app.nav.go, Place.REVIEW), "r"),
        ]
        facts = [Fact("A challenge from", short_name(friend, 16))]
        app.nav.begin(Final(app, table, title, facts, FOOTNOTE, actions))
        app.session.review_later()

    title = billing(friend, app.session.person.name)
    greeting = app.session.rivalry(live.game)
    table: Table = Table(app, live, Mode(title, ended, greeting=greeting))
    return table


def _mark(live: LiveGame, seen: bool) -> None:
    if seen:
        live.mark(chosen_deal=True)

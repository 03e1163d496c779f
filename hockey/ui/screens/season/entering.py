"""Taking a place at a game that is part of something."""

from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.storage.people import Person
from hockey.ui.app import App
from hockey.ui.navigator import Place
from hockey.ui.screens.forfeit import unless_at_stake
from hockey.ui.session.lineup import Lineup


def one_on_one(rules: str, person: Person, computer: str) -> Lineup:
    return Lineup(RULES[rules], (person.seat, Seat(SeatKind.COMPUTER, computer)))


def enter(
    app: App,
    tag: str,
    lineup: Lineup | None,
    deal: int | None = None,
    chosen: bool = False,
    dealer: int | None = None,
) -> None:
    """Goes on with the game that has this tag, or else starts it with this lineup.

    `chosen` says that the deal was the player's choice, which STATS notes. With no `dealer`,
    there is a cut.
    """
    live = app.session.live

    def sit_down() -> None:
        set_aside = app.session.under_way and not app.session.at_stake
        if entered := app.session.enter(tag, lineup, deal, dealer):
            if chosen:
                entered.mark(chosen_deal=True)
            app.nav.go(Place.TABLE)
            if set_aside:
                app.tell("Your other game is saved. After this one, it is on the front page.")
        else:
            app.nav.go(Place.HOME)
            app.warn("That game has been taken up in another window.")

    if live and live.event == tag and not live.game.over:
        app.nav.go(Place.TABLE)
    else:
        unless_at_stake(app, sit_down)

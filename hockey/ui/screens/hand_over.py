"""Another person of the household takes the seat."""

from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.session.lineup import (
    NAMELESS,
    STAND_IN,
    Lineup,
    Wishes,
    person_here,
    someone_elses,
)


def hand_over(app: App, name: str, opponent: str | None = None) -> None:
    """Seats this person in the usual game, against whomever they last faced in it.

    A game that the last person had in play waits until they are back.
    """
    settings, leaving = app.settings, person_here(app.settings)
    usual = {comparable(who): rival for who, rival in settings.household}
    stays = Lineup.chosen(settings).opponent
    others = [entry for entry in settings.household if comparable(entry[0]) != comparable(leaving)]
    if leaving != NAMELESS:
        others.insert(0, (leaving, stays or STAND_IN.name))
    if comparable(name) != comparable(leaving):
        opponent = opponent or usual.get(comparable(name))
    seated = Wishes(opponent=opponent or stays or STAND_IN.name).applied_to(settings)
    names = "" if name == NAMELESS else name, *seated.names[1:]
    app.remember(seats=seated.seats, names=names, household=tuple(others))
    if not (app.session.under_way and (live := app.session.live)):
        app.session.abandon()
    elif someone_elses(app.settings, live.game):
        app.session.set_aside()

"""Beginning a best-of-3, 5 or 7, and going back to one."""

from collections.abc import Callable
from functools import partial

from hockey.engine.deals import fresh_deal
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.season.best_of import BestOf, best_of
from hockey.season.competitions import Competition
from hockey.season.results import YOU
from hockey.ui.app import App
from hockey.ui.core.scene import Action, Scene, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.screens.season.entering import enter
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.names import Names


def begin_series(app: App, lineup: Lineup, length: int, deal: int | None = None) -> None:
    enter(app, BestOf.new(fresh_deal(), length).next_tag, lineup, deal, chosen=deal is not None)


def waiting_series(app: App, new_series: Callable[[], Scene]) -> Dialog | None:
    results, people = app.session.autosave.results, app.session.autosave.roster.people
    lineup, waiting = None, None
    for last in results.of_event(Competition.SERIES.prefix(), app.session.person, last=1):
        recorded = Game.from_record(last.record)
        lineup = Lineup(recorded.rules, people.seats(last.seating), recorded.checking)
        waiting = best_of(last.event or "", results)
    # A series in its first game has no result yet to be found by.
    begun = (best_of(game.event or "", results) for game in app.session.unfinished())
    if first := next((each for each in begun if each and not each.series.games), None):
        text = f"The first game of a best of {first.series.best_of} is still in play."
        go_on = partial(enter, app, first.next_tag, None)
    elif lineup and waiting and not waiting.series.winner:
        names, (won, lost) = Names(lineup.seats), waiting.series.score_of(YOU)
        home, away = (names.side(side, 12) for side in Side)
        text = f"{home} {won}, {away} {lost}, in a best of {waiting.series.best_of}."
        go_on = partial(enter, app, waiting.next_tag, lineup)
    else:
        return None
    answers = [
        Action("Go on with it", go_on, "y"),
        Action("New series", lambda: app.nav.open(new_series()), "n"),
        Action("Back", do_nothing, "escape"),
    ]
    return Dialog(app, "A series is waiting", text, answers)

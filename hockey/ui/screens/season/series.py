"""Beginning a best-of-3, 5 or 7, and going back to one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hockey.engine.deals import fresh_deal
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.season.best_of import BestOf, best_of
from hockey.season.competitions import Competition
from hockey.season.results import YOU
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.ui.app import App
from hockey.ui.core.scene import Action, Scene, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.loading import Loading
from hockey.ui.screens.season.entering import enter
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.names import Names


def begin_series(app: App, lineup: Lineup, length: int, deal: int | None = None) -> None:
    enter(app, BestOf.new(fresh_deal(), length).next_tag, lineup, deal, chosen=deal is not None)


class Waiting(NamedTuple):
    """A series to go back to. In its first game, the saved game has the lineup."""

    text: str
    tag: str
    lineup: Lineup | None = None


class SeriesDialog(Dialog):
    @property
    def kind(self) -> object:
        return SeriesDialog


def series_dialog(app: App, new_series: Callable[[], Scene]) -> Scene:
    """With no series waiting, it gives way to `new_series`."""

    def screen(waiting: Waiting | None) -> Scene:
        if not waiting:
            return new_series()
        answers = [
            Action("Go on with it", partial(enter, app, waiting.tag, waiting.lineup), "y"),
            Action("New series", lambda: app.nav.open(new_series()), "n"),
            Action("Back", do_nothing, "escape"),
        ]
        return SeriesDialog(app, "A series is waiting", waiting.text, answers)

    fetch = partial(_waiting, app.session.autosave, app.session.person)
    return Loading(app, "Looking for your series…", fetch, screen)


def _waiting(autosave: Autosave, person: Person) -> Waiting | None:
    results, people = autosave.results, autosave.roster.people
    # A series in its first game has no result yet to be found by.
    for game in autosave.playing.unfinished(person):
        if (first := best_of(game.event or "", results)) and not first.series.games:
            text = f"The first game of a best of {first.series.best_of} is still in play."
            return Waiting(text, first.next_tag)
    for last in results.of_event(Competition.SERIES.prefix(), person, last=1):
        if (latest := best_of(last.event or "", results)) and not latest.series.winner:
            recorded = Game.from_record(last.record)
            lineup = Lineup(recorded.rules, people.seats(last.seating), recorded.checking)
            home, away = (Names(lineup.seats).side(side, 12) for side in Side)
            won, lost = latest.series.score_of(YOU)
            text = f"{home} {won}, {away} {lost}, in a best of {latest.series.best_of}."
            return Waiting(text, latest.next_tag, lineup)
    return None

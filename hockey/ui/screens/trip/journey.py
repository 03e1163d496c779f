"""Leads a trip from each screen to the next, and saves every step before it is shown."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from hockey.engine.deals import fresh_deal
from hockey.engine.events import Event
from hockey.engine.gear import Gear
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.trip import story
from hockey.trip.deeds import WORDS
from hockey.trip.logbook import Entry, Logbook, Overtaken, next_road, road_after, waiting
from hockey.trip.plan import ROADS, plan_of
from hockey.trip.trip import YOU, Phase, Trip
from hockey.ui.app import App
from hockey.ui.core.scene import Action, Scene
from hockey.ui.loading import Loading
from hockey.ui.screens.concede import ask_to_concede
from hockey.ui.screens.final import Fact, Final
from hockey.ui.screens.trip.arrival import Arrival
from hockey.ui.screens.trip.choice import GearChoice
from hockey.ui.screens.trip.depot import Depot
from hockey.ui.screens.trip.ending import Ending
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table

WAITING = "Warming up the bus…"


def trip_scene(app: App) -> Scene:
    """The trip that is under way, or else the depot."""
    book = _logbook(app)

    def screen(entries: Sequence[Entry]) -> Scene:
        if under_way := waiting(entries):
            return Journey(app, book, under_way[0]).screen()
        return _depot(app, book, entries)

    return Loading(app, WAITING, book.entries, screen)


def set_off(app: App, seed: int | None = None, road: int | None = None) -> None:
    """Straight to the trip that is under way, or to a new one."""
    book = _logbook(app)

    def take_up(entries: Sequence[Entry]) -> Entry:
        entry = book.take_up(entries, seed, road)
        if road and road != (given := entry.trip.plan.road).number:
            app.warn(f"{ROADS[road - 1].name} is not open to you yet, so this is {given.name}.")
        return entry

    _look_up(app, book, take_up)


def resume(app: App) -> bool:
    """Straight to the table, if the latest trip was left in the middle of a game."""
    book = _logbook(app)
    if not ((entry := book.latest()) and entry.trip.moves):
        return False
    Journey(app, book, entry).play()
    return True


def _logbook(app: App) -> Logbook:
    return Logbook(app.session.autosave, app.session.person)


def _depot(app: App, book: Logbook, entries: Sequence[Entry]) -> Scene:
    def today() -> None:
        _look_up(app, book, lambda fresh: book.of_the_day(fresh, date.today()))

    return Depot(app, entries, partial(_begin, app, book), today, partial(set_off, app))


def _look_up(app: App, book: Logbook, pick: Callable[[Sequence[Entry]], Entry]) -> None:
    """The trips are read afresh, as another window may have been on the road since."""
    app.nav.begin(
        Loading(app, WAITING, book.entries, lambda read: Journey(app, book, pick(read)).screen())
    )


def _begin(app: App, book: Logbook, road: int) -> None:
    Journey(app, book, book.begin(plan_of(fresh_deal(), road))).show()


class Journey:
    def __init__(self, app: App, book: Logbook, entry: Entry) -> None:
        self._app, self._book, (self._key, self.trip) = app, book, entry

    def screen(self) -> Scene:
        app, trip = self._app, self.trip
        depot = Action("Other trips", self._open_depot, "o")
        if trip.over:
            harder = road_after(trip) > trip.plan.road.number
            label = "A new trip" if trip.plan.day else "The next road" if harder else "Again"
            again = Action(label, self._again, "enter")
            return Ending(app, trip, self._book.person, [again, depot])
        if trip.phase is Phase.CHOOSING:
            return GearChoice(app, trip, self._choose)
        return Arrival(app, trip, self.play, lambda: self._step(trip.abandon()), depot)

    def show(self) -> None:
        self._app.nav.begin(self.screen())

    def _save(self, trip: Trip) -> bool:
        """If another window has got there first, this one follows it."""
        try:
            self.trip = self._book.save(Entry(self._key, trip)).trip
        except Overtaken as overtaken:
            self.trip = self._book.trip(self._key) or self.trip
            self.show()
            self._app.warn(str(overtaken))
            return False
        return True

    def _step(self, trip: Trip) -> None:
        if self._save(trip):
            self.show()

    def _choose(self, take: Gear | None, drop: Gear | None) -> None:
        self._app.audio.play("pass" if take else "click")
        self._step(self.trip.choose(take, drop))

    def _again(self) -> None:
        """The trip of the day is on the first road, whichever its player has reached."""
        book, road = self._book, road_after(self.trip)

        def onward(entries: Sequence[Entry]) -> Entry:
            return book.begin(plan_of(fresh_deal(), max(road, next_road(entries))))

        if self.trip.plan.day:
            _look_up(self._app, book, onward)
        else:
            _begin(self._app, book, road)

    def _open_depot(self) -> None:
        app, book = self._app, self._book
        app.nav.open(Loading(app, WAITING, book.entries, partial(_depot, app, book)))

    def play(self) -> None:
        app, session, trip = self._app, self._app.session, self.trip
        if not self._save(trip):
            return
        # Any other game waits, as it would if the window were closed.
        (session.set_aside if session.under_way else session.abandon)()
        person = session.autosave.roster.people.get(self._book.person.id) or self._book.person
        live = session.practice(trip.game(Seat(SeatKind.PERSON, person.name, person.id)))

        def save(game: Game, events: Sequence[Event]) -> None:
            if not self._save(self.trip.after(game)):
                live.listeners.clear()

        def ended() -> None:
            if live.listeners:
                app.nav.begin(self._result(table))

        def concede() -> None:
            if self._save(self.trip.concede()):
                app.audio.hush()
                table.concede(Side(YOU))

        def towel() -> None:
            cost = "It costs a life, and you play this stop again with fresh cards."
            if story.lives_left(trip) == 1:
                cost = "It is your last life, so the trip ends here."
            ask_to_concede(app, table, cost, [Action("Concede", concede, "y")])

        live.listeners.append(save)
        stops, lives = len(trip.plan.stops), story.lives_left(trip)
        title = f"Road Trip. Stop {trip.number} of {stops}. Lives: {lives}"
        # A trip's games are no part of any streak.
        greeting = session.rivalry(live.game)._replace(streak=0)
        table: Table = Table(app, live, Mode(title, ended, towel=towel, greeting=greeting))
        if trip.moves:
            table.stage.note("Your game goes on where it stopped.")
        app.audio.hush()
        app.nav.begin(table)

    def _result(self, table: Table) -> Scene:
        trip, game = self.trip, self.trip.games[-1]
        facts = [
            Fact("Rinks won", f"{len(trip.wins)} of {len(trip.plan.stops)}"),
            Fact("Lives left", str(story.lives_left(trip))),
        ]
        if best := story.best_piece([game]):
            facts.append(Fact(f"Goals by {best[0]}", str(best[1])))
        host = story.host_of(trip.stop)
        label, footnote = "Try again", f"{host} will play you again, with fresh cards."
        if trip.phase is Phase.CHOOSING:
            label, footnote = "Choose your gear", f"Next: {host}, at {story.rink_of(trip.stop)}."
            if find := trip.finds[-1]:
                footnote = f'★ "{WORDS[find.deed]}" You did, and found {find.piece.name}.'
        elif trip.phase is Phase.WON:
            label, footnote = "Collect your sweater", "★ That was the last rink on the road. ★"
        elif trip.over:
            label, footnote = "The ride home", "That was your last life."
        # The same host has the same rule, so there is nothing new to read on the map.
        onward = self.play if trip.phase is Phase.PLAYING else self.show
        title = story.title(trip)
        return Final(self._app, table, title, facts, footnote, [Action(label, onward, "enter")])

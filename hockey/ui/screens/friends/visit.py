"""A party in this window. It runs whatever is on the screen, and opens its own screens in turn."""

import os
from collections.abc import Callable
from functools import partial

import pygame

from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.engine.sides import Side
from hockey.remote.addresses import chosen_transit, parse_relay
from hockey.remote.endpoint import EndedGame
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.remote.link import Link
from hockey.remote.messages import BANTER, HOST, Banter, Presence
from hockey.remote.party import Complaint, Party
from hockey.remote.saved import SavedEnd
from hockey.speech.accents import NARRATOR
from hockey.storage.people import NAMELESS, Person
from hockey.ui.app import App
from hockey.ui.core.scene import Action, Scene, do_nothing
from hockey.ui.navigator import Place
from hockey.ui.screens.friends.lobby import Lobby
from hockey.ui.screens.friends.party_source import PartySource
from hockey.ui.screens.friends.table import FriendFinal, FriendTable
from hockey.ui.screens.friends.time_out import TimeOut
from hockey.ui.screens.friends.wording import (
    FAULTS,
    UNFOUND,
    friends_of,
    hold_up,
    name_of,
    pending,
    relays_words,
    unfound,
)
from hockey.ui.session.controllers import Computer, Decision
from hockey.ui.table.mode import Mode
from hockey.ui.table.names import record_title

RELAY_VARIABLE = "HOCKEY_RELAY"
ELSEWHERE = "That game is open in another window, or has ended there."


class Elsewhere(HockeyError):
    pass


def current(app: App) -> "Visit | None":
    return next((each for each in app.services if isinstance(each, Visit)), None)


class Visit:
    """A window has one at a time. Making another leaves the first waiting."""

    end: Host | Guest

    def __init__(self, app: App, saved: SavedEnd, relay: str) -> None:
        step_away(app)
        self._app, self.end = app, saved.end
        self.party = Party(saved, relay, new_link)
        # Called with each invitation code; and to go back to the form.
        self.on_code: Callable[[str], object] = str
        self.start_over: Callable[[], None] = partial(app.nav.go, Place.FRIEND)
        self._scene: Scene | None = None
        self._table: FriendTable | None = None
        # What has been dealt with, so that nothing is announced or asked twice.
        self._done: set[object] = set()
        self._held_up, self._pending, self._present = "", "", False
        self._older = False
        app.services.append(self)
        self.show()

    @property
    def parting(self) -> str:
        if not self._on_show:
            return ""
        kept = f"The game with {friends_of(self.party.status)} is kept, and goes on next time."
        return "The score is safe." if self.end.settled else kept

    def show(self) -> None:
        self.end.take_stance(away=False)
        if self.end.cut:
            self._open_table(from_the_cut=False)
        else:
            self._table = None
            self._open(Lobby(self._app, self.party, self._start_over))

    def update(self) -> bool:
        end = self.end
        end.take_stance(away=not self._on_show)
        changed = self.party.pump()
        self._count_result()
        if end.void and self._first("void"):
            self._end_with_no_result()
        if not self._on_show and end.settled:
            self.close()
        elif changed:
            self._ask_computer()
            self._follow_game()
            self._announce()
            self._pass_on_rematch()
        for news in self.party.news():
            if isinstance(news, Complaint):
                self._app.warn(FAULTS[news.fault].format(name_of(self.party.status, news.peer)))
            else:
                self._hear(news)
        return changed

    def close(self, for_good: bool = False) -> None:
        if self in self._app.services:
            self._app.services.remove(self)
            self.party.close(for_good)

    @property
    def _on_show(self) -> bool:
        return self._app.nav.scenes[0] is self._scene

    def _open(self, scene: Scene) -> None:
        self._scene = scene
        self._app.nav.begin(scene)

    def _open_table(self, from_the_cut: bool) -> None:
        app, source = self._app, PartySource(self.party, from_the_cut)
        mode = Mode(
            record_title(app, source.seats, self.end.seat, source.view(0).periods),
            lambda: self._open(FriendFinal(app, self.party, table, self._time_out)),
            way_out=Action("Time-out", self._time_out, "escape"),
            cut_by_hand=source.number == 1,
            first_seat=self.end.seat,
        )
        table: FriendTable = FriendTable(app, self.party, source, mode)
        goes_on = f"Your game with {friends_of(self.party.status)} goes on where it stopped."
        status = self.party.status
        opening = f"{name_of(status, HOST)} is the host, and the rules are {status.rules.title}."
        if status.hosting or status.number > 1:
            opening = "Time-out has things to say to a friend."
        table.stage.note(goes_on if source.events else opening)
        self._table = table
        self._open(table)

    def _time_out(self) -> None:
        ways = self.leave, self.close_game, self.end_for_good
        self._app.nav.open(TimeOut(self._app, self.party, *ways))

    def leave(self) -> None:
        """It concedes a game that is under way, and closes by itself once everyone has heard."""
        self.party.concede()
        self._app.nav.go(Place.HOME)
        if (status := self.party.status).stranded and not status.settled:
            friends = friends_of(status)
            self._app.warn(f"The game stays under Play a friend until {friends} can hear of it.")

    def close_game(self) -> None:
        """It is kept, to be settled with any friend who comes back."""
        if self.party.status.broken:
            self.end_for_good()
        else:
            self.party.close_game()
            self.leave()

    def _end_with_no_result(self) -> None:
        if self._on_show:
            self._app.nav.go(Place.HOME)
        status, closer = self.party.status, self.end.stop.closer if self.end.stop else None
        if closer is None:
            news = f"The game with {friends_of(status)} is called off. Nothing is recorded."
        elif self.end.state.stance.closes:
            news = f"The game with {friends_of(status)} is now closed at every end. No one wins."
        else:
            news = f"{name_of(status, closer)} closed the game. STATS lists it, and no one wins."
        self._app.warn(news)

    def end_for_good(self) -> None:
        self.close(for_good=True)
        self._app.nav.go(Place.HOME)

    def _start_over(self) -> None:
        self.end_for_good()
        self.start_over()

    def _follow_game(self) -> None:
        end, table = self.end, self._table
        if not self._on_show:
            return
        was_older, self._older = self._older, self.party.status.older
        if not end.cut:
            # Only the lobby can replace a guest who goes missing before a rematch is dealt.
            if table and isinstance(end, Host) and end.replaceable:
                self.show()
        elif not table or table.source.number != end.number:
            self._open_table(from_the_cut=True)
            self._chime()
        elif {*table.source.seats} != {*self.party.saved.seats} or was_older > self._older:
            self._open_table(from_the_cut=False)

    def _ask_computer(self) -> None:
        host = self.end
        if not (isinstance(host, Host) and host.game and (view := host.computers_view)):
            return
        seat, index = view.seat, len(host.state.moves)
        if self._first("asked", host.number, index):

            def answer(choice: Decision) -> None:
                host.move(seat, index, choice if isinstance(choice, Card) else None)

            name, app = host.sitters[seat].name, self._app
            Computer(name, host.game.deal, app.jobs, app.warn).ask(view, answer)

    def _count_result(self) -> None:
        session, result = self._app.session, self.party.saved.result
        if self.end.seat_log:
            session.running_review.warm_up(self.end.rules)
        if (
            result
            and self.party.saved.written()
            and self.end.state.stance.recorded
            and self._first(result.uuid)
        ):
            if news := self._news_of(result):
                self._app.warn(news)
            session.last_game, session.last_seat = result.game, self.end.seat
            session.tonight.add(self.party.saved.seats, result.winner)
            session.running_review.follow(result.game)
            session.review_later()

    def _news_of(self, result: EndedGame) -> str:
        """What the table, if it is on show at all, would not say."""
        status, stop = self.party.status, self.end.stop
        if self.end.state.stance.closes:
            won = result.winner == Side.of(status.seat)
            ending = "a tie" if result.winner is None else "your win" if won else "your loss"
            return f"The game with {friends_of(status)} that you closed is recorded as {ending}."
        if stop and stop.closer is not None:
            return f"{name_of(status, stop.closer)} closed the game while behind, and so concedes."
        if result.conceder not in (None, status.seat) and not self._on_show:
            return f"{name_of(status, result.conceder)} has conceded."
        return ""

    def _announce(self) -> None:
        app, end, seat_log = self._app, self.end, self.end.seat_log
        status = self.party.status
        for code in (each.line.code for each in status.seats):
            if code and self._first(code):
                self.on_code(code)
        # The lobby shows them, and the table's one line has no room.
        for words in relays_words(status) if not isinstance(app.nav.top, Lobby) else ():
            if self._first(words):
                app.warn(words)
        if (
            seat_log
            and seat_log.view.legal
            and not end.stop
            and self._first("turn", end.number, len(seat_log.moves))
        ):
            self._chime()
        held_up = hold_up(status) if self._table else ""
        if held_up != self._held_up and self._on_show:
            app.narrate(held_up or "Everyone is here.")
        waits = pending(status) if self._scene is self._table else ""
        if waits and waits != self._pending and self._on_show:
            app.narrate(waits)
        if self._on_show and unfound(status) and self._first(UNFOUND):
            app.narrate(UNFOUND)
        friends = [status.seats[seat] for seat in status.friends]
        present = any(each.connected and each.presence is Presence.HERE for each in friends)
        ended = end.stop or end.given_up
        if present and not (self._present or self._on_show or ended):
            app.warn(
                f"The game with {friends_of(status)} can go on. It is under Game, Play a friend."
            )
            self._chime()
        self._held_up, self._pending, self._present = held_up, waits, present

    def _pass_on_rematch(self) -> None:
        """The final screen shows the request, but a review or STATS may be covering it."""
        if not (self._on_show and self._covered) or self.end.state.stance.again:
            return
        status = self.party.status
        for seat in status.friends:
            if status.seats[seat].wants_rematch and self._first("rematch", status.number, seat):
                self._app.warn(f"{name_of(status, seat)} would like a rematch. Esc goes back.")
                self._chime()

    @property
    def _covered(self) -> bool:
        scenes = reversed(self._app.nav.scenes)
        return next(scene for scene in scenes if not scene.overlay) is not self._scene

    def _chime(self) -> None:
        if self._covered or not pygame.key.get_focused():
            self._app.audio.play("your_turn")

    def _hear(self, banter: Banter) -> None:
        app, mine, line = self._app, banter.seat == self.end.seat, BANTER[banter.line]
        if not (mine or app.settings.banter):
            return
        caption = f"{'You' if mine else name_of(self.party.status, banter.seat)}: {line}"
        if self._table and app.nav.top is self._scene:
            self._table.opponent.show(caption)
            if self._scene is self._table:  # The final screen speaks its own changes.
                app.narrate(caption)
            app.changed = True
        else:
            app.tell(caption)
        if not mine and not app.settings.spoken_table:
            app.audio.say(line, NARRATOR)

    def _first(self, *what: object) -> bool:
        fresh = what not in self._done
        self._done.add(what)
        return fresh


def waiting_games(app: App, here: Person | None = None) -> list[SavedEnd]:
    """Those of the person here, who if nameless plays friends under a nickname."""
    here, people = here or app.session.person, app.session.autosave.roster.people
    own = [here, people.housemate(app.settings.nickname) if here.name == NAMELESS else None]
    others = app.session.household.residents
    games = SavedEnd.waiting(app.session.autosave)
    return [game for game in games if game.person in own or game.person not in others]


def new_link(relay: str, transit: str) -> Link:
    return Link(relay, transit)


def step_away(app: App) -> None:
    """Leaves waiting whatever game this window has a line for."""
    if visit := current(app):
        visit.end.take_stance(away=True)
        visit.close()


def go_on(
    app: App,
    find: Callable[[], SavedEnd | None],
    otherwise: Callable[[], object] = do_nothing,
    then: Callable[[Visit], object] = lambda visit: None,
) -> None:
    """Opens the waiting game that `find` gives. It is found and claimed on the worker."""
    asker, visit = app.nav.top, current(app)

    def take() -> tuple[SavedEnd, str] | None:
        if not (saved := find()):
            return None
        return saved, "" if visit and visit.party.saved.key == saved.key else _claim(saved)

    def taken(found: tuple[SavedEnd, str] | None) -> None:
        # It is the window's job, not the screen's, since a claim that comes late must be let go.
        if app.nav.top is not asker:
            if found and found[1]:
                found[0].release()
        elif not found:
            otherwise()
        elif found[1]:
            then(Visit(app, *found))
        elif visit and visit is current(app):
            visit.show()
            then(visit)
        else:
            go_on(app, find, otherwise, then)

    def failed(why: str) -> None:
        if app.nav.top is asker:
            app.warn(why)

    app.jobs.start(take, taken, failed)


def _claim(saved: SavedEnd) -> str:
    """The relay at which it is to go on."""
    relay = parse_relay(os.environ.get(RELAY_VARIABLE) or saved.end.state.relay)
    chosen_transit()  # A bad one is refused before the game is claimed.
    if not saved.claim():
        raise Elsewhere(ELSEWHERE)
    return relay


def resume(app: App, wanted: Callable[[Host | Guest], bool] = bool) -> bool:
    """Goes on with a game that was on the screen when its window closed, if there is one."""
    waiting = [each for each in waiting_games(app) if wanted(each.end)]
    for saved in (each for each in waiting if not each.end.state.stance.away):
        try:
            Visit(app, saved, _claim(saved))
        except Elsewhere:
            continue
        except HockeyError as error:
            app.warn(f"The game with a friend cannot go on. {error}")
            break
        return True
    return False

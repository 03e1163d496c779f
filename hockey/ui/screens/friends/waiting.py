"""Play a friend: the friends who are kept, the games that are waiting, and the ways to meet."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.rules import period_name
from hockey.remote.call import Found
from hockey.remote.friendships import Friend, Friendships
from hockey.remote.link import HOW_TO_INSTALL, installed
from hockey.remote.messages import Presence
from hockey.remote.saved import SavedEnd
from hockey.remote.status import Fault
from hockey.stats.wording import tally_text
from hockey.storage.people import NAMELESS, Person
from hockey.ui.app import App
from hockey.ui.art.font import CELL, short_name
from hockey.ui.core.palette import FROST, WHITE, YELLOW
from hockey.ui.core.scene import Action, Scene, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.loading import Loading
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Cursor, Part, Row, Rows, Text, button_row
from hockey.ui.screens.friends.calling import Calling, CallPage, current_call
from hockey.ui.screens.friends.leaving import leaving_dialog
from hockey.ui.screens.friends.visit import (
    ELSEWHERE,
    Visit,
    current,
    go_on,
    step_away,
    waiting_games,
)
from hockey.ui.screens.friends.wording import friends_of
from hockey.ui.screens.headings import between_skaters
from hockey.ui.table.names import LETTERS

ABOUT = (
    "One of you chooses Invite, and reads out a code. The other chooses Join, and types it. "
    "There is no account to make, and nothing to set on a router."
)
NO_FRIENDS = "After one code your friend is listed here, with any waiting game."
HOW = "Choose each other to play, with no code. Invite or Join meets someone new."
CALLS = {
    Found.READY: "★ Has chosen you too",
    Found.AWAY: "★ Has chosen you too",
    Found.OLD_GAME: "★ Is at an earlier game",
}


class Entry(NamedTuple):
    """A friend, with their latest game if it can go on; or some other waiting game."""

    friend: Friend | None
    game: SavedEnd | None


def friends_page(app: App) -> Scene:
    fetch = partial(_entries, app, app.session.person)
    return Loading(app, "Looking up your friends…", fetch, partial(Friends, app))


class Friends(Page):
    title = "Play a friend"

    def __init__(self, app: App, entries: list[Entry]) -> None:
        super().__init__(app)
        self._entries, self._cursor = entries, Cursor()
        self._cursor.row = next((n for n, e in enumerate(entries) if self._calling(e.friend)), 0)

    def body(self) -> Part:
        about, ink = HOW if any(friend for friend, _ in self._entries) else ABOUT, WHITE
        if not installed():
            about, ink = HOW_TO_INSTALL, YELLOW
        return Column(
            Box(between_skaters(self.title), said=""),
            Box(Text(about, ink, CENTRE), pad=(0 if about == HOW else 32, 0)),
            (self._list() if self._entries else Text(NO_FRIENDS, FROST, CENTRE)).grow(),
            gap=6,
        )

    def actions(self) -> Sequence[Action]:
        go, ready = self.app.nav.go, installed()
        return [
            Action("Invite", partial(go, Place.INVITE), "e" if self._entries else "enter", ready),
            Action("Join", partial(go, Place.JOIN), "j", ready),
            Action("Challenges", partial(go, Place.CHALLENGES), "c"),
        ]

    def _list(self) -> Part:
        rows = Rows(self._cursor, self._entries, self._row, self._choose, height=13)
        return Column(rows, button_row(self._choices(self._cursor.of(self._entries))), gap=2)

    def _row(self, entry: Entry) -> Part:
        friend, game = entry
        name = friend.person.name if friend else f"With {friends_of(game.status)}" if game else ""
        record = f"All time {tally_text(friend.record)}" if friend else ""
        state = _described(game) if game else ""
        if calling := self._calling(friend):
            state = CALLS.get(calling.call.found, "You are waiting for them")
        elif game and not self._goes_on(entry):
            state = "★ Wants a new game"
        standing = Box(Text(state, YELLOW, clip=True), width=34 * CELL)
        return Row(Text(name, clip=True).grow(), Text(record, FROST), standing, gap=2 * CELL)

    def _choices(self, entry: Entry) -> Iterator[Action]:
        (friend, game), ready = entry, installed()
        going_on = self._goes_on(entry)
        # A friend who is kept can always be told of a closed game, so there is no way round that.
        owed = bool(friend and game and game.status.closing)
        label = "Play" if not going_on else "Tell them" if owed else "Go on"
        yield Action(label, partial(self._choose, entry), "enter", ready)
        if friend and going_on and not owed:
            yield Action("New game", partial(self._call, friend, game), "n", ready)
        if game and not owed:
            yield Action("Give up", partial(self._ask_to_end, game), "x")
        if friend:
            yield Action("Remove", partial(self._ask_to_remove, friend), "r")

    def _calling(self, friend: Friend | None) -> Calling | None:
        calling = current_call(self.app)
        theirs = friend and calling and calling.call.friend.person.id in friend.person.ids
        return calling if theirs else None

    def _goes_on(self, entry: Entry) -> bool:
        """Not if either friend has asked for a new game."""
        (friend, game), visit = entry, current(self.app)
        live = friend and game and visit and visit.party.saved.key == game.key
        faults = [seat.line.fault for seat in visit.party.status.seats] if visit and live else []
        return bool(game and not self._calling(friend) and Fault.NEW_GAME not in faults)

    def _choose(self, entry: Entry) -> None:
        if entry.game and self._goes_on(entry):
            self._go_on(entry.game)
        elif entry.friend:
            self._call(entry.friend, entry.game)

    def _go_on(self, game: SavedEnd) -> None:
        go_on(self.app, lambda: game)

    def _call(self, friend: Friend, game: SavedEnd | None) -> None:
        app, old_game = self.app, partial(self._go_on, game) if game else None

        def call(now: Friend | None) -> None:
            try:
                if not now:
                    raise HockeyError("That friend has been removed in another window.")
                app.nav.open(CallPage(app, self._calling(now) or Calling(app, now), old_game))
            except HockeyError as error:
                app.warn(str(error))

        # A meeting may have renewed the secret since this list was read.
        step_away(app)
        self.jobs.start(partial(Friendships(app.session.autosave).get, friend.friendship.key), call)

    def _ask_to_end(self, saved: SavedEnd) -> None:
        concede = partial(go_on, self.app, lambda: saved, then=Visit.leave)
        close = partial(go_on, self.app, lambda: saved, then=Visit.close_game)
        forget = partial(self._end, saved)
        self.app.nav.open(leaving_dialog(self.app, saved.status, concede, close, forget))

    def _end(self, saved: SavedEnd) -> None:
        app = self.app
        if (visit := current(app)) and visit.party.saved.key == saved.key:
            visit.end_for_good()
        elif saved.claim():
            saved.remove()
            saved.release()
        else:
            app.tell(ELSEWHERE)
            return
        app.nav.go(Place.FRIEND)

    def _ask_to_remove(self, friend: Friend) -> None:
        games = [game for _, game in self._entries if game and _only_with(game, friend)]
        name = short_name(friend.person.name, LETTERS)
        text = "You will need a new code. STATS keeps your games."
        unsettled = [game for game in games if not game.end.settled]
        if any(not (game.over or game.status.closing) for game in unsettled):
            self.app.tell(f"First finish your game with {name}, or give it up.")
            return
        if unsettled:
            text += f" {name} may not have heard how your last game ended, and then never will."
        remove = Action("Remove", partial(self._remove, friend, games), "y")
        answers = [Action("Keep", do_nothing, "escape"), remove]
        self.app.nav.open(Dialog(self.app, f"Remove {name} from your list?", text, answers))

    def _remove(self, friend: Friend, games: list[SavedEnd]) -> None:
        """A game with them has the secret too."""
        app = self.app

        def destroy() -> None:
            Friendships(app.session.autosave).remove(friend)
            for game in games:
                game.remove()

        if calling := self._calling(friend):
            calling.close()
        if (visit := current(app)) and visit.party.saved.key in [game.key for game in games]:
            visit.end_for_good()
        app.jobs.start(destroy, lambda _: app.tell("Your friend is removed."))
        app.nav.go(Place.FRIEND)


def kept_friends(app: App, here: Person) -> list[Friend]:
    """Those of the person here, under that name or under one that is no housemate's."""
    residents, nickname = app.session.household.residents, app.settings.nickname

    def theirs(friend: Friend) -> bool:
        nicknamed = here.name == NAMELESS and friend.own.name == nickname
        kept = nicknamed or friend.friendship.keeper in here.ids
        return friend.own == here or (kept and friend.own not in residents)

    return [*filter(theirs, Friendships(app.session.autosave).all())]


def _entries(app: App, here: Person) -> list[Entry]:
    """Those with a game come first."""
    games, entries = waiting_games(app, here), []
    for friend in kept_friends(app, here):
        latest = (game for game in games if game.key == friend.friendship.game)
        game = next((g for g in latest if _only_with(g, friend) and _can_go_on(app, g)), None)
        entries.append(Entry(friend, game))
    entries += [Entry(None, game) for game in games if game not in [e.game for e in entries]]
    return sorted(entries, key=lambda entry: not entry.game)


def _only_with(game: SavedEnd, friend: Friend) -> bool:
    kept = {*game.friends} - {""}
    return game.person == friend.own and bool(kept) and kept <= {*friend.person.ids}


def _can_go_on(app: App, game: SavedEnd) -> bool:
    """One that is over can, by a rematch, while the friend is still at its table."""
    status, visit = game.status, current(app)
    if any(status.seats[seat].presence is Presence.LEFT for seat in status.friends):
        return False
    live = visit and visit.party.saved.key == game.key and visit.end.connected
    return bool(live or not status.settled)


def _described(saved: SavedEnd) -> str:
    if not (view := saved.view):
        return "Not dealt yet"
    stage = "to be confirmed" if saved.over else period_name(view.period, view.periods)
    if (end := saved.end).called_off:
        stage = "called off"
    elif end.void or saved.status.closing:
        stage = "closed"
    elif end.stop or saved.status.conceding:
        stage = "conceded"
    return "{}, {}-{}, {}".format(view.rules.title, *view.score, stage)

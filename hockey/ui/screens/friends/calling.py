"""Waiting for a friend from the list to choose you too, on this page or behind any other."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from hockey.engine.rules import AMIGA, RULES
from hockey.remote.addresses import parse_relay, relay_notice
from hockey.remote.call import Call, Found, Terms
from hockey.remote.friendships import Friend
from hockey.remote.link import Signal
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.core.palette import BLACK, DESK, FROST, RED, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Choice, Column, Part, Text, form
from hockey.ui.screens.friends import visit
from hockey.ui.screens.friends.forms import ON_OFF
from hockey.ui.screens.friends.wording import line_trouble
from hockey.ui.screens.headings import between_skaters
from hockey.ui.screens.new_game import PERIOD_CHOICES
from hockey.ui.table.names import LETTERS, record_title

FOR_TWO = {name: rules.title for name, rules in RULES.items() if rules.seats == 2}
WHO_HOSTS = "Whoever chooses first hosts, under their own rules."
FOUND = {
    Found.NO_ONE: "Waiting for {0} to choose you under Play a friend.",
    Found.READY: "{0} has chosen you too.",
    Found.AWAY: "{0} has chosen you too, and is being called to the table.",
    Found.OLD_GAME: "{0} is waiting at an earlier game, and is told that you want a new one.",
    Found.ONESELF: "You are waiting for {0} in another window. Close one of them.",
}
# For someone who is busy on another screen.
NEWS = dict.fromkeys(
    (Found.READY, Found.AWAY), "{0} has chosen you too. See Game, Play a friend."
) | {Found.OLD_GAME: "{0} has a game waiting for you. See Game, Play a friend."}


def current_call(app: App) -> "Calling | None":
    return next((each for each in app.services if isinstance(each, Calling)), None)


class Calling:
    """A window has one at a time, and none while it has a Visit."""

    parting = ""

    def __init__(self, app: App, friend: Friend) -> None:
        settings, self._app = app.settings, app
        relay = parse_relay(os.environ.get(visit.RELAY_VARIABLE) or friend.friendship.relay)
        rules = settings.rules if settings.rules in FOR_TWO else AMIGA.name
        self.call = Call(friend, Terms(rules), relay, visit.new_link)
        self.name, self._told = short_name(friend.person.name, LETTERS), ""
        self._person = app.session.person.id
        if other := current_call(app):
            other.close()
        app.services.append(self)

    @property
    def trouble(self) -> str:
        return line_trouble(self.call.line, self.name, self.call.relay, self.call.transit)

    def update(self) -> bool:
        app, call = self._app, self.call
        if visit.current(app) or self._person not in app.session.person.ids:
            self.close()
            return False
        call.away = not app.nav.find(CallPage)
        changed = call.pump()
        if call.agreed:
            self._begin()
            return True
        news = self.trouble or NEWS.get(call.found, "").format(self.name)
        if call.away and news not in ("", self._told):
            app.warn(news)
            app.audio.play("your_turn")
        self._told = news
        return changed

    def close(self) -> None:
        if self in self._app.services:
            self._app.services.remove(self)
            self.call.close()

    def _begin(self) -> None:
        saved, line = self.call.begin(self._app.session.autosave)
        self.close()
        visit.Visit(self._app, saved, self.call.relay).party.take_over(line)


class CallPage(Page):
    """`go_on` leads to the game that is waiting with this friend, if there is one."""

    def __init__(self, app: App, calling: Calling, go_on: Callable[[], None] | None) -> None:
        super().__init__(app)
        self._calling, self._call, self._go_on = calling, calling.call, go_on

    @property
    def title(self) -> str:
        return record_title(self.app, (self._call.friend.own.seat, self._call.friend.person.seat))

    def body(self) -> Part:
        call, name, trouble = self._call, self._calling.name, self._calling.trouble
        progress = FOUND[call.found].format(name) if call.line.signal else "Calling the relay…"
        if call.found is Found.OLD_GAME and call.old_game_ended and self._go_on:
            progress = f"{name} has ended your earlier game. Go on with it, to have that recorded."
        words = call.line.refusal if call.line.signal is Signal.REFUSED else call.welcome
        terms = form(
            Choice("Rules", FOR_TWO, call.terms.rules, partial(self._change, "rules")),
            Choice("Periods", PERIOD_CHOICES, call.terms.periods, partial(self._change, "periods")),
            Choice("Hints", ON_OFF, call.terms.allows_help, partial(self._change, "allows_help")),
        )
        standing = Text(trouble or progress, align=CENTRE)
        return Column(
            between_skaters(name, (3, 2)),
            Box(standing, RED if trouble else BLACK, DESK, height=24),
            Text(WHO_HOSTS, FROST),
            terms.grow(),
            Text(f"The relay says: {words}", YELLOW, CENTRE)
            if words
            else Text(relay_notice(call.relay), FROST, CENTRE),
            gap=3,
        )

    def actions(self) -> Sequence[Action | None]:
        go_on = self._go_on if self._call.found is Found.OLD_GAME else None
        return [
            Action("Go on with that game", go_on, "enter") if go_on else None,
            Action("Play meanwhile", partial(self.app.nav.go, Place.HOME), "l"),
        ]

    def way_out(self) -> Action:
        return Action("Stop waiting", self._stop, "escape")

    def _stop(self) -> None:
        self._calling.close()
        self.app.nav.back()

    def _change(self, name: str, value: Any) -> None:
        self._call.terms = self._call.terms._replace(**{name: value})

"""Invite and Join. The network is not touched until one of them is sent."""

import os
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS, RULES
from hockey.names import NAME_LETTERS
from hockey.players import PLAYERS
from hockey.remote.addresses import PUBLIC_RELAY, parse_relay, relay_notice
from hockey.remote.codes import Misspelt, parse_code
from hockey.remote.endpoint import clean_name, with_item
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import Chair, Host, HostState
from hockey.remote.link import HOW_TO_INSTALL, installed
from hockey.remote.messages import Sitter
from hockey.remote.saved import SavedEnd
from hockey.storage.people import NAMELESS
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Input, Pasted
from hockey.ui.core.palette import DESK, FROST, RED
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Choice, Column, Part, Text, TextField, form
from hockey.ui.parts.fields import Field
from hockey.ui.screens.claim_games import offer_games_along
from hockey.ui.screens.friends.visit import RELAY_VARIABLE, Visit, go_on
from hockey.ui.screens.friends.wording import PLACES
from hockey.ui.screens.new_game import ABOUT_PERIODS, PERIOD_CHOICES
from hockey.ui.session.settings import A_PERSON, Settings

KINDS = {A_PERSON: "A friend"} | {name: name.capitalize() for name in PLAYERS}
NICKNAMES = (
    ("Icy", "Cold", "Swift", "Sly", "Bold", "Lucky", "Snowy", "Brisk", "Wily", "Keen", "Rusty"),
    ("Moose", "Loon", "Otter", "Lynx", "Goose", "Elk", "Bison", "Fox", "Wolf", "Owl", "Seal"),
)
ON_OFF = {False: "Off", True: "On"}


@dataclass
class Draft:
    name: str
    relay: str
    rules: str
    checking: bool
    # Seats 1 to 3 of a table for four: A_PERSON, or a computer player.
    kinds: tuple[str, ...] = (A_PERSON, "amiga", "amiga")
    periods: int = PERIODS
    allows_help: bool = False
    code: str = ""
    on_code: Callable[[str], object] = str


def own_name(settings: Settings) -> str:
    """Never `You`, which could not be told from a friend's `You` in STATS."""
    names = [n for kind, n in zip(settings.seats, settings.names, strict=True) if kind == A_PERSON]
    usable = (n for n in (*names[:1], settings.nickname) if comparable(n) not in ("", "you"))
    return clean_name(next(usable, " ".join(map(random.choice, NICKNAMES))))


class Form(Page):
    verb: str

    def __init__(self, app: App, draft: Draft | None = None) -> None:
        super().__init__(app)
        settings = app.settings
        relay = os.environ.get(RELAY_VARIABLE) or settings.relay
        self.draft = draft or Draft(
            own_name(settings), relay, settings.rules, settings.checking, periods=settings.periods
        )
        self._fault = ""

    @property
    def title(self) -> str:
        return f"{self.verb} a friend"

    @property
    def relay(self) -> str:
        return parse_relay(self.draft.relay.strip() or os.getenv(RELAY_VARIABLE) or PUBLIC_RELAY)

    def body(self) -> Part:
        fields = [*self._own_fields(), *self._shared_fields()]
        fault = self._fault if installed() else HOW_TO_INSTALL
        about = next((field.about for field in fields if field.name == self.focus), "")
        return Column(
            form(*fields, gap=1 if len(fields) > 6 else 6).grow(),
            Box(Text(fault or about, align=CENTRE), RED if fault else DESK, height=22),
            Text(self._notice, FROST, CENTRE),
            gap=4,
        )

    def actions(self) -> Sequence[Action]:
        return [Action(self.verb, self.send, "enter", installed())]

    def send(self) -> None:
        """Someone nameless who types a name of their own has given the game their name too."""
        name = self.draft.name
        typed = comparable(name) and name not in map(" ".join, product(*NICKNAMES))
        if typed and self.app.session.person.name == NAMELESS:
            offer_games_along(self.app, [clean_name(name)], self._send, table_waits=True)
        else:
            self._send()

    def _send(self) -> None:
        app, draft = self.app, self.draft
        try:
            if comparable(draft.name) in ("", "you"):
                raise HockeyError("Type a name that your friend will know you by.")
            self._begin(clean_name(draft.name), self.relay)
        except HockeyError as error:
            self._fault = str(error)
            return
        app.remember(nickname=draft.name, relay_seen=self.relay)
        if draft.relay != os.environ.get(RELAY_VARIABLE):
            app.remember(relay=draft.relay.strip())

    @property
    def _notice(self) -> str:
        try:
            return relay_notice(self.relay)
        except HockeyError as error:
            return str(error)

    def _own_fields(self) -> Iterator[Field]:
        raise NotImplementedError

    def _begin(self, name: str, relay: str) -> None:
        raise NotImplementedError

    def _shared_fields(self) -> Iterator[Field]:
        about = "Your friend sees this name, and STATS keeps your record under it."
        yield self._text("Your name", "name", about, "", lambda text: len(text) <= NAME_LETTERS)
        about = "Hints and the panel of unseen cards are on only if everyone allows them."
        yield self._choice("Hints", "allows_help", ON_OFF, about)
        about = "The server that passes messages on. Everyone must use the same one."
        yield self._text("Relay", "relay", about, "the usual one", lambda text: len(text) <= 200)

    def _text(
        self, label: str, name: str, about: str, blank: str, allows: Callable[[str], bool]
    ) -> TextField:
        text, change = getattr(self.draft, name), partial(self._change, name)
        return TextField(label, text, change, about, blank=blank, allows=allows, letters=58)

    def _choice(self, label: str, name: str, options: Mapping[Any, str], about: str) -> Choice:
        return Choice(label, options, getattr(self.draft, name), partial(self._change, name), about)

    def _change(self, name: str, value: object) -> None:
        setattr(self.draft, name, value)
        self._fault = ""

    def _visit(self, end: Host | Guest) -> None:
        app, draft = self.app, self.draft
        end.take_stance(allows_help=draft.allows_help)
        saved = SavedEnd(app.session.autosave, end)
        saved.keeper = app.session.person.id
        visit = Visit(app, saved, end.state.relay)
        visit.on_code = draft.on_code
        visit.start_over = lambda: app.nav.open(type(self)(app, draft))


class Invite(Form):
    verb = "Invite"

    def _own_fields(self) -> Iterator[Field]:
        draft, rules = self.draft, RULES[self.draft.rules]
        titles = {name: each.title for name, each in RULES.items()}
        yield self._choice("Rules", "rules", titles, rules.summary)
        yield self._choice("Periods", "periods", PERIOD_CHOICES, ABOUT_PERIODS)
        if rules.seats > 2:
            about = "Each friend gets a code. A computer in a seat plays on this machine."
            for index, kind in enumerate(draft.kinds):
                seat = partial(self._seat, index)
                yield Choice(PLACES[index + 1], KINDS, kind, seat, about)
        if rules.checking:
            about = "Once a turn you may see a card on your left, and must show one on your right."
            yield self._choice("Checking", "checking", ON_OFF, about)

    def _seat(self, index: int, kind: str) -> None:
        self._change("kinds", with_item(self.draft.kinds, index, kind))

    def _begin(self, name: str, relay: str) -> None:
        draft = self.draft
        kinds = draft.kinds if RULES[draft.rules].seats > 2 else [A_PERSON]
        if A_PERSON not in kinds:
            raise HockeyError("Give at least one seat to a friend.")
        others = (Sitter("") if kind == A_PERSON else Sitter(kind, computer=True) for kind in kinds)
        chairs = tuple(map(Chair, (Sitter(name), *others)))
        rules, checking = draft.rules, draft.checking
        state = HostState(
            name=name,
            relay=relay,
            rules=rules,
            checking=checking,
            chairs=chairs,
            periods=draft.periods,
        )
        self._visit(Host(state))


class Join(Form):
    verb = "Join"

    def actions(self) -> Sequence[Action]:
        actions = [*super().actions(), Action("Paste the code", self._paste)]
        if isinstance(slip := _read(self.draft.code), Misspelt) and slip.meant and self._fault:
            actions.append(Action("Correct it", partial(self._change, "code", slip.meant), "f2"))
        return actions

    def handle(self, event: Input) -> bool:
        """A pasted message gives up its code, and the rest of it is dropped."""
        if not isinstance(event, Pasted):
            return super().handle(event)
        found, in_the_field = _read(event.text), self.focus in (None, "Code")
        if isinstance(found, str) or (in_the_field and isinstance(found, Misspelt)):
            self.focus, self.draft.code = "Code", found if isinstance(found, str) else found.typed
        elif not in_the_field or len(event.text.split()) <= 2:
            return super().handle(event)
        self._fault = "" if isinstance(found, str) else str(found)
        return True

    def _own_fields(self) -> Iterator[Field]:
        about = "Type your friend's code, or paste their message. Spaces will do for dashes."
        if isinstance(code := _read(self.draft.code), str):
            about = f"Enter joins {code}."
        yield self._text("Code", "code", about, "such as 7 guitarist revenge", _could_be_code)

    def _paste(self) -> None:
        self.focus, self.draft.code = "Code", ""
        self.handle(Pasted(clipboard.paste()))

    def _begin(self, name: str, relay: str) -> None:
        """A code that was used before leads back to its game."""
        code, autosave = parse_code(self.draft.code), self.app.session.autosave

        def used_before() -> SavedEnd | None:
            games = SavedEnd.waiting(autosave)
            same = (g for g in games if isinstance(g.end, Guest) and g.end.state.code == code)
            return next(same, None)

        guest = Guest(GuestState(name=name, relay=relay, code=code))
        go_on(self.app, used_before, partial(self._visit, guest))


def _read(text: str) -> str | HockeyError:
    try:
        return parse_code(text)
    except HockeyError as error:
        return error


def _could_be_code(text: str) -> bool:
    return text[0].isdigit() and len(text) <= 60

"""An end as it waits on this machine: among the secrets, and never in SCORES."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from msgspec import Meta

from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.view import View
from hockey.remote.codec import Malformed, dumped, loaded
from hockey.remote.company import NO_ONE, Company
from hockey.remote.endpoint import EndedGame, with_item
from hockey.remote.friendships import Friendships
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import Host, HostState
from hockey.remote.messages import Leave
from hockey.remote.seat_log import Impossible
from hockey.remote.status import Line, Status, status_of
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.storage.queries.closed import CLOSED, closed_body

BySeat = Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]


@dataclass(frozen=True)
class _Body:
    host: HostState | None = None
    guest: GuestState | None = None
    # The id of the person at this end.
    person: str = ""
    # The id of each friend who has been kept. They may since have been removed.
    friends: BySeat = NO_ONE
    # The id of everyone who has come, kept or not.
    company: BySeat = NO_ONE


class SavedEnd:
    """It leaves the game in play against the computer alone."""

    def __init__(
        self,
        autosave: Autosave,
        end: Host | Guest,
        key: str = "",
        person: str | None = None,
        friends: tuple[str, ...] = NO_ONE,
        company: tuple[str, ...] = NO_ONE,
    ) -> None:
        self._autosave, self.end, self.key = autosave, end, key or secrets.token_hex(16)
        self._saved, self._claimed = end.state, False
        # `keeper` is the id of whoever has the machine, if they play under another name.
        self.keeper = ""
        self._know(friends, company)
        self._ended: EndedGame | None = None
        self._result: EndedGame | None = None
        self._followed: dict[int, object] = {}
        roster, name = autosave.roster, end.state.name
        known = None if person is None else roster.people.once_called(name, person)
        self._person = known or roster.named(name)

    @classmethod
    def waiting(cls, autosave: Autosave) -> list[Self]:
        """The latest first. One that this release cannot read is left as it is."""
        bodies = reversed(autosave.secrets.all().items())
        found = ((key, _read(body)) for key, body in bodies)
        return [
            cls(autosave, read[0], key, read[1].person, read[1].friends, read[1].company)
            for key, read in found
            if read
        ]

    @property
    def person(self) -> Person:
        return self._autosave.roster.people.get(self._person.id) or self._person

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Everyone by the one name that they have on this machine."""
        return self._company.seats(self.end, self.person)

    @property
    def result(self) -> EndedGame | None:
        """The end's, with those seats."""
        if (ended := self.end.result) is not self._ended:
            self._ended, self._result = ended, None
            if ended:
                game = ended.game.rewound(len(ended.game.moves), seats=self.seats)
                self._result = ended._replace(game=game)
        return self._result

    @property
    def status(self) -> Status:
        """With no line to anyone."""
        return self.status_over(self.end.state.relay, {})

    @property
    def view(self) -> View | None:
        """None until it is dealt."""
        return self.end.seat_log.view if self.end.seat_log else None

    @property
    def over(self) -> bool:
        return bool(self.end.seat_log and self.end.seat_log.over)

    def status_over(self, relay: str, lines: Mapping[int, Line]) -> Status:
        return status_of(self.end, self.seats, self.result, relay, lines)

    def meet(self, seat: int, badges: Sequence[str]) -> None:
        if not self.end.sitters[seat].computer:
            self._company.meet(self.end, self.person, seat, badges)

    def claim(self) -> bool:
        """False if another window holds it, or has finished with it."""
        self._claimed = self._autosave.secrets.claim(self.key)
        if self._claimed and (read := _read(self._autosave.secrets.all().get(self.key))):
            self.end, self._saved = read[0], read[0].state
            self._know(read[1].friends, read[1].company)
        else:
            self.release()
        return self._claimed

    def release(self) -> None:
        if self._claimed:
            self._claimed = False
            self._autosave.secrets.release(self.key)

    def save(self) -> bool:
        """Records a game that has ended, too. Whether anything had changed."""
        end, autosave = self.end, self._autosave
        self._company.follow(end, self.person)
        if (end.result or end.void) and not end.state.stance.recorded and self._is_final():
            if result := self.result:
                game, marks, uuid, _ = result
                autosave.results.record(game, marks, uuid, end.seat, result.gave_up)
            end.take_stance(recorded=True)
        self._keep_friends()
        if end.state is self._saved and self._known == (self.friends, self._company.ids):
            return False
        self._saved = state = end.state
        if state.stance.closes or (end.stop and end.stop.closer is not None):
            self._mark()
        friends, company = self.friends, self._company.ids
        self._known: tuple[tuple[str, ...], ...] = friends, company
        if any(state.secrets):
            body = _Body(host=state) if isinstance(state, HostState) else _Body(guest=state)
            self._claimed = self._claimed or autosave.secrets.claim(self.key)
            body = replace(body, person=self._person.id, friends=friends, company=company)
            autosave.secrets.put(self.key, dumped(body))
        return True

    def written(self, patience: float = 0) -> bool:
        return self._autosave.written(patience)

    def remove(self) -> None:
        """A game that both have played in, and that has come to no end, leaves its mark."""
        if self.end.under_way:
            self._mark()
        self._autosave.secrets.put(self.key, None)

    def _mark(self) -> None:
        """Lists the game as closed, or takes that back if it has come to another end."""
        end, view, documents = self.end, self.view, self._autosave.documents
        replaced = isinstance(end, Guest) and end.state.dismissal == Leave(replaced=True)
        marked = documents.get(CLOSED, self.person, self.key)
        if not view or end.result or end.called_off or replaced:
            if marked:
                documents.put(CLOSED, self.person, self.key, body=None)
            return
        score = view.score[::-1] if Side.of(end.seat) is Side.AWAY else view.score
        if not (isinstance(marked, dict) and marked.get("score") == [*score]):
            body = closed_body(view.rules.name, self.seats, (score[0], score[1]))
            documents.put(CLOSED, self.person, self.key, body=body)

    def _know(self, friends: tuple[str, ...], company: tuple[str, ...]) -> None:
        company = tuple(come or kept for come, kept in zip(company, friends, strict=True))
        self.friends, self._company = friends, Company(self._autosave, company)
        self._known = friends, company

    def _is_final(self) -> bool:
        """A host that was killed before its `stop` was on disk would play on to another result."""
        if isinstance(self._saved, HostState) and self.end.stop:
            return self._saved.stop == self.end.stop and self.written()
        return True

    def _keep_friends(self) -> None:
        """Whoever is at the table is kept, and the friendship follows their line's secrets."""
        end, friendships = self.end, Friendships(self._autosave)
        for seat, sitter in enumerate(end.sitters):
            line = end.secrets_for(seat), seat in end.connected
            if self.friends[seat] and not self._company.ids[seat]:
                self.friends = with_item(self.friends, seat, "")  # A new code has freed their seat.
            if not end.state.secrets[seat] or self._followed.get(seat) == line:
                continue
            if self.friends[seat]:
                friendships.follow(end, seat, self.key, self.friends[seat])
            elif seat in end.connected and end.number and not sitter.computer:
                friend = self.seats[seat].id
                friendships.begin(end, seat, self.key, self.person, friend, self.keeper)
                self.friends = with_item(self.friends, seat, friend)
            else:
                continue
            self._followed[seat] = line


def _read(stored: object) -> tuple[Host | Guest, _Body] | None:
    try:
        body = loaded(_Body, stored)
        end = Host(body.host) if body.host else Guest(body.guest) if body.guest else None
    except (Malformed, Impossible, HockeyError):
        return None
    return (end, body) if end else None

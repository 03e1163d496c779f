"""An end as it waits on this machine: among the secrets, and never in SCORES."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated, Self

from msgspec import Meta

from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.view import View
from hockey.remote.codec import Malformed, dumped, loaded
from hockey.remote.endpoint import with_item
from hockey.remote.friendships import Friendships
from hockey.remote.guest import Guest, GuestState
from hockey.remote.host import Host, HostState
from hockey.remote.messages import Leave
from hockey.remote.seat_log import Impossible
from hockey.remote.status import Status, status_of
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.storage.queries.closed import CLOSED, closed_body

NO_FRIENDS = ("", "", "", "")


@dataclass(frozen=True)
class _Body:
    host: HostState | None = None
    guest: GuestState | None = None
    # The id of the person at this end.
    person: str = ""
    # By seat: the id of each friend who has been kept. They may since have been removed.
    friends: Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)] = NO_FRIENDS


class SavedEnd:
    """It leaves the game in play against the computer alone."""

    def __init__(
        self,
        autosave: Autosave,
        end: Host | Guest,
        key: str = "",
        person: str | None = None,
        friends: tuple[str, ...] = NO_FRIENDS,
    ) -> None:
        self._autosave, self.end, self.key = autosave, end, key or secrets.token_hex(16)
        self._saved, self._claimed = end.state, False
        # `keeper` is the id of whoever has the machine, if they play under another name.
        self.friends, self.keeper = friends, ""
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
            cls(autosave, read[0], key, read[1].person, read[1].friends)
            for key, read in found
            if read
        ]

    @property
    def person(self) -> Person:
        return self._autosave.roster.people.get(self._person.id) or self._person

    @property
    def seats(self) -> tuple[Seat, ...]:
        """With their ids. A friend is never taken for a housemate of the same name."""

        def its_id(number: int, name: str) -> str:
            if number == self.end.seat:
                return self.person.id
            roster = self._autosave.roster
            return (roster.people.get(self.friends[number]) or roster.named(name, distant=True)).id

        return tuple(
            seat._replace(id=its_id(number, seat.name)) if seat.is_person else seat
            for number, seat in enumerate(self.end.seats)
        )

    @property
    def status(self) -> Status:
        """With no line to anyone."""
        return status_of(self.end, self.end.state.relay, {})

    @property
    def view(self) -> View | None:
        """None until it is dealt."""
        return self.end.seat_log.view if self.end.seat_log else None

    @property
    def over(self) -> bool:
        return bool(self.end.seat_log and self.end.seat_log.over)

    def name_at(self, seat: int) -> str:
        """A kept friend goes by the name that they have here."""
        person = self._autosave.roster.people.get(self.friends[seat])
        return person.name if person else self.end.seats[seat].name

    def claim(self) -> bool:
        """False if another window holds it, or has finished with it."""
        self._claimed = self._autosave.secrets.claim(self.key)
        if self._claimed and (read := _read(self._autosave.secrets.all().get(self.key))):
            self.end, self._saved, self.friends = read[0], read[0].state, read[1].friends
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
        if (end.result or end.called_off) and not end.state.stance.recorded and self._is_final():
            if result := end.result:
                game = result.game.rewound(len(result.game.moves), seats=self.seats)
                autosave.results.record(game, result.marks, result.uuid, end.seat, result.gave_up)
            end.take_stance(recorded=True)
        friends = self.friends
        self._keep_friends()
        if end.state is self._saved and friends == self.friends:
            return False
        self._saved = state = end.state
        if any(state.secrets):
            body = _Body(host=state) if isinstance(state, HostState) else _Body(guest=state)
            self._claimed = self._claimed or autosave.secrets.claim(self.key)
            body = replace(body, person=self._person.id, friends=self.friends)
            autosave.secrets.put(self.key, dumped(body))
        return True

    def written(self, patience: float = 0) -> bool:
        return self._autosave.written(patience)

    def remove(self) -> None:
        """A game that both have played in, and that has come to no end, leaves its mark."""
        end, view = self.end, self.view
        replaced = isinstance(end, Guest) and end.state.dismissal == Leave(replaced=True)
        if view and end.under_way and not replaced:
            score = view.score[::-1] if Side.of(end.seat) is Side.AWAY else view.score
            body = closed_body(view.rules.name, self.seats, (score[0], score[1]))
            self._autosave.documents.put(CLOSED, self.person, self.key, body=body)
        self._autosave.secrets.put(self.key, None)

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
            if not end.state.secrets[seat] or self._followed.get(seat) == line:
                continue
            if self.friends[seat]:
                friendships.follow(end, seat, self.key, self.friends[seat])
            elif seat in end.connected and end.number and not sitter.computer:
                friend = friendships.begin(end, seat, self.key, self.person, self.keeper)
                self.friends = with_item(self.friends, seat, friend.id)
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

"""Friends who are kept, so that they meet again with no code. Each is among the secrets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple

from hockey.engine.win_rate import Tally
from hockey.remote.codec import Malformed, dumped, loaded
from hockey.remote.endpoint import clean_name
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.remote.messages import HOST, Name, Token
from hockey.storage.autosave import Autosave
from hockey.storage.people import NAMELESS, OTHER, NameTaken, Person
from hockey.storage.secrets import FRIEND_PREFIX
from hockey.text import comparable


@dataclass(frozen=True, kw_only=True, repr=False)
class Friendship:
    """It has no secret of its own. It follows that of the pair's latest game, and outlasts it."""

    # The ids of the person who plays at this end, and of the friend; and the names that they gave.
    person: str
    friend: str
    own_name: Name
    name: str
    # The id of whoever had the machine, who may have played under another name.
    keeper: str = ""
    # True at just one end: that which made the code.
    invited: bool
    relay: str
    transit: str = ""
    # The key of that game, and the secrets of its line.
    game: str
    secrets: tuple[Token, ...]
    # The secret before that game's, until the friend is known to have the game too.
    former: Token = ""

    @property
    def key(self) -> str:
        return FRIEND_PREFIX + sha256(f"{self.person}/{self.friend}".encode()).hexdigest()[:32]

    @property
    def meeting_secrets(self) -> list[str]:
        return [*filter(None, (*self.secrets, self.former))]


class Friend(NamedTuple):
    """A friendship, with its people as they are today."""

    friendship: Friendship
    own: Person
    person: Person
    # Of their games against each other.
    record: Tally


class Friendships:
    """All but `put` and `begin` read the disk."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave, self._roster = autosave, autosave.roster

    def all(self) -> list[Friend]:
        """The latest first. Of people who have been joined, only the latest friendship counts."""
        latest = {(each.own, each.person): each for each in map(self._today, self._stored())}
        return [*reversed(latest.values())]

    def get(self, key: str) -> Friend | None:
        return next((self._today(each) for each in self._stored() if each.key == key), None)

    def put(self, friendship: Friendship) -> None:
        self._autosave.secrets.put(friendship.key, dumped(friendship))

    def remove(self, friend: Friend) -> None:
        for each in map(self._today, self._stored()):
            if (each.own, each.person) == (friend.own, friend.person):
                self._autosave.secrets.put(each.friendship.key, None)

    def begin(
        self, end: Host | Guest, seat: int, game: str, own: Person, friend: str, keeper: str
    ) -> None:
        """With whoever came to that seat by a code. It replaces any earlier one with them."""
        name, state = given_name(end, seat), end.state
        self.put(
            Friendship(
                person=own.id,
                friend=friend,
                own_name=state.name,
                name=name,
                keeper=keeper,
                invited=end.seat == HOST,
                relay=state.relay,
                transit=state.transit,
                game=game,
                secrets=(*end.secrets_for(seat),),
            )
        )

    def follow(self, end: Host | Guest, seat: int, game: str, friend: str) -> None:
        """Takes a game's renewed secrets, unless the friend is removed or a later game is begun."""
        for old in self._stored():
            if (old.game, old.friend) == (game, friend):
                former = "" if seat in end.connected else old.former
                new = replace(old, secrets=(*end.secrets_for(seat),), former=former)
                if new.secrets and new != old:
                    self.put(new)

    def follow_name(self, person: Person, name: str) -> Person:
        """A friend's new name is taken up, unless it is taken or they were renamed here."""
        kept = [each.name for each in self._stored() if each.friend in person.ids]
        names = self._roster.people.names_of(person)
        given = kept[-1] if kept else names[0]
        if name != given and names[-1] in (given, f"{OTHER} {given}"):
            with suppress(NameTaken):
                return self._roster.change(self._roster.people.renaming(person, name))
        return person

    def _stored(self) -> Iterator[Friendship]:
        """One that this release cannot read is left as it is."""
        for body in self._autosave.secrets.friends().values():
            with suppress(Malformed):
                if (friendship := loaded(Friendship, body)).meeting_secrets:
                    yield friendship

    def _today(self, friendship: Friendship) -> Friend:
        roster = self._roster
        own = roster.people.get(friendship.person) or roster.named(friendship.own_name)
        person = roster.friend(friendship.name, friendship.friend)
        record = self._autosave.results.between((own.seat, person.seat)).versus
        return Friend(friendship, own, person, record)


def given_name(end: Host | Guest, seat: int) -> str:
    """Never `You`, which is whoever is nameless here."""
    name = clean_name(end.sitters[seat].name)
    return end.seats[seat].name if comparable(name) == comparable(NAMELESS) else name

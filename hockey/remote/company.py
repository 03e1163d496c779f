"""Which of this machine's people sit at a party's table. A name alone does not say."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat
from hockey.remote.endpoint import with_item
from hockey.remote.friendships import Friendships, given_name
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.storage.autosave import Autosave
from hockey.storage.people import BADGE_MARK, Person

NO_ONE = ("", "", "", "")


class Company:
    """`ids` has each friend's, by seat, from when they have shown who they are."""

    def __init__(self, autosave: Autosave, ids: tuple[str, ...] = NO_ONE) -> None:
        self._autosave, self._roster, self.ids = autosave, autosave.roster, ids

    def seats(self, end: Host | Guest, own: Person) -> tuple[Seat, ...]:
        """With their ids, and under today's names.

        In a game from a release that had no badges, a friend goes by name until they are met.
        """
        roster, seats = self._roster, [*end.seats]
        for number, (sitter, its_id) in enumerate(zip(end.sitters, self.ids, strict=False)):
            name = seats[number].name
            if number == end.seat:
                seats[number] = seats[number]._replace(id=own.id)
            elif sitter.name and not sitter.computer:
                person = roster.friend(name, its_id) if its_id else roster.named(name, distant=True)
                seats[number] = seats[number]._replace(id=person.id)
        return roster.people.relabelled(seats)

    def follow(self, end: Host | Guest, own: Person) -> None:
        """Forgets whoever has given up a seat, and meets the guests whom the host has named."""
        for seat, sitter in enumerate(end.sitters):
            if not sitter.name and not end.state.secrets[seat]:
                self.ids = with_item(self.ids, seat, "")
            elif sitter.badges and seat != end.seat and not self.ids[seat]:
                self.meet(end, own, seat, sitter.badges)

    def meet(self, end: Host | Guest, own: Person, seat: int, badges: Sequence[str]) -> None:
        """Whoever comes back to a seat has its secret, and so is who they were."""
        people, name = self._roster.people, given_name(end, seat)
        others = {own, *(people.get(each) for n, each in enumerate(self.ids) if n != seat)}
        # Copies of one SCORES can give two people one id.
        badges = [badge for badge in badges if people.with_badge([badge]) not in others - {None}]
        known = people.with_badge(badges)
        if self.ids[seat]:
            person = self._roster.friend(name, self.ids[seat])
            if known and known != person and not person.identified:
                person = self._joined(known, person)
        elif known:
            person = Friendships(self._autosave).follow_name(known, name)
        else:
            person = self._namesake((end.seats[seat].name, name), others) or self._roster.friend(
                name, BADGE_MARK + badges[0] if badges else ""
            )
        for badge in badges:
            if not self._roster.people.with_badge([badge]):
                self._roster.change(self._roster.people.identifying(person, badge))
        if not self.ids[seat]:
            self._roster.store(person)
            self.ids = with_item(self.ids, seat, person.id)

    def _namesake(self, names: Sequence[str], but: Collection[Person | None]) -> Person | None:
        """Someone known only by name is the first of that name to come, unless a secret can say."""
        kept = [friend.person for friend in Friendships(self._autosave).all()]
        alike = (person for name in names for person in self._roster.people.known_only_as(name))
        return next((person for person in alike if person not in (*but, *kept)), None)

    def _joined(self, known: Person, person: Person) -> Person:
        with suppress(HockeyError):  # Their games show that they are two.
            scores = self._autosave.results.scores
            return self._roster.change(scores.joining(self._roster.people, known, person))
        return person

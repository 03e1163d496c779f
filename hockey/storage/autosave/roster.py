"""The people of SCORES, for a window. Every answer is from memory."""

from collections.abc import Iterable

from hockey.engine.seats import Seat
from hockey.storage.autosave.writer import Write, Writer
from hockey.storage.people import People, Person, newcomer
from hockey.storage.rows import PersonRow


class Roster:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    @property
    def people(self) -> People:
        return self._writer.snapshot.people

    def named(self, name: str, distant: bool = False) -> Person:
        """Whoever has this name, or else someone new, who is stored with whatever next is."""
        people = self.people
        # A friend goes on giving their own name, whatever they have been renamed here.
        if person := people.once_called(name, distant=True) if distant else people.housemate(name):
            return person
        self._writer.note(row := newcomer(name, distant))
        return self._person(row.id)

    def friend(self, name: str, its_id: str = "") -> Person:
        """Whoever has this id, or else a new distant friend, whoever else has the name."""
        if person := self.people.get(its_id):
            return person
        self._writer.note(row := newcomer(name, True, its_id))
        return self._person(row.id)

    def seated(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """With an id for every person, and under today's names."""
        return self.people.relabelled(
            self.named(seat.name).seat if seat.is_person and not self.people.get(seat.id) else seat
            for seat in seats
        )

    def change(self, row: PersonRow) -> Person:
        """Stores a row that `People` made."""
        self._writer.note(row)
        self._writer.send(row, Write(lambda: row))
        return self._person(row.id)

    def store(self, person: Person) -> None:
        """Writes someone new at once, for a file outside SCORES that is to hold their id."""
        self.change(next(row for row in self.people.rows if row.id == person.id))

    def _person(self, its_id: str) -> Person:
        person = self.people.get(its_id)
        assert person
        return person

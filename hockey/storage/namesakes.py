"""Taking in another file's rows, and deciding which of its people are ours under another id."""

from collections.abc import Iterable
from itertools import combinations

from hockey.storage.database import Database
from hockey.storage.people import Person
from hockey.storage.rows import Row
from hockey.storage.tables import PEOPLE, TABLES, TableSpec, bring, read_people


def take_in(
    database: Database, source: Database, tables: Iterable[TableSpec[Row]] = TABLES
) -> tuple[int, list[str]]:
    """Returns how many games were new, and the names under which people were made one.

    Two people of one name are one, unless they have sat at a table together.
    """
    rivals = _rivals(database, source)
    added = bring(database, source, [table for table in tables if table is not PEOPLE])
    # A distant friend comes only with a game. One that both files hold has its own people here.
    seated = ",".join(people for (people,) in database.rows("SELECT seating FROM tallies"))
    theirs, known = read_people(source), read_people(database)
    arriving = {
        each
        for person in theirs.everyone
        if not person.distant or any(each in seated or known.get(each) for each in person.ids)
        for each in person.ids
    }
    PEOPLE.put(database, [row for row in theirs.rows if row.id in arriving])

    def have_met(one: Person, other: Person) -> bool:
        return any(frozenset((a, b)) in rivals for a in one.ids for b in other.ids)

    joins = [*read_people(database).namesakes(arriving, have_met)]
    PEOPLE.put(database, joins)
    return added, [*dict.fromkeys(row.name for row in joins)]


def _rivals(database: Database, source: Database) -> set[frozenset[str]]:
    """Pairs of ids in different seats of one game. Each end of a friends' game has its own ids."""
    listing = "SELECT uuid, coalesce(people, '') FROM games"
    ours, theirs = dict(database.rows(listing)), dict(source.rows(listing))
    tables = {(ours.get(uuid, ""), theirs.get(uuid, "")) for uuid in ours.keys() | theirs.keys()}
    seated = ([each for ids in table for each in enumerate(ids.split(","))] for table in tables)
    return {
        frozenset((one, other))
        for table in seated
        for (seat, one), (other_seat, other) in combinations(table, 2)
        if seat != other_seat
    }

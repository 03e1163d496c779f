"""Taking in another file's rows, and deciding which of its people are ours under another id."""

from collections.abc import Iterable
from itertools import combinations, product

from hockey.storage.database import Database
from hockey.storage.people import BADGE_MARK, People, Person
from hockey.storage.rows import PersonRow, Row
from hockey.storage.tables import PEOPLE, TABLES, TableSpec, bring, join_namesakes, read_people


def take_in(
    database: Database, source: Database, tables: Iterable[TableSpec[Row]] = TABLES
) -> tuple[int, list[str]]:
    """Returns how many games were new, and the names under which people were made one."""
    seating, ours, theirs = _Seating(database, source), read_people(database), read_people(source)
    added = bring(database, source, [table for table in tables if table is not PEOPLE])
    rows = _arriving(database, ours, theirs)
    PEOPLE.put(database, [row for row in rows if not row.joined])
    for row in (row for row in rows if row.joined):
        two = _two(read_people(database), row.id, row.joined)
        PEOPLE.put(database, [row._replace(joined=None) if two and seating.have_met(*two) else row])
    recognised = []
    # Their own file shows who a distant friend is: the one who sat in that seat.
    for friend, own in seating.same_seat:
        if friend in ours.visitors and own not in theirs.visitors:
            people = read_people(database)
            two = _two(people, friend, own)
            if two and not ours.knows(two[1]) and not seating.have_met(*two):
                PEOPLE.put(database, [people.recognising(*two)])
                recognised.append(friend)
    namesakes = join_namesakes(database, ours, theirs, seating.have_met)
    friends = filter(None, map(read_people(database).get, recognised))
    return added, [*dict.fromkeys([*namesakes, *(friend.name for friend in friends)])]


class _Seating:
    """Who sat where, by both files. Each end of a friends' game has its own ids."""

    def __init__(self, database: Database, source: Database) -> None:
        listing = "SELECT uuid, coalesce(people, '') FROM games"
        ours, theirs = dict(database.rows(listing)), dict(source.rows(listing))
        games = dict.fromkeys((ours.get(uuid, ""), theirs.get(uuid, "")) for uuid in ours | theirs)
        tables = [(here.split(","), there.split(",")) for here, there in games]
        # Our id and theirs.
        self.same_seat = dict.fromkeys(two for ids in tables for two in zip(*ids, strict=False))
        self._rivals = {
            frozenset((one, other))
            for here, there in tables
            for (a, one), (b, other) in combinations([*enumerate(here), *enumerate(there)], 2)
            if a != b
        }

    def have_met(self, one: Person, other: Person) -> bool:
        """Those who have are two people, whatever their names."""
        return any(frozenset(two) in self._rivals for two in product(one.ids, other.ids))


def _arriving(database: Database, ours: People, theirs: People) -> list[PersonRow]:
    """A distant friend comes only with a game. One that both files hold has its own people here."""
    seated = ",".join(seating for (seating,) in database.rows("SELECT seating FROM tallies"))
    held = {(row.id, row.written) for row in ours.rows}
    wanted = {
        its_id
        for person in theirs.everyone
        for its_id in person.ids
        if its_id in seated
        or ours.get(its_id)
        # Their badge comes with them.
        or (its_id.startswith(BADGE_MARK) and any(each in seated for each in person.ids))
    }
    return [
        row
        for row in theirs.rows
        if (row.id, row.written) not in held and (not row.distant or row.id in wanted)
    ]


def _two(people: People, one: str, other: str | None) -> tuple[Person, Person] | None:
    first, second = people.get(one), people.get(other or "")
    return (first, second) if first and second and first != second else None

"""Rows from formats 1 and 2, in which a person was a name and a secret was a private document."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from hockey.engine.seats import Seat
from hockey.game import Game
from hockey.storage.database import Database, blank
from hockey.storage.people import ID_MARK
from hockey.storage.rows import FRIEND_EVENT, Document, PersonRow, Row, seats_of
from hockey.storage.secrets import move_in
from hockey.storage.tables import DOCUMENTS, PEOPLE, TABLES, put
from hockey.text import comparable, printable


def upgrade(database: Database, secrets: Path | None) -> None:
    """Call inside a transaction, so that the file is in its old format or in the newest."""
    database.migrate()
    adopt(database, secrets)


def adopted(rows: Sequence[Row], scores: Path, history: str, secrets: Path) -> list[Row]:
    """The rows of an older release's waiting file, as they would be in that history."""
    with blank(scores) as scratch:
        scratch.rows("UPDATE history SET id = ?", history)
        put(scratch, rows)
        adopt(scratch, secrets)
        return [row for table in TABLES for row in table.read(scratch)]


def adopt(database: Database, secrets: Path | None) -> None:
    """Gives their people to rows that have only names, and a name to an id that has lost its own.

    A damaged row stays damaged.
    """
    take_out_secrets(database, secrets)
    ids = _Ids(database.history)
    _adopt_games(database, ids)
    _adopt_games_in_play(database, ids)
    _adopt_documents(database, ids)
    known = {person for (person,) in database.rows("SELECT id FROM people")}
    PEOPLE.put(database, (row for row in ids.rows.values() if row.id not in known))


def take_out_secrets(database: Database, secrets: Path | None) -> None:
    if secrets:
        for document in _documents(database, "private"):
            move_in(secrets, document)
    database.rows("PRAGMA secure_delete = ON")
    database.rows("DELETE FROM documents WHERE private")


class _Ids:
    """An id follows from the history and the name, so SCORES, its backup and its copies agree."""

    def __init__(self, history: str) -> None:
        self._history = history
        self.rows: dict[str, PersonRow] = {}

    def of(self, name: str, distant: bool = False, person: str = "") -> str:
        """The first spelling is kept."""
        about = f"{self._history}/{distant:d}/{comparable(printable(name))}"
        person = person or ID_MARK + sha256(about.encode()).hexdigest()[:24]
        self.rows.setdefault(person, PersonRow(person, printable(name), distant, False, None, 0))
        return person

    def of_seats(self, seats: Sequence[Seat], event: str = "") -> str:
        """In a game with friends, everyone is distant but the person in the event's seat."""
        return ",".join(
            self.of(seat.name, event not in ("", f"{FRIEND_EVENT}{number}"), seat.id)
            if seat.is_person
            else ""
            for number, seat in enumerate(seats)
        )


def _adopt_games(database: Database, ids: _Ids) -> None:
    friends = f"CASE WHEN event GLOB '{FRIEND_EVENT}*' THEN event ELSE '' END"
    tables = database.rows(
        f"""SELECT seating, {friends} FROM games GROUP BY 1, 2 ORDER BY min(number)"""
    )
    for seating, event in tables:
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            # The column comes last in the checksum, which can therefore go on from where it was.
            database.rows(
                f"""UPDATE games SET people = ?1, crc = crc32(CAST('|people=' || ?1 AS BLOB), crc)
                WHERE seating = ?2 AND people IS NULL AND {friends} = ?3""",
                *(ids.of_seats(seats_of(seating), event), seating, event),
            )
    if tables:
        database.rows("DELETE FROM tallies")
        database.rows(
            """INSERT INTO tallies
            SELECT seating, sum(NOT short AND winner IS 0), sum(NOT short AND winner IS 1),
                sum(NOT short AND winner IS NULL), sum(short AND winner IS 0),
                sum(short AND winner IS 1), sum(short AND winner IS NULL)
            FROM games GROUP BY seating"""
        )


def _adopt_games_in_play(database: Database, ids: _Ids) -> None:
    for sitting, event, record in database.rows(
        """SELECT sitting, event, CAST(coalesce(record, '') AS BLOB) FROM playing
        WHERE people IS NULL AND state IN ('playing', 'parked')"""
    ):
        seats: list[Seat] = []
        with suppress(ValueError):
            seats = [*Game.read(record.decode())[0].seats]
        match str(event).split("/"):
            case ["daily", day, _, *_]:
                event = f"daily/{day}"
            case ["season", seed, *_] if seats:
                # A new name took the season along, and left its game in play under the old one.
                for season in _documents(
                    database, "kind = 'season' AND key = ? AND body NOT NULL", seed
                ):
                    if season.person != comparable(seats[0].name) and _is_a_name(season.person):
                        seats[0] = seats[0]._replace(name=season.person.title())
        change = "UPDATE playing SET people = ?, event = ? WHERE sitting = ?"
        database.rows(change, ids.of_seats(seats), event, sitting)


def _adopt_documents(database: Database, ids: _Ids) -> None:
    for old in _documents(database, f"person != '' AND person NOT GLOB '{ID_MARK}*'"):
        database.rows("DELETE FROM documents WHERE (kind, person, key) = (?, ?, ?)", *old[:3])
        # One that was removed had gone to another name, whose owner must not inherit the removal.
        if old.body is not None:
            DOCUMENTS.put(database, [old._replace(person=ids.of(_spelling(old)))])


def _spelling(document: Document) -> str:
    """A document has its person in lower case, but a season has the spelling too."""
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        name = json.loads(document.body or "")["name"]
        if isinstance(name, str) and comparable(printable(name)) == document.person:
            return name
    title = document.person.title()
    return title if comparable(title) == document.person else document.person


def _is_a_name(person: str) -> bool:
    return not person.startswith(ID_MARK)


def _documents(database: Database, where: str, *values: object) -> list[Document]:
    return DOCUMENTS.read(database, f"{where} AND {DOCUMENTS.sound}", *values)

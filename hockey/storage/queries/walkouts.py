"""Abandoned games that a rating counts as lost. Each is a document, and in no other figure."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct, json

from hockey.storage.database import Database
from hockey.storage.rows import now
from hockey.storage.tables import DOCUMENTS, read_people

WALKOUT = "walkout"


class Walkout(Struct):
    time: Annotated[datetime, Meta(tz=True)]
    opponent: str


def walkout_body(opponent: str) -> object:
    return {"time": now(), "opponent": opponent}


def walkouts_of(database: Database, name: str) -> list[Walkout]:
    """Newest first. One from a clock that was ahead waits, or no game would be the latest."""
    person, found = read_people(database).housemate(name), []
    for own in person.ids if person else ():
        for document in DOCUMENTS.read(database, "kind = ? AND person = ?", WALKOUT, own):
            with suppress(ValueError):  # It may have been merged from anywhere.
                found.append(json.decode(document.body or "", type=Walkout))
    past = (each for each in found if each.time <= datetime.now(UTC))
    return sorted(past, key=lambda each: each.time, reverse=True)

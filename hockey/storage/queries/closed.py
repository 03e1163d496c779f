"""Games with friends that were closed unfinished. They are listed, and count for nothing.

Each is a document, and no row of `games`: it has no winner, and a guest never learns its deal.
"""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, json

from hockey.engine.boxscore import Pair
from hockey.engine.seats import Seat, SeatKind
from hockey.storage.database import Database
from hockey.storage.queries.filters import Filter
from hockey.storage.rows import now
from hockey.storage.tables import DOCUMENTS, read_people

CLOSED = "closed"
Goals = Annotated[int, Meta(ge=0, lt=100)]


class ClosedGame(NamedTuple):
    time: datetime
    rules: str
    seats: tuple[Seat, ...]
    score: Pair


class _Body(Struct):
    time: Annotated[datetime, Meta(tz=True)]
    rules: Annotated[str, Meta(pattern=r"^\w{1,20}\Z")]
    seats: Annotated[tuple[tuple[SeatKind, str, str], ...], Meta(min_length=2, max_length=4)]
    score: tuple[Goals, Goals]


def closed_body(rules: str, seats: tuple[Seat, ...], score: Pair) -> object:
    return {"time": now(), "rules": rules, "seats": seats, "score": score}


def closed_games(database: Database, chosen: Filter) -> list[ClosedGame]:
    """Newest first. `last` counts recorded games, so with it there are none."""
    people, games = read_people(database), []
    for document in DOCUMENTS.read(database, "kind = ?", CLOSED):
        with suppress(ValueError):  # It may have been merged from anywhere.
            body = json.decode(document.body or "", type=_Body)
            seats = tuple(people.relabelled([Seat(*seat) for seat in body.seats]))
            games.append(ClosedGame(body.time, body.rules, seats, body.score))
    return [
        game
        for game in sorted(games, key=lambda game: game.time, reverse=True)
        if chosen.rules in (None, game.rules) and chosen.side(game.seats) is not None
        if chosen.last is None and (chosen.since is None or game.time >= chosen.since.astimezone())
    ]

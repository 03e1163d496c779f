"""Bringing another history in, and setting this one aside."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, convert

from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat
from hockey.storage.database import UNTOUCHED, Database, blank, connected
from hockey.storage.errors import Damaged, Refused, errors_of
from hockey.storage.files import exists, is_file, real, set_aside
from hockey.storage.namesakes import take_in
from hockey.storage.opening import reading
from hockey.storage.pending import put_off
from hockey.storage.people import BADGE_MARK, ID_MARK
from hockey.storage.rows import Finished, PersonRow, Row, periods_of, seats_of
from hockey.storage.store import Store
from hockey.storage.tables import GAMES, PEOPLE, PLAYING, TABLES, bring, examine, put, salvage
from hockey.storage.upgrade import adopt
from hockey.text import printable

_FIGURES = [name for name, kind in Finished.__annotations__.items() if kind is int]
# The year 9999, in microseconds. It leaves room for later rows.
_END_OF_TIME = 253_370_764_800 * 10**6


class Merged(NamedTuple):
    added: int
    already_here: int
    # False if the other file was damaged, and only some of its games could be read.
    whole: bool
    # The names under which someone there and someone here were taken for one person.
    joined: tuple[str, ...] = ()


def merge(store: Store, other: Path) -> Merged:
    """Adds what only `other` holds, all or nothing. `other` is not changed."""
    other = real(other)
    if not is_file(other):
        raise HockeyError(f"there is no file {other}: name the SCORES to bring in")
    with blank(other) as copy:
        whole = _load(other, copy, store.patience)
        if not whole and not copy.games:
            raise HockeyError(f"{other} is not a SCORES file, or no game in it can be read")
        for number in range(1, copy.games + 1):
            if not all(map(_is_well_formed, GAMES.read(copy, "number = ?", number))):
                raise HockeyError(f"game {number} of {other} is not one that Hockey recorded")
        if not all(map(_is_a_person, PEOPLE.read(copy))):
            raise HockeyError(f"{other} lists a person whom Hockey did not record")
        adopt(copy, secrets=None)
        shared = [table for table in TABLES if table is not PLAYING]
        added, joined = store.write(lambda database: take_in(database, copy, shared))
        return Merged(added, copy.games - added, whole, tuple(joined))


def start_over(store: Store) -> tuple[int, Path | None]:
    """Begins a new history. Returns how many games the old one has, and where it went."""
    games, local = store.read(lambda scores: (scores.games, _local_rows(scores)), thorough=True)
    if not games:
        return 0, None
    with store.turn(), errors_of(store.path):
        if local:  # A crash may come before they are written below.
            put_off(store.path, local)
        # The backup goes first, or a crash in between would look like a vanished SCORES.
        backup = set_aside(store.backup, "retired") if exists(store.backup) else None
        try:
            aside = set_aside(store.path, "retired")
        except OSError:
            if backup:
                backup.rename(store.backup)
            raise
    store.write(lambda database: put(database, local))
    return games, aside


def _local_rows(database: Database) -> list[Row]:
    """The household, and the games that it has in play."""
    return [*PEOPLE.read(database), *PLAYING.read(database)]


def _load(other: Path, copy: Database, patience: float) -> bool:
    """Whether the file was whole."""
    try:
        with suppress(Damaged), reading(other, patience) as database:
            examine(database)
            bring(copy, database)
            return True
    except Refused as refusal:
        raise HockeyError(f"{other} {refusal.cause.words}, so nothing was merged") from None
    with connected(other, UNTOUCHED) as wreck:
        salvage(copy, wreck)
        with suppress(Damaged):  # An older file's people get their ids from it.
            copy.rows("UPDATE history SET id = ?", wreck.history)
    return False


def _is_well_formed(row: Finished) -> bool:
    """A checksum shows damage, but another program may have written a row and its checksum too."""
    try:
        seats, periods = seats_of(row.seating), periods_of(row.periods)
        figures = [getattr(row, name) for name in _FIGURES if name != "renamed"]
        figures += [goals for pair in periods for goals in pair]
        convert([*row], Finished)
        convert(figures, list[Annotated[int, Meta(ge=0, lt=10_000)]])
        convert([seat.name for seat in seats], list[str])
        return (
            (row.people is None or _are_their_ids(row.people.split(","), seats))
            and row.gave_up in (None, 0, 1)
            and row.short in (0, 1)
            and row.renamed < 10**18
            and (len(seats) in (2, 4) and row.dealer < len(seats) and len(periods) >= PERIODS)
            and bool(re.fullmatch("[0-9a-f-]{36}", row.uuid))
            and all(map(_is_time, (row.time, row.not_before or row.time)))
        )
    except (ValueError, TypeError, AttributeError, RecursionError):
        return False


def _are_their_ids(ids: Sequence[str], seats: Sequence[Seat]) -> bool:
    pairs = zip(ids, seats, strict=True)
    return all(not each or (seat.is_person and _is_an_id(each)) for each, seat in pairs)


def _is_a_person(row: PersonRow) -> bool:
    return (
        all(map(_is_an_id, (row.id, row.id if row.joined is None else row.joined)))
        and row.name == printable(row.name)
        and {row.distant, row.removed} <= {0, 1}
        and 0 <= row.written < _END_OF_TIME
    )


def _is_an_id(text: object) -> bool:
    shape = f"{ID_MARK}[0-9a-f]{{24}}|{BADGE_MARK}[0-9a-f]{{10}}"
    return isinstance(text, str) and bool(re.fullmatch(shape, text))


def _is_time(text: str) -> bool:
    shaped = re.fullmatch("....-..-..T..:..:..Z", text)
    return bool(shaped) and 1970 <= datetime.fromisoformat(text).year < 9999

"""Bringing another history in, and setting this one aside."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.storage.database import UNTOUCHED, Database, blank, connected
from hockey.storage.errors import Damaged, Refused, errors_of
from hockey.storage.files import exists, is_file, real, set_aside
from hockey.storage.namesakes import take_in
from hockey.storage.opening import reading
from hockey.storage.pending import put_off
from hockey.storage.rows import Finished, Row, periods_of, seats_of
from hockey.storage.store import Store
from hockey.storage.tables import GAMES, PEOPLE, PLAYING, TABLES, bring, examine, put, salvage
from hockey.storage.upgrade import adopt

_FIGURES = [name for name, kind in Finished.__annotations__.items() if kind is int]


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
    adopt(copy, secrets=None)
    return False


def _is_well_formed(row: Finished) -> bool:
    """A checksum shows damage, but another program may have written a row and its checksum too."""
    try:
        seats, periods = seats_of(row.seating), periods_of(row.periods)
        figures = [getattr(row, name) for name in _FIGURES if name != "renamed"]
        figures += [goals for pair in periods for goals in pair]
        return (
            all(isinstance(figure, int) and 0 <= figure < 10_000 for figure in figures)
            and all(isinstance(text, str) for text in (row.rules, row.record, row.event or ""))
            and all(isinstance(seat.name, str) for seat in seats)
            and (len(seats) in (2, 4) and row.dealer < len(seats) and len(periods) >= PERIODS)
            and (isinstance(row.deal, int | None) and row.gave_up in (None, 0, 1))
            and (isinstance(row.renamed, int) and row.renamed < 10**18)
            and bool(re.fullmatch("[0-9a-f-]{36}", row.uuid))
            and all(map(_is_time, (row.time, row.not_before or row.time)))
        )
    except (ValueError, TypeError, RecursionError):
        return False


def _is_time(text: str) -> bool:
    shaped = re.fullmatch("....-..-..T..:..:..Z", text)
    return bool(shaped) and 1970 <= datetime.fromisoformat(text).year < 9999

"""Bringing another history in, and setting this one aside."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.engine.seats import COMPUTER, PERSON
from hockey.storage.database import Database, blank, connected, opened, troubles_of
from hockey.storage.errors import Damaged, Refused
from hockey.storage.files import exists, is_file, real, set_aside
from hockey.storage.resume import saved_games
from hockey.storage.rows import COLUMNS, Finished, periods_of, seats_of
from hockey.storage.store import Store
from hockey.storage.writes import bring, enter, salvage


class Merged(NamedTuple):
    added: int
    already_here: int
    # False if the other file was damaged, and only some of its games could be read.
    whole: bool


def merge(vault: Store, other: Path) -> Merged:
    """Adds the games that only `other` holds, all or none. `other` is not changed."""
    other = real(other)
    if not is_file(other):
        raise HockeyError(f"there is no file {other}: name the SCORES to bring in")
    with blank(other) as copy:
        whole = _load(other, copy, vault.patience)
        if not whole and not copy.games:
            raise HockeyError(f"{other} is not a SCORES file, or no game in it can be read")
        for number in range(1, copy.games + 1):
            [row] = copy.rows(f"SELECT {COLUMNS} FROM games WHERE number = ?", number)
            if not _is_well_formed(Finished(*row)):
                raise HockeyError(f"game {number} of {other} is not one that Hockey recorded")
        added = vault.write(lambda book: bring(book, copy))
        return Merged(added, copy.games - added, whole)


def start_over(vault: Store) -> tuple[int, Path | None]:
    """Begins a new history. Returns how many games the old one has, and where it went."""
    games, playing = vault.read(lambda book: (book.games, saved_games(book)), thorough=True)
    if not games:
        return 0, None
    with vault.turn(), troubles_of(vault.path):
        # The backup goes first, or a crash in between would look like a vanished SCORES.
        backup = set_aside(vault.backup, "retired") if exists(vault.backup) else None
        try:
            aside = set_aside(vault.path, "retired")
        except OSError:
            if backup:
                backup.rename(vault.backup)
            raise
    vault.write(lambda book: enter(book, reversed(playing)))
    return games, aside


def _load(other: Path, copy: Database, patience: float) -> bool:
    """Whether the file was whole."""
    try:
        with suppress(Damaged), opened(other, patience) as book:
            book.examine()
            bring(copy, book)
            return True
    except Refused as refusal:
        raise HockeyError(f"{other} {refusal.cause}, so nothing was merged") from None
    with connected(other, "ro&immutable=1") as wreck:
        salvage(copy, wreck)
    return False


def _is_well_formed(row: Finished) -> bool:
    """A checksum shows damage, but another program may have written a row and its checksum too."""
    try:
        seats, periods = seats_of(row.seats), periods_of(row.periods)
        figures = (*row[5:12], *row[13:25], *(goals for pair in periods for goals in pair))
        return (
            all(isinstance(figure, int) and 0 <= figure < 10_000 for figure in figures)
            and all(isinstance(text, str) for text in (row.rules, row.record))
            and all(s.kind in (PERSON, COMPUTER) and isinstance(s.name, str) for s in seats)
            and (len(seats) in (2, 4) and row.dealer < len(seats) and len(periods) >= PERIODS)
            and isinstance(row.deal, int | None)
            and bool(re.fullmatch("[0-9a-f-]{36}", row.uuid))
            and bool(re.fullmatch("....-..-..T..:..:..Z", row.time))
            and 1970 <= datetime.fromisoformat(row.time).year < 9999
        )
    except (ValueError, TypeError, RecursionError):
        return False

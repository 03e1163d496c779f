"""The changes that can be made to a book. Making one twice is the same as making it once."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from hockey.storage.database import Database
from hockey.storage.errors import Damaged
from hockey.storage.rows import (
    ABANDONED,
    COLUMNS,
    PLAYING,
    SOUND,
    SOUND_REVIEW,
    Finished,
    InPlay,
    checksum,
)

_ADD = f"INSERT OR IGNORE INTO games VALUES (NULL, {'?, ' * len(Finished._fields)} ?)"
_REVIEW = "INTO reviews SELECT number, ?, ?, ?, ?, ? FROM games WHERE uuid = ?"


def enter(book: Database, rows: Iterable[Finished | InPlay]) -> None:
    for row in rows:
        if isinstance(row, Finished):
            book.rows(_ADD, *row, checksum(row))
        elif row.state == ABANDONED:
            book.rows("DELETE FROM playing WHERE sitting = ?", row.sitting)
        elif row.state != PLAYING:
            book.rows("UPDATE playing SET state = ? WHERE sitting = ?", row.state, row.sitting)
        else:
            _save(book, row)


def _save(book: Database, row: InPlay) -> None:
    """A save that arrives late must not take a game back, or put a finished one in play."""
    book.rows(
        """INSERT OR REPLACE INTO playing SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8
        WHERE NOT EXISTS (SELECT 1 FROM games WHERE sitting = ?1)
        AND NOT EXISTS (SELECT 1 FROM playing WHERE sitting = ?1 AND moves > ?4)""",
        *row,
    )


def enter_review(book: Database, uuid: str, evaluator: str, figures: Iterable[float]) -> None:
    book.rows(f"INSERT OR REPLACE {_REVIEW}", evaluator, *figures, uuid)


def bring(book: Database, source: Database) -> int:
    """Adds the sound games that only `source` has, and its reviews. Returns how many games."""
    held = {uuid for (uuid,) in book.rows("SELECT uuid FROM games")}
    listed = source.rows("SELECT number, uuid FROM games")
    missing = sorted(number for number, uuid in listed if uuid not in held)
    added = book.run_each(_ADD, (row for number in missing for row in _sound_game(source, number)))
    reviews = source.rows(
        f"""SELECT evaluator, error_0, error_1, luck_0, luck_1, uuid
        FROM reviews JOIN games USING (number) WHERE {SOUND_REVIEW}"""
    )
    book.run_each(f"INSERT OR IGNORE {_REVIEW}", reviews)
    return added


def salvage(book: Database, wreck: Database) -> int:
    """Like `bring`, for a damaged source: each game that can still be read is added."""
    return book.run_each(_ADD, _readable_games(wreck))


def _readable_games(wreck: Database) -> Iterator[Any]:
    with suppress(Damaged):
        # Without this, SQLite will not read a file that was cut short at all.
        wreck.rows("PRAGMA writable_schema = ON")
        # A game takes at least 512 bytes, which bounds the numbers when the last cannot be read.
        for number in range(1, wreck.path.stat().st_size // 512):
            try:
                yield from _sound_game(wreck, number)
            except Damaged:
                wreck.rows("SELECT 1 FROM games LIMIT 0")  # With no table left, give up.


def _sound_game(source: Database, number: int) -> list[Any]:
    return source.rows(f"SELECT {COLUMNS}, crc FROM games WHERE number = ? AND {SOUND}", number)

"""Games in play. Each belongs to those who sit in it, and one window at a time holds it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import cache
from typing import NamedTuple

from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.storage.autosave.results import Results
from hockey.storage.autosave.roster import Roster
from hockey.storage.autosave.writer import Write, Writer
from hockey.storage.database import Database, blank
from hockey.storage.people import Person
from hockey.storage.rows import (
    Finished,
    InPlay,
    Marks,
    Row,
    SaveState,
    compact,
    finished_row,
    later_than,
    marks_of,
    now,
    people_text,
)
from hockey.storage.tables import put

# Seconds to wait for the last card's commit. One that takes longer goes on behind the animation,
# and the game stays saved until then.
FINISH_WAIT = 0.5


class Unfinished(NamedTuple):
    """A game in play, as it is listed. One whose record is spoilt may have no people."""

    sitting: str
    event: str | None
    people: tuple[Person, ...]
    # It waits to be asked for by its event.
    parked: bool


class Sitting:
    """A window's hold on one game. It is over once the game is finished, abandoned or released."""

    def __init__(self, writer: Writer, row: InPlay, lock: str) -> None:
        self._writer, self._lock, self.event = writer, lock, row.event
        # The last save, without its record; and the game as it then stood.
        self._row = row
        self._game: Game | None = None
        self._over = False

    def save(self, game: Game, marks: Marks) -> None:
        """Call at a game's start and after every move. A game that is over is recorded."""
        if game.over:
            self.finish(game, marks)
            return
        self._game = copy(game)
        self._game.moves = [*game.moves]
        people = people_text(game.seats)
        self._row = self._row._replace(moves=len(game.moves), people=people, **marks._asdict())
        self._send(SaveState.PLAYING)

    def finish(self, game: Game, marks: Marks, gave_up: Side | None = None) -> None:
        """Records the game. A side that gave up has lost, whatever the score."""
        if not self._over:
            name = self._row.sitting
            row = finished_row(game, marks, name, gave_up)._replace(event=self.event)
            self._writer.note(row)
            self._writer.send(name, Write(lambda: row, self._lock))
            self.release()
            self._writer.wait(FINISH_WAIT, for_a_lock=False)

    def abandon(self) -> None:
        """A game that is part of something is parked. Of any other, nothing is kept."""
        if self._game:
            self._send(SaveState.PARKED if self.event else SaveState.ABANDONED)
        self.release()

    def release(self) -> None:
        """Leaves the game as it was last saved, for another window or another day."""
        if not self._over:
            self._over = True
            self._writer.locks.done(self._lock)
            self._writer.wake()

    def _send(self, state: SaveState) -> None:
        if self._over:
            return
        written, game = later_than(self._row.written), self._game
        self._row = row = self._row._replace(state=state, time=now(), written=written)
        kept = game and state is not SaveState.ABANDONED
        whole = cache(lambda: row._replace(record=game.record()) if game and kept else row)
        self._writer.send(row.sitting, Write(whole, self._lock))


class Resumed(NamedTuple):
    sitting: Sitting
    game: Game
    marks: Marks


class Playing:
    def __init__(self, writer: Writer, roster: Roster) -> None:
        self._writer, self._roster = writer, roster

    def unfinished(self, person: Person | None = None) -> list[Unfinished]:
        """That person's, or everyone's; the latest first."""
        listed = [self._listed(row) for row in self._writer.glance(_unfinished)]
        wanted = person and self._roster.people.get(person.id)
        return [each for each in listed if not person or not each.people or wanted in each.people]

    def begin(self, seats: Sequence[Seat], event: str | None = None) -> Sitting | None:
        """None if these people have begun that event's game already, here or in another window."""
        row = InPlay(os.urandom(16).hex(), SaveState.PLAYING, now(), event=event)
        listed = self._listed(row._replace(people=people_text(tuple(seats))))
        if not self._writer.locks.claim(lock := _lock_of(listed)):
            return None
        sitting = Sitting(self._writer, row, lock)
        if event and self._has_begun(event, listed.people[0]):
            sitting.release()
            return None
        return sitting

    def resume(self, listed: Unfinished) -> Resumed | None:
        """None if another window holds it, or has finished with it."""
        writer = self._writer
        if not writer.locks.claim(lock := _lock_of(listed)):
            return None
        # Its window may have played on, or finished it, just before letting go.
        row = next((r for r in writer.glance(_unfinished) if r.sitting == listed.sitting), None)
        if row and (game := self._load(row)):
            sitting = Sitting(writer, row._replace(record=""), lock)
            sitting.save(game, marks_of(row))
            return Resumed(sitting, game, marks_of(row))
        if row:
            spoilt = row._replace(state=SaveState.UNREADABLE)
            writer.send(row.sitting, Write(lambda: spoilt, lock))
            writer.store.tell(
                f"The saved game in {writer.store.path} could not be loaded, and was set aside. "
                "The score is safe."
            )
        writer.locks.done(lock)
        writer.wake()
        return None

    def _has_begun(self, event: str, person: Person) -> bool:
        if any(each.event == event for each in self.unfinished(person)):
            return True
        # Format 2 put a name after the date of a deal of the day.
        played = Results(self._writer).of_event(event, person)
        return any(f"{game.event}/".startswith(f"{event}/") for game in played)

    def _listed(self, row: InPlay) -> Unfinished:
        people = filter(None, map(self._roster.people.get, (row.people or "").split(",")))
        return Unfinished(row.sitting, row.event, tuple(people), row.state == SaveState.PARKED)

    def _load(self, row: InPlay) -> Game | None:
        with suppress(ValueError, TypeError):
            game = Game.read(row.record)[0]
            if game.seats and not game.over and len(game.moves) == row.moves:
                ids = zip(game.seats, (row.people or "").split(","), strict=True)
                seats = self._roster.seated(seat._replace(id=person) for seat, person in ids)
                return game.rewound(row.moves, seats=seats)
        return None


def _lock_of(game: Unfinished) -> str:
    """An event's game is locked from its cut, before there is anything to save."""
    return f"{game.event}/{game.people[0].id}" if game.event and game.people else game.sitting


def _unfinished(database: Database, coming: Sequence[Row]) -> list[InPlay]:
    """The latest first, as they will be once all that is coming has been written."""
    later = [row for row in coming if isinstance(row, InPlay | Finished) and row.sitting]
    saved = _saved_games(database, [row.sitting for row in later])
    if not later:
        return saved
    with blank(database.path) as outcome:
        put(outcome, [*reversed(saved), *later])
        return _saved_games(outcome, [])


def _saved_games(database: Database, also: Sequence[str | None]) -> list[InPlay]:
    # The record comes as bytes, so that a spoilt one is one game's fault and not the whole file's.
    names = [name for name in InPlay._fields if name != "record"]
    rows = database.rows(
        f"""SELECT CAST(coalesce(record, '') AS BLOB), {", ".join(names)} FROM playing
        WHERE state IN (?, ?) OR sitting IN (SELECT value FROM json_each(?))
        ORDER BY written DESC, rowid DESC""",
        *(SaveState.PLAYING, SaveState.PARKED, compact(also)),
    )
    return [
        InPlay(record=record.decode(errors="replace"), **dict(zip(names, rest, strict=True)))
        for record, *rest in rows
    ]

"""The thread that writes for a window, and what it holds in memory so that no frame need read."""

import threading
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from hockey.notices import Notices
from hockey.storage.autosave.locks import Locks
from hockey.storage.database import Database, blank
from hockey.storage.errors import Busy, Cause, Damaged, StorageError
from hockey.storage.pending import dismiss, put_off
from hockey.storage.people import People
from hockey.storage.rows import Finished, PersonRow, Row
from hockey.storage.secrets import Secret, write_secret
from hockey.storage.store import Store
from hockey.storage.tables import PEOPLE, enter
from hockey.storage.tallies import RunningScores, read_running_scores

T = TypeVar("T")
# Seconds: between tries at a SCORES that cannot be written; the longest wait for it to close;
# and for which a lock may be only another window's commit.
RETRY, LONGEST_WAIT, MOMENT = 2.0, 10.0, 0.01


@dataclass(eq=False)
class Write:
    """The latest state of one thing. A saved game's row is made on the writer's thread."""

    row: Callable[[], Row | Secret]
    # A lock that is kept until this is on disk.
    lock: str = ""
    waiting_in: Path | None = None


class Snapshot(NamedTuple):
    people: People
    scores: RunningScores
    # Whether SCORES was mislaid and restored, and the player has yet to hear about it.
    vanished: bool = False


class Writer:
    def __init__(self, store: Store, notices: Notices) -> None:
        self.store, self._notices, self.locks = store, notices, Locks(store.path)
        self._changed = threading.Condition()
        self._writes: dict[Hashable, Write] = {}
        # The waiting file of each, which a later state of the same thing makes needless.
        self._waiting: dict[Hashable, Path] = {}
        self._snapshot = Snapshot(People(), RunningScores())
        # Finished games and people's changes that the snapshot has only been told of.
        self._untold: list[Finished | PersonRow] = []
        self._stale = self._mocked = self._closing = False
        self._failing = self._held_up = self._complained = False
        self._asked = self._answered = 0
        self.opened, self.upgrading = threading.Event(), False
        self._thread = threading.Thread(target=self._work, name="SCORES", daemon=True)
        self._thread.start()

    @property
    def snapshot(self) -> Snapshot:
        """It waits for SCORES to open, since an empty one would pass for the truth."""
        self.opened.wait()
        return self._snapshot

    @property
    def at_risk(self) -> bool:
        with self._changed:
            return self._failing and not all(write.waiting_in for write in self._writes.values())

    def send(self, key: Hashable, write: Write) -> None:
        with self._changed:
            self._writes[key] = write
            self.wake()

    def note(self, row: Finished | PersonRow) -> None:
        """Puts it in the snapshot at once. A person is then written with whatever next is."""
        _ = self.snapshot
        with self._changed:
            self._snapshot = _told(self._snapshot, row)
            self._untold.append(row)

    def mocked(self) -> None:
        with self._changed:
            self._mocked, self._snapshot = True, self._snapshot._replace(vanished=False)
            self.wake()

    def wake(self) -> None:
        with self._changed:
            self._asked += 1
            self._changed.notify_all()

    def wait(self, seconds: float, for_a_lock: bool = True) -> bool:
        """Whether all that was sent has been tried."""

        def ended() -> bool:
            in_vain = not for_a_lock and (self._failing or self._held_up)
            return in_vain or self._answered == self._asked

        with self._changed:
            self._changed.wait_for(ended, seconds)
            return self._answered == self._asked

    def unwritten(self) -> list[Row | Secret]:
        with self._changed:
            writes = [*self._writes.values()]
        return [write.row() for write in writes]

    def glance(self, query: Callable[[Database, Sequence[Row]], T]) -> T:
        """The query is also given every row that is on its way, and may be in the file by now."""
        _ = self.snapshot
        unwritten = [row for row in self.unwritten() if not isinstance(row, Secret)]
        coming = [*self.store.waiting(), *unwritten]
        try:
            with suppress(Damaged):
                return self.store.glance(lambda database: query(database, coming))
            # With both files damaged, only a repair can give the answer.
            return self.store.read(lambda database: query(database, coming))
        except StorageError as error:
            self._notices.tell(_cannot_save(error, kept=True))
        with blank(self.store.path) as nothing:
            return query(nothing, coming)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self.wake()
        self._thread.join(LONGEST_WAIT)
        self.locks.close()

    def _work(self) -> None:
        try:
            self._open()
        finally:
            self.opened.set()
        closing, asked = False, 0
        while not closing:
            with self._changed:
                self.locks.let_go(but=[w.lock for w in self._writes.values() if not w.waiting_in])
                self._answered = asked
                self._changed.notify_all()
                retry = RETRY if self._writes else None
                self._changed.wait_for(lambda: self._asked > self._answered, retry)
                writes, asked, closing = {**self._writes}, self._asked, self._closing
            if writes or self._mocked:
                self._run(writes)
            if self._stale:
                self._refresh(self.store.read)

    def _open(self) -> None:
        """The window does not wait for a lock, though it does for a repair or an upgrade."""
        self.locks.sweep()
        self.upgrading = self.store.outdated
        try:
            while not self._opens():
                time.sleep(10 * MOMENT)
        except StorageError as error:
            if error.cause is Cause.LOCKED:
                self._refresh(self.store.glance)
                self.opened.set()
        self._refresh(self.store.read)

    def _opens(self) -> bool:
        """False while another window, or STATS, is upgrading it."""
        try:
            self.store.open(MOMENT)
        except Busy:
            if self._closing or not self.store.outdated:
                raise
            return False
        return True

    def _refresh(self, read: Callable[[Callable[[Database], Snapshot]], Snapshot]) -> None:
        with self._changed:
            untold, self._stale = [*self._untold], False
            writes, known = [*self._writes.values()], self._snapshot.people.rows
        coming = [*self.store.waiting(), *(write.row() for write in writes), *known, *untold]
        try:
            snapshot = read(lambda database: _read_snapshot(database, coming))
        except StorageError as error:
            self._notices.tell(_cannot_save(error, kept=True))
            with blank(self.store.path) as nothing:
                snapshot = _read_snapshot(nothing, coming)
        with self._changed:
            del self._untold[: len(untold)]
            for row in self._untold:
                snapshot = _told(snapshot, row)
            self._snapshot = snapshot._replace(vanished=snapshot.vanished and not self._mocked)

    def _run(self, writes: dict[Hashable, Write]) -> None:
        made = {key: write.row() for key, write in writes.items()}
        rows = {key: row for key, row in made.items() if not isinstance(row, Secret)}
        self._stale |= any(isinstance(row, Finished | PersonRow) for row in rows.values())
        errors = [self._write_rows(writes, rows)] if rows or self._mocked else []
        done = [*rows] if not any(errors) else []
        # After the games: a friend's waiting game says that its result has been recorded.
        for key, secret in made.items():
            try:
                if isinstance(secret, Secret):
                    write_secret(self.store.secrets, secret)
                    done.append(key)
            except StorageError as error:
                self._notices.tell(
                    f"A friend's game is not saved: {error.path} {error.cause.words}."
                )
                errors.append(error)
        with self._changed:
            self._failing, self._held_up = any(errors), False
            for key in done:
                if self._writes[key] is writes[key]:
                    del self._writes[key]

    def _write_rows(
        self, writes: dict[Hashable, Write], rows: dict[Hashable, Row]
    ) -> StorageError | None:
        people, mocked = self._snapshot.people.rows, self._mocked

        def change(database: Database) -> None:
            stored = {*PEOPLE.read(database)}
            self._stale |= stored != {*people}
            enter(database, [*(row for row in people if row not in stored), *rows.values()])
            if mocked:
                database.rows("UPDATE history SET vanished = 0")

        try:
            self._commit(change)
        except StorageError as error:
            for key, row in rows.items():
                self._put_off(key, writes[key], [*people, row])
            finished = any(isinstance(row, Finished) for row in rows.values())
            # Another window's commit may hold the file for a moment, which is no news.
            if finished or self._failing or error.cause is not Cause.LOCKED:
                kept = all(writes[key].waiting_in for key in rows)
                self._notices.tell((_cannot_record if finished else _cannot_save)(error, kept))
                self._complained = True
            return error
        if self._complained:
            self._notices.all_clear(f"{self.store.path} can be written again, and is up to date.")
        self._complained, self._mocked = False, self._mocked and not mocked
        return None

    def _commit(self, change: Callable[[Database], None]) -> None:
        try:
            return self.store.write(change, MOMENT)
        except StorageError as error:
            if error.cause is not Cause.LOCKED:
                raise
        with self._changed:
            self._held_up = True
            self._changed.notify_all()
        return self.store.write(change)

    def _put_off(self, key: Hashable, write: Write, rows: Sequence[Row]) -> None:
        if not write.waiting_in and (file := put_off(self.store.path, rows)):
            dismiss([self._waiting[key]] if key in self._waiting else [])
            write.waiting_in = self._waiting[key] = file


def _read_snapshot(database: Database, coming: Sequence[Row | Secret]) -> Snapshot:
    people = People([*PEOPLE.read(database), *(r for r in coming if isinstance(r, PersonRow))])
    vanished = bool(database.value("SELECT vanished FROM history"))
    snapshot = Snapshot(people, read_running_scores(database, people), vanished)
    for uuid, row in {row.uuid: row for row in coming if isinstance(row, Finished)}.items():
        if not database.value("SELECT 1 FROM games WHERE uuid = ?", uuid):
            snapshot = _told(snapshot, row)
    return snapshot


def _told(snapshot: Snapshot, row: Finished | PersonRow) -> Snapshot:
    if isinstance(row, PersonRow):
        return snapshot._replace(people=People([*snapshot.people.rows, row]))
    return snapshot._replace(scores=snapshot.scores.after(row, snapshot.people))


def _cannot_save(error: StorageError, kept: bool) -> str:
    fate = "are kept aside until it can" if kept else "cannot be saved anywhere for now"
    return f"SCORES {error.cause.words}, so it cannot record. Your games {fate}. ({error.path})"


def _cannot_record(error: StorageError, kept: bool) -> str:
    fate = "It is kept, and goes in when it can" if kept else "It is lost if you leave now"
    return f"Cannot record this game yet: SCORES {error.cause.words}. {fate}. ({error.path})"

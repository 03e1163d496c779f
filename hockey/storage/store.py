"""SCORES and its backup, kept in step. All reading and writing goes through here.

Nothing stays open between calls, so a file that was moved, replaced or damaged is noticed at the
next one. A change goes to the backup first: whatever SCORES holds, the backup holds too.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from hockey.storage.backup import level, new_stamp, renew_backup, restore, set_stamp, stamp_of
from hockey.storage.database import Database, blank, reading, refuse_strangers, writing
from hockey.storage.errors import Cause, Damaged, Refused, StorageError, Tell
from hockey.storage.files import exists, is_blank, is_file, journal_of, real, take_lock
from hockey.storage.paths import backup_of, deleted_copies, merged_note
from hockey.storage.pending import dismiss, waiting_for
from hockey.storage.rows import Finished, Row
from hockey.storage.tables import bring, enter, examine
from hockey.text import counted

log = logging.getLogger(__name__)
T = TypeVar("T")


class Store:
    """Safe from any thread. `patience` is how many seconds to wait for a lock."""

    def __init__(self, path: Path, tell: Tell, patience: float) -> None:
        self.path, self.patience, self._tell = real(path), patience, tell
        self.backup = backup_of(self.path)
        self._sought_copies = False

    def tell(self, message: str) -> None:
        log.info("%s", message)
        self._tell(message)

    def write(self, change: Callable[[Database], T]) -> T:
        """Makes a change to the backup and then to SCORES, in one transaction each."""
        with self.turn():
            return self._mending(lambda scores, backup: self._change(scores, backup, change))

    def add(self, rows: Sequence[Row]) -> None:
        self.write(lambda database: enter(database, rows))

    def read(self, query: Callable[[Database], T], thorough: bool = False) -> T:
        """Answers from SCORES, or failing that from the backup. `thorough` examines both first."""
        try:
            if exists(self.backup) or self.waiting() or not is_blank(self.path):
                return self._read_scores(query, thorough)
        except Refused:
            raise
        except StorageError as error:
            if is_file(self.backup):
                self.tell(f"{self.path} {error.cause.words}, so its backup was read instead.")
                return self._ask(self.backup, query)
            if not is_blank(self.path):
                raise
        with blank(self.path) as nothing:  # Reading does not make a SCORES.
            return query(nothing)

    def settle(self) -> None:
        """Clears up after a program that died in a commit, so that SCORES can be copied alone."""
        if exists(journal_of(self.path)) or exists(journal_of(self.backup)):
            with suppress(StorageError):
                self.add([])

    def waiting(self) -> list[Row]:
        return [*chain(*waiting_for(self.path, self.tell).values())]

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Keeps other programs from the pair of files. Where no lock can be made, no backup can."""
        refuse_strangers(self.path)
        with ExitStack() as stack:
            try:
                stack.callback(take_lock(self.backup.with_name("lock"), self.patience).release)
            except TimeoutError:
                raise StorageError(self.path, Cause.LOCKED) from None
            except OSError as error:
                log.info("No lock beside the backup: %s", error)
            yield

    def _read_scores(self, query: Callable[[Database], T], thorough: bool) -> T:
        self._tend(thorough)
        try:
            return self._ask(self.path, query)
        except Damaged:
            self._tend(thorough=True)
            return self._ask(self.path, query)

    def _ask(self, path: Path, query: Callable[[Database], T]) -> T:
        with reading(path, self.patience) as database:
            return query(database)

    def _tend(self, thorough: bool) -> None:
        """Puts right what it can before a read. A file that cannot be written may still be read."""
        try:
            with self.turn():
                self._mending(lambda scores, backup: None, thorough)
        except (Damaged, Refused):
            raise
        except StorageError as error:
            if games := len({row.uuid for row in self.waiting() if isinstance(row, Finished)}):
                waiting = f"Waiting to be recorded: {counted(games)}."
                self.tell(f"{self.path} {error.cause.words}. {waiting}")
            if not exists(self.path):
                raise

    def _mending(self, work: Callable[[Database, Database | None], T], thorough: bool = False) -> T:
        if is_file(self.backup) and not exists(self.path):
            restore(self.path, self.patience, self.tell)
        try:
            return self._with_both(work, thorough)
        except Damaged:
            if not is_file(self.backup):
                raise
        try:
            restore(self.path, self.patience, self.tell)
        except StorageError:
            raise Damaged(self.path, Cause.STILL_DAMAGED) from None
        return self._with_both(work, thorough)

    def _with_both(self, work: Callable[[Database, Database | None], T], thorough: bool) -> T:
        with ExitStack() as stack:
            create = not is_file(self.backup)
            scores = stack.enter_context(writing(self.path, self.patience, create))
            if thorough and not create:
                examine(scores)
            backup = None
            with self._sparing_backup():
                renew_backup(scores, self.patience, self.tell, thorough)
                renewed = stack.enter_context(writing(self.backup, self.patience))
                level(scores, renewed, self.tell, thorough)
                backup = renewed  # One that is behind must not get the next stamp.
            self._enter_waiting(scores, backup, self.path)
            if thorough or not self._sought_copies:
                for copy in deleted_copies(self.path):
                    self._take_in(scores, backup, copy)
                    self._enter_waiting(scores, backup, copy)
                self._sought_copies = True
            return work(scores, backup)

    @contextmanager
    def _sparing_backup(self) -> Iterator[None]:
        """A fault in the backup never keeps a game out of SCORES."""
        try:
            yield
        except StorageError as error:
            if error.path == self.path:
                raise
            self.tell(f"The backup {error.path} {error.cause.words}. It will catch up when it can.")

    def _enter_waiting(self, scores: Database, backup: Database | None, meant_for: Path) -> None:
        if waiting := waiting_for(meant_for, self.tell):
            self._change(scores, backup, lambda each: enter(each, chain(*waiting.values())))
            dismiss(waiting)

    def _take_in(self, scores: Database, backup: Database | None, copy: Path) -> None:
        """Brings in what only a deleted copy had, from the backup that it left."""
        note = merged_note(copy)
        try:
            with writing(backup_of(copy), self.patience) as left:
                if exists(note) and note.read_bytes() == stamp_of(left).encode():
                    return
                if added := self._change(scores, backup, lambda each: bring(each, left)):
                    self.tell(f"{self.path} gained {counted(added)} from its deleted copy, {copy}")
                note.write_bytes(stamp_of(left).encode())
        except (StorageError, OSError) as error:
            log.info("The deleted copy %s is not merged yet: %s", copy, error)

    def _change(
        self, scores: Database, backup: Database | None, change: Callable[[Database], T]
    ) -> T:
        stamp = new_stamp()
        # SCORES is claimed first, so that a locked or read-only one stops both changes.
        with scores.transaction():
            set_stamp(scores, stamp)
            if backup:
                with self._sparing_backup(), backup.transaction():
                    set_stamp(backup, stamp)
                    change(backup)
            return change(scores)

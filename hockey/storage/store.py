"""The owner of SCORES and its backup. All reading and writing goes through here.

The files are put right when they are first used, and again after an error. Nothing stays open
between calls, so a file can be moved, replaced or copied while a window is open. A change goes to
the backup first: whatever SCORES holds, the backup holds too.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from hockey.storage.backup import level, new_stamp, renew_backup, restore, set_stamp, stamp_of
from hockey.storage.database import Database, blank, connected, header_of, refuse_strangers
from hockey.storage.errors import Busy, Cause, Damaged, Refused, StorageError, Tell
from hockey.storage.files import exists, is_blank, is_file, journal_of, real, take_lock
from hockey.storage.migrations import APPLICATION_ID, FORMAT
from hockey.storage.namesakes import take_in
from hockey.storage.opening import is_current, reading, writing
from hockey.storage.paths import backup_of, deleted_copies, merged_note, secrets_of
from hockey.storage.pending import dismiss, waiting_for
from hockey.storage.rows import Finished, Row
from hockey.storage.tables import enter, examine
from hockey.text import counted

log = logging.getLogger(__name__)
T = TypeVar("T")
Query = Callable[[Database], T]
# SCORES, and its backup unless that cannot be written.
Pair = tuple[Database, Database | None]
# Seconds. Only Hockey takes turns, and on a busy machine the reviewer's is slow.
LONGEST_TURN = 2.0


class Store:
    """Safe from any thread. `patience` is how many seconds to wait for a lock."""

    def __init__(self, path: Path, tell: Tell, patience: float) -> None:
        self.path, self.patience, self._tell = real(path), patience, tell
        self.backup, self.secrets = backup_of(self.path), secrets_of(self.path)
        # Whether the files have been put right, with no error since.
        self._sound = False
        # Whether a glance has met damage, which only a look at every row would meet again.
        self._suspect = False
        # Whether the latest read gave up on a lock. A job of many reads waits for it only once.
        self._locked_out = False

    def tell(self, message: str) -> None:
        log.info("%s", message)
        self._tell(message)

    @property
    def outdated(self) -> bool:
        """Whether either file is still to be upgraded. It takes no lock."""
        with suppress(StorageError):
            headers = filter(None, map(header_of, (self.path, self.backup)))
            return any(whose == APPLICATION_ID and its < FORMAT for whose, its in headers)
        return False

    def open(self, patience: float | None = None, thorough: bool = False) -> None:
        """Puts the files right, if there are any. `thorough` examines every page of both."""
        if exists(self.backup) or self.waiting() or not is_blank(self.path):
            self._with_both(lambda pair: None, patience, thorough)

    def write(self, change: Query[T], patience: float | None = None) -> T:
        """Makes a change to the backup and then to SCORES, in one transaction each."""
        return self._with_both(lambda pair: self._change(pair, change), patience)

    def add(self, rows: Sequence[Row]) -> None:
        self.write(lambda database: enter(database, rows))

    def read(self, query: Query[T], thorough: bool = False) -> T:
        """Answers from SCORES, or failing that from the backup."""
        if self._locked_out and self._is_locked():
            with suppress(StorageError):
                return self._ask(self.backup, query, self.patience)
        self._locked_out = False
        if self._sound and not thorough:
            with suppress(StorageError):
                return self._ask(self.path, query, self.patience)
        try:
            try:
                return self._read_afresh(query, thorough)
            except Damaged:
                return self._read_afresh(query, thorough=True)
        except Refused:
            raise
        except StorageError as error:
            if is_file(self.backup):
                self.tell(f"{self.path} {error.cause.words}, so its backup was read instead.")
                self._locked_out = error.cause is Cause.LOCKED
                return self._ask(self.backup, query, self.patience)
            if not is_blank(self.path):
                raise
        return self._ask_nothing(query)

    def glance(self, query: Query[T]) -> T:
        """A read that repairs nothing, and waits for a lock only if neither file can be read."""
        for path in (self.path, self.backup):
            try:
                return self._ask(path, query, 0)
            except Refused:
                raise
            except Damaged:
                self._sound, self._suspect = False, True
            except StorageError:
                continue
        if is_blank(self.path):
            return self._ask_nothing(query)
        return self._ask(self.path, query, self.patience)

    def settle(self) -> None:
        """Clears up after a program that died in a commit, so that SCORES can be copied alone."""
        if exists(journal_of(self.path)) or exists(journal_of(self.backup)):
            with suppress(StorageError):
                self.add([])

    def waiting(self) -> list[Row]:
        return [*chain(*waiting_for(self.path, self.tell).values())]

    @contextmanager
    def turn(self, patience: float | None = None) -> Iterator[None]:
        """Keeps other programs from the pair of files. Where no lock can be made, no backup can."""
        with ExitStack() as stack:
            try:
                patience = max(self.patience, LONGEST_TURN) if patience is None else patience
                stack.callback(take_lock(self.backup.with_name("lock"), patience).release)
            except TimeoutError:
                raise Busy(self.path) from None
            except OSError as error:
                log.info("No lock beside the backup: %s", error)
            yield

    def _read_afresh(self, query: Query[T], thorough: bool) -> T:
        """A file that cannot be written may still be read."""
        self._sound = False
        try:
            self.open(thorough=thorough)
        except (Damaged, Refused):
            raise
        except StorageError as error:
            if games := len({row.uuid for row in self.waiting() if isinstance(row, Finished)}):
                waiting = f"Waiting to be recorded: {counted(games)}."
                self.tell(f"{self.path} {error.cause.words}. {waiting}")
            if not exists(self.path):
                raise
        if is_blank(self.path) and not exists(self.backup):
            return self._ask_nothing(query)
        return self._ask(self.path, query, self.patience)

    def _is_locked(self) -> bool:
        try:
            return self._ask(self.path, lambda _: False, 0)
        except StorageError as error:
            return error.cause is Cause.LOCKED

    def _ask(self, path: Path, query: Query[T], patience: float) -> T:
        with reading(path, patience, self.secrets) as database:
            return query(database)

    def _ask_nothing(self, query: Query[T]) -> T:
        """Reading does not make a SCORES."""
        with blank(self.path) as nothing:
            return query(nothing)

    def _with_both(
        self, work: Callable[[Pair], T], patience: float | None, thorough: bool = False
    ) -> T:
        if not self._sound:
            refuse_strangers(self.path)
        with self.turn(patience):
            patience = self.patience if patience is None else patience
            if self._sound and not thorough:
                with suppress(Damaged), ExitStack() as stack:
                    if pair := self._as_they_were(stack, patience):
                        self._enter_waiting(pair, self.path)
                        return work(pair)
            self._sound, thorough = False, thorough or self._suspect
            refuse_strangers(self.path)
            if is_file(self.backup) and not exists(self.path):
                restore(self.path, patience, self.tell)
            try:
                return self._repairing(work, patience, thorough)
            except Damaged:
                if not is_file(self.backup):
                    raise
            try:
                restore(self.path, patience, self.tell)
            except StorageError:
                raise Damaged(self.path, Cause.STILL_DAMAGED) from None
            return self._repairing(work, patience, thorough)

    def _as_they_were(self, stack: ExitStack, patience: float) -> Pair | None:
        """Both files, if they are still ours and still level."""
        try:
            scores, backup = (
                stack.enter_context(connected(path, "rw", patience))
                for path in (self.path, self.backup)
            )
            for database in (scores, backup):
                if not is_current(database):
                    return None
                database.make_durable()
            level_pair = (stamp_of(scores), scores.games) == (stamp_of(backup), backup.games)
        except StorageError as error:
            if error.cause is Cause.LOCKED and error.path == self.path:
                raise
            return None
        return (scores, backup) if level_pair else None

    def _repairing(self, work: Callable[[Pair], T], patience: float, thorough: bool) -> T:
        with ExitStack() as stack:
            create = not is_file(self.backup)
            scores = stack.enter_context(writing(self.path, patience, self.secrets, create))
            if thorough and not create:
                examine(scores)
            pair: Pair = scores, None
            with self._sparing_backup(patience):
                renew_backup(scores, patience, self.tell, thorough)
                backup = stack.enter_context(writing(self.backup, patience, self.secrets))
                level(scores, backup, self.tell, thorough)
                pair = scores, backup  # One that is behind must not get the next stamp.
            self._enter_waiting(pair, self.path)
            for copy in deleted_copies(self.path):
                self._take_in(pair, copy)
                self._enter_waiting(pair, copy)
            self._sound, self._suspect = True, False
            return work(pair)

    @contextmanager
    def _sparing_backup(self, patience: float) -> Iterator[None]:
        """A fault in the backup never keeps a game out of SCORES.

        A lock that was hardly waited for is not yet a fault: the caller will try again.
        """
        try:
            yield
        except StorageError as error:
            hasty = error.cause is Cause.LOCKED and patience < self.patience
            if error.path == self.path or hasty:
                raise
            self.tell(f"The backup {error.path} {error.cause.words}. It will catch up when it can.")

    def _enter_waiting(self, pair: Pair, meant_for: Path) -> None:
        if waiting := waiting_for(meant_for, self.tell):
            self._change(pair, lambda each: enter(each, *waiting.values()))
            dismiss(waiting)

    def _take_in(self, pair: Pair, copy: Path) -> None:
        """Brings in what only a deleted copy had, from the backup that it left."""
        note = merged_note(copy)
        try:
            with writing(backup_of(copy), self.patience, self.secrets) as left:
                if exists(note) and note.read_bytes() == stamp_of(left).encode():
                    return
                if added := self._change(pair, lambda each: take_in(each, left)[0]):
                    self.tell(f"{self.path} gained {counted(added)} from its deleted copy, {copy}")
                note.write_bytes(stamp_of(left).encode())
        except (StorageError, OSError) as error:
            log.info("The deleted copy %s is not merged yet: %s", copy, error)

    def _change(self, pair: Pair, change: Query[T]) -> T:
        (scores, backup), stamp = pair, new_stamp()
        # SCORES is claimed first, so that a locked or read-only one stops both changes.
        with scores.transaction():
            set_stamp(scores, stamp)
            if backup:
                with self._sparing_backup(scores.patience), backup.transaction():
                    set_stamp(backup, stamp)
                    change(backup)
            return change(scores)

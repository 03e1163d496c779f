"""SCORES and its backup, kept in step. All reading and writing goes through here.

Nothing stays open between calls, so a file that was moved, replaced or damaged is noticed at the
next one. A change goes to the backup first: whatever SCORES holds, the backup holds too.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from hockey.storage.backup import games_only_in, in_step, make_backup, restore, same_history
from hockey.storage.database import Database, blank, opened, refuse_strangers, troubles_of
from hockey.storage.errors import LOCKED, Damaged, Refused, StorageError
from hockey.storage.files import exists, is_blank, is_file, real, set_aside
from hockey.storage.locks import Lock
from hockey.storage.notices import Tell
from hockey.storage.paths import backup_of
from hockey.storage.pending import Row, dismiss, waiting_for
from hockey.storage.rows import Finished
from hockey.storage.writes import bring, enter
from hockey.text import counted

T = TypeVar("T")


class Store:
    """Safe from any thread. `patience` is how many seconds to wait for a lock."""

    def __init__(self, path: Path, tell: Tell, patience: float) -> None:
        self.path, self.tell, self.patience = real(path), tell, patience
        self.backup = backup_of(self.path)

    def write(self, change: Callable[[Database], T]) -> T:
        """Makes a change to the backup and then to SCORES, in one transaction each."""
        with self.turn():
            return self._mending(lambda scores, backup: self._change(scores, backup, change))

    def read(self, query: Callable[[Database], T], thorough: bool = False) -> T:
        """Answers from SCORES, or failing that from the backup. `thorough` examines both first."""
        try:
            if exists(self.backup) or self.waiting() or not is_blank(self.path):
                return self._read_scores(query, thorough)
        except Refused:
            raise
        except StorageError as trouble:
            if is_file(self.backup):
                self.tell(f"SCORES {trouble.cause}, so its backup was read instead.")
                return self._ask(self.backup, query)
            if not is_blank(self.path):
                raise
        with blank(self.path) as book:
            return query(book)

    def waiting(self) -> dict[Path, Row]:
        return waiting_for(self.path, self.tell)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Keeps other programs from the pair of files. Where no lock can be made, no backup can."""
        refuse_strangers(self.path)
        with ExitStack() as stack:
            try:
                with troubles_of(self.backup):
                    self.backup.parent.mkdir(parents=True, exist_ok=True)
                stack.callback(Lock(self.backup.with_name("lock"), self.patience).release)
            except StorageError as trouble:
                if trouble.cause == LOCKED:
                    raise StorageError(self.path, LOCKED) from None
            yield

    def _read_scores(self, query: Callable[[Database], T], thorough: bool) -> T:
        self._tend(thorough)
        try:
            return self._ask(self.path, query)
        except Damaged:
            self._tend(thorough=True)
            return self._ask(self.path, query)

    def _ask(self, path: Path, query: Callable[[Database], T]) -> T:
        with opened(path, self.patience) as book:
            return query(book)

    def _tend(self, thorough: bool) -> None:
        """Puts right what it can before a read. A file that cannot be written may still be read."""
        try:
            with self.turn():
                self._mending(lambda scores, backup: None, thorough)
        except (Damaged, Refused):
            raise
        except StorageError as trouble:
            rows = self.waiting().values()
            if games := len({row.uuid for row in rows if isinstance(row, Finished)}):
                self.tell(f"SCORES {trouble.cause}. Waiting to be recorded: {counted(games)}.")
            if not exists(self.path):
                raise

    def _mending(self, work: Callable[[Database, Database | None], T], thorough: bool = False) -> T:
        if is_file(self.backup) and not exists(self.path):
            self._restore()
        try:
            return self._with_books(work, thorough)
        except Damaged:
            if not is_file(self.backup):
                raise
        try:
            self._restore()
        except StorageError:
            raise Damaged(self.path, "is damaged, and cannot be replaced yet") from None
        return self._with_books(work, thorough)

    def _restore(self) -> None:
        if message := restore(self.path, self.backup, self.patience):
            self.tell(message)

    def _with_books(self, work: Callable[[Database, Database | None], T], thorough: bool) -> T:
        with ExitStack() as stack:
            create = not is_file(self.backup)
            scores = stack.enter_context(opened(self.path, self.patience, create))
            if thorough and not create:
                scores.examine()
            backup = None
            with self._sparing_backup():
                self._renew_backup(scores, thorough)
                backup = stack.enter_context(opened(self.backup, self.patience))
            self._enter_waiting(scores, backup)
            if backup:
                with self._sparing_backup():
                    self._level(scores, backup)
            return work(scores, backup)

    @contextmanager
    def _sparing_backup(self) -> Iterator[None]:
        """StorageError with the backup never keeps a game out of SCORES."""
        try:
            yield
        except StorageError as trouble:
            if trouble.path == self.path:
                raise
            self.tell(f"The backup of SCORES {trouble.cause}. It will catch up when it can.")

    def _renew_backup(self, scores: Database, thorough: bool) -> None:
        if is_file(self.backup):
            try:
                with opened(self.backup, self.patience) as backup:
                    if thorough:
                        backup.examine()
                    if same_history(scores, backup):
                        return
                    why, lacking = "replaced", games_only_in(backup, scores)
            except Damaged as damage:
                if damage.path == self.path:
                    raise
                why, lacking = "damaged", 0
            scores.examine()  # It may be SCORES that is wrong, and then the backup is needed.
            with troubles_of(self.backup):
                aside = set_aside(self.backup, why)
            if lacking:
                self.tell(f"SCORES was replaced. For the old games: STATS --merge {aside}")
        make_backup(scores, self.backup)

    def _enter_waiting(self, scores: Database, backup: Database | None) -> None:
        if waiting := self.waiting():
            self._change(scores, backup, lambda book: enter(book, waiting.values()))
            dismiss(waiting)

    def _level(self, scores: Database, backup: Database) -> None:
        if in_step(scores, backup):
            return
        with scores.transaction():
            added = bring(scores, backup)
        if added:
            self.tell(f"SCORES lacked {counted(added)}, now restored from the backup.")
        with backup.transaction():
            bring(backup, scores)

    def _change(
        self, scores: Database, backup: Database | None, change: Callable[[Database], T]
    ) -> T:
        # SCORES is claimed first, so that a locked or read-only one stops both changes.
        with scores.transaction():
            if backup:
                with self._sparing_backup(), backup.transaction():
                    change(backup)
            return change(scores)

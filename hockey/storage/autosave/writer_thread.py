"""The thread that writes for a window, so that no frame waits for a disk."""

import threading
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hockey.notices import Notices
from hockey.storage.autosave.resume import Sitting
from hockey.storage.database import Database
from hockey.storage.errors import Cause, StorageError
from hockey.storage.pending import dismiss, put_off
from hockey.storage.rows import Document, Finished, InPlay, Row
from hockey.storage.store import Store
from hockey.storage.tables import DOCUMENTS, enter
from hockey.storage.tallies import RunningScores, read_running_scores

# Seconds between tries at a SCORES that cannot be written.
RETRY = 2.0
# The longest wait for SCORES to open or to close.
LONGEST_WAIT = 10.0


@dataclass(eq=False)
class Write:
    """The latest state of one game or document. The row is made on the writer's thread."""

    row: Callable[[], Row]
    sitting: Sitting | None = None
    # Whether the window is done with the game, so that its lock can go once the row is safe.
    last: bool = False
    waiting_in: Path | None = None


class _Snapshot(NamedTuple):
    scores: RunningScores
    vanished: bool
    documents: list[Document]


class WriterThread:
    def __init__(self, store: Store, notices: Notices) -> None:
        self._store, self._notices = store, notices
        self._changed = threading.Condition()
        self._writes: dict[Hashable, Write] = {}
        # The waiting file of each, which a later state of the same thing makes needless.
        self._waiting: dict[Hashable, Path] = {}
        self._scores = RunningScores()
        # Finished games that `_scores` does not count yet, by uuid.
        self._uncounted: dict[str, Finished] = {}
        self._documents: Mapping[tuple[str, str, str], Document] = {}
        self._vanished = self._mocked = self._closing = False
        self.failing = self._complained = False
        self._asked = self._answered = 0
        self._opened = threading.Event()
        self._thread = threading.Thread(target=self._work, name="SCORES", daemon=True)
        self._thread.start()

    def send(self, key: Hashable, write: Write, finished: Finished | None = None) -> None:
        with self._changed:
            self._writes[key] = write
            if finished:
                self._uncounted[finished.uuid] = finished
            self._wake()

    def send_document(self, document: Document) -> None:
        self._remember([document])
        self.send(document[:3], Write(lambda: document))

    def wait(self, seconds: float) -> bool:
        """Whether all that was sent has been tried."""
        with self._changed:
            return self._changed.wait_for(lambda: self._answered == self._asked, seconds)

    def await_opening(self) -> None:
        self._opened.wait(LONGEST_WAIT)
        self._opened.set()  # A disk that hangs is waited for only once.

    def unwritten(self) -> list[Write]:
        with self._changed:
            return [*self._writes.values()]

    @property
    def at_risk(self) -> bool:
        return self.failing and not all(write.waiting_in for write in self.unwritten())

    def running_scores(self) -> RunningScores:
        self.await_opening()
        with self._changed:
            scores = self._scores
            for row in self._uncounted.values():
                scores = scores.after(row)
        return scores

    def documents(self) -> Mapping[tuple[str, str, str], Document]:
        self.await_opening()
        return self._documents

    @property
    def vanished(self) -> bool:
        self.await_opening()
        return self._vanished and not self._mocked

    def mocked(self) -> None:
        with self._changed:
            self._mocked = self._vanished
            self._wake()

    def refresh(self) -> None:
        """Reads again what is held in memory."""
        try:
            self._adopt(self._store.read(_snapshot))
        except StorageError as error:
            self._notices.tell(_cannot_save(error, kept=True))

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._wake()
        self._thread.join(LONGEST_WAIT)

    def _wake(self) -> None:
        self._asked += 1
        self._changed.notify_all()

    def _work(self) -> None:
        self._open()
        closing, asked = False, 0
        while not closing:
            with self._changed:
                self._answered = asked
                self._changed.notify_all()
                retry = RETRY if self._writes else None
                self._changed.wait_for(lambda: self._asked > self._answered, retry)
                writes, asked, closing = {**self._writes}, self._asked, self._closing
            if writes or self._mocked:
                self._run(writes)
        for write in writes.values():
            if write.sitting:
                write.sitting.let_go()

    def _open(self) -> None:
        self.refresh()
        waiting = self._store.waiting()
        self._remember(row for row in waiting if isinstance(row, Document))
        for row in waiting:
            if isinstance(row, Finished):
                self._scores = self._scores.after(row)
        self._opened.set()

    def _run(self, writes: dict[Hashable, Write]) -> None:
        rows, mocked = {key: write.row() for key, write in writes.items()}, self._mocked
        finished = [row for row in rows.values() if isinstance(row, Finished)]
        for write in writes.values():
            if write.sitting and not write.last and not write.waiting_in:
                write.sitting.claim(self._store.patience)

        def change(database: Database) -> _Snapshot | None:
            enter(database, rows.values())
            if mocked:
                database.rows("UPDATE history SET vanished = 0")
            if database.path != self._store.path:
                return None
            # There may be thousands of documents, which is too many to read at every card.
            return _snapshot(database, with_documents=bool(finished))

        try:
            snapshot = self._store.write(change)
        except StorageError as error:
            self._put_off(writes, rows)
            self._complain(error, bool(finished), all(w.waiting_in for w in writes.values()))
            return
        if self._complained:
            self._notices.all_clear(f"{self._store.path} can be written again, and is up to date.")
        self.failing = self._complained = False
        for write in writes.values():
            if write.sitting and write.last:
                write.sitting.let_go()
        with self._changed:
            if snapshot:
                self._adopt(snapshot)
            self._mocked &= not mocked
            self._writes = {k: w for k, w in self._writes.items() if w is not writes.get(k)}
            for row in finished:
                self._uncounted.pop(row.uuid, None)

    def _adopt(self, snapshot: _Snapshot) -> None:
        with self._changed:
            self._scores, self._vanished = snapshot.scores, snapshot.vanished
            self._remember(snapshot.documents)

    def _remember(self, documents: Iterable[Document]) -> None:
        with self._changed:
            # A new mapping each time, so that a reader needs no lock.
            held = {**self._documents}
            for document in documents:
                if document.written >= held.get(document[:3], document).written:
                    held[document[:3]] = document
            self._documents = held

    def _put_off(self, writes: dict[Hashable, Write], rows: dict[Hashable, Row]) -> None:
        for key, write in writes.items():
            if not write.waiting_in and (file := put_off(self._store.path, [rows[key]])):
                dismiss([self._waiting[key]] if key in self._waiting else [])
                write.waiting_in = self._waiting[key] = file
            # A finished game that is nowhere on disk stays locked, or it could be played twice.
            if write.sitting and write.last and (write.waiting_in or isinstance(rows[key], InPlay)):
                write.sitting.let_go()

    def _complain(self, error: StorageError, finished: bool, kept: bool) -> None:
        # Another window's commit may hold the file for a moment, which is no news.
        if finished or self.failing or error.cause is not Cause.LOCKED:
            self._notices.tell((_cannot_record if finished else _cannot_save)(error, kept))
            self._complained = True
        self.failing = True


def _snapshot(database: Database, with_documents: bool = True) -> _Snapshot:
    vanished = bool(database.value("SELECT vanished FROM history"))
    documents = DOCUMENTS.read(database) if with_documents else []
    return _Snapshot(read_running_scores(database), vanished, documents)


def _cannot_save(error: StorageError, kept: bool) -> str:
    fate = "are kept aside until it can" if kept else "cannot be saved anywhere for now"
    return f"SCORES {error.cause.words}, so it cannot record. Your games {fate}. ({error.path})"


def _cannot_record(error: StorageError, kept: bool) -> str:
    fate = "It is kept, and goes in when it can" if kept else "It is lost if you leave now"
    return f"Cannot record this game yet: SCORES {error.cause.words}. {fate}. ({error.path})"

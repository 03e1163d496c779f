"""The thread that writes for a window, so that no frame waits for a disk."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hockey.engine.seats import Seat
from hockey.storage.database import Database
from hockey.storage.errors import LOCKED, StorageError
from hockey.storage.notices import Notices
from hockey.storage.pending import Row, shelter
from hockey.storage.resume import Sitting
from hockey.storage.rows import Finished
from hockey.storage.store import Store
from hockey.storage.tallies import RunningScore, RunningScores, read_standings
from hockey.storage.writes import enter

# Seconds between tries at a SCORES that cannot be written.
RETRY = 2.0
# The longest wait for SCORES to open or to close.
DOOR_WAIT = 10.0


@dataclass(eq=False)
class Errand:
    """The latest state of one sitting. The row is made on the clerk's time."""

    sitting: Sitting
    row: Callable[[], Row]
    # Whether the window is done with the game, so that its lock can go once the row is safe.
    last: bool = False
    sheltered: bool = False


class WriterThread:
    def __init__(self, vault: Store, notices: Notices) -> None:
        self._vault, self._notices = vault, notices
        self._changed = threading.Condition()
        self._errands: dict[str, Errand] = {}
        self._standings = RunningScores()
        # Finished games that `_standings` does not count yet, by uuid.
        self._uncounted: dict[str, Finished] = {}
        self._vanished = self._mocked = self._closing = False
        self.failing = self._complained = False
        self._asked = self._answered = 0
        self._opened = threading.Event()
        self._thread = threading.Thread(target=self._work, name="SCORES", daemon=True)
        self._thread.start()

    def send(self, errand: Errand, finished: Finished | None = None) -> None:
        with self._changed:
            self._errands[errand.sitting.name] = errand
            if finished:
                self._uncounted[finished.uuid] = finished
            self._wake()

    def wait(self, seconds: float) -> bool:
        """Whether all that was sent has been tried."""
        with self._changed:
            return self._changed.wait_for(lambda: self._answered == self._asked, seconds)

    def await_opening(self) -> None:
        self._opened.wait(DOOR_WAIT)
        self._opened.set()  # A disk that hangs is waited for only once.

    def has_written(self, errand: Errand) -> bool:
        with self._changed:
            return errand not in self._errands.values()

    @property
    def at_risk(self) -> bool:
        with self._changed:
            return self.failing and not all(errand.sheltered for errand in self._errands.values())

    def running_score(self, seats: Sequence[Seat]) -> RunningScore:
        self.await_opening()
        with self._changed:
            standings = self._standings
            for row in self._uncounted.values():
                standings = standings.after(row)
        return standings.between(seats)

    @property
    def vanished(self) -> bool:
        self.await_opening()
        return self._vanished and not self._mocked

    def mocked(self) -> None:
        with self._changed:
            self._mocked = self._vanished
            self._wake()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._wake()
        self._thread.join(DOOR_WAIT)

    def _wake(self) -> None:
        self._asked += 1
        self._changed.notify_all()

    def _work(self) -> None:
        self._open()
        self._opened.set()
        closing, asked = False, 0
        while not closing:
            with self._changed:
                self._answered = asked
                self._changed.notify_all()
                retry = RETRY if self._errands else None
                self._changed.wait_for(lambda: self._asked > self._answered, retry)
                errands, asked, closing = [*self._errands.values()], self._asked, self._closing
            if errands or self._mocked:
                self._run(errands)
        for errand in errands:
            errand.sitting.let_go()

    def _open(self) -> None:
        try:
            self._standings, self._vanished = self._vault.read(_running_score)
        except StorageError as trouble:
            self._notices.tell(_cannot_save(trouble, sheltered=True))
        for row in self._vault.waiting().values():
            if isinstance(row, Finished):
                self._standings = self._standings.after(row)

    def _run(self, errands: list[Errand]) -> None:
        rows, mocked = {errand: errand.row() for errand in errands}, self._mocked
        for errand in errands:
            if not errand.last and not errand.sheltered:
                errand.sitting.claim(self._vault.patience)

        def change(book: Database) -> tuple[RunningScores, bool]:
            enter(book, rows.values())
            if mocked:
                book.rows("UPDATE history SET vanished = 0")
            return _running_score(book)

        try:
            score = self._vault.write(change)
        except StorageError as trouble:
            self._put_off(rows, trouble)
        else:
            self._settle(rows, score, mocked)

    def _settle(
        self, rows: dict[Errand, Row], score: tuple[RunningScores, bool], mocked: bool
    ) -> None:
        # Abandoning a game that was never saved writes nothing, and so proves nothing.
        if any(row.record for row in rows.values()):
            if self._complained:
                self._notices.all_clear("SCORES can be written again, and is up to date.")
            self.failing = self._complained = False
        for errand in rows:
            if errand.last:
                errand.sitting.let_go()
        with self._changed:
            self._standings, self._vanished = score
            self._mocked &= not mocked
            for errand, row in rows.items():
                if self._errands[errand.sitting.name] is errand:
                    del self._errands[errand.sitting.name]
                if isinstance(row, Finished):
                    self._uncounted.pop(row.uuid, None)

    def _put_off(self, rows: dict[Errand, Row], trouble: StorageError) -> None:
        for errand, row in rows.items():
            errand.sheltered = errand.sheltered or shelter(self._vault.path, row)
        sheltered = all(errand.sheltered for errand in rows)
        finished = any(isinstance(row, Finished) for row in rows.values())
        # Another window's commit may hold the file for a moment, which is no news.
        if finished or self.failing or trouble.cause != LOCKED:
            self._notices.tell((_cannot_record if finished else _cannot_save)(trouble, sheltered))
            self._complained = True
        self.failing = True


def _running_score(book: Database) -> tuple[RunningScores, bool]:
    return read_standings(book), bool(book.value("SELECT vanished FROM history"))


def _cannot_save(trouble: StorageError, sheltered: bool) -> str:
    fate = "are kept aside until it can" if sheltered else "cannot be saved anywhere for now"
    return f"SCORES {trouble.cause}, so it cannot record. Your games {fate}."


def _cannot_record(trouble: StorageError, sheltered: bool) -> str:
    fate = "It is kept, and goes in when it can" if sheltered else "It is lost if you leave now"
    return f"Cannot record this game yet: SCORES {trouble.cause}. {fate}."

"""SCORES as a window has it. It writes on a thread of its own, and no call waits for a lock."""

from pathlib import Path

from hockey.notices import Notices
from hockey.storage.autosave.documents import Documents, Secrets
from hockey.storage.autosave.playing import Playing
from hockey.storage.autosave.results import Results
from hockey.storage.autosave.roster import Roster
from hockey.storage.autosave.writer import Writer
from hockey.storage.store import Store

# Seconds for which the writer waits for another program's lock.
PATIENCE = 0.3


class Autosave:
    """Never raises for a storage problem: it plays on, and has `notices` for the player.

    It starts reading at once, in the background, so make it before the window.
    """

    def __init__(self, path: Path) -> None:
        notices = Notices()
        self.notices = notices.take
        self.store = Store(path, notices.tell, PATIENCE)
        self._writer = writer = Writer(self.store, notices)
        self.roster, self.results = Roster(writer), Results(writer)
        self.playing = Playing(writer, self.roster)
        self.documents, self.secrets = Documents(writer), Secrets(writer)

    def opened(self, patience: float = 0) -> bool:
        """Until it has, whatever else is asked waits for it."""
        return self._writer.opened.wait(patience)

    @property
    def upgrading(self) -> bool:
        """Whether it was found in an older format, which is slow to open."""
        return self._writer.upgrading

    def written(self, patience: float = 0) -> bool:
        """Whether all that was saved is on disk, or has been tried and is waiting."""
        return self._writer.wait(patience)

    @property
    def at_risk(self) -> bool:
        """Whether this window holds something that could be written nowhere."""
        return self._writer.at_risk

    def close(self) -> None:
        """Writes what is left. A game in play stays saved, for the next start."""
        self._writer.close()
        self.store.settle()

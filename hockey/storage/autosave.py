"""All that a window records through."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from pathlib import Path

from hockey.engine.seats import Seat
from hockey.game import Game
from hockey.storage.notices import Notices
from hockey.storage.resume import Saved, Sitting, load, sweep_locks, unheld_games
from hockey.storage.rows import ABANDONED, UNREADABLE, InPlay, Marks, finished_row, in_play_row, now
from hockey.storage.store import Store
from hockey.storage.tallies import RunningScore
from hockey.storage.writer_thread import DOOR_WAIT, Errand, WriterThread

# Seconds to wait: for another program's lock, and for the last card's commit.
# A commit that takes longer goes on behind the animation, and the game stays saved until then.
PATIENCE, FINISH_WAIT = 0.3, 0.5


class Autosave:
    """Never raises for a storage problem: it plays on, and has `notices` for the player.

    It starts reading at once, in the background, so make it before the window. A game with no
    person seated is only watched, and is neither saved nor recorded.
    """

    def __init__(self, path: Path) -> None:
        self._notices = Notices()
        self._vault = Store(path, self.tell, PATIENCE)
        self.path = self._vault.path
        self._clerk = WriterThread(self._vault, self._notices)
        self._game: Game | None = None
        self._sitting: Sitting | None = None
        self._recorded: Game | None = None

    def resume(self) -> Saved | None:
        """Claims the latest game in play that no living window holds. Save that same `Game`."""
        self.release()
        self._clerk.await_opening()
        sweep_locks(self.path)
        for sitting, row in unheld_games(self._vault):
            if saved := load(row):
                self._game, self._sitting = saved.game, sitting
                return saved
            self._end(sitting, UNREADABLE)
            self.tell("The saved game could not be loaded, and was set aside. The score is safe.")
        return None

    def release(self) -> None:
        """Leaves the game in play as it was last saved, for another window or another day."""
        if self._sitting:
            self._clerk.wait(DOOR_WAIT)
        self._let_go()

    def save(self, game: Game, marks: Marks) -> None:
        """Call at a game's start and after every move. Saving another game abandons this one."""
        if game.over:
            self.finish(game, marks)
        elif sitting := self._sitting_of(game):
            snapshot = copy(game)
            snapshot.moves = [*game.moves]
            self._clerk.send(
                Errand(sitting, cache(lambda: in_play_row(snapshot, marks, sitting.name)))
            )

    def finish(self, game: Game, marks: Marks) -> bool:
        """Records a game, once, and clears it from play. False if it has yet to be committed."""
        if game is self._recorded or not (sitting := self._sitting_of(game)):
            return True
        row = finished_row(game, marks, sitting.name)
        errand = Errand(sitting, lambda: row, last=True)
        self._recorded, self._game, self._sitting = game, None, None
        self._clerk.send(errand, row)
        if not self._clerk.failing:
            self._clerk.wait(FINISH_WAIT)
        return self._clerk.has_written(errand)

    def abandon(self) -> None:
        """Forgets the game in play, and records nothing of it."""
        if self._sitting:
            self._end(self._sitting, ABANDONED)
        self._game = self._sitting = None

    def running_score(self, seats: Sequence[Seat]) -> RunningScore:
        """From side 0, and from memory. It counts a finished game at once, recorded or not."""
        return self._clerk.running_score(seats)

    @property
    def vanished(self) -> bool:
        """Whether SCORES was mislaid and restored, and the player has yet to hear about it."""
        return self._clerk.vanished

    @property
    def at_risk(self) -> bool:
        """Whether this window holds a game that could be written nowhere."""
        return self._clerk.at_risk

    def mocked(self) -> None:
        self._clerk.mocked()

    def tell(self, message: str) -> None:
        """Adds a notice, unless it has been given before. Safe from any thread."""
        self._notices.tell(message)

    def notices(self) -> list[str]:
        """Those that have not been taken yet, each one line of plain text."""
        return self._notices.take()

    def close(self) -> None:
        """Writes what is left. A game in play stays saved, for the next start."""
        self._clerk.close()
        self._let_go()

    def _let_go(self) -> None:
        if self._sitting:
            self._sitting.let_go()
        self._game = self._sitting = None

    def _sitting_of(self, game: Game) -> Sitting | None:
        if game is not self._game and any(seat.is_person for seat in game.seats):
            self.abandon()
            self._game, self._sitting = game, Sitting(self.path)
        return self._sitting if game is self._game else None

    def _end(self, sitting: Sitting, state: str) -> None:
        row = InPlay(sitting.name, state, now())
        self._clerk.send(Errand(sitting, lambda: row, last=True))

"""Saving as play goes on. `Autosave` is all that a window records through."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from pathlib import Path

from hockey.engine.seats import Seat, people_in
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.notices import Notices
from hockey.storage.autosave.documents import Documents
from hockey.storage.autosave.resume import (
    Saved,
    Sitting,
    holding,
    load,
    sweep_locks,
    unfinished_games,
)
from hockey.storage.autosave.writer_thread import LONGEST_WAIT, Write, WriterThread
from hockey.storage.errors import StorageError
from hockey.storage.queries.events import event_games, of_event
from hockey.storage.rename import rename
from hockey.storage.rows import FRIEND_EVENT, Finished, InPlay, Marks, SaveState, finished_row
from hockey.storage.store import Store
from hockey.storage.tallies import RunningScore
from hockey.text import printable

# Seconds to wait: for another program's lock, and for the last card's commit.
# A commit that takes longer goes on behind the animation, and the game stays saved until then.
PATIENCE, FINISH_WAIT = 0.3, 0.5


class Autosave:
    """Never raises for a storage problem: it plays on, and has `notices` for the player.

    It starts reading at once, in the background, so make it before the window. A game with no
    person seated is only watched, and is neither saved nor recorded.
    """

    def __init__(self, path: Path) -> None:
        notices = Notices()
        self.tell, self.notices = notices.tell, notices.take
        self._store = Store(path, self.tell, PATIENCE)
        self.path = self._store.path
        self._writer = WriterThread(self._store, notices)
        self.documents = Documents(self._writer, self.path)
        self._game: Game | None = None
        self._sitting: Sitting | None = None
        self._saved: Saved | None = None
        self._recorded: Game | None = None
        self._event_games: dict[str, list[Finished]] = {}

    def resume(
        self, event: str | None = None, leave: Callable[[Game], bool] = lambda _: False
    ) -> Saved | None:
        """Claims a game that no living window holds. Go on to save that same `Game`.

        It is the latest game of this event, or with none the latest that was left in play.
        One that it is told to `leave` is passed over, and stays as it was.
        """
        if event is not None and self._sitting and self._sitting.event:
            self.abandon()
        self.release()
        sweep_locks(self.path)
        for listed in self._unfinished():
            wanted = (
                listed.event == printable(event) if event else listed.state == SaveState.PLAYING
            )
            if wanted and (saved := self._take_up(listed)):
                if not leave(saved.game):
                    return saved
                self.release()
        return None

    def unfinished(self) -> list[str]:
        """The events that have a game parked or in play, the latest first. This reads the disk."""
        return [*dict.fromkeys(row.event for row in self._unfinished() if row.event)]

    def event_games(self, prefix: str) -> list[Finished]:
        """The finished games whose event begins so, recorded yet or not. This reads the disk."""
        self._writer.await_opening()
        unwritten = [write.row() for write in self._writer.unwritten()]
        try:
            self._event_games[prefix] = event_games(self._store, prefix)
        except StorageError as error:
            self.tell(f"Some results may be missing, as {error.path} {error.cause.words}.")
        return of_event(prefix, [*self._event_games.get(prefix, ()), *unwritten])

    def tag(self, game: Game, event: str) -> None:
        """Call before a game's first save. It keeps its event from then on."""
        if sitting := self._sitting_of(game):
            sitting.event = printable(event)

    def save(self, game: Game, marks: Marks) -> None:
        """Call at a game's start and after every move. Saving another game abandons this one."""
        if game.over:
            self.finish(game, marks)
        elif sitting := self._sitting_of(game):
            snapshot = copy(game)
            snapshot.moves = [*game.moves]
            self._saved = Saved(snapshot, marks)
            self._send(sitting, SaveState.PLAYING, self._saved)

    def finish(self, game: Game, marks: Marks) -> bool:
        """Records a game, once, and clears it from play. False if it has yet to be committed."""
        return self._record(game, marks, None)

    def concede(self, game: Game, marks: Marks, side: Side, forfeit: bool = False) -> bool:
        """Like `finish`, for a game that this side gives up, and so loses whatever the score."""
        return self._record(game, marks._replace(conceded=not forfeit, forfeited=forfeit), side)

    def record(self, game: Game, marks: Marks, uuid: str, seat: int) -> None:
        """A game with distant friends, played here from `seat`. A uuid is recorded only once."""
        row = finished_row(game, marks)._replace(uuid=uuid, event=f"{FRIEND_EVENT}{seat}")
        self._writer.send(uuid, Write(lambda: row), row)

    def written(self, patience: float = 0) -> bool:
        """Whether all that was saved is on disk, or has been tried and is waiting."""
        return self._writer.wait(patience)

    def abandon(self) -> None:
        """Parks the game in play if it has an event, and otherwise discards it."""
        if self._sitting and self._sitting.event and self._saved:
            self._send(self._sitting, SaveState.PARKED, self._saved)
            self._forget()
        self.discard()

    def discard(self) -> None:
        """Forgets the game in play, and records nothing of it."""
        if self._sitting:
            self._send(self._sitting, SaveState.ABANDONED)
        self._forget()

    def release(self) -> None:
        """Leaves the game in play as it was last saved, for another window or another day."""
        if self._sitting:
            self._writer.wait(LONGEST_WAIT)
            self._sitting.let_go()
        self._forget()

    def rename(self, old: str, new: str) -> int | None:
        """Gives a person's recorded games and documents to another name, and waits for the disk.

        Returns how many games, or None, with a notice, if SCORES cannot be written just now.
        """
        self._writer.await_opening()
        self._writer.wait(LONGEST_WAIT)
        try:
            games = rename(self._store, old, new)
        except StorageError as error:
            self.tell(f"The games keep their name, as {error.path} {error.cause.words}.")
            return None
        self._writer.refresh()
        return games

    def running_score(self, seats: Sequence[Seat]) -> RunningScore:
        """From side 0, and from memory. It counts a finished game at once, recorded or not."""
        return self._writer.running_scores().between(seats)

    def games_of(self, person: str) -> int:
        return self._writer.running_scores().record_of(person).games

    def has_won(self, person: str) -> bool:
        return self._writer.running_scores().record_of(person).wins > 0

    @property
    def has_games(self) -> bool:
        return bool(self._writer.running_scores().by_matchup)

    @property
    def vanished(self) -> bool:
        """Whether SCORES was mislaid and restored, and the player has yet to hear about it."""
        return self._writer.vanished

    @property
    def at_risk(self) -> bool:
        """Whether this window holds something that could be written nowhere."""
        return self._writer.at_risk

    def mocked(self) -> None:
        self._writer.mocked()

    def close(self) -> None:
        """Writes what is left. A game in play stays saved, for the next start."""
        self._writer.close()
        if self._sitting:
            self._sitting.let_go()
        self._forget()
        self._store.settle()

    def _forget(self) -> None:
        self._game = self._sitting = self._saved = None

    def _sitting_of(self, game: Game) -> Sitting | None:
        if game is not self._game and game is not self._recorded and people_in(game.seats):
            self.abandon()
            self._game, self._sitting = game, Sitting(self.path)
        return self._sitting if game is self._game else None

    def _send(self, sitting: Sitting, state: SaveState, saved: Saved | None = None) -> None:
        row = sitting.row(state)
        whole = cache(lambda: holding(row, saved.game, saved.marks) if saved else row)
        self._writer.send(sitting.name, Write(whole, sitting, last=state != SaveState.PLAYING))

    def _record(self, game: Game, marks: Marks, gave_up: Side | None) -> bool:
        if not (sitting := self._sitting_of(game)):
            return True
        row = finished_row(game, marks, sitting.name, gave_up)._replace(event=sitting.event)
        write = Write(lambda: row, sitting, last=True)
        self._recorded = game
        self._forget()
        self._writer.send(sitting.name, write, row)
        if not self._writer.failing:
            self._writer.wait(FINISH_WAIT)
        return write not in self._writer.unwritten()

    def _unfinished(self) -> list[InPlay]:
        self._writer.await_opening()
        self._writer.wait(LONGEST_WAIT)
        return unfinished_games(self._store, [write.row() for write in self._writer.unwritten()])

    def _take_up(self, listed: InPlay) -> Saved | None:
        if not (claim := Sitting(self.path, listed)).claim():
            return None
        # Its window may have played on, or finished it, just before letting go.
        row = next((row for row in self._unfinished() if row.sitting == listed.sitting), None)
        if row and (saved := load(row)):
            claim.written = row.written
            self._game, self._sitting, self._saved = saved.game, claim, saved
            if row.state == SaveState.PARKED:
                self.save(saved.game, saved.marks)
            return saved
        if row:
            spoilt = row._replace(state=SaveState.UNREADABLE)
            self._writer.send(claim.name, Write(lambda: spoilt, claim, last=True))
            self._store.tell(
                f"The saved game in {self.path} could not be loaded, and was set aside. "
                "The score is safe."
            )
        else:
            claim.let_go()
        return None

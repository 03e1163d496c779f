"""Finished games, for a window. One counts as soon as it ends, recorded or not."""

from collections.abc import Sequence

from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.storage.autosave.writer import Write, Writer
from hockey.storage.database import Database
from hockey.storage.people import Person
from hockey.storage.queries import events
from hockey.storage.rows import FRIEND_EVENT, Finished, Marks, Row, finished_row
from hockey.storage.tallies import RunningScore, RunningScores


class Results:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    @property
    def scores(self) -> RunningScores:
        return self._writer.snapshot.scores

    def between(self, seats: Sequence[Seat]) -> RunningScore:
        """From side 0."""
        people, scores, _ = self._writer.snapshot
        return scores.between(people.relabelled(seats))

    def were_mislaid(self) -> bool:
        """True once, after SCORES has vanished and been restored."""
        if vanished := self._writer.snapshot.vanished:
            self._writer.mocked()
        return vanished

    def record(
        self, game: Game, marks: Marks, uuid: str, seat: int, gave_up: Side | None = None
    ) -> None:
        """A game with distant friends, played here from `seat`. A uuid is recorded only once."""
        row = finished_row(game, marks, gave_up=gave_up)
        row = row._replace(uuid=uuid, event=f"{FRIEND_EVENT}{seat}")
        self._writer.note(row)
        self._writer.send(uuid, Write(lambda: row))

    def of_event(self, prefix: str, person: Person | None = None, last: int = -1) -> list[Finished]:
        """The games whose event begins so, in the order of play; or only the `last` so many."""
        ids = person.ids if person else ()

        def query(database: Database, coming: Sequence[Row]) -> list[Finished]:
            games = {game.uuid: game for game in events.event_games(database, prefix, ids, last)}
            for game in _unrecorded(database, coming, prefix):
                if not ids or any(each in (game.people or "") for each in ids):
                    games[game.uuid] = game
            return [*games.values()][-last if last > 0 else 0 :]

        return self._writer.glance(query)

    def of_deals(self, deals: Sequence[int], person: Person) -> list[Finished]:
        """That person's games on those deals, in the order in which they ended."""

        def query(database: Database, coming: Sequence[Row]) -> list[Finished]:
            games = events.deal_games(database, deals) + _unrecorded(database, coming, "")
            own = [game for game in games if any(i in (game.people or "") for i in person.ids)]
            return sorted((game for game in own if game.deal in deals), key=lambda g: g.sort_time)

        return self._writer.glance(query)

    def counts(self, prefix: str) -> dict[str, tuple[int, str]]:
        """By the next part of their event: how many games there are, and when the last came."""

        def query(database: Database, coming: Sequence[Row]) -> dict[str, tuple[int, str]]:
            counts = events.event_counts(database, prefix)
            for game in _unrecorded(database, coming, prefix):
                part = (game.event or "").removeprefix(prefix).partition("/")[0]
                games, time = counts.get(part, (0, ""))
                counts[part] = games + 1, max(time, game.time)
            return counts

        return self._writer.glance(query)


def _unrecorded(database: Database, coming: Sequence[Row], prefix: str) -> list[Finished]:
    games = {row.uuid: row for row in coming if isinstance(row, Finished)}
    return [
        game
        for uuid, game in games.items()
        if (game.event or "").startswith(prefix)
        and not database.value("SELECT 1 FROM games WHERE uuid = ?", uuid)
    ]

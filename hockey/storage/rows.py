"""A game as SCORES holds it, finished or in play."""

import json
import time
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from hockey.engine.boxscore import box_score
from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat
from hockey.game import Game

PLAYING, ABANDONED, UNREADABLE = "playing", "abandoned", "unreadable"


@dataclass(frozen=True)
class Marks:
    """What STATS notes beside a game. A marked game counts like any other."""

    chosen_deal: bool = False
    hinted: bool = False
    open_count: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        names = ("chosen deal", "hinted", "open count")
        return tuple(name for name, marked in zip(names, astuple(self), strict=True) if marked)


class Finished(NamedTuple):
    """A row of `games`, without its number and its checksum."""

    uuid: str
    time: str
    rules: str
    seats: str
    deal: int | None
    dealer: int
    leader: int
    chosen_deal: int
    hinted: int
    open_count: int
    goals_0: int
    goals_1: int
    periods: str
    passes_0: int
    passes_1: int
    steals_0: int
    steals_1: int
    shots_0: int
    shots_1: int
    saves_0: int
    saves_1: int
    checks_0: int
    checks_1: int
    deficit_0: int
    deficit_1: int
    sitting: str | None
    record: str


class InPlay(NamedTuple):
    """A row of `playing`. A sitting is one game's stay at the table, over any number of windows."""

    sitting: str
    state: str
    time: str
    moves: int = 0
    chosen_deal: int = 0
    hinted: int = 0
    open_count: int = 0
    record: str = ""


COLUMNS = ", ".join(Finished._fields)
# The SQL twin of `checksum`. printf gives NULL as nothing, and is far quicker than `||`.
_JOINED = f"printf('{'|'.join(['%s'] * len(Finished._fields))}', {COLUMNS})"
SOUND = f"crc = crc32(CAST({_JOINED} AS BLOB))"
SOUND_REVIEW = """typeof(evaluator) = 'text'
    AND max(abs(error_0), abs(error_1), abs(luck_0), abs(luck_1)) < 1e6
    AND typeof(max(error_0, error_1, luck_0, luck_1)) = 'real'"""


def checksum(row: Finished) -> int:
    return crc32("|".join("" if value is None else str(value) for value in row).encode())


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def finished_row(game: Game, marks: Marks, sitting: str | None = None) -> Finished:
    from uuid import UUID, uuid4, uuid5  # Slow to import, and not needed at launch.

    if not game.over or not game.seats:
        raise HockeyError("only a finished game whose seats are named can be recorded")
    record, box = game.record(), box_score(game.rules, game.events)
    # A game in play travels with a copy of SCORES. Finished differently on two machines it is
    # two games, and finished twice in the same way it is one.
    uuid = uuid5(UUID(int=0), sitting + record) if sitting else uuid4()
    return Finished._make(
        (
            *(str(uuid), now(), game.rules.name, seats_text(game.seats)),
            *(None if game.packs else game.deal, game.first_dealer, game.events[0].seat),
            *map(int, astuple(marks)),
            *(*game.score, _compact(box.goals_by_period)),
            *(*box.passes, *box.steals, *box.shots, *box.saves, *box.checks, *box.deficits),
            *(sitting, record),
        )
    )


def in_play_row(game: Game, marks: Marks, sitting: str) -> InPlay:
    marked = map(int, astuple(marks))
    return InPlay._make((sitting, PLAYING, now(), len(game.moves), *marked, game.record()))


def marks_of(row: Finished | InPlay) -> Marks:
    return Marks(bool(row.chosen_deal), bool(row.hinted), bool(row.open_count))


def seats_text(seats: tuple[Seat, ...]) -> str:
    """As JSON in ASCII, any name is stored whole, even one that is not valid Unicode."""
    return _compact([(seat.kind, seat.name) for seat in seats])


@lru_cache(maxsize=1024)
def seats_of(text: str) -> tuple[Seat, ...]:
    return tuple(Seat(kind, name) for kind, name in json.loads(text))


def periods_of(text: str) -> tuple[tuple[int, int], ...]:
    return tuple((first, second) for first, second in json.loads(text))


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))

"""What SCORES holds, row by row. A field is a column of the same name."""

import json
import time
from enum import StrEnum
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple
from uuid import UUID, uuid4, uuid5

from hockey.engine.boxscore import box_score
from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.text import printable

# No review's error or luck comes near this many points of win chance.
MOST_POINTS = 1e6
# The event of a game with distant friends. The seat of the person at this end follows it.
FRIEND_EVENT = "friend:"


class Marks(NamedTuple):
    """What STATS notes beside a game. A marked game counts like any other."""

    chosen_deal: bool = False
    hinted: bool = False
    open_count: bool = False
    # A computer took over from a guest who had left.
    replaced: bool = False
    conceded: bool = False
    forfeited: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(name.replace("_", " ") for name, marked in self._asdict().items() if marked)


class Finished(NamedTuple):
    """A row of `games`."""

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
    replaced: int = 0
    conceded: int = 0
    forfeited: int = 0
    gave_up: int | None = None
    event: str | None = None
    not_before: str | None = None
    # Format 2 changed a game's seats, and kept their version here. It is part of the checksum.
    renamed: int = 0
    people: str | None = None
    short: int = 0

    @property
    def seating(self) -> str:
        return f"{self.seats}|{self.people or ''}"

    @property
    def sort_time(self) -> str:
        return self.not_before or self.time

    @property
    def winner(self) -> Side | None:
        """As the column of that name will be."""
        if self.gave_up is not None:
            return Side(self.gave_up).other
        return None if self.goals_0 == self.goals_1 else Side(self.goals_1 > self.goals_0)


class SaveState(StrEnum):
    PLAYING = "playing"
    # It waits to be asked for by its event.
    PARKED = "parked"
    # These three rows stay, so that no late save or older copy of SCORES brings the game back.
    RECORDED = "recorded"
    ABANDONED = "abandoned"
    UNREADABLE = "unreadable"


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
    replaced: int = 0
    conceded: int = 0
    forfeited: int = 0
    event: str | None = None
    written: int = 0
    people: str | None = None


class ReviewRow(NamedTuple):
    """A row of `reviews`, with its game's uuid in place of the number."""

    uuid: str
    evaluator: str
    error_0: float
    error_1: float
    luck_0: float
    luck_1: float
    seat_errors: str | None = None
    findings: str | None = None
    written: int = 0


class Document(NamedTuple):
    """A row of `documents`."""

    kind: str
    # An id, or nothing.
    person: str
    key: str
    # JSON, or None once it is removed.
    body: str | None
    # Format 2 marked a friend's waiting game so. None is stored now.
    private: int
    written: int


class PersonRow(NamedTuple):
    """A row of `people`: what someone was called from this moment on. Rows are only ever added."""

    id: str
    name: str
    distant: int
    removed: int
    # The id of someone who is the same person.
    joined: str | None
    written: int


Row = Finished | InPlay | ReviewRow | Document | PersonRow


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def later_than(written: int) -> int:
    """Microseconds since 1970, but after the version being replaced, whatever the clock says."""
    return max(time.time_ns() // 1000, written + 1)


def finished_row(
    game: Game, marks: Marks, sitting: str | None = None, gave_up: int | None = None
) -> Finished:
    if not game.seats or (not game.over and gave_up is None):
        raise HockeyError("only a finished game whose seats are named can be recorded")
    record, box = game.record(), box_score(game.events)
    pairs = {"goals": game.score, "passes": box.passes, "steals": box.steals, "shots": box.shots}
    pairs |= {"saves": box.saves, "checks": box.checks, "deficit": box.deficits}
    columns = marks._asdict()
    columns |= {f"{name}_{side:d}": pair[side] for name, pair in pairs.items() for side in Side}
    # A short game is a third period at 0-0, so that its overtime is where any game's is.
    skipped = [(0, 0)] * (PERIODS - game.periods)
    unplayed = [(0, 0)] * (game.periods - len(box.goals_by_period))
    return Finished(
        # A game in play travels with a copy of SCORES. Finished differently on two machines it is
        # two games, and finished twice in the same way it is one.
        uuid=str(uuid5(UUID(int=0), sitting + record) if sitting else uuid4()),
        time=now(),
        rules=game.rules.name,
        seats=seats_text(game.seats),
        deal=None if game.packs else game.deal,
        dealer=game.first_dealer,
        leader=(game.events[0].seat if game.events else game.turn) or 0,
        periods=compact([*skipped, *box.goals_by_period, *unplayed]),
        sitting=sitting,
        record=record,
        gave_up=gave_up,
        people=people_text(game.seats),
        short=int(game.periods < PERIODS),
        **columns,
    )


def review_row(
    uuid: str,
    evaluator: str,
    error: tuple[float, float],
    luck: tuple[float, float],
    seat_errors: tuple[float, ...] | None = None,
    findings: object = None,
) -> ReviewRow:
    if not all(abs(figure) < MOST_POINTS for figure in (*error, *luck, *(seat_errors or ()))):
        raise HockeyError("a review's error and luck are points of win chance")
    return ReviewRow(
        *(uuid, printable(evaluator), error[0], error[1], luck[0], luck[1]),
        seat_errors=None if seat_errors is None else compact([round(e, 3) for e in seat_errors]),
        findings=None if findings is None else compact(findings),
        written=later_than(0),
    )


def marks_of(row: Finished | InPlay) -> Marks:
    return Marks(*(bool(getattr(row, mark)) for mark in Marks._fields))


def seats_text(seats: tuple[Seat, ...]) -> str:
    return compact([(seat.kind, seat.name) for seat in seats])


def people_text(seats: tuple[Seat, ...]) -> str:
    return ",".join(seat.id for seat in seats)


@lru_cache(maxsize=1024)
def seats_of(seating: str) -> tuple[Seat, ...]:
    """As they were when the game was played. `People.seats` has them as they are now."""
    seats, _, people = seating.rpartition("|")
    pairs = zip(json.loads(seats), chain(people.split(","), repeat("")), strict=False)
    return tuple(Seat(SeatKind(kind), name, person) for (kind, name), person in pairs)


@lru_cache(maxsize=4096)
def periods_of(text: str) -> tuple[tuple[int, int], ...]:
    return tuple((first, second) for first, second in json.loads(text))


def compact(value: object) -> str:
    """As JSON in ASCII, any text is stored whole, even text that is not valid Unicode."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False)

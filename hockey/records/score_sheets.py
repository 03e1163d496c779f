"""Score sheets, which say whose each card was instead of giving the order of play."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby, permutations
from typing import NamedTuple

from hockey.engine.errors import BadRecord
from hockey.records.notation import WrittenCard, WrittenMove, mostly_cards, words_in
from hockey.text import comparable

_CELL_END = re.compile(r"[,;\t|]")
_NUMBER_HEADS = ("#", "no", "no.", "turn", "trick", "round", "play", "row", "hand", "period")


class Columns(NamedTuple):
    """`seats` run from left to right. `cells` say where each stands in a row of cells."""

    seats: tuple[int, ...]
    cells: tuple[int, ...]
    numbered: bool

    def owners(self, row: str, cards: int, line: int) -> Sequence[int | None]:
        """The seat of each card in a row. None if a lone card could be in any column."""
        if cards == len(self.seats):
            return self.seats
        cells = _CELL_END.split(row)
        places = zip(self.seats, self.cells, strict=False)
        filled = [seat for seat, at in places if at < len(cells) and words_in(cells[at])]
        if len(cells) > 1 and len(filled) == cards:
            return filled
        if cards > 1:
            raise BadRecord("under the players' names, a row holds one card for each", line)
        return [None]


class ColumnFinder:
    """Knows a row of the players' names, in any order."""

    def __init__(self, names: Sequence[str]) -> None:
        words = [_words(name) for name in names]
        self._orders = {
            tuple(word for seat in order for word in words[seat]): order
            for order in permutations(range(len(names)))
        }
        # Between players called J and K, `J K` is two cards.
        usable = all(words) and len(set(words)) == len(names) > 0
        if not usable or all(len(name) < 3 and mostly_cards([name]) for name in names):
            self._orders = {}

    def headed_by(self, row: str) -> Columns | None:
        words = _words(row) if self._orders else ()
        numbered = bool(words) and words not in self._orders and words[0] in _NUMBER_HEADS
        if not (seats := self._orders.get(words[numbered:])):
            return None
        cells = [at for at, cell in enumerate(_CELL_END.split(row)) if cell.strip()][numbered:]
        return Columns(seats, tuple(cells) if len(cells) == len(seats) else (), numbered)


def in_turn(
    moves: list[WrittenMove], leader: int, names: Sequence[str], by_player: bool
) -> Iterator[WrittenMove]:
    """The moves in the order played. Only those listed `by_player` may change places."""
    turn = leader
    for owned, group in groupby(moves, lambda move: move.seat is not None):
        run = list(group)
        queues = [deque(move for move in run if move.seat == seat) for seat in range(len(names))]
        for written in run:
            move = written
            if owned:
                if not queues[turn] or not (by_player or move.seat == turn):
                    cause = f"{names[turn][:40]!r} is to play: is a card missing, or Dealer wrong?"
                    raise BadRecord(cause, min(queue[0].line for queue in queues if queue))
                move = queues[turn].popleft()
            yield move
            if names and isinstance(move, WrittenCard):
                turn = (turn + 1) % len(names)


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r'[^\s,;|/:*"-]+', comparable(text)))

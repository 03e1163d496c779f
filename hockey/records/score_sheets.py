"""Score sheets, which say whose each card was instead of giving the order of play."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hockey.engine.errors import BadRecord
from hockey.records.lines import BRACKETS
from hockey.records.notation import WrittenCard, WrittenMove, is_move, mostly_cards, words_in
from hockey.records.notes import stated_score
from hockey.records.roster import Roster

# The comma in a check ends no cell.
_CELL_END = re.compile(r"[,;\t|](?![^()]{0,30}\))")
_NUMBER_CELL = re.compile(r"\W*+(?:(?:[a-z]++ ?)?[0-9]{1,3}\W*+)?", re.I)


class Columns(NamedTuple):
    """`seats` run from left to right. `cells` say where each stands in a row of `width` cells."""

    seats: tuple[int, ...]
    cells: tuple[int, ...]
    width: int
    # Whether another column, such as `Turn`, stands before the names.
    numbered: bool

    def filled(self, row: str) -> list[tuple[int, str]]:
        """Each player's cell that has a card, if the row is laid out as the heading is."""
        cells = _CELL_END.split(re.sub('"[^"]*+"', lambda cell: _CELL_END.sub(" ", cell[0]), row))
        if len(set(self.cells)) < len(self.seats) or len(cells) <= self.cells[-1]:
            return []
        numbered = all(map(_NUMBER_CELL.fullmatch, cells[: self.cells[0]]))
        if not numbered or mostly_cards(words_in(" ".join(cells[self.width :]))):
            return []
        found = [(seat, cells[at]) for seat, at in zip(self.seats, self.cells, strict=True)]
        found = [(seat, cell) for seat, cell in found if words_in(cell)]
        return found if any(is_move(words_in(cell)[0]) for _, cell in found) else []


def columns_under(row: str, roster: Roster, line: int) -> Columns | None:
    """A heading is a row with no card, in which all the players' names stand side by side."""
    row = re.split(r" # ++\w", BRACKETS.sub(" ", row))[0]
    named = roster.mentions(row)
    seats, score = tuple(mention.seat for mention in named), stated_score(row, roster)
    if not 0 < roster.size == len(set(seats)) or (score and score.goals):
        return None
    between = roster.without_names(row[named[0].start : named[-1].end])
    if re.search(r"[\w:]", between) or any(map(is_move, words_in(roster.without_names(row)))):
        return None
    # Between players called J and K, `J K` is two cards.
    if all(is_move(word) and not word[2:].isalpha() for word in words_in(row)):
        return None
    if len(seats) > roster.size:
        raise BadRecord("give each player one column, and put each period below the last", line)
    before = [row[: mention.start] for mention in named]
    cells = tuple(len(_CELL_END.findall(text)) for text in before)
    width = len(_CELL_END.split(row.rstrip(" ,;\t|")))
    return Columns(seats, cells, width, numbered=bool(re.search(r"[\w#]", before[0])))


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

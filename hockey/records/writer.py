"""A game, as text."""

import json
import re
from collections.abc import Iterator

from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat
from hockey.engine.state import Check, GameState, Move
from hockey.records import FORMAT

CARDS_PER_LINE = 12


def write_record(game: GameState) -> str:
    if game.rules.gear:
        raise HockeyError("a game with gear has no record: its trip keeps it")
    return "\n".join([*_headers(game), *_periods(game)]) + "\n"


def _headers(game: GameState) -> Iterator[str]:
    yield f"Format: {FORMAT}"
    yield f"Rules: {game.rules.name}"
    if game.periods != PERIODS:
        yield f"Periods: {game.periods}"
    for number, seat in enumerate(game.seats):
        yield f"Seat {number}: {seat.kind} {_name(seat)}"
    yield f"Dealer: {game.first_dealer}"
    if game.rules.checking and not game.checking:
        yield "Checking: off"
    if game.guessed_from is not None:
        return
    if not game.packs or _checks_follow_deal(game):
        yield f"Deal: {game.deal}"
    if game.packs:
        for period in range(1, max(game.period, len(game.packs)) + 1):
            yield f"Pack {period}: {' '.join(map(str, game.pack(period)))}"


def _checks_follow_deal(game: GameState) -> bool:
    """They need not, in a game that was read from packs with no deal number."""
    replay = game.rewound()
    for move in game.moves:
        if isinstance(move, Check) and move != replay.next_check():
            return False
        replay.apply(move)
    return True


def _name(seat: Seat) -> str:
    if not seat.is_person and re.fullmatch(r"[\w.:]+", seat.name):
        return seat.name
    # Escapes keep a name on its line, and keep control codes out of a terminal.
    quoted = json.dumps(seat.name, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in quoted)


def _periods(game: GameState) -> Iterator[str]:
    """One line to a hand, or to a few rounds of a long one."""
    replay, period = game.rewound(), 0
    line: list[Move] = []
    for move in game.moves:
        if replay.period != period:
            period = replay.period
            yield f"\nPeriod {period}"
            if game.rules.opening:
                yield f"Lead: {replay.turn}"
        line.append(move)
        dealt = any(event.kind is EventKind.HAND for event in replay.apply(move))
        if dealt or sum(isinstance(made, Card) for made in line) == CARDS_PER_LINE:
            yield " ".join(map(_move, line))
            line = []
    if line:
        yield " ".join(map(_move, line))


def _move(move: Move) -> str:
    if isinstance(move, Card):
        return str(move)
    return f"check({','.join(str(card) for card in move if card)})"

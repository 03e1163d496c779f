"""A game, as text."""

import json
import re
from collections.abc import Iterator

from hockey.engine.cards import Card
from hockey.engine.seats import Seat
from hockey.engine.state import GameState, Move
from hockey.records import FORMAT

CARDS_PER_LINE = 12


def write_record(game: GameState) -> str:
    return "\n".join([*_headers(game), *_periods(game)]) + "\n"


def _headers(game: GameState) -> Iterator[str]:
    yield f"Format: {FORMAT}"
    yield f"Rules: {game.rules.name}"
    for number, seat in enumerate(game.seats):
        yield f"Seat {number}: {seat.kind} {_name(seat)}"
    yield f"Dealer: {game.first_dealer}"
    if game.rules.checking and not game.checking:
        yield "Checking: off"
    if not game.packs:
        yield f"Deal: {game.deal}"
    elif game.guessed_from is None:
        for period in range(1, game.period + 1):
            yield f"Pack {period}: {' '.join(map(str, game.pack(period)))}"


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
        dealt = any(event.kind == "hand" for event in replay.apply(move))
        if dealt or sum(isinstance(made, Card) for made in line) == CARDS_PER_LINE:
            yield " ".join(map(_move, line))
            line = []
    if line:
        yield " ".join(map(_move, line))


def _move(move: Move) -> str:
    if isinstance(move, Card):
        return str(move)
    return f"check({','.join(str(card) for card in move if card)})"

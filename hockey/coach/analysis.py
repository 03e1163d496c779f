"""A whole game: each play judged from its seat's View, and the luck with every hand face up."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

import numpy as np

from hockey.coach.findings import Goal, Play, Review
from hockey.coach.judgements import judge
from hockey.coach.verdicts import verdict
from hockey.engine.cards import RANKS, Card
from hockey.engine.view import View
from hockey.game import Game
from hockey.players.ruthless.batch import Tables
from hockey.players.ruthless.policy import opinions
from hockey.players.ruthless.sampling import open_table, table_of
from hockey.players.ruthless.value import (
    imagined_chances,
    luck_of_deal,
    luck_of_guess,
    open_chances,
)

NOT_JUDGED = "Not judged: the record does not say what else was in this hand."


class Position(NamedTuple):
    """The table before a move, or where an unfinished game stands."""

    views: tuple[View, ...]
    # The card that came next; None for a check, or for nothing.
    card: Card | None
    # False where a typed record leaves the hands unknown.
    known: bool
    just_dealt: bool

    @property
    def view(self) -> View:
        return self.views[self.views[0].turn]

    @property
    def sign(self) -> int:
        """1 if side 0 is to play, -1 if side 1 is."""
        return 1 - 2 * (self.view.seat % 2)


def review_of(game: Game) -> Review:
    positions = list(_positions(game))
    known = [position for position in positions if position.known]
    chances, luck = _with_all_hands(known) if known else ([], 0.0)
    onlookers = [position.view._replace(hand=(), shown=()) for position in positions[len(known) :]]
    chances += imagined_chances([table_of(view) for view in onlookers])
    curve = [0.5 + p.sign * (chance - 0.5) for p, chance in zip(positions, chances, strict=True)]
    if game.over:
        curve.append(0.5 if game.winner is None else 1.0 - game.winner)
    plays = tuple(_plays(positions, chances))
    lucks, errors = (luck, 0.0 - luck), (_error(plays, 0), _error(plays, 1))
    line = verdict(game, lucks, errors)
    return Review(game.score, plays, tuple(curve), _goals(game), lucks, errors, line)


def _positions(game: Game) -> Iterator[Position]:
    replay, just_dealt = game.rewound(), True
    for index, move in enumerate(game.moves if game.over else [*game.moves, None]):
        views = tuple(map(replay.view, range(game.rules.seats)))
        known = game.guessed_from is None or index < game.guessed_from
        yield Position(views, move if isinstance(move, Card) else None, known, just_dealt)
        just_dealt = move is not None and any(event.kind == "hand" for event in replay.apply(move))


def _with_all_hands(positions: Sequence[Position]) -> tuple[list[float], float]:
    """The chance of the side to play at each position, and side 0's luck over them all."""
    tables = Tables.joined([open_table(position.views) for position in positions])
    signs = np.array([position.sign for position in positions])
    dealt = np.array([position.just_dealt for position in positions])
    played = np.array([position.card is not None for position in positions])
    ranks = np.array([RANKS.index(position.card.rank) for position in positions if position.card])
    luck = signs[dealt] @ luck_of_deal(tables[dealt])
    luck += signs[played] @ luck_of_guess(tables[played], ranks)
    return open_chances(tables).tolist(), round(100 * float(luck), 2)


def _plays(positions: Sequence[Position], chances: Sequence[float]) -> Iterator[Play]:
    found = iter(opinions([p.view for p in positions if p.card and p.known]))
    for index, position in enumerate(positions):
        view, card = position.view, position.card
        if card and position.known:
            yield judge(index, view, next(found), card)
        elif card:
            yield Play(index, view.period, view.seat, card, None, 0.0, chances[index], NOT_JUDGED)


def _error(plays: Sequence[Play], side: int) -> float:
    return round(fsum(play.loss for play in plays if play.seat % 2 == side), 2)


def _goals(game: Game) -> tuple[Goal, ...]:
    goals, index = [], -1
    for event in game.events:
        index += event.kind in ("play", "check")
        if event.kind == "goal" and event.seat is not None:
            goals.append(Goal(index, event.seat % 2))
    return tuple(goals)

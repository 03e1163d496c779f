"""A whole game: each play judged from its seat's View, and the luck with every hand face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hockey.coach.findings import Goal, Play, Review
from hockey.coach.judgements import judge
from hockey.coach.verdicts import verdict
from hockey.engine.cards import RANKS, Card
from hockey.engine.events import EventKind
from hockey.engine.sides import BySide, Side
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


class Step(NamedTuple):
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
        return -1 if Side.of(self.view.seat) else 1


def review_of(game: Game) -> Review:
    steps = list(_steps(game))
    known = [step for step in steps if step.known]
    chances, luck = _with_all_hands(known) if known else ([], 0.0)
    onlookers = [step.view._replace(hand=(), shown=()) for step in steps[len(known) :]]
    chances += imagined_chances([table_of(view) for view in onlookers])
    curve = [0.5 + p.sign * (chance - 0.5) for p, chance in zip(steps, chances, strict=True)]
    if game.over:
        curve.append(0.5 if game.winner is None else 1.0 - game.winner)
    plays = tuple(_plays(steps, chances))
    lucks = BySide(luck, 0.0 - luck)
    found = Review(game.score, plays, tuple(curve), _goals(game), lucks, game.rules.seats)
    return replace(found, verdict=verdict(game, found))


def _steps(game: Game) -> Iterator[Step]:
    replay, just_dealt = game.rewound(), True
    for index, move in enumerate(game.moves if game.over else [*game.moves, None]):
        views = tuple(map(replay.view, range(game.rules.seats)))
        known = game.guessed_from is None or index < game.guessed_from
        yield Step(views, move if isinstance(move, Card) else None, known, just_dealt)
        just_dealt = move is not None and any(
            event.kind == EventKind.HAND for event in replay.apply(move)
        )


def _with_all_hands(steps: Sequence[Step]) -> tuple[list[float], float]:
    """The chance of the side to play at each step, and side 0's luck over them all."""
    tables = Tables.joined([open_table(step.views) for step in steps])
    signs = np.array([step.sign for step in steps])
    dealt = np.array([step.just_dealt for step in steps])
    played = np.array([step.card is not None for step in steps])
    ranks = np.array([RANKS.index(step.card.rank) for step in steps if step.card])
    luck = signs[dealt] @ luck_of_deal(tables[dealt])
    luck += signs[played] @ luck_of_guess(tables[played], ranks)
    return open_chances(tables).tolist(), round(100 * float(luck), 2)


def _plays(steps: Sequence[Step], chances: Sequence[float]) -> Iterator[Play]:
    found = iter(opinions([p.view for p in steps if p.card and p.known]))
    for index, step in enumerate(steps):
        view, card = step.view, step.card
        if card and step.known:
            yield judge(index, view, next(found), card)
        elif card:
            yield Play(index, view.period, view.seat, card, None, 0.0, chances[index], NOT_JUDGED)


def _goals(game: Game) -> tuple[Goal, ...]:
    goals, index = [], -1
    for event in game.events:
        index += event.kind in (EventKind.PLAY, EventKind.CHECK)
        if event.kind == EventKind.GOAL and event.seat is not None:
            goals.append(Goal(index, Side.of(event.seat)))
    return tuple(goals)

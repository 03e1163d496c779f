"""A whole game: each play judged from its seat's View, and the luck with every hand face up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hockey.coach.findings import Goal, JudgedPlay, Judgement, Review
from hockey.coach.game_verdict import audience
from hockey.coach.judge_card import appraisals, judge
from hockey.coach.reading import opponent_of
from hockey.coach.reasons import Reason, ReasonKind
from hockey.coach.story import story
from hockey.engine.cards import RANKS, Card
from hockey.engine.events import EventKind
from hockey.engine.seats import Seat
from hockey.engine.sides import BySide, Side
from hockey.engine.state import Move
from hockey.engine.view import View
from hockey.game import Game
from hockey.players.ruthless.batch import Tables
from hockey.players.ruthless.sampling import open_table, table_of
from hockey.players.ruthless.value import (
    imagined_chances,
    luck_of_deal,
    luck_of_guess,
    open_chances,
)


class BeforeMove(NamedTuple):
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


class Reviewer:
    """Judges a game's moves as they come, and keeps what it finds.

    It plays them on a copy of its own, so one thread may feed it while another has the game.
    However the moves are split, the review comes out the same.
    """

    def __init__(self, game: Game) -> None:
        """It starts before the first move, wherever `game` stands."""
        self._game = game.rewound()
        self._steps = [self._position(just_dealt=True)]
        self._plays: list[JudgedPlay] = []

    @property
    def moves_fed(self) -> int:
        return len(self._game.moves)

    def feed(self, moves: Iterable[Move]) -> list[JudgedPlay]:
        """Takes the next moves, and returns the verdicts on those that are cards."""
        start = self.moves_fed
        for move in moves:
            dealt = any(event.kind == EventKind.HAND for event in self._game.apply(move))
            self._steps[-1] = self._steps[-1]._replace(
                card=move if isinstance(move, Card) else None
            )
            self._steps.append(self._position(dealt))
        plays = [*_plays(self._steps[start:-1], start, self._game.seats)]
        self._plays += plays
        return plays

    def review(self, seat: int | None = None) -> Review:
        """Of the moves so far, told for `seat`, or else for the people in the game."""
        game = self._game
        steps = self._steps[:-1] if game.over else self._steps
        known = [step for step in steps if step.known]
        chances, luck = _with_all_hands(known) if known else ([], 0.0)
        chances += _to_an_onlooker(steps[len(known) :])
        curve = [0.5 + p.sign * (chance - 0.5) for p, chance in zip(steps, chances, strict=True)]
        if game.over:
            curve.append(0.5 if game.winner is None else 1.0 - game.winner)
        figures = tuple(self._plays), tuple(curve), _goals(game), BySide(luck, 0.0 - luck)
        found = Review(game.score, *figures, game.rules.seats, *audience(game, seat))
        return replace(found, verdict=story(game, found))

    def _position(self, just_dealt: bool) -> BeforeMove:
        game = self._game
        known = game.guessed_from is None or len(game.moves) < game.guessed_from
        return BeforeMove(tuple(map(game.view, range(game.rules.seats))), None, known, just_dealt)


def _to_an_onlooker(steps: Sequence[BeforeMove]) -> list[float]:
    return imagined_chances(
        [table_of(step.view._replace(hand=(), shown=(), exposed=())) for step in steps]
    )


def _with_all_hands(steps: Sequence[BeforeMove]) -> tuple[list[float], float]:
    """The chance of the side to play at each step, and side 0's luck over them all."""
    tables = Tables.joined([open_table(step.views) for step in steps])
    signs = np.array([step.sign for step in steps])
    dealt = np.array([step.just_dealt for step in steps])
    played = np.array([step.card is not None for step in steps])
    ranks = np.array([RANKS.index(step.card.rank) for step in steps if step.card])
    luck = signs[dealt] @ luck_of_deal(tables[dealt])
    luck += signs[played] @ luck_of_guess(tables[played], ranks)
    return open_chances(tables).tolist(), round(100 * float(luck), 2)


def _plays(steps: Sequence[BeforeMove], start: int, seats: Sequence[Seat]) -> Iterator[JudgedPlay]:
    views = [step.view for step in steps if step.card and step.known]
    found = iter(appraisals([(view, opponent_of(seats, view.seat)) for view in views]))
    for index, step in enumerate(steps, start):
        if step.card and step.known:
            yield _placed(judge(step.view, next(found), step.card), index, step.view)
        elif step.card:
            chance, why = _to_an_onlooker([step])[0], Reason(ReasonKind.UNKNOWN_HAND)
            yield _placed(Judgement(step.card, None, 0.0, chance, why), index, step.view)


def _placed(judgement: Judgement, index: int, view: View) -> JudgedPlay:
    return JudgedPlay(**vars(judgement), index=index, period=view.period, seat=view.seat)


def _goals(game: Game) -> tuple[Goal, ...]:
    goals, index = [], -1
    for event in game.events:
        index += event.kind in (EventKind.PLAY, EventKind.CHECK)
        if event.kind == EventKind.GOAL and event.seat is not None:
            goals.append(Goal(index, Side.of(event.seat)))
    return tuple(goals)

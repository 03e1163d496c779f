"""A whole game: each play judged from its seat's View, and the luck with every hand face up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hockey.coach.findings import Goal, JudgedPlay, Judgement, Review
from hockey.coach.game_verdict import pupils, verdict
from hockey.coach.judge_card import first_sights, judge, played_out
from hockey.coach.reasons import Reason, ReasonKind
from hockey.coach.rollouts import work_per_deal
from hockey.engine.cards import RANKS, Card
from hockey.engine.events import EventKind
from hockey.engine.sides import BySide, Side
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

# A deep review shares out this much work, so that it takes seconds and always comes out the same.
WORK = 250_000
FEWEST_DEALS = 50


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


def firming_up(game: Game, found: Review, most_deals: int) -> Iterator[Review]:
    """The review again after each doubtful play is played out. The last one is `deep`."""
    shown, people = found.costliest(pupils(game)), pupils(game)
    doubtful = [
        (play, play.appraisal, game.rewound(play.index).view(play.seat))
        for play in sorted(found.plays, key=lambda play: (play.seat not in people, -play.loss))
        if play.appraisal and not play.appraisal.exact and (play.grade or play in shown)
    ]
    affordable = WORK // max(1, sum(work_per_deal(view) for _, _, view in doubtful))
    deals = min(most_deals, max(FEWEST_DEALS, affordable // 50 * 50))
    for play, first, view in doubtful:
        firm = _placed(judge(view, played_out(view, first, deals), play.card), play.index, view)
        found = replace(found, plays=tuple(firm if each is play else each for each in found.plays))
        found = replace(found, verdict=verdict(game, found))
        yield found
    yield replace(found, deep=True)


def _steps(game: Game) -> Iterator[BeforeMove]:
    replay, just_dealt = game.rewound(), True
    for index, move in enumerate(game.moves if game.over else [*game.moves, None]):
        views = tuple(map(replay.view, range(game.rules.seats)))
        known = game.guessed_from is None or index < game.guessed_from
        yield BeforeMove(views, move if isinstance(move, Card) else None, known, just_dealt)
        just_dealt = move is not None and any(
            event.kind == EventKind.HAND for event in replay.apply(move)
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


def _plays(steps: Sequence[BeforeMove], chances: Sequence[float]) -> Iterator[JudgedPlay]:
    found = iter(first_sights([step.view for step in steps if step.card and step.known]))
    for index, step in enumerate(steps):
        if step.card and step.known:
            yield _placed(judge(step.view, next(found), step.card), index, step.view)
        elif step.card:
            blind = Judgement(step.card, None, 0.0, chances[index], Reason(ReasonKind.UNKNOWN_HAND))
            yield _placed(blind, index, step.view)


def _placed(judgement: Judgement, index: int, view: View) -> JudgedPlay:
    return JudgedPlay(**vars(judgement), index=index, period=view.period, seat=view.seat)


def _goals(game: Game) -> tuple[Goal, ...]:
    goals, index = [], -1
    for event in game.events:
        index += event.kind in (EventKind.PLAY, EventKind.CHECK)
        if event.kind == EventKind.GOAL and event.seat is not None:
            goals.append(Goal(index, Side.of(event.seat)))
    return tuple(goals)

"""A whole game: each play judged from its seat's View, and the luck with every hand face up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hockey.coach.findings import Goal, Play, Review
from hockey.coach.judging import judge
from hockey.coach.verdicts import verdict
from hockey.engine.cards import Card
from hockey.engine.game import Game
from hockey.engine.view import View
from hockey.players.ruthless.opinions import opinions
from hockey.players.ruthless.outlook import before_deal, imagined_chances, open_chances
from hockey.players.ruthless.seating import open_table, table_of
from hockey.players.ruthless.tables import Tables

NOT_JUDGED = "Not judged: the record does not say what else was in this hand."


class Position(NamedTuple):
    """The table before a move, or where an unfinished game stands."""

    views: tuple[View, ...]
    # False where a typed record leaves the hands unknown.
    known: bool
    just_dealt: bool

    @property
    def view(self) -> View:
        return self.views[self.views[0].turn]


def review_of(game: Game) -> Review:
    positions = list(_positions(game))
    known = [position for position in positions if position.known]
    curve, luck = _with_all_hands(known)
    guessed = [position.view for position in positions[len(known) :]]
    blind = imagined_chances([table_of(view._replace(hand=(), shown=())) for view in guessed])
    curve += map(_for_side_0, guessed, blind)
    if game.over:
        curve.append(0.5 if game.winner is None else 1.0 - game.winner)
    plays = tuple(_plays(game, positions, curve))
    lost = [round(sum(play.loss for play in plays if play.seat % 2 == side), 2) for side in (0, 1)]
    lucks, errors = (luck, 0.0 - luck), (float(lost[0]), float(lost[1]))
    goals = _goals(game)
    return Review(
        game.score, plays, tuple(curve), goals, lucks, errors, verdict(game, lucks, errors)
    )


def _positions(game: Game) -> Iterator[Position]:
    replay, just_dealt = game.rewound(), True
    for index in range(len(game.moves) + (not game.over)):
        if index:
            just_dealt = any(event.kind == "hand" for event in replay.apply(game.moves[index - 1]))
        known = game.guessed_from is None or index < game.guessed_from
        yield Position(tuple(map(replay.view, range(game.rules.seats))), known, just_dealt)


def _with_all_hands(positions: Sequence[Position]) -> tuple[list[float], float]:
    """Side 0's chance at each position, and its luck."""
    if not positions:
        return [], 0.0
    tables = Tables.joined([open_table(position.views) for position in positions])
    chances = open_chances(tables)
    signs = np.array([1 - 2 * (position.view.seat % 2) for position in positions])
    dealt = np.array([position.just_dealt for position in positions])
    luck = signs[dealt] @ (chances[dealt] - before_deal(tables[dealt]))
    return (0.5 + signs * (chances - 0.5)).tolist(), round(100 * float(luck), 2)


def _plays(game: Game, positions: Sequence[Position], curve: Sequence[float]) -> Iterator[Play]:
    cards = {index: move for index, move in enumerate(game.moves) if isinstance(move, Card)}
    views = {index: positions[index].view for index in cards if positions[index].known}
    for (index, view), opinion in zip(views.items(), opinions([*views.values()]), strict=True):
        yield judge(index, view, opinion, cards.pop(index))
    for index, card in cards.items():
        view = positions[index].view
        chance = _for_side_0(view, curve[index])
        yield Play(index, view.period, view.seat, card, None, 0.0, chance, NOT_JUDGED)


def _goals(game: Game) -> tuple[Goal, ...]:
    goals, index = [], -1
    for event in game.events:
        index += event.kind in ("play", "check")
        if event.kind == "goal" and event.seat is not None:
            goals.append(Goal(index, event.seat % 2))
    return tuple(goals)


def _for_side_0(view: View, chance: float) -> float:
    """From the chance of the side to play, or back."""
    return 1 - chance if view.turn % 2 else chance

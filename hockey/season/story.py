"""What made a game of the season what it was. These are facts: `phrases.py` words them."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.goals import Goal, goals, winning_goal
from hockey.game import Game
from hockey.season.results import YOU, Result

# In goals, in goals, and in games.
ROUT, COMEBACK, STREAK = 4, 2, 3


class Shape(Enum):
    """How a game went, the most telling first."""

    DEFAULT = auto()
    TIE = auto()
    COMEBACK = auto()
    OVERTIME = auto()
    SHUTOUT = auto()
    ROUT = auto()
    FROM_BEHIND = auto()
    NARROW = auto()
    NEVER_BEHIND = auto()


class Story(NamedTuple):
    shape: Shape
    # The most by which the winner trailed.
    deficit: int = 0
    winning_goal: Goal | None = None
    # The goal that began a comeback, if a steal set it up.
    turn: Goal | None = None


class Form(NamedTuple):
    """The person's last so many games, all won or all lost."""

    won: bool
    games: int


def story_of(game: Result) -> Story:
    if game.gave_up is not None:
        return Story(Shape.DEFAULT)
    if not game.winner:
        return Story(Shape.TIE)
    side, (most, least) = game.teams.index(game.winner), game.goals_of(game.winner)
    deficit, scored = game.deficits[side], _goals(game)
    holds = {
        Shape.COMEBACK: deficit >= COMEBACK,
        Shape.OVERTIME: game.overtime,
        Shape.SHUTOUT: not least,
        Shape.ROUT: most - least >= ROUT,
        Shape.FROM_BEHIND: deficit,
        Shape.NARROW: most - least == 1,
        Shape.NEVER_BEHIND: True,
    }
    shape = next(shape for shape, true in holds.items() if true)
    lows = [
        n for n, goal in enumerate(scored) if goal.score[1 - side] - goal.score[side] == deficit
    ]
    reply = scored[lows[-1] + 1] if lows and shape is Shape.COMEBACK else None
    return Story(shape, deficit, winning_goal(scored), reply if reply and reply.steal else None)


def form(games: Sequence[Result]) -> Form | None:
    """None unless it is long enough to be news. A tie ends any run."""
    if not games or not games[-1].winner:
        return None
    won = games[-1].winner == YOU
    run = [*takewhile(lambda game: game.winner and (game.winner == YOU) == won, reversed(games))]
    return Form(won, len(run)) if len(run) >= STREAK else None


def _goals(game: Result) -> list[Goal]:
    """None are known if its record cannot be read. It may have been merged from anywhere."""
    try:
        return goals(Game.read(game.record)[0].events) if game.record else []
    except HockeyError:
        return []

"""Hints and reviews, on the win chances of `ruthless`. See docs/players/coach.md.

Importing this loads neither numpy nor the weights; the first hint or review does.
"""

from hockey.coach.findings import Appraisal, Goal, Grade, Hint, JudgedPlay, Judgement, Review
from hockey.coach.reading import opponent_of
from hockey.coach.reasons import ErrorKind
from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.game import Game

__all__ = [
    "EVALUATOR",
    "Appraisal",
    "ErrorKind",
    "Goal",
    "Grade",
    "Hint",
    "JudgedPlay",
    "Judgement",
    "Review",
    "hint",
    "judge",
    "judge_at",
    "opponent_of",
    "review",
]

# Stored with each review, so that older ones are made again. The number changes with the way of
# judging; the rest is a digest of the weights, which a test keeps true.
EVALUATOR = "3-14d8b51b"


def hint(view: View, opponent: str | None = None) -> Hint:
    """The best card for a seat that is to play, and why. `opponent_of` gives the opponent."""
    from hockey.coach import judge_card

    return judge_card.advise(view, judge_card.appraisals([(view, opponent)])[0])


def judge(view: View, card: Card, opponent: str | None = None) -> Judgement:
    """What playing `card` would cost, and why."""
    from hockey.coach import judge_card

    return judge_card.judge(view, judge_card.appraisals([(view, opponent)])[0], card)


def judge_at(game: Game, move: int, card: Card) -> Judgement:
    """`card`, as that move of a game, against whoever the opponent was there."""
    then = game.rewound(move)
    return judge(then.view(then.turn), card, opponent_of(game.seats, then.turn))


def review(game: Game, seat: int | None = None) -> Review:
    """Judges a game, finished or not. It is told for `seat`, or else for the people in it."""
    from hockey.coach.analysis import Reviewer

    reviewer = Reviewer(game)
    reviewer.feed(game.moves)
    return reviewer.review(seat)

"""Hints and reviews, on the win chances of `ruthless`. See docs/players/coach.md.

Importing this loads neither numpy nor the weights; the first hint or review does.
"""

from hockey.coach.findings import Appraisal, Goal, Grade, Hint, JudgedPlay, Judgement, Review
from hockey.coach.reasons import ErrorKind
from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.game import Game

__all__ = [
    "DEALS",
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
    "review",
]

# Stored with each review, so that older ones are made again. The number changes with the way of
# judging; the rest is a digest of the weights, which a test keeps true.
EVALUATOR = "2-14d8b51b"
# Enough imagined deals to tell apart two cards that differ by a point.
DEALS = 1000


def hint(view: View, deals: int = 0) -> Hint:
    """The best card for a seat that is to play, and why. With `deals`, by rollouts."""
    from hockey.coach import judge_card

    return judge_card.advise(view, judge_card.appraise(view, deals))


def judge(view: View, card: Card, deals: int = 0) -> Judgement:
    """What playing `card` would cost, and why. With `deals`, by rollouts."""
    from hockey.coach import judge_card

    return judge_card.judge(view, judge_card.appraise(view, deals), card)


def review(game: Game, deep: bool = False) -> Review:
    """Judges a game, finished or not. A `deep` review plays the doubtful cards out."""
    from hockey.coach import analysis

    found = analysis.review_of(game)
    return [found, *analysis.firming_up(game, found, DEALS)][-1] if deep else found

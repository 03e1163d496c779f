"""Hints and reviews, on the win chances of `ruthless`. See docs/players/coach.md.

Importing this loads neither numpy nor the weights; the first hint or review does.
"""

from hockey.coach.findings import Goal, Grade, Hint, Play, Review
from hockey.engine.view import View
from hockey.game import Game

__all__ = ["EVALUATOR", "Goal", "Grade", "Hint", "Play", "Review", "hint", "review"]

# Stored with each review, so that older ones are made again. The number changes with the way of
# judging; the rest is a digest of the weights, which a test keeps true.
EVALUATOR = "1-14d8b51b"


def hint(view: View) -> Hint:
    """The best card for a seat that is to play, and why."""
    from hockey.coach.judgements import advise

    return advise(view)


def review(game: Game) -> Review:
    """Judges a game, finished or not, and leaves it as it was."""
    from hockey.coach.analysis import review_of

    return review_of(game)

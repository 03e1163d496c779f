"""Two games on the same terms, as the coach judges them."""

from typing import NamedTuple

from hockey import coach
from hockey.challenge.attempt import Attempt
from hockey.coach import JudgedPlay, Review
from hockey.engine.view import View


class Parting(NamedTuple):
    """The first card at which two games differ. Until then both players saw the same."""

    view: View
    plays: tuple[JudgedPlay, JudgedPlay]


class Comparison(NamedTuple):
    attempts: tuple[Attempt, Attempt]
    reviews: tuple[Review, Review]
    parting: Parting | None


def compare(ours: Attempt, theirs: Attempt) -> Comparison:
    """Suits never matter, so two cards of one rank are the same play."""
    reviews, parting = (coach.review(ours.game), coach.review(theirs.game)), None
    pairs = zip(reviews[0].plays, reviews[1].plays, strict=False)
    if plays := next(((a, b) for a, b in pairs if a.card.rank != b.card.rank), None):
        parting = Parting(ours.game.rewound(plays[0].index).view(0), plays)
    return Comparison((ours, theirs), reviews, parting)

"""A game under review."""

from hockey.coach import JudgedPlay, Review
from hockey.game import Game
from hockey.ui.art.cards import card_text
from hockey.ui.table.names import Names


class ReviewedGame:
    def __init__(self, game: Game, review: Review) -> None:
        self.game, self.review = game, review
        self.names = Names(game.seats, review.pupils if review.personal else None)
        # The moves whose verdicts have been shown in full.
        self.seen: set[int] = set()

    def judgement(self, play: JudgedPlay, better: bool = True) -> str:
        """The one wording of a verdict on a play, for every screen."""
        played = f"{self.names.subjects[play.seat]} played {card_text(play.card)}"
        if play.best is None:
            return f"{played}."
        if not play.loss:
            return f"{played}: sound."
        cost = f"{play.grade or 'slight'}, -{play.loss:.1f}"
        return f"{played} ({cost})." + f" Better: {card_text(play.best)}." * better

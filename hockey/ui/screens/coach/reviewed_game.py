"""A game under review."""

from hockey.coach import JudgedPlay, Review
from hockey.game import Game
from hockey.ui.art.cards import card_text
from hockey.ui.table.names import Names


class ReviewedGame:
    def __init__(self, game: Game, review: Review, recorded: Game | None = None) -> None:
        """`recorded` is the game as SCORES has it, if `game` has been `turned`."""
        self.game, self.review, self.recorded = game, review, recorded or game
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


def turned(game: Game, seat: int) -> Game:
    """The same game with that seat as seat 0, which is how a distant friend's table shows it."""
    same = Game(
        game.rules,
        deal=game.deal,
        dealer=(game.first_dealer - seat) % game.rules.seats,
        packs=game.packs,
        checking=game.checking,
        seats=game.seats[seat:] + game.seats[:seat],
    )
    for move in game.moves:
        same.apply(move)
    return same

"""A game under review. The first look is shown at once, and firms up in the background."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from hockey.coach import DEALS, JudgedPlay, Review
from hockey.coach.analysis import firming_up
from hockey.game import Game
from hockey.ui.art.cards import card_text
from hockey.ui.core.worker import Jobs
from hockey.ui.table.names import Names


class ReviewedGame:
    """`review` changes once, when every doubtful play has been played out.

    It has a worker of its own, so that no other job waits. That is given one play at a time, by
    `update`, so the work stops when the review is closed.
    """

    def __init__(self, game: Game, review: Review) -> None:
        self.game, self.review, self.names = game, review, Names(game.seats)
        self.status = "Playing the errors out…"
        # The moves whose verdicts have been shown in full.
        self.seen: set[int] = set()
        self._steps, self._pool = firming_up(game, review, DEALS), ThreadPoolExecutor(1)
        self._worker = Jobs(self._pool, self._failed)
        self._step()

    def update(self) -> bool:
        """Whether the review or its status has changed."""
        before = self.status
        self._worker.deliver()
        return self.status is not before

    def wait(self) -> None:
        """For the play in hand. For tools and tests, which run frames faster than life."""
        self._pool.submit(int).result()

    def judgement(self, play: JudgedPlay, better: bool = True) -> str:
        """The one wording of a verdict on a play, for every screen."""
        played = f"{self.names.subjects[play.seat]} played {card_text(play.card)}"
        if play.best is None:
            return f"{played}."
        if not play.loss:
            return f"{played}: sound{', once played out' if play.deals else ''}."
        cost = f"{play.grade or 'slight'}, -{play.loss:.1f}"
        return f"{played} ({cost})." + f" Better: {card_text(play.best)}." * better

    def _step(self) -> None:
        self._worker.start(partial(next, self._steps), self._stepped, self._failed)

    def _stepped(self, review: Review) -> None:
        if not review.deep:
            self._step()
            return
        self.review = review
        tried = [play for play in review.plays if play.deals]
        upheld = sum(play.loss > 0 for play in tried)
        self.status = f"Played out, {upheld} of {len(tried)} errors stand" if tried[1:] else ""
        if len(tried) == 1:
            self.status = f"Played out, the error {'stands' if upheld else 'was none'}"

    def _failed(self, message: str) -> None:
        self.status = "Could not play it out"

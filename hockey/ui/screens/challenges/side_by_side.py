"""Your game and your friend's: the scores, the errors, and the card at which you parted."""

from collections.abc import Sequence
from functools import partial

from hockey.challenge.comparison import Comparison, Parting
from hockey.challenge.ledger import Challenge
from hockey.challenge.line import line_of
from hockey.coach import JudgedPlay
from hockey.engine.cards import low_to_high
from hockey.engine.rules import period_name
from hockey.stats.wording import pair_text
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.cards import card_text, small_card
from hockey.ui.core.palette import DESK, FROST, WHITE, YELLOW
from hockey.ui.core.scene import COPY, Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Part, Picture, Row, Space, Text
from hockey.ui.screens.challenges.wording import friend_of, result_of, terms_of
from hockey.ui.screens.coach.replay import Replay
from hockey.ui.screens.coach.reviewed_game import ReviewedGame
from hockey.ui.screens.copying import copy_line
from hockey.ui.screens.headings import heading

ERROR = "An error of 10 is a tenth of a game given away."


class SideBySide(Page):
    title = "Side by side"

    def __init__(self, app: App, challenge: Challenge, both: Comparison, record: str) -> None:
        super().__init__(app)
        self._challenge, self._both, self._record = challenge, both, record
        self._names = "You", friend_of(challenge)

    def body(self) -> Part:
        parting = self._both.parting
        return Column(
            heading(self._verdict()),
            Text(terms_of(self._challenge.theirs), FROST, CENTRE),
            Row(self._game(0).grow(), self._game(1).grow(), gap=6),
            Space(),
            Text(_where(parting) if parting else self._never_parted(), YELLOW, CENTRE),
            Row(*(self._card(parting, n).grow() for n in (0, 1)), gap=6) if parting else None,
            Space(),
            Text(ERROR, FROST, CENTRE),
            Text(self._record, align=CENTRE),
            gap=2,
        )

    def actions(self) -> Sequence[Action]:
        reply = partial(line_of, self._both.attempts[0])
        return [
            Action("Copy your game", partial(copy_line, self.app, reply), COPY),
            Action("See that card", self._replay, "enter", bool(self._both.parting)),
            Action("Challenges", partial(self.app.nav.go, Place.CHALLENGES), "l"),
        ]

    def _verdict(self) -> str:
        return {
            1: "You did better",
            0: "Honours even",
            -1: f"{self._names[1]} did better",
            None: "A second try does not count",
        }[self._challenge.lead]

    def _game(self, whose: int) -> Part:
        attempt, review = self._both.attempts[whose], self._both.reviews[whose]
        mistakes = sum(bool(play.grade) for play in review.plays if play.seat == 0)
        errors = f"Error {review.error.home:.0f}, {counted(mistakes, 'mistake')}"
        better = self._challenge.lead == (-1 if whose else 1)
        result, edge = result_of(attempt), ", ".join(attempt.edge.words)
        if not attempt.game.over:
            result = f"{result} at {pair_text(attempt.game.score)}"
        words = Column(
            Text(self._names[whose], FROST, CENTRE, clip=True),
            Text(result, YELLOW if better else WHITE, CENTRE, (2, 2)),
            Text(errors, align=CENTRE),
            Text(f"★ {edge}" if edge else "", YELLOW, CENTRE, said=edge),
        )
        return Box(words, DESK, YELLOW if better else None)

    def _card(self, parting: Parting, whose: int) -> Part:
        play = parting.plays[whose]
        played = Text(f"{self._names[whose]} played {card_text(play.card)}.")
        words = Column(played, Text(_judged(play), FROST), align=0.5)
        card = Picture(small_card(play.card, parting.view.rules))
        return Box(Row(card, words.grow()), pad=(8, 0))

    def _never_parted(self) -> str:
        if all(attempt.game.over for attempt in self._both.attempts):
            return "You never parted: the same rank, every time."
        return "You played the same ranks for as long as you both played."

    def _replay(self) -> None:
        if parting := self._both.parting:
            reviewed = ReviewedGame(self._both.attempts[0].game, self._both.reviews[0])
            self.app.nav.open(Replay(self.app, reviewed, parting.plays[0].index))


def _where(parting: Parting) -> str:
    view = parting.view
    when = f"card {len(view.played) + 1} of {period_name(view.period, view.periods).lower()}"
    hand = " ".join(map(card_text, low_to_high(view.hand)))
    if view.top:
        return f"You parted at {when}, holding {hand}, on {card_text(view.top)}."
    return f"You parted at {when}, leading from {hand}."


def _judged(play: JudgedPlay) -> str:
    return f"{play.grade or 'slight'}, -{play.loss:.1f}".capitalize() if play.loss else "Sound"

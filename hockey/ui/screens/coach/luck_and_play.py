"""A review's figures, explained to a newcomer."""

from hockey.coach.accuracy import ACCURACY
from hockey.coach.game_verdict import account_in_words, played_like
from hockey.ui.app import App
from hockey.ui.art.font import CELL
from hockey.ui.core.palette import FROST, GREY, WHITE, YELLOW
from hockey.ui.page import Page
from hockey.ui.parts import Column, Grid, Part, Rule, Space, Text
from hockey.ui.screens.coach.ladder import ladder
from hockey.ui.screens.coach.reviewed_game import ReviewedGame

ACCURACY_MEANS = "Accuracy is 100% with no error, and 0% for cards picked at random."


def account(reviewed: ReviewedGame, meanings: bool = False) -> Grid:
    """As a sum, with a line over its total."""
    lines, columns = account_in_words(reviewed.game, reviewed.review), 3 if meanings else 2
    rows: list[list[Part]] = []
    for row, (name, figure, meaning) in enumerate(lines):
        if total := row == len(lines) - 1:
            rows.append([Rule(GREY), Rule(GREY), Space()])
        ink, sign = YELLOW if total else WHITE, "+" if row and not total else ""
        rows.append([Text(name, ink), Text(f"{figure:{sign}}", ink), Text(meaning, FROST)])
    cells = [row[:columns] for row in rows]
    return Grid(cells, "<><"[:columns], elastic=2 if meanings else 0, gap=(CELL, 1))


class AccountPage(Page):
    title = "Review: how it adds up"

    def __init__(self, app: App, reviewed: ReviewedGame) -> None:
        super().__init__(app)
        self._reviewed = reviewed

    def body(self) -> Part:
        game, review, names = self._reviewed.game, self._reviewed.review, self._reviewed.names
        heading = f"The chance of winning, in points of 100: {names.side(review.side)}"
        seat, accuracy = review.pupils[0], None
        if like := played_like(game, review, seat):
            label = f"{names.subjects[seat]} {like.accuracy}%"
            rungs = ladder(ACCURACY[game.rules.name], like.accuracy, label, "%")
            accuracy = Column(Text(ACCURACY_MEANS, FROST), rungs, gap=4)
        return Column(
            Text(heading, YELLOW, clip=True),
            account(self._reviewed, meanings=True),
            Column(*self._seats(), align=0.5).grow(),
            accuracy,
            gap=4,
        )

    def _seats(self) -> list[str]:
        game, review, lines = self._reviewed.game, self._reviewed.review, []
        for seat, error in enumerate(review.seat_errors):
            name, like = self._reviewed.names.subjects[seat], played_like(game, review, seat)
            lines.append(
                f"{name} gave away {error:.1f} points, and played {like}."
                if like
                else f"{name} gave away {error:.1f} points."
            )
        return lines

"""A review's figures, explained to a newcomer."""

from hockey.coach.game_verdict import account_in_words
from hockey.ui.app import App
from hockey.ui.art.font import CELL
from hockey.ui.core.palette import FROST, GREY, WHITE, YELLOW
from hockey.ui.page import Page
from hockey.ui.parts import Column, Grid, Part, Rule, Space, Text
from hockey.ui.screens.coach.reviewed_game import ReviewedGame

ACCURACY_MEANS = "Accuracy is 100% with no error, and 0% for cards picked at random."
GRAPH_MEANS = (
    "The graph is the chance of winning if two equal players took over from there."
    " Against a stronger opponent your own chance is lower."
)


def _account(reviewed: ReviewedGame) -> Grid:
    """As a sum, with a line over its total."""
    lines = account_in_words(reviewed.game, reviewed.review)
    rows: list[list[Part]] = []
    for row, (name, figure, meaning) in enumerate(lines):
        if total := row == len(lines) - 1:
            rows.append([Rule(GREY), Rule(GREY), Space()])
        ink, sign = YELLOW if total else WHITE, "+" if row and not total else ""
        rows.append([Text(name, ink), Text(f"{figure:{sign}}", ink), Text(meaning, FROST)])
    return Grid(rows, "<><", elastic=2, gap=(CELL, 1))


class AccountPage(Page):
    title = "Review: how it adds up"

    def __init__(self, app: App, reviewed: ReviewedGame) -> None:
        super().__init__(app)
        self._reviewed = reviewed

    def body(self) -> Part:
        review, names = self._reviewed.review, self._reviewed.names
        heading = f"The chance of winning, in points of 100: {names.side(review.side)}"
        return Column(
            Text(heading, YELLOW, clip=True),
            _account(self._reviewed),
            Column(*self._seats(), align=0.5).grow(),
            Text(ACCURACY_MEANS, FROST),
            Text(GRAPH_MEANS, FROST),
            gap=4,
        )

    def _seats(self) -> list[str]:
        review, lines = self._reviewed.review, []
        for seat, error in enumerate(review.seat_errors):
            name, own = self._reviewed.names.subjects[seat], review.accuracy(seat)
            lines.append(
                f"{name} gave away {error:.1f} points, with accuracy {own}%."
                if own is not None
                else f"{name} gave away {error:.1f} points."
            )
        return lines

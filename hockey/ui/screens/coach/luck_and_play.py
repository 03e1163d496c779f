"""A review's figures, explained to a newcomer."""

from pygame import Rect, Surface

from hockey.coach.accuracy import ACCURACY
from hockey.coach.game_verdict import account_in_words, played_like, pupils, told_side
from hockey.ui.app import App
from hockey.ui.art.font import CELL, LINE, RIGHT, write, write_lines
from hockey.ui.core.palette import FROST, GREY, WHITE, YELLOW
from hockey.ui.screens.coach import ladder
from hockey.ui.screens.coach.reviewed_game import ReviewedGame
from hockey.ui.screens.page import INSIDE, Page

ACCOUNT_TOP, SEATS_TOP = 28, 88
LADDER = Rect(INSIDE.left, INSIDE.bottom - ladder.HEIGHT, INSIDE.width, ladder.HEIGHT)
ACCURACY_MEANS = "Accuracy is 100% with no error, and 0% for cards picked at random."


def draw_account(
    canvas: Surface, reviewed: ReviewedGame, area: Rect, meanings: bool = False
) -> None:
    """A sum, with its figures ending at the right of `area`."""
    lines = account_in_words(reviewed.game, reviewed.review)
    for row, (name, figure, meaning) in enumerate(lines):
        total = row == len(lines) - 1
        y, ink = area.top + row * (LINE + meanings) + 2 * total, YELLOW if total else WHITE
        write(canvas, name, (area.left, y), ink)
        write(canvas, f"{figure:{'+' if row and not total else ''}}", (area.right, y), ink, RIGHT)
        if meanings:
            write(canvas, meaning, (area.right + CELL + 4, y), FROST)
        if total:
            canvas.fill(GREY, (area.left, y - 2, area.width, 1))


class AccountPage(Page):
    title = "Review: how it adds up"

    def __init__(self, app: App, reviewed: ReviewedGame) -> None:
        super().__init__(app)
        self._reviewed = reviewed

    def update(self, seconds: float) -> bool:
        return self._reviewed.update()

    def draw_sheet(self, canvas: Surface) -> None:
        game, review = self._reviewed.game, self._reviewed.review
        write(canvas, self._heading(), INSIDE.topleft, YELLOW)
        draw_account(canvas, self._reviewed, Rect(INSIDE.left, ACCOUNT_TOP, 12 * CELL, 0), True)
        seats = self._seats()
        for row, line in enumerate(seats):
            write(canvas, line, (INSIDE.left, SEATS_TOP + row * LINE))
        seat = pupils(game)[0]
        if like := played_like(game, review, seat):
            write_lines(canvas, ACCURACY_MEANS, LADDER.move(0, -LINE - 5), FROST)
            label = f"{self._reviewed.names.subjects[seat]} {like.accuracy}%"
            ladder.draw_ladder(canvas, LADDER, ACCURACY[game.rules.name], like.accuracy, label, "%")

    def spoken(self) -> str:
        lines = account_in_words(self._reviewed.game, self._reviewed.review)
        account = [f"{name}, {figure}. {meaning}" for name, figure, meaning in lines]
        parts = f"{self._heading()}.", *account, *self._seats(), ACCURACY_MEANS
        return " ".join((*parts, self.buttons.spoken()))

    def _heading(self) -> str:
        side = self._reviewed.names.side(told_side(self._reviewed.game))
        return f"The chance of winning, in points of 100: {side}"

    def _seats(self) -> list[str]:
        game, review, lines = self._reviewed.game, self._reviewed.review, []
        for seat, error in enumerate(review.seat_errors):
            like = played_like(game, review, seat)
            lost = f"{self._reviewed.names.subjects[seat]} gave away {error:.1f} points"
            lines.append(f"{lost}, and played {like}." if like else f"{lost}.")
        return lines

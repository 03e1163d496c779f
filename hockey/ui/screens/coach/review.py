"""The review of a game: was it luck, or was it me?"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from hockey import coach
from hockey.coach import JudgedPlay, Review
from hockey.coach.game_verdict import as_read, played_like, pupils, story, told_side, with_names
from hockey.coach.habits import REMEDIES
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import period_name
from hockey.game import Game
from hockey.records.files import read_record
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.font import CELL, CENTRE, LINE, RIGHT, clipped, write, write_lines
from hockey.ui.core.inputs import Click, Input
from hockey.ui.core.palette import BLACK, DESK, FROST, SIDES, WHITE, YELLOW
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.screens.coach.luck_and_play import AccountPage, draw_account
from hockey.ui.screens.coach.replay import RETRY, Replay
from hockey.ui.screens.coach.reviewed_game import ReviewedGame
from hockey.ui.screens.export import export
from hockey.ui.screens.page import INSIDE, ListPage
from hockey.ui.screens.practice.retry import retry
from hockey.ui.table import prompts
from hockey.ui.table.names import capitalised
from hockey.ui.widgets import charts
from hockey.ui.widgets.boxes import box, tag

COLUMNS = INSIDE.width // CELL
GRAPH = Rect(INSIDE.left + 36, 43, 452, 38)
ACCOUNT = Rect(INSIDE.right - 13 * CELL, 41, 13 * CELL, 48)
PLAYS_TOP, PLAY_HEIGHT = 91, 30
WARNINGS_AT_ONCE, LONGEST_WARNING = 3, 220


class ReviewPage(ListPage):
    """Of a game in SCORES by its number, or of a record file; by default, of the last to end.

    With a `move`, it goes straight on to that play.
    """

    def __init__(self, app: App, which: int | Path | None = None, move: int | None = None) -> None:
        super().__init__(app)
        self._message = "The coach is going over the game…"
        self.reviewed: ReviewedGame | None = None
        self.costliest: list[JudgedPlay] = []
        self._move = move
        self._warnings: Sequence[str] = ()
        self._counted = not isinstance(which, Path)
        last = app.session.last_game if which is None else None
        self.app.jobs.start(partial(self._review, last or which), self._show, self._fail)

    @property
    def title(self) -> str:
        if not self.reviewed:
            return "Review"
        game = self.reviewed.game
        # A game that counted can have stopped short only by being conceded or forfeited.
        given_up = ", given up" * (self._counted and not game.over)
        return f"Review: {prompts.score(game.view(0), self.reviewed.names)}{given_up}"

    def actions(self) -> Sequence[Action]:
        if not self.reviewed:
            return ()
        start = self.costliest[self.chosen].index if self.costliest else 0
        warnings = Action("Warnings", partial(self._warn, 0), "w")
        return [
            Action("See play", partial(self._replay, start), "enter", bool(self.costliest)),
            Action("Retry", partial(self._retry, start), RETRY, bool(self.costliest)),
            Action("Step through", partial(self._replay, 0), "right"),
            Action("Explain", self._explain, "x", self.reviewed.review.has_judged),
            warnings
            if self._warnings
            else Action("Export", partial(export, self.app, self.reviewed.game), "e"),
        ]

    def row_areas(self) -> Sequence[Rect]:
        return [_row(number) for number in range(len(self.costliest))]

    def open_chosen(self) -> None:
        self._replay(self.costliest[self.chosen].index)

    def handle(self, event: Input) -> bool:
        match event:
            case Click(at) if self.reviewed and GRAPH.collidepoint(at):
                self._replay(charts.index_at(GRAPH, at[0], len(self.reviewed.game.moves)))
            case Click(at) if ACCOUNT.collidepoint(at):
                self._explain()
            case _:
                return super().handle(event)
        return True

    def update(self, seconds: float) -> bool:
        if not self.reviewed:
            return False
        changed, costliest = self.reviewed.update(), self.reviewed.review.costliest(self._pupils)
        if costliest != self.costliest:
            # A play that has been picked out stays so; otherwise the worst is.
            chosen = self.costliest[self.chosen].index if self.chosen else None
            self.chosen = next((n for n, p in enumerate(costliest) if p.index == chosen), 0)
            self.costliest, changed = costliest, True
            self.app.narrate(f"{self.reviewed.status}. {self.chosen_spoken()}")
        return changed

    def draw_sheet(self, canvas: Surface) -> None:
        if not (reviewed := self.reviewed):
            write_lines(canvas, self._message, INSIDE.inflate(0, -110), WHITE, CENTRE)
            return
        judged = reviewed.review.has_judged
        heading = f"{story(reviewed.game, reviewed.review)}." if judged else reviewed.review.verdict
        write(canvas, clipped(heading, COLUMNS), INSIDE.topleft, YELLOW)
        room = COLUMNS - len(reviewed.status) - 1
        write(canvas, clipped(self._standard(), room), (INSIDE.left, INSIDE.top + LINE))
        write(canvas, reviewed.status, (INSIDE.right, INSIDE.top + LINE), FROST, RIGHT)
        self._draw_graph(canvas, reviewed)
        if judged:
            draw_account(canvas, reviewed, ACCOUNT)
            side = told_side(reviewed.game)
            if side or reviewed.names.you is None:
                name = reviewed.names.side(side, ACCOUNT.width // CELL)
                write(canvas, name, (ACCOUNT.left, ACCOUNT.top - CELL), SIDES[side])
        for number, play in enumerate(self.costliest):
            area, chosen = _row(number), number == self.chosen
            box(canvas, area, BLACK if chosen else DESK)
            heading, reason = _told(reviewed, play)
            text = f"{'▶' if chosen else ' '}{period_name(play.period)}: {heading}"
            write(canvas, clipped(text, COLUMNS), (area.left + 4, area.top + 1), YELLOW)
            write_lines(canvas, reason, Rect(area.left + 12, area.top + 10, 592, 2 * LINE))
        if judged and not self.costliest:
            praise = "The coach finds no play to fault. The Amiga is checking its wiring."
            write(canvas, praise, _row(1).center, WHITE, CENTRE)

    def spoken(self) -> str:
        if not self.reviewed:
            return self._message
        parts = self.reviewed.review.verdict, self._standard(), self.chosen_spoken()
        score = [] if self._counted else [f"{self.title}."]
        return " ".join((*score, *parts, self.buttons.spoken()))

    @property
    def _pupils(self) -> list[int]:
        return pupils(self.reviewed.game) if self.reviewed else []

    def _standard(self) -> str:
        """Of the one person at the table; for a file, how it was read. Explain has every seat's."""
        if self.reviewed and not self._counted:
            return as_read(self.reviewed.game)
        if not self.reviewed or (seat := self.reviewed.names.you) is None:
            return ""
        like = played_like(self.reviewed.game, self.reviewed.review, seat)
        return f"You played {like}." if like else ""

    def chosen_spoken(self) -> str:
        if not (self.reviewed and self.costliest):
            return ""
        return " ".join(_told(self.reviewed, self.costliest[self.chosen]))

    def _review(self, which: Game | int | Path | None) -> tuple[Game, Review, Sequence[str]]:
        game, warnings = self._fetch(which)
        game = with_names(game)
        return game, coach.review(game), warnings

    def _fetch(self, which: Game | int | Path | None) -> tuple[Game, Sequence[str]]:
        if isinstance(which, Game):
            return which, ()
        if isinstance(which, Path):
            try:
                return Game.read(read_record(which))
            except BadRecord as error:
                raise HockeyError(f"{which.name} cannot be opened: {error}.") from None
        history = self.app.session.history()
        if not history.count():
            raise HockeyError("Finish a game, and the coach will go over it.")
        return history.game(which)[1], ()

    def _show(self, found: tuple[Game, Review, Sequence[str]]) -> None:
        game, review, self._warnings = found
        self.reviewed, self.costliest = ReviewedGame(game, review), review.costliest(pupils(game))
        if (live := self.app.session.live) and live.game.deal == game.deal:
            live.mark(hinted=True)  # The review shows every card of the game in play.
        if self.app.nav.top is not self:
            return
        if self._warnings:
            self._warn(0)
        elif self._move is not None:
            self.app.nav.back()
            self._replay(self._move)
        else:
            self.announce()

    def _fail(self, message: str) -> None:
        self._message = message
        self.announce()

    def _warn(self, start: int) -> None:
        end = start + WARNINGS_AT_ONCE
        text = " ".join(_sentence(warning) for warning in self._warnings[start:end])
        answers = [Action("To the review", do_nothing, "escape")]
        if self._warnings[end:]:
            answers.insert(0, Action("More", partial(self._warn, end)))
        heading = f"Check this record: {counted(len(self._warnings), 'warning')}"
        self.app.nav.open(Dialog(self.app, heading, text, answers))

    def _explain(self) -> None:
        if self.reviewed and self.reviewed.review.has_judged:
            self.app.nav.open(AccountPage(self.app, self.reviewed))

    def _retry(self, index: int) -> None:
        if self.reviewed:
            self.reviewed.seen.add(index)
            retry(self.app, self.reviewed.game, index)

    def _replay(self, index: int) -> None:
        if self.reviewed:
            self.app.nav.open(Replay(self.app, self.reviewed, index))

    def _draw_graph(self, canvas: Surface, reviewed: ReviewedGame) -> None:
        review = reviewed.review
        last = len(review.curve) - 1
        charts.frame(canvas, GRAPH, ("0%", "50%", "100%"))
        charts.win_chance(canvas, GRAPH, review.curve)
        label = f"Win chance: {reviewed.names.side(0)}"
        width = (len(label) + 1) * CELL
        # In whichever corner the curve leaves the more free.
        beside = review.curve[: 1 + last * width // GRAPH.width]
        y = GRAPH.bottom - LINE - 1 if min(beside) >= 1 - max(beside) else GRAPH.top + 1
        tag(canvas, label, (GRAPH.left + 2 + width // 2, y), BLACK, FROST)
        charts.goal_marks(canvas, GRAPH, [(g.index + 1, g.side) for g in review.goals], last)
        if self.costliest:
            x = charts.along(GRAPH, self.costliest[self.chosen].index, last)
            canvas.fill(YELLOW, (x, GRAPH.top, 2, GRAPH.height))


def _told(reviewed: ReviewedGame, play: JudgedPlay) -> tuple[str, str]:
    """The better card is kept back until the play has been seen, so that a retry is a test."""
    if play.index in reviewed.seen or not play.kind:
        return reviewed.judgement(play), play.reason
    about = REMEDIES[play.kind].habit
    return reviewed.judgement(
        play, better=False
    ), f"{about}: can you find the better card? Retry, or see the play."


def _row(number: int) -> Rect:
    return Rect(
        INSIDE.left - 4, PLAYS_TOP + number * PLAY_HEIGHT, INSIDE.width + 8, PLAY_HEIGHT - 1
    )


def _sentence(warning: str) -> str:
    return capitalised(clipped(warning, LONGEST_WARNING).rstrip(".")) + "."

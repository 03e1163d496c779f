"""The review of a game: was it luck, or was it me?"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from hockey.coach import JudgedPlay, Review
from hockey.coach.findings import CURVE_NAME
from hockey.coach.game_verdict import as_read, with_names
from hockey.coach.habits import REMEDIES
from hockey.coach.stored import own_seat
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import period_name
from hockey.game import Game
from hockey.records.files import read_record
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.font import CELL, LINE, clipped
from hockey.ui.core.palette import BLACK, FROST, SIDES, WHITE, YELLOW, Point
from hockey.ui.core.scene import Action, Scene, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.loading import Loading, Meter
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Cursor, Drawing, Grid, Part, Row, Rows, Text
from hockey.ui.screens.coach.luck_and_play import AccountPage
from hockey.ui.screens.coach.replay import RETRY, Replay
from hockey.ui.screens.coach.reviewed_game import ReviewedGame, turned
from hockey.ui.screens.export import export
from hockey.ui.screens.practice.retry import retry
from hockey.ui.table import prompts
from hockey.ui.table.names import capitalised
from hockey.ui.widgets import charts
from hockey.ui.widgets.boxes import tag

NAME_LETTERS = 8
WARNINGS_AT_ONCE, LONGEST_WARNING = 3, 220
PRAISE = "The coach finds no real mistake. The Amiga is checking its wiring."
MATTERED = "The play that mattered most is first. -10 is a tenth of a game given away."


class Found(NamedTuple):
    reviewed: ReviewedGame
    warnings: Sequence[str]


def review_scene(app: App, which: int | Path | None = None, move: int | None = None) -> Scene:
    """Of a game in SCORES by its number, or of a record file; by default, of the last to end.

    With a `move`, it goes straight on to that play.
    """

    def scene(found: Found) -> Scene:
        reviewed = found.reviewed
        if (live := app.session.live) and live.game.deal == reviewed.game.deal:
            live.mark(hinted=True)  # The review shows every card of the game in play.
        if move is not None:
            return Replay(app, reviewed, move)
        return ReviewPage(app, reviewed, found.warnings, from_file=isinstance(which, Path))

    meter = Meter()
    look = partial(_go_over, app, app.session.last_game if which is None else which, meter)
    return Loading(app, "The coach is going over the game…", look, scene, meter)


class ReviewPage(Page):
    def __init__(
        self, app: App, reviewed: ReviewedGame, warnings: Sequence[str], from_file: bool
    ) -> None:
        super().__init__(app)
        self.reviewed, self._warnings, self._from_file = reviewed, warnings, from_file
        review = reviewed.review
        self.costliest = [play for play in review.costliest(review.pupils) if play.grade]
        self._listed = self.costliest or _finest(review)
        self._cursor, self._warned = Cursor(), False

    @property
    def title(self) -> str:
        game = self.reviewed.game
        score = prompts.score(game.view(0), self.reviewed.names)
        # A game that counted can have stopped short only by being conceded or forfeited.
        return f"Review: {score}" if game.over or self._from_file else f"Review: {score}, given up"

    def shown(self) -> None:
        if self._warnings and not self._warned:
            self._warned = True
            self._warn(0)

    def body(self) -> Part:
        review, listed = self.reviewed.review, self._listed
        rows = Rows(self._cursor, listed, self._told, self._see, height=28, menu=True)
        return Column(
            Text(review.verdict, YELLOW),
            Text(as_read(self.reviewed.game), clip=True) if self._from_file else None,
            Row(self._graph().grow(), self._accuracy(), gap=2 * CELL).grow(),
            Text(MATTERED if self.costliest else PRAISE * review.has_judged, FROST),
            Box(rows, height=28 * len(listed)) if listed else None,
            gap=1,
        )

    def actions(self) -> Sequence[Action]:
        app, reviewed, start = self.app, self.reviewed, self._chosen
        return [
            Action("See play", partial(self._replay, start), "enter", bool(self._listed)),
            Action("Retry", partial(self._retry, start), RETRY, bool(self.costliest)),
            Action("Step through", partial(self._replay, 0), "right"),
            Action("Explain", self._explain, "x", reviewed.review.has_judged),
            Action("Warnings", partial(self._warn, 0), "w")
            if self._warnings
            else Action("Export", partial(export, app, reviewed.recorded), "e"),
        ]

    @property
    def _chosen(self) -> int:
        return self._cursor.of(self._listed).index if self._listed else 0

    def _accuracy(self) -> Part | None:
        """Of those whom the review is for. Explain has every seat's."""
        review, names = self.reviewed.review, self.reviewed.names
        rows: list[list[Part | str]] = [
            [Text(clipped(names.subjects[seat], NAME_LETTERS), SIDES[seat % 2]), f"{own}%"]
            for seat in review.pupils
            if (own := review.accuracy(seat)) is not None
        ]
        table = Column(Text("Accuracy", WHITE), Grid(rows, "<>", gap=(CELL, 0)), align=CENTRE)
        return Box(table, width=(NAME_LETTERS + 5) * CELL) if rows else None

    def _told(self, play: JudgedPlay) -> Part:
        """The better card is kept back until the play has been seen, so that a retry is a test."""
        verdict, reason = self.reviewed.judgement(play), play.reason
        if play.kind and play.index not in self.reviewed.seen:
            verdict, habit = self.reviewed.judgement(play, better=False), REMEDIES[play.kind].habit
            reason = f"{habit}: can you find the better card? Retry, or see the play."
        if not play.loss:
            verdict = f"{verdict} The best play of the game."
        heading = Text(
            f"{period_name(play.period, self.reviewed.game.periods)}: {verdict}", YELLOW, clip=True
        )
        return Column(heading, reason, align=CENTRE)

    def _graph(self) -> Part:
        review = self.reviewed.review
        curve, label = review.own_curve, f"{CURVE_NAME}: {self.reviewed.names.side(review.side)}"
        alt = f"{label}, {min(curve):.0%} at its lowest and {max(curve):.0%} at its highest."
        graph = Drawing(partial(self._draw_graph, label), alt, (0, 20), self._replay_from)
        # Its scale is written to its left, and the goals above and below it.
        return Row(Box(None, width=4 * CELL), Box(graph, pad=(0, LINE)).grow(), gap=4)

    def _draw_graph(self, label: str, canvas: Surface, area: Rect) -> None:
        review = self.reviewed.review
        last = len(review.curve) - 1
        charts.frame(canvas, area, ("0%", "50%", "100%"))
        charts.win_chance(canvas, area, review.own_curve, review.side)
        width = (len(label) + 1) * CELL
        # In whichever corner the curve leaves the more free.
        beside = review.own_curve[: 1 + last * width // area.width]
        y = area.bottom - LINE - 1 if min(beside) >= 1 - max(beside) else area.top + 1
        tag(canvas, label, (area.left + 2 + width // 2, y), BLACK, FROST)
        goals = [(goal.index + 1, goal.side) for goal in review.goals]
        charts.goal_marks(canvas, area, goals, last, review.side)
        if self._listed:
            x = charts.along(area, self._chosen, last)
            canvas.fill(YELLOW, (x, area.top, 2, area.height))

    def _warn(self, start: int) -> None:
        end = start + WARNINGS_AT_ONCE
        text = " ".join(_sentence(warning) for warning in self._warnings[start:end])
        answers = [Action("To the review", do_nothing, "escape")]
        if self._warnings[end:]:
            answers.insert(0, Action("More", partial(self._warn, end)))
        heading = f"Check this record: {counted(len(self._warnings), 'warning')}"
        self.app.nav.open(Dialog(self.app, heading, text, answers))

    def _explain(self) -> None:
        self.app.nav.open(AccountPage(self.app, self.reviewed))

    def _retry(self, index: int) -> None:
        self.reviewed.seen.add(index)
        retry(self.app, self.reviewed.game, index)

    def _see(self, play: JudgedPlay) -> None:
        self._replay(play.index)

    def _replay_from(self, at: Point, graph: Rect) -> None:
        self._replay(charts.index_at(graph, at[0], len(self.reviewed.game.moves)))

    def _replay(self, index: int) -> None:
        self.app.nav.open(Replay(self.app, self.reviewed, index))


def _finest(review: Review) -> list[JudgedPlay]:
    """The sound play at which most could have gone wrong, if there was one."""
    stakes = {
        place: play.appraisal.stake
        for place, play in enumerate(review.plays)
        if play.seat in review.pupils and play.appraisal and play.appraisal.stake and not play.loss
    }
    return [review.plays[max(stakes, key=stakes.__getitem__)]] if stakes else []


def _go_over(app: App, which: Game | int | Path | None, meter: Meter) -> Found:
    recorded, warnings, seat = _fetch(app, which)
    game = recorded = with_names(recorded)
    if seat:
        game, seat = turned(recorded, seat), 0
    review = app.session.running_review.review(game, seat, meter)
    return Found(ReviewedGame(game, review, recorded), warnings)


def _fetch(app: App, which: Game | int | Path | None) -> tuple[Game, Sequence[str], int | None]:
    """With any warnings, and in a game with distant friends, the seat at this end."""
    if isinstance(which, Game):
        return which, (), app.session.last_seat
    if isinstance(which, Path):
        try:
            return *Game.read(read_record(which)), None
        except BadRecord as error:
            raise HockeyError(f"{which.name} cannot be opened: {error}.") from None
    history = app.session.history()
    if not history.count():
        raise HockeyError("Finish a game, and the coach will go over it.")
    stored, game = history.game(which)
    return game, (), own_seat(stored)


def _sentence(warning: str) -> str:
    return capitalised(clipped(warning, LONGEST_WARNING).rstrip(".")) + "."

"""The games one by one, newest first, with the box score of the one that is chosen."""

from functools import partial

from hockey.coach.stored import is_current, own_seat, stored_accuracy
from hockey.engine.rules import AMIGA, RULES
from hockey.engine.seats import people_in
from hockey.stats.dates import local
from hockey.stats.history import History
from hockey.stats.summaries import Summary
from hockey.stats.wording import side_names
from hockey.storage.queries.games import StoredGame
from hockey.ui.art.font import CELL, LINE, clipped
from hockey.ui.core.palette import FROST
from hockey.ui.core.scene import COPY, Action
from hockey.ui.parts import RIGHT, Box, Button, Column, Cursor, Part, Row, Rows, Rule, Text
from hockey.ui.screen import Screen
from hockey.ui.screens.box_score import box_score
from hockey.ui.screens.coach.review import review_scene
from hockey.ui.screens.copying import copy_challenge

ROWS, ROW = 9, 10
# What is sure to fit in two lines, beside the buttons.
NOTES_LETTERS = 86


class GameList:
    """There may be too many to hold, so they are read a page at a time."""

    def __init__(self, screen: Screen, history: History, summary: Summary) -> None:
        self._screen, self._read = screen, partial(history.page, summary.chosen)
        self._history = history
        self._places = range(summary.total.tally.games)
        self._cursor, self._asked_for = Cursor(), -1
        # By their places in the whole list.
        self._games: dict[int, StoredGame] = {}

    def fetch(self) -> None:
        if (start := self._cursor.row // ROWS * ROWS) != self._asked_for:
            self._asked_for = start
            self._screen.jobs.start(
                lambda: dict(enumerate(self._read(start, ROWS), start)), self._show
            )

    def refresh(self) -> None:
        self._asked_for = -1

    def parts(self) -> Part:
        rows = Rows(self._cursor, self._places, self._row, self._review, height=ROW, name="games")
        game = self._games.get(place := self._cursor.row)
        rules = RULES.get(game.rules, AMIGA) if game else AMIGA
        notes = Text(clipped(_notes(game), NOTES_LETTERS) if game else "", FROST)
        review = Button(Action("Review", partial(self._review, place), "r"))
        alone = game and sorted(seat.is_person for seat in game.seats) == [False, True]
        challenge = Button(Action("Challenge", partial(self._challenge, place), COPY, bool(alone)))
        return Column(
            Box(rows, height=ROWS * ROW),
            Rule(),
            Box(game and box_score(game.box, rules, side_names(game.seats))).grow(),
            Box(Row(notes.grow(), challenge, review), height=2 * LINE),
            gap=2,
        )

    def _row(self, place: int) -> Part | None:
        if not (game := self._games.get(place)):
            return None
        (home, away), (ours, theirs) = side_names(game.seats), game.score
        day, overtime = f"{local(game.time):%Y-%m-%d}", game.box.overtime
        accuracy = _accuracy(game)
        digits = max(len(str(each.number)) for each in self._games.values())
        line = Row(
            Text(f"{game.number:>{digits}}"),
            Box(
                Text(f"{day} {'short' if game.short else game.rules}", FROST, clip=True),
                width=19 * CELL,
            ),
            Text(home, align=RIGHT, clip=True).grow(),
            Text(f"{ours:>2}-{theirs:<2}"),
            Text(away, clip=True).grow(),
            Text(f"{'OT' * overtime:2}{'*' * bool(game.notes):1}", FROST),
            Box(Text(accuracy, FROST, RIGHT, clip=True), width=15 * CELL),
        )
        result = f"Game {game.number}: {home} {ours}, {away} {theirs}"
        facts = ", ".join(
            filter(None, (day, f"{game.rules} rules", "short" * game.short, accuracy))
        )
        return Box(line, said=f"{result}. {'Overtime. ' * overtime}{facts}")

    def _show(self, games: dict[int, StoredGame]) -> None:
        self._games = games

    def _challenge(self, place: int) -> None:
        number = self._games[place].number
        copy_challenge(self._screen.app, lambda: self._history.game(number)[1])

    def _review(self, place: int) -> None:
        if game := self._games.get(place):
            app = self._screen.app
            app.nav.open(review_scene(app, game.number))


def _accuracy(game: StoredGame) -> str:
    """Of the people at this end, in the order of their seats."""
    seats = people_in(game.seats) if (seat := own_seat(game)) is None else [seat]
    shares = [stored_accuracy(game, seat) for seat in seats]
    figures = "/".join("-" if own is None else str(own) for own in shares)
    if all(own is None for own in shares):
        return ""
    return f"accuracy {figures}%" if len(figures) < 6 else f"{figures}%"


def _notes(game: StoredGame) -> str:
    notes = [f"Deal {game.deal}"] * (game.deal is not None)
    notes += [game.rules] * game.short + [f"*{word}" for word in game.notes]
    if (review := game.review) and is_current(game):
        notes.append("luck of the deal {:+z.0f} v {:+z.0f}".format(*review.luck))
        notes.append("error {:.0f} v {:.0f}".format(*review.error))
    return ", ".join(notes)

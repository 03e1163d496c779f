"""The games one by one, newest first, with the box score of the one that is chosen."""

from functools import partial

from hockey.coach.stored import is_current, own_seat, stored_accuracy
from hockey.engine.rules import AMIGA, RULES
from hockey.engine.seats import people_in
from hockey.season.played_for import played_for
from hockey.stats.captions import notes_of
from hockey.stats.dates import local
from hockey.stats.history import History
from hockey.stats.summaries import Summary
from hockey.stats.wording import side_names
from hockey.storage.queries.closed import ClosedGame
from hockey.storage.queries.games import StoredGame
from hockey.ui.art.font import CELL, LINE, clipped, short_name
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
CLOSED_NOTE = "*closed unfinished, and not counted"
Page = tuple[dict[int, StoredGame], dict[int, ClosedGame], dict[int, str]]


class GameList:
    """There may be too many to hold, so they are read a page at a time."""

    def __init__(self, screen: Screen, history: History, summary: Summary) -> None:
        self._screen, self._history, self._chosen = screen, history, summary.chosen
        self._recorded = summary.total.tally.games
        self._cursor, self._asked_for = Cursor(), -1
        # By their places in the whole list.
        self._games: dict[int, StoredGame] = {}
        self._closed: dict[int, ClosedGame] = {}
        self._played_for: dict[int, str] = {}

    @property
    def places(self) -> range:
        return range(self._recorded + len(self._closed))

    def fetch(self) -> None:
        if (start := self._cursor.row // ROWS * ROWS) != self._asked_for:
            self._asked_for = start
            self._screen.jobs.start(partial(self._read, start), self._show)

    def refresh(self) -> None:
        self._asked_for = -1

    def parts(self) -> Part:
        rows = Rows(self._cursor, self.places, self._row, self._review, height=ROW, name="games")
        game = self._games.get(place := self._cursor.row)
        rules = RULES.get(game.rules, AMIGA) if game else AMIGA
        closed = place in self._closed
        notes = Text(clipped(_notes(game), NOTES_LETTERS) if game else CLOSED_NOTE * closed, FROST)
        review = Button(Action("Review", partial(self._review, place), "r", not closed))
        alone = game and sorted(seat.is_person for seat in game.seats) == [False, True]
        challenge = Button(Action("Challenge", partial(self._challenge, place), COPY, bool(alone)))
        return Column(
            Box(rows, height=ROWS * ROW),
            Rule(),
            Box(game and box_score(game.box, rules, side_names(game.seats))).grow(),
            Box(Row(notes.grow(), challenge, review), height=2 * LINE),
            gap=2,
        )

    def _read(self, start: int) -> Page:
        history, chosen = self._history, self._chosen
        closed = {
            later + history.count(chosen._replace(since=game.time)): game
            for later, game in enumerate(history.closed(chosen))
        }
        places = [place for place in range(start, start + ROWS) if place not in closed]
        games = history.page(chosen, start - sum(place < start for place in closed), len(places))
        occasions = played_for(self._screen.app.session.autosave, games)
        return dict(zip(places, games, strict=False)), closed, occasions

    def _row(self, place: int) -> Part | None:
        if not (game := self._games.get(place) or self._closed.get(place)):
            return None
        (home, away), (ours, theirs) = side_names(game.seats), game.score
        day, stored = f"{local(game.time):%Y-%m-%d}", self._games.get(place)
        overtime, marked = bool(stored and stored.box.overtime), not stored or stored.notes
        short = bool(stored and stored.short)
        accuracy = _accuracy(stored) if stored else "closed"
        occasion = self._played_for.get(stored.number) if stored else None
        kind = occasion or ("short" if short else game.rules)
        digits = max((len(str(each.number)) for each in self._games.values()), default=1)
        line = Row(
            Text(f"{stored.number if stored else '-':>{digits}}"),
            Box(Text(f"{day} {kind}", FROST, clip=True), width=20 * CELL),
            Text(home, align=RIGHT, clip=True).grow(),
            Text(f"{ours:>2}-{theirs:<2}"),
            Text(away, clip=True).grow(),
            Text(f"{'OT' * overtime:2}{'*' * bool(marked):1}", FROST),
            Box(Text(accuracy, FROST, RIGHT, clip=True), width=15 * CELL),
        )
        which = f"Game {stored.number}" if stored else "Closed unfinished"
        result = f"{which}: {home} {ours}, {away} {theirs}"
        terms = day, occasion, f"{game.rules} rules", "short" * short, accuracy
        facts = ", ".join(filter(None, terms))
        return Box(line, said=f"{result}. {'Overtime. ' * overtime}{facts}")

    def _show(self, page: Page) -> None:
        self._games, self._closed, self._played_for = page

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
    if game.short or (game.event and own_seat(game) is None):  # Its row has no room for its rules.
        notes += [game.rules] + ["short"] * game.short
    notes += [f"*{word}" for word in notes_of(game, lambda name: short_name(name, 8))]
    if (review := game.review) and is_current(game):
        notes.append("luck of the deal {:+z.0f} v {:+z.0f}".format(*review.luck))
        notes.append("error {:.0f} v {:.0f}".format(*review.error))
    return ", ".join(notes)

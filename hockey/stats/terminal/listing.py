"""The games one by one, in the terminal."""

import textwrap
from collections.abc import Iterable, Iterator
from functools import cache

from rich.cells import cell_len
from rich.text import Text

from hockey.engine.boxscore import Pair
from hockey.engine.rules import AMIGA, RULES, period_name
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.win_rate import Tally
from hockey.stats.captions import mark_letters, notes_of, periods_text
from hockey.stats.dates import local
from hockey.stats.terminal.console import HEAD, QUIET, Terminal, aligned, cut
from hockey.stats.wording import score_text, side_names
from hockey.storage.queries.closed import ClosedGame
from hockey.storage.queries.games import StoredGame
from hockey.storage.tallies import Matchup, matchup_of
from hockey.text import printable

SHORT_NAME, LONG_NAME = 11, 20


def short_list(terminal: Terminal, games: Iterable[StoredGame]) -> Iterator[Text]:
    rows = [("Game", "Date", "Rules", "", "Score", "", "Periods", "")]
    for game in games:
        home, away = (cut(name, SHORT_NAME) for name in side_names(game.seats))
        when, score = f"{local(game.time):%Y-%m-%d}", "{:>2}-{:<2}".format(*game.score)
        notes = periods_text(game), mark_letters(game)
        rows.append((str(game.number), when, cut(game.rules, 8), home, score, away, *notes))
    return terminal.table(rows, "><<>^<<<", spare=(6, 2, 1))


def closed_list(terminal: Terminal, games: Iterable[ClosedGame]) -> Iterator[Text]:
    rows = [("Date", "Rules", "", "Score", "")]
    for game in games:
        home, away = (cut(name, SHORT_NAME) for name in side_names(game.seats))
        score = "{:>2}-{:<2}".format(*game.score)
        rows.append((f"{local(game.time):%Y-%m-%d}", cut(game.rules, 8), home, score, away))
    yield from (Text(), Text(" Closed unfinished, and not counted", HEAD))
    yield from terminal.table(rows, "<<>^<", spare=(1, 0))


def long_list(games: Iterable[StoredGame], width: int) -> Iterator[str]:
    """Each game with its box score and the running score. Plain text, as it may be very long."""
    running: dict[tuple[Matchup, bool], Tally] = {}
    for game in games:
        matchup, first = matchup_of(game.seats)
        result = Tally.of(game.winner).from_side(first)
        running[matchup, game.short] = tally = running.get((matchup, game.short), Tally()) + result
        score = score_text(
            tally.from_side(first), *(cut(n, LONG_NAME) for n in side_names(game.seats))
        )
        heading = f"Game {game.number}   {local(game.time):%Y-%m-%d %H:%M}   {_notes(game)}"
        yield from _folded(heading, width)
        for band in _box(game, width):
            yield from band
        label = "In short games" if game.short else "Running score"
        yield from _folded(f" {label}: {score}", width)
        yield ""


def one_game(terminal: Terminal, game: StoredGame) -> Iterator[Text]:
    yield terminal.title_bar(f"GAME {game.number}", f"{local(game.time):%A %d %B %Y, %H:%M}")
    for heading, *sides in _box(game, terminal.width):
        yield from (Text(), Text(heading, HEAD), *map(Text, sides))
    yield Text()
    yield Text(f" {_notes(game)}; {cut(game.seats[game.dealer].name, LONG_NAME)} dealt first")
    yield Text(f" Cards: --record {game.number}   Coach: hockey review {game.number}", QUIET)


def _folded(line: str, width: int) -> list[str]:
    return [line] if len(line) <= width else textwrap.wrap(line, width, subsequent_indent="   ")


def _box(game: StoredGame, width: int) -> Iterator[tuple[str, str, str]]:
    """A heading and a line for each side; and again, for the columns that did not fit."""
    margin = top, home, away = _margin(game.seats, min(LONG_NAME, width // 2))
    for head, (ours, theirs) in _columns(game):
        if len(top) + (size := len(head)) >= width:
            yield top, home, away
            top, home, away = margin
        top, home, away = f"{top} {head}", f"{home} {ours:>{size}}", f"{away} {theirs:>{size}}"
    yield top, home, away


@cache
def _margin(seats: tuple[Seat, ...], letters: int) -> tuple[str, ...]:
    names = ["", *(cut(name, letters) for name in side_names(seats))]
    return tuple(f" {aligned(name, max(map(cell_len, names)))}" for name in names)


def _columns(game: StoredGame) -> Iterator[tuple[str, Pair | tuple[str, str]]]:
    box = game.box
    for number, goals in enumerate(box.goals_by_period, 1):
        yield f"{period_name(number, box.periods, short=True):>2}", goals
    yield " Final", game.score
    for label, pair in box.figures(RULES.get(game.rules, AMIGA)):
        yield f"{label:>6}", pair
    if review := game.review:
        yield "  Error", (f"{review.error[Side.HOME]:.1f}", f"{review.error[Side.AWAY]:.1f}")
        yield " Luck", (f"{review.luck[Side.HOME]:+z.0f}", f"{review.luck[Side.AWAY]:+z.0f}")


def _notes(game: StoredGame) -> str:
    deal = "set packs" if game.deal is None else f"deal {game.deal}"
    notes = notes_of(game, lambda name: cut(name, LONG_NAME))
    return printable(", ".join((f"{game.rules} rules", deal, *notes)))

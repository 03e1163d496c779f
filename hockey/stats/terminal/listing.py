"""The games one by one, in the terminal."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from rich.text import Text

from hockey.engine.boxscore import Pair
from hockey.engine.rules import AMIGA, RULES
from hockey.engine.seats import peoples_side
from hockey.stats.terminal.console import HEAD, QUIET, cut, padded, title_bar
from hockey.stats.wording import period_name, periods_text, score_text
from hockey.storage.queries.games import StoredGame
from hockey.storage.tallies import Tally
from hockey.text import printable

SHORT_NAME, LONG_NAME = 11, 20


def list_heading() -> Text:
    return Text(f" {'Game':>6}  {'Date':11}{'Rules':9}{'':11}{'Score':^7}{'':12}Periods", HEAD)


def short_line(game: StoredGame) -> Text:
    home = cut(game.side_name(0), SHORT_NAME)
    marks = "".join(word[0] for word in game.marks.words)
    return Text.assemble(
        f" {game.number:>6}  ",
        (f"{game.time.astimezone():%Y-%m-%d} {padded(game.rules, 8)} ", QUIET),
        " " * (SHORT_NAME - cell_len(home)) + home,
        (f"{game.score[0]:>3}-{game.score[1]:<3}", "bold"),
        f"{padded(game.side_name(1), SHORT_NAME)} ",
        (f"{periods_text(game):16} {marks}".rstrip(), QUIET),
    )


def long_list(games: Iterable[StoredGame]) -> Iterator[str]:
    """Each game with its box score and the running score. Plain text, as it may be very long."""
    running = Tally()
    for game in games:
        yield f"Game {game.number}   {game.time.astimezone():%Y-%m-%d %H:%M}   {_notes(game)}"
        yield from _box(game)
        if (side := peoples_side(game.seats)) is not None:
            running += Tally.of(*game.score).from_side(side)
            yield f" Running score: {score_text(running)}"
        yield ""


def one_game(game: StoredGame) -> Iterator[Text]:
    heading, *sides = _box(game)
    yield title_bar(f"GAME {game.number}", f"{game.time.astimezone():%A %d %B %Y, %H:%M}")
    yield from (Text(), Text(heading, HEAD), *map(Text, sides), Text())
    yield Text(f" {_notes(game)}; {cut(game.seats[game.dealer].name, LONG_NAME)} dealt first")
    yield Text(f" Cards: --record {game.number}   Coach: hockey review {game.number}", QUIET)


def _box(game: StoredGame) -> Iterator[str]:
    """A heading, and a line for each side."""
    columns = [*_columns(game)]
    width = max(cell_len(cut(game.side_name(side), LONG_NAME)) for side in (0, 1))
    yield f" {'':{width}} {' '.join(head for head, _ in columns)}"
    for side in (0, 1):
        cells = (f"{pair[side]:>{len(head)}}" for head, pair in columns)
        yield f" {padded(game.side_name(side), width)} {' '.join(cells)}"


def _columns(game: StoredGame) -> Iterator[tuple[str, Pair | tuple[str, str]]]:
    box = game.box
    for number, goals in enumerate(box.goals_by_period, 1):
        yield f"{period_name(number):>2}", goals
    yield " Final", game.score
    for label, pair in box.figures(RULES.get(game.rules, AMIGA)):
        yield f"{label:>6}", pair
    if review := game.review:
        yield "  Error", (f"{review.error[0]:.1f}", f"{review.error[1]:.1f}")
        yield " Luck", (f"{review.luck[0]:+.0f}", f"{review.luck[1]:+.0f}")


def _notes(game: StoredGame) -> str:
    deal = "set packs" if game.deal is None else f"deal {game.deal}"
    return printable(", ".join((f"{game.rules} rules", deal, *game.marks.words)))

"""The games one by one, in the terminal."""

from collections.abc import Iterator

from rich.text import Text

from hockey.engine.rules import RULES
from hockey.stats.names import printable
from hockey.stats.standings import Tally, peoples_side
from hockey.stats.stored import StoredGame
from hockey.stats.terminal import HEAD, QUIET, cell, title_bar
from hockey.stats.wording import pair_text, period_name, periods_text, tally_text


def list_heading() -> Text:
    return Text(f" {'Game':>6}  {'Date':11}{'Rules':9}{'':11}{'Score':^7}{'':12}Periods", HEAD)


def short_line(game: StoredGame) -> Text:
    home, away = _name(game.side_name(0), 11).rstrip(), _name(game.side_name(1), 11)
    return Text.assemble(
        f" {game.number:>6}  ",
        (f"{game.time.astimezone():%Y-%m-%d} {_name(game.rules, 8)} ", QUIET),
        " " * (11 - Text(home).cell_len) + home,
        (f"{game.score[0]:>3}-{game.score[1]:<3}", "bold"),
        f"{away} ",
        (
            f"{periods_text(game):16} {''.join(word[0] for word in game.marks.words)}".rstrip(),
            QUIET,
        ),
    )


def long_list(games: Iterator[StoredGame]) -> Iterator[str]:
    """Each game with its box score and the running score. Plain text, as it may be very long."""
    running = Tally()
    for game in games:
        sides = f"{game.side_name(0)} {game.score[0]}, {game.side_name(1)} {game.score[1]}"
        notes = [periods_text(game), _deal(game), *game.marks.words]
        if (side := peoples_side(game.seats)) is not None:
            running += Tally.of(*game.score).from_side(side)
            sides += f"   [running score {tally_text(running)}]"
        when = f"{game.time.astimezone():%Y-%m-%d %H:%M}"
        figures = ", ".join(f"{name.lower()} {pair_text(pair)}" for name, pair in _figures(game))
        yield printable(f"Game {game.number}   {sides}")
        yield printable(f"  {when}, {game.rules} rules: {', '.join(notes)}")
        yield f"  {figures}\n"


def box_lines(game: StoredGame) -> Iterator[Text]:
    periods, figures = game.box.goals_by_period, _figures(game)
    yield title_bar(f"GAME {game.number}", f"{game.time.astimezone():%A %d %B %Y, %H:%M}")
    yield Text()
    heads = "".join(f"{period_name(number):>4}" for number in range(1, len(periods) + 1))
    yield Text(f" {'':20}{heads}  Final {''.join(f'{name:>7}' for name, _ in figures)}", HEAD)
    for side in (0, 1):
        yield Text.assemble(
            " ",
            cell(game.side_name(side), 20),
            "".join(f"{goals[side]:>4}" for goals in periods),
            (f"{game.score[side]:>7} ", "bold"),
            "".join(f"{pair[side]:>7}" for _, pair in figures),
        )
    yield Text()
    notes = [f"{game.rules} rules", _deal(game), f"{game.seats[game.dealer].name} dealt first"]
    yield Text(printable(f" {', '.join((*notes, *game.marks.words))}"))
    if review := game.review:
        error, luck = "{:.1f} and {:.1f}".format(*review.error), f"{review.luck[0]:+.1f}"
        home = _name(game.side_name(0), 20).rstrip()
        yield Text(f" In points of win chance: error {error}; luck {luck} for {home}")
    hints = f"The cards: --record {game.number}   The coach: hockey review {game.number}"
    yield Text(f" {hints}", QUIET)


def _figures(game: StoredGame) -> list[tuple[str, tuple[int, int]]]:
    box = game.box
    if game.rules in RULES and not RULES[game.rules].passes:
        return [("Shots", box.shots), ("Saves", box.saves), ("Checks", box.checks)]
    return [
        ("Shots", box.shots),
        ("Saves", box.saves),
        ("Passes", box.passes),
        ("Steals", box.steals),
    ]


def _deal(game: StoredGame) -> str:
    return "set packs" if game.deal is None else f"deal {game.deal}"


def _name(name: str, width: int) -> str:
    return cell(name, width).plain

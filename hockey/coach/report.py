"""A review as lines for a terminal, and as JSON."""

import textwrap
from collections.abc import Iterator

from hockey.coach.findings import Play, Review
from hockey.coach.verdicts import pupils, seat_name, side_name
from hockey.engine.sides import Side
from hockey.game import Game

WIDTH, COLUMNS = 79, 72
# The graph's rows on each side of an even chance.
ROWS = 4


def report(title: str, game: Game, found: Review, blocks: bool) -> Iterator[str]:
    """`blocks` says whether the terminal can show more than ASCII."""
    names = [side_name(game, side) for side in Side]
    score = f"{names[0]} {game.score[0]}, {names[1]} {game.score[1]}"
    deal = "" if game.packs else f", deal {game.deal}"
    yield f"{title}: {score} ({game.rules.name} rules{deal}{'' if game.over else ', unfinished'})"
    yield from textwrap.wrap(found.verdict, WIDTH)
    if game.moves:
        yield f"\nWin chance, {names[0]} above the line and {names[1]} below. G marks a goal."
        yield from _graph(found, "█▄▀─" if blocks else "#.'-")
    yield "\n   Luck   Error   in points of win chance"
    for name, luck, error in zip(names, found.luck, found.error, strict=True):
        yield f"{luck:+7.1f} {error:7.1f}   {name}"
    for seat in pupils(game):
        plays = found.costliest([seat])
        name = f"{seat_name(game, seat)}, whose error is {found.seat_errors[seat]:.1f}"
        yield f"\nCostliest plays by {name}{'' if plays else ': none found'}"
        for play in plays:
            yield from _described(play, game)
    if unjudged := sum(not play.judged for play in found.plays):
        yield f"\nThe last hand is unfinished, so it is scored but not judged (plays: {unjudged})."


def as_json(found: Review) -> dict[str, object]:
    plays = [
        {
            "seat": play.seat,
            "card": str(play.card),
            "best": play.best and str(play.best),
            "loss": play.loss,
            "win_chance": round(play.win_chance, 4),
            "reason": play.reason,
            "grade": play.grade,
            "kind": play.kind,
            "chances": play.appraisal
            and {str(card): round(chance, 4) for card, chance in play.appraisal.chances.items()},
            "rollouts": play.deals,
        }
        for play in found.plays
    ]
    keys = ("score", "error", "seat_errors", "luck", "guesses", "verdict")
    return {**{key: getattr(found, key) for key in keys}, "plays": plays}


def _described(play: Play, game: Game) -> Iterator[str]:
    """With enough of the position that the reason can be checked."""
    view = game.rewound(play.index).view(play.seat)
    pile = f"on {view.top}" if view.top else "on an empty pile"
    cost = f"{play.grade}, " if play.grade else ""
    yield (
        f"  Period {play.period}, card {len(view.played) + 1}: {play.card} {pile}."
        f" Better was {play.best} ({cost}{play.loss:.1f} points)."
    )
    holder = {None: "nobody's", play.seat: "theirs"}.get(view.pass_holder, "against them")
    state = f"; the {view.rules.pass_word} was {holder}" if view.rules.passes else ""
    yield f"    Seat {play.seat} held {' '.join(map(str, view.hand))}{state}."
    yield from textwrap.wrap(play.reason, WIDTH, initial_indent="    ", subsequent_indent="    ")


def _graph(found: Review, marks: str) -> Iterator[str]:
    full, low, high, line = tuple(marks)
    last = len(found.curve) - 1
    columns = min(COLUMNS, last + 1)
    chances = [found.curve[round(column * last / (columns - 1))] for column in range(columns)]
    # In half rows above the line.
    heights = [round((chance - 0.5) * 4 * ROWS) for chance in chances]

    def row(label: str, sign: int, number: int, half: str) -> str:
        cells = ((" ", half, full)[max(0, min(2, sign * h - 2 * number))] for h in heights)
        return f"{label:>5} {''.join(cells)}".rstrip()

    def goals(side: int) -> str:
        at = {round((g.index + 1) * (columns - 1) / last) for g in found.goals if g.side == side}
        return f"{'':5} {''.join('G' if c in at else ' ' for c in range(columns))}".rstrip()

    yield goals(0)
    yield from (row("100%" * (n == ROWS - 1), 1, n, low) for n in reversed(range(ROWS)))
    yield f"  50% {line * columns}"
    yield from (row("0%" * (n == ROWS - 1), -1, n, high) for n in range(ROWS))
    yield goals(1)

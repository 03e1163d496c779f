"""A review, or a person's habits, as lines for a terminal, and as JSON."""

import textwrap
from collections.abc import Iterator

from hockey.coach.findings import CURVE_NAME, JudgedPlay, Review
from hockey.coach.game_verdict import account_in_words, seat_name, side_name
from hockey.coach.habits import TOP, Habits
from hockey.coach.rating import Rating, computer_ratings
from hockey.engine.cards import ACES_HIGH, low_to_high, rank_label
from hockey.engine.rules import period_name
from hockey.engine.sides import Side
from hockey.engine.view import View, unseen
from hockey.game import Game
from hockey.text import counted, printable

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
        upper, lower = names[found.side], names[found.side.other]
        yield f"\n{CURVE_NAME}, {upper} above the line and {lower} below. G marks a goal."
        yield from _graph(found, "█▄▀─" if blocks else "#.'-")
    if found.has_judged:
        yield f"\nThe account of {names[found.side]}, in points of win chance"
        for row, (name, figure, meaning) in enumerate(account_in_words(game, found)):
            yield f"  {name:8}{figure:{'+' * (0 < row < 3)}5}  {meaning}"
        yield "\n  Error"
        for seat, error in enumerate(found.seat_errors):
            share = "" if (own := found.accuracy(seat)) is None else f", accuracy {own}%"
            yield f"{error:7.1f}  {seat_name(game, seat)}{share}"
    for seat in found.pupils:
        plays = found.costliest([seat])
        name = seat_name(game, seat)
        yield f"\nCostliest plays by {name}{'' if plays else ': none found'}"
        for play in plays:
            yield from _described(play, game)
    if unjudged := sum(not play.judged for play in found.plays):
        yield f"\nThe last hand is unfinished, so it is scored but not judged (plays: {unjudged})."


def as_json(found: Review) -> dict[str, object]:
    """`deep` and `rollouts` are promised keys, though nothing is played out."""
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
            "rollouts": 0,
        }
        for play in found.plays
    ]
    keys = ("score", "error", "seat_errors", "luck", "guesses", "verdict", "pupils")
    return {**{key: getattr(found, key) for key in keys}, "deep": False, "plays": plays}


def habits_report(found: Habits, rating: Rating | None) -> Iterator[str]:
    yield printable(f"Habits: {found.player}")
    if rating and not rating.settled:
        yield f"{rating}."
    elif rating:
        computers = computer_ratings()
        nearest = min(computers, key=lambda name: abs(computers[name] - rating.value))
        doubt = f"give or take {rating.margin}, from {counted(rating.games)}"
        yield f"{rating}, {doubt}. {nearest.capitalize()} is {computers[nearest]}."
    yield from textwrap.wrap(found.summary, WIDTH)
    for place, habit in enumerate(found.habits[:TOP], 1):
        yield f"\n{place}.  {habit.heading}; {habit.trend}."
        yield from (*_indented(habit.remedy.instead), *_indented(str(habit.example)))
    if rest := [f"{each.remedy.habit.lower()} {each.cost:.1f}" for each in found.habits[TOP:]]:
        yield from ("", *textwrap.wrap(f"Also: {', '.join(rest)}.", WIDTH))


def habits_as_json(found: Habits, rating: Rating | None) -> dict[str, object]:
    habits = [
        {
            "kind": habit.kind,
            "cost": round(habit.cost, 3),
            "times": habit.times,
            "trend": habit.trend,
            "advice": habit.remedy.instead,
            "example": str(habit.example),
        }
        for habit in found.habits
    ]
    return {
        "player": found.player,
        "games": found.games,
        "short": found.short,
        "error": round(found.error, 3),
        "standard": found.standard and found.standard._asdict(),
        "rating": rating and rating._asdict(),
        "habits": habits,
    }


def _described(play: JudgedPlay, game: Game) -> Iterator[str]:
    """With enough of the position that the reason can be checked."""
    view = game.rewound(play.index).view(play.seat)
    cost = f"{play.grade}, " if play.grade else ""
    yield f"  {_place(play, view)} Better was {play.best} ({cost}{play.loss:.1f} points)."
    holder = {None: "nobody's", play.seat: "theirs"}.get(view.pass_holder, "against them")
    state = f"; the {view.rules.pass_word} was {holder}" if view.rules.passes else ""
    yield f"    Seat {play.seat} held {' '.join(map(str, low_to_high(view.hand)))}{state}."
    left = [card.rank for card in unseen(view)]
    counts = (f"{rank_label(rank)}x{left.count(rank)}" for rank in ACES_HIGH if rank in left)
    chances = play.appraisal.by_rank.items() if play.appraisal else ()
    by_rank = ", ".join(f"{rank_label(rank)}:{chance:.1%}" for rank, chance in chances)
    for text in (f"Unseen: {' '.join(counts)}", f"Win chances: {by_rank}", play.reason):
        yield from _indented(text)


def _place(play: JudgedPlay, view: View) -> str:
    period, pile = period_name(play.period, view.periods), view.top or "an empty pile"
    return f"{period}, card {len(view.played) + 1}: {play.card} on {pile}."


def _indented(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent="    ", subsequent_indent="    ")


def _graph(found: Review, marks: str) -> Iterator[str]:
    full, low, high, line = tuple(marks)
    last = len(found.curve) - 1
    columns = min(COLUMNS, last + 1)
    curve = found.own_curve
    chances = [curve[round(column * last / (columns - 1))] for column in range(columns)]
    # In half rows above the line.
    heights = [round((chance - 0.5) * 4 * ROWS) for chance in chances]

    def row(label: str, sign: int, number: int, half: str) -> str:
        cells = ((" ", half, full)[max(0, min(2, sign * h - 2 * number))] for h in heights)
        return f"{label:>5} {''.join(cells)}".rstrip()

    def goals(side: int) -> str:
        at = {round((g.index + 1) * (columns - 1) / last) for g in found.goals if g.side == side}
        return f"{'':5} {''.join('G' if c in at else ' ' for c in range(columns))}".rstrip()

    yield goals(found.side)
    yield from (row("100%" * (n == ROWS - 1), 1, n, low) for n in reversed(range(ROWS)))
    yield f"  50% {line * columns}"
    yield from (row("0%" * (n == ROWS - 1), -1, n, high) for n in range(ROWS))
    yield goals(found.side.other)

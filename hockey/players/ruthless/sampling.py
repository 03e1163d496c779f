"""From a seat's View to Tables, and from there to deals that the seat cannot rule out."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from hockey.engine.cards import RANKS
from hockey.engine.errors import HockeyError
from hockey.engine.rules import PERIODS, Rules
from hockey.engine.sides import Side
from hockey.engine.view import View, in_full_game
from hockey.players.counting import by_rank
from hockey.players.ruthless.batch import EVERY_RANK, Tables

# How much less likely a seat is to hold a rank, by how it declined to play it.
DOUBT = np.array([1, 0.2, 0.02])


def table_of(view: View) -> Tables:
    """One table. The hands that the view's seat cannot see are left empty."""
    return open_table([view])


def open_table(views: Sequence[View]) -> Tables:
    """One table, with all that these seats know of it."""
    first = in_full_game(views[0])
    if first.rules.gear:
        raise HockeyError("the coach does not know gear")
    seats, side = first.rules.seats, Side.of(first.turn)
    played = "".join([card.rank for card in first.played])
    table = _after(first.rules, min(first.period, PERIODS + 1), played).repeated(1)
    table.lead[0] = first.score[side] - first.score[side.other]
    table.hands.fill(0)
    for view in views:
        place = (view.seat - view.turn) % seats
        table.hands[0, place] = by_rank(view.hand)
        table.shown[0, (place + 1) % seats] = by_rank(card for _, card in view.shown)
    return table


def imagine(table: Tables, count: int, rng: np.random.Generator) -> Tables:
    """`count` copies of one table, each with the cards that it leaves out dealt at random."""
    tables = table.repeated(count)
    tables.hands = np.maximum(tables.hands, tables.shown)
    hidden = np.repeat(EVERY_RANK, table.unplayed[0] - tables.hands[0].sum(0))
    free = np.ones((count, len(hidden)), bool)
    for seat in range(table.rules.seats):
        wanted = table.cards_held(seat)[0] - tables.hands[0, seat].sum()
        waits = rng.exponential(size=free.shape) / DOUBT[table.declined[0, seat, hidden]]
        picked = np.argsort(np.where(free, waits, np.inf), axis=1)[:, :wanted]
        np.put_along_axis(free, picked, False, axis=1)
        tables.hands[:, seat] += (hidden[picked][..., None] == EVERY_RANK).sum(1, dtype=np.int8)
    return tables


@lru_cache(maxsize=256)
def _after(rules: Rules, period: int, played: str) -> Tables:
    """The table that these ranks leave. Each is built on the one before, which is seldom new."""
    if played:
        table = _after(rules, period, played[:-1]).repeated(1)
        table.play(np.array([RANKS.index(played[-1])]))
    else:
        table = Tables.before_period(rules, period, np.zeros(1))
    sizes = rules.hands_in(period)
    for dealt_before, size in zip(accumulate((0, *sizes)), sizes, strict=False):
        if len(played) == dealt_before * rules.seats:
            table.gather()
            table.dealt.fill(size)
    return table

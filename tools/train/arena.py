"""Whole games, played in step at many tables. It needs numpy alone."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from hockey.engine.cards import PACK, RANKS
from hockey.engine.rules import PERIODS, Rules
from hockey.players.ruthless.batch import Array, Tables

# A game that is still level after so many periods is called a tie.
LAST_PERIOD = PERIODS + 3


@dataclass
class Moment:
    """The games still in play. `sides` is 1 where side 0 is to play, and -1 where side 1 is."""

    tables: Tables
    games: Array
    sides: Array
    piles: Array  # By table: the ranks played in this period, in order.

    def __getitem__(self, rows: Array) -> "Moment":
        return Moment(self.tables[rows], self.games[rows], self.sides[rows], self.piles[rows])


# Gives the rank to play at each table.
Rival = Callable[[Moment], Array]


class Arena:
    """Plays games out. `choose` gives each table's rank; `checks` says which tables check."""

    def __init__(
        self,
        rules: Rules,
        rng: np.random.Generator,
        choose: Rival,
        checks: Callable[[Moment], Array] | None = None,
        before_deal: Callable[[Moment], None] = lambda _: None,
    ) -> None:
        self.rules, self.rng = rules, rng
        self.choose, self.checks, self.before_deal = choose, checks, before_deal

    def play(self, count: int) -> Array:
        """Returns side 0's lead at the end of each game."""
        self.leads = np.zeros(count, np.int8)
        self._first_sides = self.rng.choice(np.array([1, -1], np.int8), count)
        for period in range(1, LAST_PERIOD + 1):
            games = np.flatnonzero((self.leads == 0) | (period <= PERIODS))
            if len(games) and self.rules.has_period(period, (0, 0)):
                self._play_period(period, games)
        return self.leads

    def _play_period(self, period: int, games: Array) -> None:
        leads, sides = self.leads[games], self._first_sides[games] * (-1) ** period
        if self.rules.opening:
            sides = np.where(leads == 0, self.rng.permutation(sides), -np.sign(leads))
        tables = Tables.before_period(self.rules, period, leads * sides)
        now = Moment(tables, games, sides, np.zeros((len(games), 0), np.int8))
        packs = self.shuffled(now)
        for size in self.rules.hands_in(period):
            now.tables.gather()
            self.before_deal(now)
            dealt, packs = np.hsplit(packs, [size * self.rules.seats])
            now.tables.deal(dealt[now.games])
            if self.rules.passes and not packs.size:
                self.leads[now.games] += now.tables.margins() * now.sides
                return
            for _ in range(dealt.shape[1]):
                now = self._play_card(now)
                if not len(now.games):
                    return

    def shuffled(self, now: Moment) -> Array:
        """Each game's pack, as ranks. A seat that must lead the opening card is dealt it first."""
        packs = self.rng.permuted(np.tile(np.arange(len(PACK)), (len(self.leads), 1)), axis=1)
        if opening := self.rules.opening:
            rows = now.games[now.tables.must_open()]
            packs[rows, (packs[rows] == opening.index).argmax(1)] = packs[rows, 0]
            packs[rows, 0] = opening.index
        return np.asarray(packs * len(RANKS) // len(PACK), np.int8)

    def _play_card(self, now: Moment) -> Moment:
        tables = now.tables
        if self.checks:
            self._check(tables, self.checks(now))
        last_card = tables.cards_held(0)[0] == 1
        ranks = tables.hands[:, 0].argmax(1) if last_card else self.choose(now)
        if self.checks:
            # A seat cannot tell which of its cards have been seen.
            at = (np.arange(len(tables)), 0, ranks)
            tables.shown[at] -= self.rng.random(len(tables)) * tables.hands[at] < tables.shown[at]
        goals = tables.play(ranks)
        self.leads[now.games] += goals * now.sides
        now = Moment(tables, now.games, -now.sides, np.hstack([now.piles, tables.recent[:, :1]]))
        return now[~goals] if tables.period[0] > PERIODS else now

    def _check(self, tables: Tables, wanted: Array) -> None:
        hidden = tables.hands - tables.shown
        for seat in (0, 1):
            rows = np.flatnonzero(wanted & hidden[:, 1].any(1) & hidden[:, seat].any(1))
            tables.shown[rows, seat, draw(hidden[rows, seat], self.rng)] += 1


def by_side(first: Rival, second: Rival) -> Rival:
    """One plays side 0, and the other side 1."""

    def choose(now: Moment) -> Array:
        ranks = np.zeros(len(now.games), int)
        for rows, rival in ((now.sides > 0, first), (now.sides < 0, second)):
            if rows.any():
                ranks[rows] = rival(now[rows])
        return ranks

    return choose


def results_of(leads: Array) -> Array:
    """1 for a win, a half for a tie."""
    return np.asarray((np.sign(leads) + 1) / 2)


def draw(weights: Array, rng: np.random.Generator) -> Array:
    """A column for each row, in proportion to its weights."""
    running = weights.cumsum(1)
    picked: Array = (running <= rng.random((len(running), 1)) * running[:, -1:]).sum(1)
    return picked

"""A game's figures, counted from its events. Every pair is (side 0, side 1)."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hockey.engine.events import Event, EventKind
from hockey.engine.rules import PERIODS, Rules
from hockey.engine.sides import Side

Pair = tuple[int, int]


class BoxScore(NamedTuple):
    goals_by_period: tuple[Pair, ...]
    # A steal wins the pass too, but is counted under `steals` alone.
    passes: Pair
    steals: Pair
    # Shots by the other side that went wide or were blocked.
    saves: Pair
    checks: Pair
    # The most goals by which each side ever trailed.
    deficits: Pair
    periods: int = PERIODS
    # The goals that gear added to those that were shot.
    added: Pair = (0, 0)

    @property
    def overtime(self) -> bool:
        return len(self.goals_by_period) > self.periods

    @property
    def shots(self) -> Pair:
        """Shots as hockey counts them: each is a goal, or a save by the other side."""
        home, away = map(sum, zip(*self.goals_by_period, strict=True))
        home, away = home - self.added[Side.HOME], away - self.added[Side.AWAY]
        return home + self.saves[Side.AWAY], away + self.saves[Side.HOME]

    def figures(self, rules: Rules) -> list[tuple[str, Pair]]:
        """The counts that mean something under these rules, with labels of six letters at most."""
        shots = [("Shots", self.shots), ("Saves", self.saves)]
        if not rules.passes:
            return [*shots, ("Checks", self.checks)]
        return [*shots, (rules.passes_label, self.passes), ("Steals", self.steals)]


def box_score(events: Iterable[Event], periods: int = PERIODS) -> BoxScore:
    count: Counter[tuple[EventKind, Side]] = Counter()
    goals, saves, deficits, added = [[0, 0]], [0, 0], [0, 0], [0, 0]
    for event in events:
        side = Side.of(event.seat or 0)
        count[event.kind, side] += 1
        match event.kind:
            case EventKind.LOST | EventKind.SAVE:
                saves[side.other] += 1
            case EventKind.GOAL:
                goals[-1][side] += event.goals
                added[side] += event.goals - 1
                behind = sum(period[side] - period[side.other] for period in goals)
                deficits[side.other] = max(deficits[side.other], behind)
            case EventKind.PERIOD:
                goals.append([0, 0])

    def pair(kind: EventKind) -> Pair:
        return count[kind, Side.HOME], count[kind, Side.AWAY]

    return BoxScore(
        goals_by_period=tuple((home, away) for home, away in goals),
        passes=pair(EventKind.PASS),
        steals=pair(EventKind.STEAL),
        saves=(saves[0], saves[1]),
        checks=pair(EventKind.CHECK),
        deficits=(deficits[0], deficits[1]),
        periods=periods,
        added=(added[0], added[1]),
    )

"""A game's figures, counted from its events. Every pair is (side 0, side 1)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from hockey.engine.events import Event
from hockey.engine.rules import PERIODS, Rules

Pair = tuple[int, int]


@dataclass(frozen=True)
class BoxScore:
    goals_by_period: tuple[Pair, ...]
    # A steal wins the pass too, but is counted under `steals` alone.
    passes: Pair
    steals: Pair
    # A shot is a card played against this side's pass; without passes, a goal or a saved match.
    shots: Pair
    # Shots by the other side that went wide or were blocked.
    saves: Pair
    checks: Pair
    # The most goals by which each side ever trailed.
    deficits: Pair

    @property
    def overtime(self) -> bool:
        return len(self.goals_by_period) > PERIODS

    def figures(self, rules: Rules) -> list[tuple[str, Pair]]:
        """The counts that mean something under these rules, with labels of six letters at most."""
        shots = [("Shots", self.shots), ("Saves", self.saves)]
        if not rules.passes:
            return [*shots, ("Checks", self.checks)]
        passes = "Passes" if rules.pass_word == "pass" else "Breaks"
        return [*shots, (passes, self.passes), ("Steals", self.steals)]


def box_score(rules: Rules, events: Iterable[Event]) -> BoxScore:
    count: Counter[tuple[str, int]] = Counter()
    periods, deficits = [[0, 0]], [0, 0]
    holder: int | None = None
    for event in events:
        side = (event.seat or 0) % 2
        count[event.kind, side] += 1
        if event.kind == "play" and holder == 1 - side:
            count["shot", 1 - side] += 1
        elif event.kind in ("pass", "steal"):
            holder = side
        elif event.kind in ("lost", "save"):
            holder = None
            count["stop", 1 - side] += 1
            count["shot", side] += not rules.passes
        elif event.kind == "goal":
            holder = side if rules.scorer_keeps_pass else None
            count["shot", side] += not rules.passes
            periods[-1][side] += 1
            behind = count["goal", side] - count["goal", 1 - side]
            deficits[1 - side] = max(deficits[1 - side], behind)
        elif event.kind == "period":
            holder = None
            periods.append([0, 0])

    def pair(kind: str) -> Pair:
        return count[kind, 0], count[kind, 1]

    return BoxScore(
        goals_by_period=tuple((first, second) for first, second in periods),
        passes=pair("pass"),
        steals=pair("steal"),
        shots=pair("shot"),
        saves=pair("stop"),
        checks=pair("check"),
        deficits=(deficits[0], deficits[1]),
    )

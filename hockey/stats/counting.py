"""One side's story, counted a game at a time."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from hockey.engine.boxscore import Pair
from hockey.engine.rules import PERIODS
from hockey.stats.rows import periods_of
from hockey.stats.standings import Tally, extended
from hockey.stats.summaries import COMEBACK, POINTS, Coaching, Details, Point

# Columns, in the order that `Story.add` takes them.
FIGURES = """dealer, leader, periods, passes_0, passes_1, steals_0, steals_1, deficit_0, deficit_1,
    evaluator, error_0, error_1, luck_0, luck_1"""
# A rate over fewer games than this is mostly noise.
SHORTEST_RUN = 5


class Story:
    """This runs once for every stored game, so all that can wait is left to `details`."""

    def __init__(self) -> None:
        self._outcomes: list[int] = []
        self._scores: Counter[tuple[str, int, bool]] = Counter()
        self._starts: Counter[tuple[bool, bool, bool, int]] = Counter()
        self._passes, self._steals = [0, 0], [0, 0]
        self._reviews: list[tuple[int, str, float, float, float]] = []

    def add(self, figures: Sequence[Any], side: int, outcome: int, has_passes: bool) -> None:
        dealer, leader, periods = figures[:3]
        other = 1 - side
        self._outcomes.append(outcome)
        self._scores[periods, side, has_passes] += 1
        comeback = figures[7 + (side if outcome > 0 else other)] >= COMEBACK
        self._starts[leader % 2 == side, dealer % 2 == side, comeback, outcome] += 1
        self._passes[0] += figures[3 + side]
        self._passes[1] += figures[3 + other]
        self._steals[0] += figures[5 + side]
        self._steals[1] += figures[5 + other]
        if figures[9] is not None:
            errors = figures[10 + side], figures[10 + other]
            self._reviews.append((outcome, figures[9], *errors, figures[12 + side]))

    def details(self) -> Details:
        by_period, from_passes = [[0, 0] for _ in range(PERIODS + 1)], [0, 0]
        when: dict[str, Counter[int]] = {name: Counter() for name in _SITUATIONS}
        for (text, side, has_passes), games in self._scores.items():
            periods = [(goals[side], goals[1 - side]) for goals in periods_of(text)]
            for number, goals in enumerate(periods):
                for ours in (0, 1):
                    by_period[min(number, PERIODS)][ours] += goals[ours] * games
                    from_passes[ours] += goals[ours] * games * has_passes
            outcome = _outcome(periods)
            for name in _situations(periods):
                when[name][outcome] += games
        for (led, dealt, comeback, outcome), games in self._starts.items():
            for name, holds in (("led", led), ("dealt", dealt), ("comeback", comeback)):
                when[name][outcome] += games * holds
        streak, longest = _streaks(self._outcomes)
        return Details(
            tally=tally_of(Counter(self._outcomes)),
            goals=_total(by_period),
            trend=_series([(outcome + 1) / 2 for outcome in self._outcomes], SHORTEST_RUN),
            streak=streak,
            longest_streaks=longest,
            shutouts=(when["shutout"][1], when["shutout"][-1]),
            comebacks=(when["comeback"][1], when["comeback"][-1]),
            overtime=tally_of(when["overtime"]),
            goals_by_period=tuple(map(_pair, by_period)),
            passes=_pair(self._passes),
            steals=_pair(self._steals),
            goals_from_passes=_pair(from_passes),
            when_led=tally_of(when["led"]),
            when_dealt=tally_of(when["dealt"]),
            when_ahead=tally_of(when["ahead"]),
            when_behind=tally_of(when["behind"]),
            coaching=self._coaching() if self._reviews else None,
        )

    def _coaching(self) -> Coaching:
        outcomes, evaluators, ours, theirs, luck = zip(*self._reviews, strict=True)
        tally = tally_of(Counter(outcomes))
        return Coaching(
            tally=tally,
            evaluators=tuple(sorted(set(evaluators))),
            error=(sum(ours) / tally.games, sum(theirs) / tally.games),
            luck=sum(luck) / tally.games,
            # A few games' luck is noisy enough to take the figure out of its range.
            adjusted_wins=min(max(tally.wins + tally.ties / 2 - sum(luck) / 100, 0), tally.games),
            error_trend=_series(ours, 1),
        )


_SITUATIONS = ("shutout", "overtime", "ahead", "behind", "led", "dealt", "comeback")


def tally_of(outcomes: Counter[int]) -> Tally:
    return Tally(outcomes[1], outcomes[-1], outcomes[0])


def _situations(periods: list[Pair]) -> list[str]:
    late = _outcome(periods[: PERIODS - 1])
    holds = (0 in _total(periods), len(periods) > PERIODS, late > 0, late < 0)
    return [name for name, held in zip(_SITUATIONS, holds, strict=False) if held]


def _outcome(periods: list[Pair]) -> int:
    ours, theirs = _total(periods)
    return (ours > theirs) - (ours < theirs)


def _total(pairs: Sequence[Sequence[int]]) -> Pair:
    ours, theirs = zip(*pairs, strict=True)
    return sum(ours), sum(theirs)


def _pair(figures: list[int]) -> Pair:
    return figures[0], figures[1]


def _streaks(outcomes: list[int]) -> tuple[int, Pair]:
    streak, seen = 0, {0}
    for outcome in outcomes:
        seen.add(streak := extended(streak, outcome))
    return streak, (max(seen), -min(seen))


def _series(values: Sequence[float], shortest: int) -> tuple[Point, ...]:
    """Runs as equal in length as they can be."""
    if not values:
        return ()
    runs = min(POINTS, max(1, len(values) // shortest))
    ends = [len(values) * run // runs for run in range(runs + 1)]
    return tuple(Point(end, sum(values[at:end]) / (end - at)) for at, end in pairwise(ends))

"""One side's story, counted from its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from hockey.engine.boxscore import Pair
from hockey.engine.rules import PERIODS
from hockey.stats.summaries import COMEBACK, POINTS, Coaching, Details, TrendPoint
from hockey.storage.queries.results import SideResult, total
from hockey.storage.tallies import Tally, extended

# A rate over fewer games than this is mostly noise.
SHORTEST_RUN = 5


def details_of(games: list[SideResult]) -> Details:
    outcomes = [game.score.outcome for game in games]
    streaks = [0, *accumulate(outcomes, extended)]
    won = [game for game in games if game.score.outcome > 0]
    lost = [game for game in games if game.score.outcome < 0]
    by_period = _goals_by_period(games)
    return Details(
        tally=tally_of(games),
        goals=total(by_period),
        trend=_series([(outcome + 1) / 2 for outcome in outcomes], SHORTEST_RUN),
        streak=streaks[-1],
        longest_streaks=(max(streaks), -min(streaks)),
        shutouts=(
            sum(not game.score.goals[1] for game in won),
            sum(not game.score.goals[0] for game in lost),
        ),
        comebacks=(
            sum(game.deficits[0] >= COMEBACK for game in won),
            sum(game.deficits[1] >= COMEBACK for game in lost),
        ),
        overtime=tally_of(game for game in games if len(game.score.periods) > PERIODS),
        goals_by_period=by_period,
        passes=total([game.passes for game in games]),
        steals=total([game.steals for game in games]),
        goals_from_passes=total([game.score.goals for game in games if game.seating.has_passes]),
        when_led=tally_of(game for game in games if game.led),
        when_dealt=tally_of(game for game in games if game.dealt),
        when_ahead=tally_of(game for game in games if game.score.after_two > 0),
        when_behind=tally_of(game for game in games if game.score.after_two < 0),
        coaching=_coaching(games),
    )


def tally_of(games: Iterable[SideResult]) -> Tally:
    outcomes = [game.score.outcome for game in games]
    return Tally(outcomes.count(1), outcomes.count(-1), outcomes.count(0))


def _goals_by_period(games: list[SideResult]) -> tuple[Pair, ...]:
    columns: list[list[Pair]] = [[] for _ in range(PERIODS + 1)]
    for periods, times in Counter(game.score.periods for game in games).items():
        for number, (ours, theirs) in enumerate(periods):
            columns[min(number, PERIODS)].append((ours * times, theirs * times))
    return tuple(map(total, columns))


def _coaching(games: list[SideResult]) -> Coaching | None:
    reviews = [game.review for game in games if game.review]
    if not reviews:
        return None
    tally = tally_of(game for game in games if game.review)
    ours, theirs = zip(*(review.error for review in reviews), strict=True)
    luck = sum(review.luck for review in reviews)
    return Coaching(
        tally=tally,
        evaluators=tuple(sorted({review.evaluator for review in reviews})),
        error=(sum(ours) / tally.games, sum(theirs) / tally.games),
        luck=luck / tally.games,
        # A few games' luck is noisy enough to take the figure out of its range.
        adjusted_wins=min(max(tally.wins + tally.ties / 2 - luck / 100, 0), tally.games),
        error_trend=_series(ours, 1),
    )


def _series(values: Sequence[float], shortest: int) -> tuple[TrendPoint, ...]:
    """Runs as equal in length as they can be."""
    if not values:
        return ()
    runs = min(POINTS, max(1, len(values) // shortest))
    ends = [len(values) * run // runs for run in range(runs + 1)]
    return tuple(TrendPoint(end, sum(values[at:end]) / (end - at)) for at, end in pairwise(ends))

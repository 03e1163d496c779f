"""One side's story, counted from its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from hockey.engine.boxscore import Pair
from hockey.engine.rules import PERIODS
from hockey.engine.win_rate import Tally, extended
from hockey.stats.summaries import Details, ReviewTotals, TrendPoint
from hockey.storage.queries.results import Seating, SideResult, SideReview, total
from hockey.text import comparable

# A win from so many goals down is a comeback.
COMEBACK = 2
# A trend has at most so many points, however many games it covers.
POINTS = 40
# A rate over fewer games than this is mostly noise.
SHORTEST_RUN = 5


def details_of(games: list[SideResult], player: str | None) -> Details:
    outcomes = [game.outcome for game in games]
    streaks = [0, *accumulate(outcomes, extended)]
    # The score of a game that was given up says nothing of how it would have ended.
    played_out = [game for game in games if game.played_out]
    won = [game for game in played_out if game.outcome > 0]
    lost = [game for game in played_out if game.outcome < 0]
    by_period = _goals_by_period(games)
    return Details(
        tally=Tally.of_all(outcomes),
        goals=total(by_period),
        trend=trend_of([(outcome + 1) / 2 for outcome in outcomes], SHORTEST_RUN),
        streak=int(streaks[-1]),
        longest_streaks=(int(max(streaks)), -min(streaks)),
        shutouts=(
            sum(not game.score.goals[1] for game in won),
            sum(not game.score.goals[0] for game in lost),
        ),
        comebacks=(
            sum(game.deficits[0] >= COMEBACK for game in won),
            sum(game.deficits[1] >= COMEBACK for game in lost),
        ),
        overtime=_tally(game for game in games if len(game.score.periods) > PERIODS),
        goals_by_period=by_period,
        passes=total([game.passes for game in games]),
        steals=total([game.steals for game in games]),
        goals_from_passes=total([game.score.goals for game in games if game.seating.has_passes]),
        when_led=_tally(game for game in games if game.led),
        when_dealt=_tally(game for game in games if game.dealt),
        when_ahead=_tally(game for game in played_out if game.score.lead_after_two > 0),
        when_behind=_tally(game for game in played_out if game.score.lead_after_two < 0),
        reviews=_reviews(games, player),
    )


def _own_error(
    review: SideReview, seating: Seating, player: str | None
) -> tuple[float, float] | None:
    """The error of one player a side, with no partner's in it. None if the review cannot tell."""
    if not seating.has_partners:
        return review.error
    if review.by_seat is None:
        return None
    side = seating.side
    ours = side.members([*zip(seating.seats, review.by_seat, strict=True)])
    own = [
        error
        for seat, error in ours
        if (seat.is_person if player is None else comparable(seat.name) == comparable(player))
    ]
    return _mean(own or side.members(review.by_seat)), _mean(side.other.members(review.by_seat))


def _tally(games: Iterable[SideResult]) -> Tally:
    return Tally.of_all([game.outcome for game in games])


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _goals_by_period(games: list[SideResult]) -> tuple[Pair, ...]:
    columns: list[list[Pair]] = [[] for _ in range(PERIODS + 1)]
    for periods, times in Counter(game.score.periods for game in games).items():
        for number, (ours, theirs) in enumerate(periods):
            columns[min(number, PERIODS)].append((ours * times, theirs * times))
    return tuple(map(total, columns))


def _reviews(games: list[SideResult], player: str | None) -> ReviewTotals | None:
    reviewed = [
        (game.outcome, game.review.evaluator, game.review.luck, *error)
        for game in games
        if game.review and (error := _own_error(game.review, game.seating, player))
    ]
    if not reviewed:
        return None
    outcomes, evaluators, luck, ours, theirs = zip(*reviewed, strict=True)
    tally = Tally.of_all(outcomes)
    return ReviewTotals(
        tally=tally,
        evaluators=tuple(sorted({*evaluators})),
        error=(_mean(ours), _mean(theirs)),
        luck=_mean(luck),
        # A few games' luck is noisy enough to take the figure out of its range.
        adjusted_wins=min(max(tally.wins + tally.ties / 2 - sum(luck) / 100, 0), tally.games),
        error_trend=trend_of(ours, 1),
    )


def trend_of(values: Sequence[float], shortest: int) -> tuple[TrendPoint, ...]:
    """Runs as equal in length as they can be."""
    if not values:
        return ()
    runs = min(POINTS, max(1, len(values) // shortest))
    ends = [len(values) * run // runs for run in range(runs + 1)]
    return tuple(TrendPoint(end, _mean(values[at:end])) for at, end in pairwise(ends))

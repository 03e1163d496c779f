"""The figures, against games whose every number is written here."""

from datetime import UTC, datetime

import pytest

from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat, SeatKind
from hockey.stats.history import History
from hockey.stats.summaries import POINTS, Subtotal, TrendPoint
from hockey.storage import Marks, Tally
from hockey.storage.queries import filters as selection
from hockey.storage.queries.filters import Filter
from tests.storage.samples import AMIGA, ANN, BOB, ROOKIE, game_of, row_of, store, store_deals


def result(deal, seats, periods, dealer=0, trailed=(0, 0), **options):
    """Side 0 always has 10 passes and 2 steals, and side 1 has 20 and 5."""
    goals = [sum(side) for side in zip(*periods, strict=True)]
    figures = {"passes_0": 10, "passes_1": 20, "steals_0": 2, "steals_1": 5}
    figures.update(goals_0=goals[0], goals_1=goals[1], deficit_0=trailed[0], deficit_1=trailed[1])
    figures.update(dealer=dealer, leader=1 - dealer, periods=str(periods))
    return row_of(deal, seats=seats, **figures, **options)


@pytest.fixture
def season(scores):
    store(
        scores,
        result(1, (ANN, AMIGA), [[1, 0], [0, 0], [1, 0]], marks=Marks(hinted=True)),
        result(2, (AMIGA, ANN), [[2, 0], [0, 1], [0, 1], [0, 0], [0, 1]], trailed=(1, 2)),
        result(3, (ANN, ROOKIE), [[0, 0], [0, 0], [0, 0], [0, 0]], rules="canadian"),
        result(4, (BOB, AMIGA), [[0, 1], [0, 2], [0, 0]], 1, (3, 0), marks=Marks(True, True, True)),
        result(5, (BOB, Seat(SeatKind.PERSON, "ANN")), [[0, 0], [1, 0], [0, 0]]),
        result(6, (ROOKIE, AMIGA), [[0, 1], [0, 0], [0, 0]]),
    )
    return History(scores)


def test_totals_are_from_side_0_and_the_all_time_score_from_the_peoples(season):
    summary = season.summary()
    assert (summary.total.tally, summary.total.goals) == (Tally(2, 3, 1), (5, 7))
    assert (summary.people.tally, summary.people.goals) == (Tally(2, 1, 1), (5, 5))
    assert (summary.subject, summary.manual) == ("You", Tally(2, 1))
    assert summary.by_player == (
        Subtotal("Ann", Tally(2, 1, 1), (5, 3)),
        Subtotal("Bob", Tally(1, 1), (1, 3)),
    )
    assert summary.by_opponent == (
        Subtotal("amiga", Tally(2, 1), (5, 5)),
        Subtotal("rookie", Tally(0, 0, 1), (0, 0)),
    )
    assert [(line.name, line.tally.games) for line in summary.by_rules] == [
        ("amiga", 3),
        ("canadian", 1),
    ]
    assert (summary.chosen_deals, summary.hinted, summary.open_count) == (1, 2, 1)


def test_the_details(season):
    details = season.summary().details
    assert (details.streak, details.longest_streaks) == (-1, (2, 1))
    assert (details.shutouts, details.comebacks) == ((1, 1), (1, 0))
    assert details.overtime == Tally(1, 0, 1)
    assert details.goals_by_period == ((1, 3), (1, 2), (2, 0), (1, 0))
    assert (details.passes, details.steals) == ((50, 70), (11, 17))
    assert (details.conversion(0), details.conversion(1)) == (5 / 61, 5 / 87)
    assert (details.when_led, details.when_dealt) == (Tally(1, 1), Tally(1, 0, 1))
    assert (details.when_ahead, details.when_behind) == (Tally(1), Tally(1, 1))
    assert (details.trend, details.coaching) == ((TrendPoint(4, 0.625),), None)


@pytest.mark.parametrize(
    ("chosen", "deals", "tally", "subject"),
    [
        (Filter(rules="canadian"), [3], Tally(0, 0, 1), "You"),
        (Filter(player=" aNN"), [1, 2, 3, 5], Tally(2, 1, 1), "Ann"),
        (Filter(player="amiga"), [1, 2, 4, 6], Tally(2, 2), "amiga"),
        (Filter(opponent="Amiga"), [1, 2, 4, 6], Tally(2, 2), "You"),
        (Filter(opponent="Bob"), [5], Tally(0, 1), "ANN"),
        (Filter(player="Ann", opponent="amiga", last=1), [2], Tally(1), "Ann"),
        (Filter(since=datetime(2023, 11, 15, 3, tzinfo=UTC)), [5, 6], Tally(1, 1), "Side 0"),
        (Filter(last=99), [1, 2, 3, 4, 5, 6], Tally(2, 3, 1), "You"),
        (Filter(player="' OR 1 --"), [], Tally(), "' OR 1 --"),
    ],
)
def test_filters(season, chosen, deals, tally, subject):
    assert [game.deal for game in season.games(chosen)] == deals
    assert [game.deal for game in season.page(chosen, start=1, size=2)] == deals[::-1][1:3]
    assert season.count(chosen) == len(deals)
    summary = season.summary(chosen)
    assert (summary.total.tally, summary.subject) == (tally, subject)


def test_the_manuals_rate_is_not_held_against_a_computer(season):
    assert season.summary(Filter(player="amiga")).manual == Tally()


def test_goals_without_passes_do_not_count_as_passes_that_scored(scores):
    store(scores, row_of(1, "partners", (ANN, AMIGA, AMIGA, AMIGA)))
    summary = History(scores).summary()
    assert summary.details.goals == game_of(1, rules="partners").score
    assert (summary.details.goals_from_passes, summary.details.conversion()) == ((0, 0), None)
    assert [(line.name, line.tally.games) for line in summary.by_opponent] == [("amiga", 1)]


def test_a_long_history_is_read_whole_in_batches_and_its_trend_stays_short(scores, monkeypatch):
    monkeypatch.setattr(selection, "BATCH", 7)
    won, lost = (result(1, (ANN, AMIGA), [[a, 1 - a], [0, 0], [0, 0]]) for a in (1, 0))
    store(scores, *((lost if n < 200 else won)._replace(uuid=str(n)) for n in range(400)))
    trend = History(scores).summary().details.trend
    assert [point.value for point in trend] == [0] * (POINTS // 2) + [1] * (POINTS // 2)


def test_reviews_give_error_over_time_and_a_luck_adjusted_record(season):
    season.store_review(1, "v1", error=(99, 99), luck=(0, 0))
    season.store_review(1, "v2", error=(10, 1), luck=(40, -40))
    season.store_review(season.game(2)[0].uuid, "v2", error=(3, 6), luck=(-20, 20))
    season.store_review(4, "v1", error=(2, 2), luck=(-30, 30))
    coaching = season.summary().details.coaching
    assert (coaching.tally, coaching.evaluators) == (Tally(2, 1), ("v1", "v2"))
    assert (coaching.error, coaching.luck) == ((6, 2), 10)
    assert coaching.adjusted_wins == pytest.approx(1.7)
    assert coaching.error_trend == (TrendPoint(1, 10), TrendPoint(2, 6), TrendPoint(3, 2))
    assert [game.number for game in season.unreviewed("v2")] == [5, 4, 3]


def test_reviews_are_backed_up(season):
    season.store_review(1, "v1", (10, 1), (40, -40))
    season.path.unlink()
    assert season.game(1)[0].review.luck == (40, -40)


@pytest.mark.parametrize(("game", "luck"), [(9, 0), (1, float("nan")), (1, float("inf"))])
def test_a_review_of_no_game_or_with_no_figures_is_refused(scores, game, luck):
    store_deals(scores, [1])
    with pytest.raises(HockeyError):
        History(scores).store_review(game, "v1", (0, 0), (luck, -luck))
    assert History(scores).summary().details.coaching is None

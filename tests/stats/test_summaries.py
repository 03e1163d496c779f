"""The figures, against games whose every number is written here."""

from datetime import UTC, datetime

import pytest

from hockey.engine.errors import HockeyError
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.win_rate import Outcome, Tally
from hockey.stats.captions import remark
from hockey.stats.details import POINTS
from hockey.stats.history import History
from hockey.stats.summaries import Subtotal, TrendPoint
from hockey.storage.queries import filters
from hockey.storage.queries.filters import Filter
from hockey.storage.rows import Marks
from tests.stats.results import LOSS, WIN, result
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    ROOKIE,
    game_of,
    row_of,
    store,
    store_deals,
    window,
)


@pytest.fixture
def history(scores):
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


def test_totals_are_from_side_0_and_the_all_time_score_from_the_peoples(history):
    summary = history.summary()
    assert (summary.total.tally, summary.total.goals) == (Tally(2, 3, 1), (5, 7))
    assert (summary.people.tally, summary.people.goals) == (Tally(2, 1, 1), (5, 5))
    assert (summary.sides, summary.manual) == (("People", "Computers"), Tally(2, 1))
    assert summary.by_player == (
        Subtotal("Ann", Tally(2, 1, 1), (5, 3)),
        Subtotal("Bob", Tally(1, 1), (1, 3)),
    )
    assert summary.by_opponent == (
        Subtotal("Amiga", Tally(2, 1), (5, 5)),
        Subtotal("Rookie", Tally(0, 0, 1), (0, 0)),
    )
    assert [(line.name, line.tally.games) for line in summary.by_rules] == [
        ("amiga", 3),
        ("canadian", 1),
    ]
    assert [*summary.marks.values()] == [1, 2, 1, 0, 0, 0]


def test_the_details(history):
    details = history.summary().details
    assert (details.streak, details.longest_streaks) == (-1, (2, 1))
    assert (details.shutouts, details.comebacks) == ((1, 1), (1, 0))
    assert details.overtime == Tally(1, 0, 1)
    assert details.goals_by_period == ((1, 3), (1, 2), (2, 0), (1, 0))
    assert (details.passes, details.steals) == ((50, 70), (11, 17))
    assert (details.conversion(0), details.conversion(1)) == (5 / 61, 5 / 87)
    assert (details.when_led, details.when_dealt) == (Tally(1, 1), Tally(1, 0, 1))
    assert (details.when_ahead, details.when_behind) == (Tally(1), Tally(1, 1))
    assert (details.trend, details.reviews) == ((TrendPoint(4, 0.625),), None)


@pytest.mark.parametrize(
    ("chosen", "deals", "tally", "subject"),
    [
        (Filter(rules="canadian"), [3], Tally(0, 0, 1), "You"),
        (Filter(player=" aNN"), [1, 2, 3, 5], Tally(2, 1, 1), "Ann"),
        (Filter(player="amiga"), [1, 2, 4, 6], Tally(2, 2), "Amiga"),
        (Filter(opponent="Amiga"), [1, 2, 4, 6], Tally(2, 2), "People"),
        (Filter(opponent="Bob"), [5], Tally(0, 1), "ANN"),
        (Filter(player="Ann", opponent="amiga", last=1), [2], Tally(1), "Ann"),
        (Filter(since=datetime(2023, 11, 15, 3, tzinfo=UTC)), [5, 6], Tally(1, 1), "Side 0"),
        (Filter(last=99), [1, 2, 3, 4, 5, 6], Tally(2, 3, 1), "People"),
        (Filter(player="' OR 1 --"), [], Tally(), "' OR 1 --"),
    ],
)
def test_filters(history, chosen, deals, tally, subject):
    assert [game.deal for game in history.games(chosen)] == deals
    assert [game.deal for game in history.page(chosen, start=1, size=2)] == deals[::-1][1:3]
    assert history.count(chosen) == len(deals)
    summary = history.summary(chosen)
    assert (summary.total.tally, summary.sides[0]) == (tally, subject)


def test_the_manuals_rate_is_not_held_against_a_computer(history):
    assert history.summary(Filter(player="amiga")).manual == Tally()


def test_goals_without_passes_do_not_count_as_passes_that_scored(scores):
    store(scores, row_of(1, "partners", (ANN, AMIGA, AMIGA, AMIGA)))
    summary = History(scores).summary()
    assert summary.details.goals == game_of(1, rules="partners").score
    assert (summary.details.goals_from_passes, summary.details.conversion()) == ((0, 0), None)
    assert [(line.name, line.tally.games) for line in summary.by_opponent] == [("Amiga x2", 1)]


def test_head_to_head_is_one_row_however_the_two_sides_sat(history):
    store(history.path, result(7, (ANN, BOB), LOSS), result(8, (ANN, BOB), WIN))
    rows = {(row.name, row.opponent): row for row in history.summary().head_to_head}
    won, lost = Outcome.WON, Outcome.LOST
    assert [*rows][:2] == [("Bob", "ANN"), ("Ann", "Amiga")]
    row = rows["Bob", "ANN"]
    assert (row.tally, row.goals, row.latest) == (Tally(2, 1), (4, 3), (won, won, lost))
    [row] = history.summary(Filter(player="Ann", opponent="Bob")).head_to_head
    assert (row.tally, row.goals, row.latest) == (Tally(1, 2), (3, 4), (lost, lost, won))


@pytest.fixture
def with_partners(scores):
    rout = [[10, 2], [10, 3], [10, 4]]
    store(scores, result(1, (ANN, AMIGA), LOSS), result(2, (AMIGA, AMIGA, AMIGA, ANN), rout))
    history = History(scores)
    history.store_review(1, "v1", (20, 10), (0, 0))
    history.store_review(2, "v1", (6, 9), (0, 0), seat_errors=(2, 8, 4, 1))
    return history


def test_two_against_two_is_set_apart(with_partners):
    summary = with_partners.summary()
    assert (summary.details.goals, summary.details.streak) == ((1, 2), -1)
    assert summary.by_opponent == (Subtotal("Amiga", Tally(0, 1), (1, 2)),)
    assert summary.details.reviews.error_trend == (TrendPoint(1, 20),)
    assert (summary.apart.tally, summary.apart.goals) == (Tally(0, 1), (9, 30))


def test_the_total_holds_every_game(with_partners):
    assert with_partners.summary().total == Subtotal("", Tally(1, 1), (31, 11))


@pytest.mark.parametrize("player", [None, "Ann"])
def test_a_person_is_not_charged_with_a_partners_errors(with_partners, player):
    chosen = Filter(rules="partners", player=player)
    summary = with_partners.summary(chosen)
    assert (summary.details.reviews.error, summary.apart) == ((1, 3), None)
    with_partners.store_review(2, "v0", (6, 9), (0, 0))
    assert with_partners.summary(chosen).details.reviews is None


def test_a_game_given_up_while_ahead_is_a_loss_and_no_more(scores):
    ahead = [[2, 0], [0, 0], [0, 0]]
    store(scores, result(1, (ANN, AMIGA), ahead, trailed=(0, 2), gave_up=0, conceded=1))
    details = History(scores).summary().details
    assert (details.tally, details.streak, details.goals) == (Tally(0, 1), -1, (2, 0))
    assert (details.comebacks, details.when_ahead) == ((0, 0), Tally())


@pytest.mark.parametrize(
    ("chosen", "words"),
    [
        (Filter(), "Too few games against me here"),
        (Filter(rules="canadian"), "Nothing here to alarm"),
        (Filter(opponent="rookie"), "Nothing here to alarm"),
        (Filter(last=3), "Nothing here to alarm"),
        (Filter(player="Bob", rules="canadian", last=1), "People against people"),
        (Filter(player="Ann", opponent="rookie"), "Nothing here to alarm"),
        (Filter(player="Cy"), "yet to face me"),
    ],
)
def test_the_remark_claims_nothing_about_games_that_a_filter_hides(scores, chosen, words):
    tables = [(ANN, ROOKIE)] * 2 + [(Seat(SeatKind.PERSON, "Cy"), ROOKIE)] * 2 + [(ANN, BOB)]
    later = (result(n, seats, LOSS, rules="canadian") for n, seats in enumerate(tables, 2))
    store(scores, result(1, (ANN, AMIGA), WIN), *later)
    assert words in remark(History(scores).summary(chosen))


def test_with_the_clock_set_back_the_last_game_is_still_the_last_played(scores):
    for deal, periods in ((5, WIN), (6, WIN), (1, LOSS)):
        History(scores).store.add([result(deal, (ANN, AMIGA), periods)])
    history = History(scores)
    assert [game.deal for game in history.games()] == [5, 6, 1]
    assert history.game()[0].deal == history.page(Filter(last=1))[0].deal == 1
    assert history.summary().details.streak == -1
    with window(scores) as autosave:
        assert autosave.results.between((ANN, AMIGA))[1:3] == (-1, (1, 2))


def test_a_game_is_listed_with_its_event(scores):
    store(scores, row_of(1, event="season/1/3"), row_of(2), row_of(3, event="daily/season"))
    events = [game.event for game in History(scores).games()]
    assert events == ["season/1/3", None, "daily/season"]


def test_people_are_listed_once_with_the_most_recent_first(history):
    store(history.path, result(7, (ANN, AMIGA), WIN))
    assert history.people() == ["Ann", "Bob"]


def test_a_long_history_is_read_whole_in_batches_and_its_trend_stays_short(scores, monkeypatch):
    monkeypatch.setattr(filters, "BATCH", 7)
    won, lost = (result(1, (ANN, AMIGA), [[a, 1 - a], [0, 0], [0, 0]]) for a in (1, 0))
    store(scores, *((lost if n < 200 else won)._replace(uuid=str(n)) for n in range(400)))
    trend = History(scores).summary().details.trend
    assert [point.value for point in trend] == [0] * (POINTS // 2) + [1] * (POINTS // 2)


def test_reviews_give_error_over_time_and_a_luck_adjusted_record(history):
    history.store_review(1, "v1", error=(99, 99), luck=(0, 0))
    history.store_review(1, "v2", error=(10, 1), luck=(40, -40))
    history.store_review(history.game(2)[0].uuid, "v2", error=(3, 6), luck=(-20, 20))
    history.store_review(4, "v1", error=(2, 2), luck=(-30, 30))
    reviews = history.summary().details.reviews
    assert (reviews.tally, reviews.evaluators) == (Tally(2, 1), ("v1", "v2"))
    assert (reviews.error, reviews.luck) == ((6, 2), 10)
    assert reviews.adjusted_wins == pytest.approx(1.7)
    assert reviews.error_trend == (TrendPoint(1, 10), TrendPoint(2, 6), TrendPoint(3, 2))
    assert [game.number for game in history.unreviewed("v2")] == [5, 4, 3]


def test_reviews_are_backed_up(history):
    history.store_review(1, "v1", (10, 1), (40, -40))
    history.path.unlink()
    assert history.game(1)[0].review.luck == (40, -40)


@pytest.mark.parametrize(("game", "luck"), [(9, 0), (1, float("nan")), (1, float("inf"))])
def test_a_review_of_no_game_or_with_no_figures_is_refused(scores, game, luck):
    store_deals(scores, [1])
    with pytest.raises(HockeyError):
        History(scores).store_review(game, "v1", (0, 0), (luck, -luck))
    assert History(scores).summary().details.reviews is None

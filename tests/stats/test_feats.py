import pytest

from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.stats.feats import FEATS, cabinet
from hockey.stats.history import History
from hockey.storage.rows import Marks, finished_row
from tests.stats.results import LOSS, WIN, result
from tests.storage.samples import AMIGA, ANN, BOB, ROOKIE, game_of, store

CABINET = cabinet(["rookie", "amiga"])
ANY_WIN = {"First win", "Beat Amiga"}


def earned(scores, person=None):
    awards = History(scores).awards(CABINET, person)
    return {feat.title: (award.person, award.number) for feat, award in awards.items()}


@pytest.mark.parametrize(
    ("periods", "figures", "titles"),
    [
        (LOSS, {}, set()),
        (WIN, {"steals_0": 11, "saves_0": 14, "deficit_0": 2}, ANY_WIN),
        ([[1, 4], [1, 0], [1, 0]], {}, {"Hat trick"}),
        ([[3, 0], [0, 4], [0, 0]], {}, {"Hat trick", "Red light"}),
        ([[0, 0], [0, 0], [0, 0], [0, 0]], {}, set()),
        ([[1, 0], [0, 0], [0, 0]], {}, {*ANY_WIN, "Shutout"}),
        ([[1, 0], [0, 1], [0, 0], [1, 0]], {}, {*ANY_WIN, "Overtime"}),
        ([[2, 1], [1, 0], [2, 0]], {}, {*ANY_WIN, "Hat trick", "Sweep"}),
        ([[2, 1], [2, 0], [2, 0]], {}, {*ANY_WIN, "Hat trick", "Sweep", "Blowout"}),
        ([[0, 3], [2, 0], [2, 0]], {"deficit_0": 3}, {*ANY_WIN, "Hat trick", "Comeback"}),
        (LOSS, {"steals_0": 12, "saves_0": 15, "deficit_0": 3}, {"Pickpocket"}),
        (WIN, {"saves_0": 15}, {*ANY_WIN, "Brick wall"}),
    ],
)
@pytest.mark.parametrize("away", [False, True])
def test_what_one_game_earns_from_either_seat(scores, periods, figures, titles, away):
    if away:
        periods = [goals[::-1] for goals in periods]
        figures = {name.replace("_0", "_1"): value for name, value in figures.items()}
    store(scores, result(1, (AMIGA, ANN) if away else (ANN, AMIGA), periods, **figures))
    assert {*earned(scores)} == titles


def test_a_rout_at_partners_is_only_a_win(scores):
    store(scores, result(1, (ANN, AMIGA, AMIGA, AMIGA), [[9, 0], [9, 0], [9, 0]]))
    assert earned(scores) == {"First win": ("Ann", 1)}


def test_a_game_that_was_given_up_is_no_shutout(scores):
    store(scores, result(1, (ANN, BOB), [[0, 0]] * 3, gave_up=1, conceded=1))
    assert {*earned(scores)} == {"First win", "Family cup"}


def test_feats_that_take_many_games(scores):
    outcomes = [WIN] * 4 + [LOSS] + [WIN] * 5
    games = [result(n, (ANN, ROOKIE), periods) for n, periods in enumerate(outcomes)]
    for n, rules in enumerate([*RULES][1:], 10):
        games.append(result(n, (ANN, ROOKIE) * (RULES[rules].seats // 2), WIN, rules=rules))
    store(scores, *games, *(games[-1]._replace(uuid=str(n)) for n in range(86)))
    assert earned(scores) == {
        "First win": ("Ann", 1),
        "Beat Rookie": ("Ann", 1),
        "Hot streak": ("Ann", 10),
        "Grand tour": ("Ann", 13),
    }
    store(scores, result(14, (ANN, ROOKIE), LOSS))
    assert earned(scores)["Century"] == ("Ann", 100)


def test_each_person_has_a_cabinet_and_the_household_credits_the_first(scores):
    store(scores, result(1, (ANN, BOB), LOSS), result(2, (ANN, AMIGA), WIN))
    assert earned(scores, "ANN") == {"First win": ("Ann", 2), "Beat Amiga": ("Ann", 2)}
    assert earned(scores) == {
        "First win": ("Bob", 1),
        "Family cup": ("Bob", 1),
        "Beat Amiga": ("Ann", 2),
    }


def test_a_person_and_a_computer_of_one_name_are_not_confused(scores):
    namesake = Seat(SeatKind.PERSON, "amiga")
    store(scores, result(1, (ANN, AMIGA), LOSS), result(2, (ANN, namesake), WIN))
    assert earned(scores, "amiga") == {}
    assert {*earned(scores, "Ann")} == {"First win", "Family cup"}


def test_a_game_is_told_only_the_feats_that_it_was_first_to_earn(scores):
    games = (game_of(deal) for deal in range(40))
    first, second, unrecorded, *_ = (game for game in games if game.winner == 0)
    store(scores, *(finished_row(game, Marks()) for game in (first, second)))
    history = History(scores)
    assert ("Ann", FEATS[0]) in history.just_earned(CABINET, first)
    assert ("Ann", FEATS[0]) not in history.just_earned(CABINET, second)
    assert history.just_earned(CABINET, unrecorded) == []

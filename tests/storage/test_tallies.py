from hockey.engine.seats import Seat, SeatKind
from hockey.engine.win_rate import Tally
from hockey.storage.tallies import RunningScore
from tests.storage.samples import (
    AMIGA,
    ANN,
    BOB,
    ROOKIE,
    finish,
    game_of,
    row_of,
    store,
    window,
)


def results(*games):
    return (row_of(n, seats=seats, goals_0=a, goals_1=b) for n, (seats, a, b) in enumerate(games))


def test_the_record_is_that_of_those_who_are_playing(scores):
    store(
        scores,
        *results(
            ((ANN, AMIGA), 0, 1),
            ((AMIGA, ANN), 1, 2),
            ((ANN, ROOKIE), 3, 0),
            ((BOB, AMIGA), 0, 4),
            ((ANN, BOB), 0, 1),
            ((BOB, ANN), 5, 2),
            ((ROOKIE, AMIGA), 1, 0),
        ),
    )
    with window(scores) as table:
        between = table.results.between
        assert between((Seat(SeatKind.PERSON, "ANN"), AMIGA)) == (Tally(1, 1), 1, (2, 1), Tally())
        assert between((AMIGA, ANN)) == (Tally(1, 1), -1, (1, 2), Tally())
        assert between((ANN, BOB)) == (Tally(0, 2), -2, (2, 5), Tally())
        assert between((BOB, ROOKIE)) == RunningScore()
        assert between((ANN, Seat(SeatKind.PERSON, "amiga"))).versus == Tally()


def test_a_partnership_has_a_record_of_its_own(scores):
    store(scores, *results(((ANN, AMIGA, AMIGA, AMIGA), 9, 2), ((AMIGA, AMIGA, AMIGA, ANN), 1, 7)))
    with window(scores) as table:
        assert table.results.between((ANN, AMIGA)) == RunningScore()
        assert table.results.between((ANN, AMIGA, AMIGA, AMIGA))[:3] == (Tally(2, 0), 2, (7, 1))


def test_a_game_just_finished_counts_as_it_will_next_time(scores):
    with window(scores) as table:
        for deal, seats in enumerate([(ANN, BOB), (BOB, ANN), (ANN, BOB)]):
            finish(table, game_of(deal, seats=seats))
        at_once = table.results.between((BOB, ANN))
    with window(scores) as table:
        assert table.results.between((BOB, ANN)) == at_once
    assert (at_once.versus.games, at_once.last) == (3, game_of(2).score[::-1])


def test_a_long_streak_is_counted_whole(scores):
    store(scores, *(row_of(n, goals_0=int(n < 3), goals_1=int(n >= 3)) for n in range(33)))
    with window(scores) as table:
        assert table.results.between((ANN, AMIGA)).streak == -30

"""Recording for `hockey match`."""

import pytest

from hockey.engine.errors import HockeyError
from hockey.storage.recording import recording
from tests.storage.samples import (
    AMIGA,
    ROOKIE,
    deals_in,
    eventually,
    game_of,
    sql,
)


def computers(deal):
    return game_of(deal, seats=(AMIGA, ROOKIE))


def test_a_game_is_committed_without_waiting_for_the_next(scores):
    with recording(scores) as record:
        record(computers(1))
        eventually(lambda: deals_in(scores) == [1])


def test_an_interrupted_match_keeps_every_game_that_ended_in_order(scores):
    with pytest.raises(KeyboardInterrupt), recording(scores) as record:
        for deal in range(20):
            record(computers(deal))
        raise KeyboardInterrupt
    assert deals_in(scores) == [*range(20)]


def test_a_commit_that_fails_is_not_passed_over(scores):
    with pytest.raises(HockeyError, match="newer release"), recording(scores) as record:
        sql(scores, "PRAGMA user_version = 99")
        record(computers(1))

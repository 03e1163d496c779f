"""format-1.scores was written by the first release. Never make it again: every release reads it."""

import shutil

import pytest

from hockey.engine.boxscore import box_score
from hockey.stats.history import History
from hockey.storage import Marks, Tally
from hockey.storage.merge import merge
from hockey.storage.schema import FORMAT
from tests.storage.samples import FORMAT_1, UNMARKED, play_out, sql, store, window


@pytest.fixture
def old(scores):
    return shutil.copyfile(FORMAT_1, scores.with_name("old"))


def test_it_reads_as_it_was_written(old):
    said = []
    history = History(old, said.append)
    assert [(g.rules, g.deal, g.seats[0].name, g.score) for g in history.games()] == [
        ("amiga", 1987, "Ann", (1, 4)),
        ("amiga", 9223372036854775807, "Zoë, Jr.", (5, 4)),
        ("canadian", 3, "Ann", (1, 1)),
        ("1961", 4, "amiga", (3, 1)),
        ("partners", 5, "Ann", (10, 10)),
        ("amiga", 6, "rookie", (2, 3)),
    ]
    assert history.summary().people.tally == Tally(wins=1, losses=2, ties=1)
    assert history.game(2)[0].marks == Marks(chosen_deal=True, hinted=True, open_count=True)
    assert history.game(1)[0].review.error == (12.5, 3.25)
    assert said == []


def test_every_record_in_it_replays_to_its_stored_figures(old):
    for number in range(1, 7):
        stored, game = History(old).game(number)
        assert (game.score, game.seats) == (stored.score, stored.seats)
        assert box_score(game.rules, game.events) == stored.box


def test_its_game_in_play_can_be_finished_and_its_games_merged(old, scores):
    with window(old) as table:
        game, marks = table.resume()
        assert (game.deal, len(game.moves), marks) == (1961, 60, Marks(hinted=True))
        assert table.finish(play_out(game), UNMARKED)
    assert merge(History(scores).vault, old).added == 7


def test_the_layout_has_not_changed_without_a_new_format_number(old, scores):
    def layout(path):
        rows = sql(path, "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
        return [text.split() for (text,) in rows]

    store(scores)
    assert (layout(scores) == layout(old)) == (FORMAT == 1)

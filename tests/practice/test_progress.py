"""Progress, the intervals at which a mistake comes back, and the counting drill."""

from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from random import Random

import pytest

from hockey.practice import mistakes
from hockey.practice.counting import LEVELS, level_after, levels_passed, new_round
from hockey.practice.mistakes import Mistake
from hockey.practice.progress import KIND, PracticeFact, Progress
from hockey.practice.puzzles import keep_try, next_puzzle, puzzles
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.merge import merge

TODAY = datetime(2027, 3, 1).astimezone()
SLIP = Mistake("slip", "not a record")


@contextmanager
def progress_in(path, person="Ann"):
    with closing(Autosave(path)) as autosave:
        yield Progress(autosave.documents, autosave.roster.named(person))


def due(progress, recent, now):
    return mistakes.due(mistakes.schedule(progress, recent, now), now)


@pytest.fixture
def progress(tmp_path):
    with progress_in(tmp_path / "SCORES") as found:
        yield found


def test_a_merge_keeps_all_that_was_done_on_either_machine(tmp_path):
    here, there = tmp_path / "here" / "SCORES", tmp_path / "there" / "SCORES"
    for path, level, fact, day in (
        (there, "5", PracticeFact.PUZZLE_SOLVED, TODAY),
        (here, "2", PracticeFact.PUZZLE_MISSED, TODAY + timedelta(3)),
    ):
        path.parent.mkdir()
        with progress_in(path) as progress:
            progress.add(PracticeFact.LEVEL_PASSED, level)
            progress.add(fact, "abc")
            mistakes.answered(progress, SLIP, True, day)
    merge(History(here).store, there)
    with progress_in(here, "ANN") as merged:
        assert (levels_passed(merged), [*merged.known(PracticeFact.PUZZLE_SOLVED)]) == (5, ["abc"])
        assert mistakes.schedule(merged, (), TODAY + timedelta(3)) == {SLIP: TODAY + timedelta(10)}
    with progress_in(here, "Bob") as other:
        assert levels_passed(other) == 0


def test_documents_of_another_shape_are_passed_over(tmp_path):
    with closing(Autosave(tmp_path / "SCORES")) as autosave:
        for key, body in {
            "level": "",
            "level/3/": [1],
            "level/x/": "",
            "right/slip/soon": "",
        }.items():
            autosave.documents.put(KIND, autosave.roster.named("Ann"), key, body=body)
        progress = Progress(autosave.documents, autosave.roster.named("Ann"))
        assert levels_passed(progress) == 0
        assert due(progress, [SLIP], TODAY) == [SLIP]
    assert not SLIP.holds_up()


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_mended(progress):
    day, waits = TODAY, []
    assert due(progress, [SLIP], day) == [SLIP]
    for right in (False, True, True, False, True, True):
        back = mistakes.answered(progress, SLIP, right, day)
        waits.append((back - day).days)
        assert due(progress, [], back - timedelta(1)) == []
        assert due(progress, [], back) == [SLIP]
        day = back
    assert waits == [1, 3, 7, 1, 3, 7]
    assert mistakes.answered(progress, SLIP, True, day) is None
    assert due(progress, [SLIP], TODAY + timedelta(9999)) == []


def test_the_next_puzzle_is_untried_then_missed_then_any(progress):
    missed, solved, untried = among = sorted(puzzles()[:3], key=lambda puzzle: puzzle.id)
    progress.add(PracticeFact.PUZZLE_MISSED, missed.id)
    progress.add(PracticeFact.PUZZLE_SOLVED, solved.id)
    assert next_puzzle(among, progress) == untried
    progress.add(PracticeFact.PUZZLE_SOLVED, untried.id)
    assert next_puzzle(among, progress, untried) == missed
    progress.add(PracticeFact.PUZZLE_SOLVED, missed.id)
    assert next_puzzle(among, progress, missed) == solved


@pytest.mark.parametrize("number", range(1, len(LEVELS) + 1))
def test_a_round_of_the_drill_has_a_true_answer(number):
    drawn = new_round(number, Random(number))
    gone = [card.rank for card in drawn.game.moves]
    assert len(gone) == LEVELS[number - 1].cards
    if len(gone) == 40:
        assert drawn.answer == {card.rank for card in drawn.game.hands[1]}
    else:
        assert drawn.answer == {rank for rank in gone if gone.count(rank) > 2} != set()


def test_the_drill_goes_up_and_down_within_its_levels():
    steps = (1, False), (1, True), (4, False), (8, True)
    assert [level_after(*step) for step in steps] == [1, 2, 3, 8]


def test_a_mistake_missed_just_before_midnight_is_not_due_just_after(progress):
    late = TODAY.replace(hour=23, minute=50)
    mistakes.answered(progress, SLIP, False, late)
    assert due(progress, [SLIP], late + timedelta(minutes=11)) == []
    assert due(progress, [SLIP], late + timedelta(hours=12)) == [SLIP]


def test_a_mistake_missed_with_the_clock_a_year_ahead_is_due_and_can_be_mended(progress):
    mistakes.answered(progress, SLIP, False, TODAY + timedelta(365))
    assert due(progress, [SLIP], TODAY) == [SLIP]
    backs = [mistakes.answered(progress, SLIP, True, TODAY + timedelta(n)) for n in (0, 3, 10)]
    assert [back and (back - TODAY).days for back in backs] == [3, 10, None]
    assert due(progress, [SLIP], TODAY + timedelta(400)) == []


def test_an_answer_of_which_only_the_day_was_kept_still_counts(tmp_path):
    with closing(Autosave(tmp_path / "SCORES")) as autosave:
        for key, body in {"mistake/slip/": SLIP.record, "right/slip/2027-03-01": ""}.items():
            autosave.documents.put(KIND, autosave.roster.named("Ann"), key, body=body)
        days = mistakes.schedule(
            Progress(autosave.documents, autosave.roster.named("Ann")), (), TODAY
        )
    assert days == {SLIP: TODAY + timedelta(3)}


def test_a_missed_puzzle_can_be_solved_only_once_its_answer_has_had_time_to_fade(progress):
    puzzle, late = puzzles()[0], TODAY.replace(hour=23, minute=50)
    keep_try(progress, puzzle, False, late)
    assert not keep_try(progress, puzzle, True, late + timedelta(minutes=11))
    assert not progress.known(PracticeFact.PUZZLE_SOLVED)
    assert keep_try(progress, puzzle, True, late + timedelta(1))
    assert [*progress.known(PracticeFact.PUZZLE_SOLVED)] == [puzzle.id]

"""The shipped puzzles are what they claim to be."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest

from hockey import Game
from hockey.cli import main
from hockey.engine.cards import RANKS
from hockey.engine.rules import AMIGA
from hockey.engine.view import outcome, unseen
from hockey.practice import feedback, last_hand
from hockey.practice.puzzles import KINDS, Difficulty, of_kind, puzzle_of_the_day, puzzles
from tools.make_puzzles import coached
from tools.rollouts import Reading, roll_out

EXACT = [puzzle for puzzle in puzzles() if puzzle.exact]
EARLIER = [puzzle for puzzle in puzzles() if not puzzle.exact]


@cache
def view_of(number):
    return puzzles()[number].game().view(0)


def views():
    return [(puzzle, view_of(number)) for number, puzzle in enumerate(puzzles())]


@cache
def by_brute_force(mine, theirs, top, holder):
    """Each rank's goal margin. `holder` is 0 for the seat to play."""
    margins = {}
    for rank in set(mine):
        kind, after = AMIGA.outcome(rank, top, 0, holder)
        rest, turned = mine.replace(rank, "", 1), None if after is None else 1 - after
        reply = max(by_brute_force(theirs, rest, rank, turned).values(), default=0)
        margins[rank] = (kind == "goal") - reply
    return margins


def ranks(cards):
    return "".join(card.rank for card in cards)


def test_there_are_enough_of_every_kind_and_grade():
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles()) >= 300
    assert len(EXACT) >= 150
    assert {puzzle.kind for puzzle in puzzles()} == set(KINDS)
    assert min(len(of_kind(kind)) for kind in KINDS) >= 20
    grades = Counter(puzzle.difficulty for puzzle in puzzles())
    assert min(grades[grade] for grade in Difficulty) >= 30


def test_each_is_a_choice_for_seat_0_with_no_goal_at_once():
    for puzzle, view in views():
        assert set(ranks(view.legal)) == set(puzzle.chances) > {puzzle.answer}
        assert "goal" not in [outcome(view, card) for card in view.legal]
        assert puzzle.exact == (view.stock == 0)


def test_no_two_are_alike_with_the_ranks_renamed():
    def nameless(view):
        mine, out, top = ranks(view.hand), ranks(unseen(view)), ranks(view.played[-1:])
        each = sorted((r in AMIGA.wild, r == top, mine.count(r), out.count(r)) for r in RANKS)
        return view.pass_holder, *each

    assert len({nameless(view) for _, view in views()}) == len(puzzles())


def test_an_exact_answer_is_alone_the_best_by_brute_force():
    for puzzle, view in views():
        if puzzle.exact:
            table = ranks(view.hand), ranks(unseen(view)), view.top.rank, view.pass_holder
            margins = dict(by_brute_force(*table))
            assert margins.pop(puzzle.answer) > max(margins.values())


def test_the_coach_gives_the_same_answers_and_figures_against_anyone():
    for puzzle, view in views():
        assert coached(view, puzzle.answer) == puzzle.chances


@pytest.mark.parametrize("reading", Reading)
@pytest.mark.parametrize("puzzle", EARLIER[::20], ids=lambda puzzle: puzzle.id)
def test_an_earlier_answer_leads_however_the_hidden_hand_is_read(puzzle, reading):
    chances = roll_out(puzzle.game().view(0), reading, 300, seed=99).chances
    assert max(chances, key=chances.get).rank == puzzle.answer


@pytest.mark.parametrize("first_is_right", [True, False])
def test_against_the_best_defence_only_the_answer_reaches_the_target(first_is_right):
    for puzzle in EXACT[::6]:
        game = puzzle.game()
        start, period = game.view(0), game.period
        table = ranks(start.hand), ranks(unseen(start)), start.top.rank, start.pass_holder
        game.play(next(c for c in start.legal if (c.rank == puzzle.answer) == first_is_right))
        while game.period == period:
            game.play(last_hand.perfect_card(game.view(game.turn)))
        gained = game.score[0] - game.score[1] - start.score[0] + start.score[1]
        assert (gained == max(by_brute_force(*table).values())) == first_is_right
        assert feedback.on_a_puzzle(puzzle, game).right == first_is_right


def test_every_card_of_an_earlier_puzzle_gets_a_reason():
    for puzzle in EARLIER[::4]:
        for card in puzzle.game().view(0).legal:
            (game := puzzle.game()).play(card)
            right, text = feedback.on_a_puzzle(puzzle, game)
            assert right == (card.rank == puzzle.answer)
            assert text.partition("Win chances")[0].count(".") >= 2 - right


def test_every_puzzle_has_its_day_before_any_has_two():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(len(puzzles()))]
    assert len({puzzle_of_the_day(day).id for day in days}) == len(days)


def test_the_command_lists_records_that_stop_at_the_position(capsys):
    assert main(["puzzles", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [entry["id"] for entry in listed] == [puzzle.id for puzzle in puzzles()]
    for entry, (puzzle, view) in zip(listed[::10], views()[::10], strict=True):
        game = Game.from_record(entry["record"])
        assert game.view(game.turn) == view
        assert (entry["answer"], entry["exact"]) == (puzzle.answer, not view.stock)
        assert entry["kind"] == puzzle.kind
    assert main(["puzzles"]) == 0
    assert f"{len(listed)} puzzles" in capsys.readouterr().out


def test_a_damaged_file_is_named_plainly(tmp_path, monkeypatch, capsys):
    (damaged := tmp_path / "puzzles.json").write_text('[{"deal": 1', encoding="utf-8")
    monkeypatch.setattr("hockey.practice.puzzles.asset", lambda name: damaged)
    puzzles.cache_clear()
    try:
        assert main(["puzzles"]) == 2
    finally:
        puzzles.cache_clear()
    assert "Install the game again" in capsys.readouterr().err

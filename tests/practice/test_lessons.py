"""A lesson teaches only what is measured, and its stacked hands do what its words say."""

import re

import pytest

from hockey import coach, player
from hockey.coach import rules_of_thumb
from hockey.practice.last_hand import perfect_ranks
from hockey.practice.lessons import FIRST, LAST_HAND, LESSONS, LOGIC
from tools.bench.lessons import OPPONENTS


def turns(lesson):
    """Each turn with its view, along the line that the lesson intends."""
    for example in lesson.examples:
        game, pending = example.game("You", lesson.opponent), [*example.turns]
        for rank in example.line[example.start : example.end]:
            view = game.view(game.turn)
            if game.turn == 0:
                assert rank in pending[0].ranks(view)
                yield pending.pop(0), view
            game.play(next(card for card in view.legal if card.rank == rank))
        assert not pending


@pytest.mark.parametrize("lesson", LESSONS[1:-1], ids=lambda lesson: lesson.name)
def test_each_example_turns_on_a_rule_of_thumb_that_is_measured_against_its_opponent(lesson):
    choices = [(turn.wanted, view) for turn, view in turns(lesson) if callable(turn.wanted)]
    assert len(choices) == len(lesson.examples)
    for rule, view in choices:
        assert OPPONENTS[rule] == lesson.opponent
        assert rule(view) < {card.rank for card in view.legal}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_the_coach_faults_no_card_that_a_lesson_asks_for(lesson):
    for turn, view in turns(lesson):
        asked = [card for card in view.legal if card.rank in turn.ranks(view)]
        assert {coach.judge(view, card, lesson.opponent).grade for card in asked} == {None}


def test_gumshoe_really_falls_for_the_trick_and_ruthless_would_not_reward_it():
    for example in LOGIC.examples:
        game = example.game("You", "gumshoe")
        led, view = game.moves[-1].rank, game.view(0)
        game.play(
            next(card for card in view.legal if card.rank in rules_of_thumb.hide_a_match(view))
        )
        assert player("gumshoe", 0).choose(game.view(1)).rank == led
    _, view = next(turns(LOGIC))
    assert coach.judge(
        view, next(card for card in view.legal if card.rank == "J"), "ruthless"
    ).grade


def test_the_first_lesson_shows_every_thing_that_a_card_can_do():
    *_, (_, view) = turns(FIRST)
    game = FIRST.examples[0].game("You", "amiga")
    for card in view.played:
        game.play(card)
    assert {"pass", "steal", "lost", "goal"} <= {e.kind for e in game.events if e.seat == 0}


def test_the_last_hand_asks_for_the_coachs_card_alone_and_meets_the_best_defence():
    for turn, view in turns(LAST_HAND):
        best = coach.hint(view, LAST_HAND.opponent).card
        assert turn.ranks(view) == perfect_ranks(view) == {best.rank}
    for example in LAST_HAND.examples:
        game = example.game("You", LAST_HAND.opponent)
        for rank in example.line[example.start : example.end]:
            view = game.view(game.turn)
            assert not view.stock and rank in perfect_ranks(view)
            game.play(next(card for card in view.legal if card.rank == rank))


def test_stored_progress_names_the_same_lessons():
    stored = {
        "first": "Pass, steal and goal",
        "wild": "Wild cards",
        "count": "The count",
        "lure": "The lure",
        "logic": "Robbing logic",
        "last-card": "The last card",
    }
    assert [(lesson.name, lesson.title) for lesson in LESSONS[:6]] == [*stored.items()]
    assert len({lesson.name for lesson in LESSONS}) == len(LESSONS)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_no_rank_can_be_taken_for_a_key(lesson):
    for turn, _ in turns(lesson):
        assert not re.search(r"\d", turn.prompt)
        assert not re.search(r"\b[1-6]\b", f"{turn.said} {turn.otherwise}")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_no_card_that_keeps_the_pass_is_said_to_lose_it(lesson):
    for turn, view in turns(lesson):
        if "lose the pass" in turn.otherwise:
            assert not any(card.rank in view.rules.wild for card in view.legal)

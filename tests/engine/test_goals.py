import pytest

from hockey.engine.cards import Card
from hockey.engine.events import Event, EventKind
from hockey.engine.goals import Goal, goals, winning_goal
from hockey.engine.rules import RULES
from hockey.game import Game


@pytest.mark.parametrize("rules", RULES)
def test_each_goal_is_as_it_was_seen_at_the_table(rules):
    for deal in range(12):
        game, seen, steals = Game(rules, deal=deal), [], {}
        while not game.over:
            view, before = game.view(game.turn), len(game.events)
            matches = [card for card in view.legal if view.top and card.rank == view.top.rank]
            game.play(card := (matches or view.legal)[0])
            kinds = {event.kind for event in game.events[before:]}
            if view.pass_holder != view.turn:
                steals[view.turn] = card if EventKind.STEAL in kinds else None
            if EventKind.GOAL in kinds:
                left, steal = 51 - len(view.played), steals.pop(view.turn, None)
                seen.append(Goal(view.turn, card, view.period, game.score, left, steal))
        assert goals(game.events) == seen


@pytest.mark.parametrize(
    ("seats", "score"),
    [("", None), ("01", None), ("1", (0, 1)), ("0001", (2, 0)), ("00111", (2, 3))],
)
def test_the_winning_goal_is_one_more_than_the_loser_got(seats, score):
    scored = [
        Goal(int(seat), Card("4", "C"), 1, (seats[:n].count("0"), seats[:n].count("1")), 0)
        for n, seat in enumerate(seats, 1)
    ]
    goal = winning_goal(scored)
    assert (goal and goal.score) == score


def test_a_goal_that_gear_multiplies_is_counted_in_full():
    card = Card("4", "H")
    shots = [(0, 2), (1, 3), (1, 1), (1, 1)]
    events = [
        event
        for seat, count in shots
        for event in (Event(EventKind.PLAY, seat, card), Event(EventKind.GOAL, seat, goals=count))
    ]
    assert [goal.score for goal in goals(events)] == [(2, 0), (2, 3), (2, 4), (2, 5)]
    assert winning_goal(goals(events)).score == (2, 3)

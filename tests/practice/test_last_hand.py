"""A line that is played out is legal, comes to the solver's value, and is truly told."""

from functools import cache

import pytest

from hockey import coach
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS
from hockey.engine.view import lead
from hockey.players import endgame
from hockey.practice import last_hand
from hockey.speech.subjects import Subjects
from hockey.ui.art.font import CELL, wrapped
from hockey.ui.screens.practice.solution import CAPTION
from hockey.ui.table.draw.layout import PROMPT
from hockey.ui.table.names import LETTERS
from tests.engine.games import random_game

RULES = pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])


@cache
def open_hands(rules):
    games = [random_game(rules, deal) for deal in range(10)]
    # Each period is one pack, and its last hand is twelve cards.
    stops = [g.rewound(n) for g in games for n in range(len(g.moves)) if n % 52 >= 40][::5]
    return [(game, game.view(game.turn)) for game in stops]


@RULES
def test_every_line_comes_to_the_solvers_value_in_a_real_game(rules):
    for start, view in open_hands(rules):
        for card in view.legal:
            game = start.rewound(len(start.moves))
            for play in last_hand.line(view, card):
                assert (game.period, game.turn) == (view.period, play.view.seat)
                game.play(play.card)
            assert game.over or game.period == view.period + 1
            assert lead(game.view(view.seat)) - lead(view) == endgame.margins(view)[card.rank]


def test_a_goal_ends_sudden_death():
    views = [view._replace(period=PERIODS + 1, score=(0, 0)) for _, view in open_hands("amiga")]
    lines = [last_hand.line(view, card) for view in views for card in view.legal]
    decided = [line for line in lines if EventKind.GOAL in [play.kind for play in line]]
    assert any(len(line) < sum(line[0].view.hand_sizes) for line in decided)
    for line in decided:
        (view, first), last = line[0], line[-1]
        assert [play for play in line if play.kind == EventKind.GOAL] == [last]
        assert endgame.margins(view)[first.rank] == (1 if last.view.seat == view.seat else -1)


@RULES
def test_the_coachs_card_begins_a_perfect_line(rules):
    for _, view in open_hands(rules):
        assert coach.hint(view).card.rank in last_hand.perfect_ranks(view)


@RULES
def test_every_card_has_a_caption_that_fits(rules):
    names = Subjects(["W" * LETTERS, "M" * LETTERS], None)
    for _, view in open_hands(rules):
        for card in view.legal:
            line = last_hand.line(view, card)
            captions = last_hand.captions(line, names)
            assert len(captions) == len(line) + 1
            for what, why in captions:
                assert 0 < len(what) <= PROMPT.width // CELL
                assert 0 < len(wrapped(why, CAPTION.width // CELL, 9)) <= 2, why
            goals = ["GOAL" in what for what, _ in captions[1:]]
            assert goals == [play.kind == EventKind.GOAL for play in line]

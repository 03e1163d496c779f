import pytest

from hockey.engine import calls
from hockey.engine.boxscore import box_score
from tests.engine.games import played_out, stacked

A, B = 0, 1


@pytest.mark.parametrize(
    ("rules", "ranks", "score", "holder"),
    [
        ("canadian", "4 4 9 9", (0, 1), None),
        ("canadian", "4 4 9 8", (0, 0), None),
        ("canadian", "4 4 K K", (0, 1), None),
        ("canadian", "3 3 3", (0, 0), A),
        ("canadian", "5 5 5 5", (0, 0), B),
        ("canadian", "2 2", (0, 0), B),
        ("amiga", "K K", (0, 0), B),
        ("amiga", "4 4 4", (0, 0), A),
        ("amiga", "4 4 4 9 9", (1, 0), None),
        ("amiga", "2 7 7", (1, 0), None),
        ("canadian", "2 7 7", (0, 0), A),
        ("amiga", "4 4 2 2", (0, 0), B),
        ("canadian", "4 4 2 2", (0, 1), None),
        ("canadian", "4 4 J J", (0, 0), B),
        ("1961", "4 4 J J", (0, 1), B),
        ("amiga", "8 8 4 J", (0, 0), B),
        ("amiga", "J 7 7 7 7", (1, 0), A),
        ("1961", "J 7 7 7 7", (0, 0), A),
        ("1961", "4 4 9 9 K K", (0, 2), B),
        ("canadian", "4 4 9 9 K K", (0, 1), B),
        ("1961", "4 4 9 9 9", (0, 1), A),
        ("partners", "4 4", (0, 1), None),
        ("partners", "4 4 4", (0, 1), None),
        ("partners", "4 4 4 4", (0, 2), None),
        ("partners", "4 3 3 J J", (0, 0), None),
        ("partners", "4 J 2", (1, 0), None),
        ("partners", "4 2 2", (1, 1), None),
    ],
)
def test_worked_case(rules, ranks, score, holder):
    game, _ = played_out(rules, ranks)
    assert (game.score, game.view(0).pass_holder) == (score, holder)


def test_each_play_reports_what_it_did():
    _, events = played_out("amiga", "4 4 4 9 9 J 5 6")
    did = [[event.kind for event in play[1:]] for play in events]
    assert did == [[], ["pass"], ["steal"], [], ["goal"], ["pass"], [], ["lost"]]


def test_the_top_card_and_the_pass_carry_into_the_next_hand():
    game, events = played_out("amiga", "A 3 4 5 6 7 8 9 K K 4 4")
    assert events[9][-1].kind == "hand"
    assert game.score == (0, 1)


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ("4", None),
        ("4 4", calls.Call.BREAKAWAY),
        ("4 4 9", calls.Call.SHOOTS),
        ("4 4 9 9", calls.Call.GOAL),
        ("4 4 9 8", calls.Call.POST),
        ("4 4 K A", calls.Call.POST),
        ("4 4 A 2", calls.Call.SAVE),
        ("9 9 9 5 4 J 9", calls.Call.CLEARS),
    ],
)
def test_table_talk(ranks, expected):
    game, _ = played_out("canadian", ranks)
    before = game.rewound(len(game.moves) - 1).view(0)
    assert calls.call(before, stacked(ranks)[len(game.moves) - 1]) == expected


def test_box_score():
    game, _ = played_out("amiga", "4 4 4 9 9 J 5 6")
    box = box_score(game.events)
    assert (box.passes, box.steals, box.shots, box.saves) == ((0, 2), (1, 0), (1, 1), (1, 0))
    assert (box.goals_by_period, box.deficits, box.overtime) == (((1, 0),), (0, 1), False)

"""A new rule set or player is one small change: the window follows from the data."""

from dataclasses import replace

import pytest
from pygame import Rect

from hockey.engine.rules import AMIGA, RULES, Rules
from hockey.ui.core.inputs import Click
from hockey.ui.widgets.fields import Choice
from tests.ui.playing import recorded

NEW = [
    replace(AMIGA, name="sevens", wild="7", scorer_keeps_pass=True),
    Rules("snap", "Snap", "Any match scores.", passes=False),
]


@pytest.mark.parametrize("rules", NEW, ids=lambda rules: rules.name)
def test_a_new_rule_set_plays_to_the_end_and_has_a_help(play, monkeypatch, rules):
    monkeypatch.setitem(RULES, rules.name, rules)
    driver = play(rules=rules.name)
    driver.press("f1", "right", "escape")
    driver.play_out()
    assert recorded()[0].rules == rules.name


@pytest.mark.parametrize(
    "nonsense", [{"hands": (5, 5)}, {"seats": 3}, {"saves": "3"}, {"passes": False}]
)
def test_a_rule_set_that_cannot_be_played_is_refused(nonsense):
    with pytest.raises(ValueError, match="amiga: "):
        replace(AMIGA, **nonsense)


def test_a_choice_with_too_many_options_for_its_line_gets_arrows():
    options, chosen, room = {n: f"Option {n}" for n in range(9)}, [], Rect(10, 10, 300, 12)
    choice = Choice("Seat", "", room, options, 0, chosen.append)
    for cell in choice.cells():
        choice.handle(Click(cell.area.center))
    assert room.contains(choice.area)
    assert chosen == [8, 0, 1]

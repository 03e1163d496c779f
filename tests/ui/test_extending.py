"""A new rule set or screen is one small change: the window follows from the data."""

from dataclasses import replace
from functools import partial

import pytest

from hockey.engine.rules import AMIGA, RULES, Rules
from hockey.ui.core.scene import Action
from hockey.ui.page import Page
from hockey.ui.parts import Column, Cursor, Rows, Text, TextField, form
from tests.ui.playing import press_button, recorded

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


class Shop(Page):
    """A whole screen, with a list, a field and two buttons."""

    title = "The pro shop"

    def __init__(self, app, stock):
        super().__init__(app)
        self.stock, self.cursor, self.order = stock, Cursor(), ""

    def body(self):
        order = TextField("Order", self.order, partial(setattr, self, "order"))
        return Column(Rows(self.cursor, self.stock, Text), form(order))

    def actions(self):
        return [
            Action("Add", lambda: self.stock.append(self.order), "enter", bool(self.order)),
            Action("Sell", lambda: self.stock.pop(self.cursor.row), "f2", bool(self.stock)),
        ]


def test_a_new_screen_is_spoken_clickable_and_playable_by_arrows_with_no_more_said(play):
    driver, stock = play(), ["Stick", "Puck", "Mask"]
    driver.app.nav.open(shop := Shop(driver.app, stock))
    assert shop.spoken() == (
        "The pro shop. Stick. Puck. Mask. Order: empty. Add, not now. F2: Sell. Escape: Back."
    )
    driver.press("down", "right", "enter")
    assert stock == ["Stick", "Mask"]
    driver.press(*"net")
    press_button(driver, "Add")
    assert stock == ["Stick", "Mask", "net"]

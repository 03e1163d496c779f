import pytest

from hockey.engine.rules import RULES
from hockey.engine.sides import Side
from hockey.ui.art.font import CELL, wrapped
from hockey.ui.screens import help_text
from hockey.ui.screens.help import PICTURE_WIDTH
from hockey.ui.screens.page import INSIDE

OUTCOMES = {"Breakaway": "pass", "Wild": "pass", "Free goal": "goal"}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_each_example_ends_in_what_it_teaches_and_all_the_text_fits(rules):
    for topic in help_text.scoring(rules):
        assert len(wrapped(topic.text, (INSIDE.width - PICTURE_WIDTH) // CELL)) <= 3
        if topic.cards:
            *_, last = help_text.played_out(topic, rules)
            assert last.outcome == OUTCOMES.get(topic.heading, topic.heading.lower())
            assert Side.of(last.seat) == 0
    for topic in help_text.the_game(rules):
        assert len(wrapped(topic.text, INSIDE.width // CELL)) <= 3

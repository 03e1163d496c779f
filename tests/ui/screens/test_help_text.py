import pytest

from hockey.engine.rules import RULES
from hockey.ui.art.font import CELL, wrapped
from hockey.ui.screens import help_text as lessons
from hockey.ui.screens.help import PICTURE_WIDTH
from hockey.ui.screens.page import INSIDE

OUTCOMES = {"Breakaway": "pass", "Wild": "pass", "Free goal": "goal"}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_each_example_ends_in_what_it_teaches_and_all_the_text_fits(rules):
    for lesson in lessons.scoring(rules):
        assert len(wrapped(lesson.text, (INSIDE.width - PICTURE_WIDTH) // CELL)) <= 3
        if lesson.cards:
            *_, last = lessons.played_out(lesson, rules)
            assert last.outcome == OUTCOMES.get(lesson.heading, lesson.heading.lower())
            assert last.seat % 2 == 0
    for lesson in lessons.the_game(rules):
        assert len(wrapped(lesson.text, INSIDE.width // CELL)) <= 3

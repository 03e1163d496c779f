import pytest

from hockey.engine.rules import RULES
from hockey.engine.sides import Side
from hockey.ui.screens import help_text

OUTCOMES = {"Breakaway": "pass", "Wild": "pass", "Free goal": "goal"}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_each_example_ends_in_what_it_teaches_and_all_the_text_fits(play, rules):
    for topic in help_text.scoring(rules):
        if topic.cards:
            *_, last = help_text.played_out(topic, rules)
            assert last.outcome == OUTCOMES.get(topic.heading, topic.heading.lower())
            assert Side.of(last.seat) == 0
    driver = play(rules=rules.name)
    for key, topics in ("f1", help_text.scoring), ("right", help_text.the_game):
        driver.press(key)
        assert driver.app.nav.top.layout().overflows == []
        assert all(topic.text in driver.app.nav.top.spoken() for topic in topics(rules))
